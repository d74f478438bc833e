"""The text of a .docx file, as it reads with its tracked changes accepted.

python-docx would leave out insertions, content controls, text boxes and footnotes.
"""

import re
import zipfile
from xml.etree import ElementTree

from ..reading import Reply, Source, UnreadableError
from .archives import verify_zip
from .pages import paginate, save_pages

BODY = "word/document.xml"
ASIDE = re.compile(r"word/(footnotes|endnotes|comments|header|footer)\d*\.xml")
# `Fallback` repeats a text box for older programs, and `tabs` holds tab stops.
UNSEEN = {"del", "moveFrom", "Fallback", "tabs", "rPr"}
MARKS = {
    "tab": "\t",
    "cr": "\n",
    "noBreakHyphen": "-",
    "lastRenderedPageBreak": "\f",
    "numPr": "- ",
}


def read_word(source: Source) -> Reply:
    verify_zip(source.file)
    with zipfile.ZipFile(source.file) as archive:
        text = _read_part(archive, BODY)
        asides = {
            f"[{match[1].capitalize()}]\n{aside}": None
            for match in map(ASIDE.fullmatch, sorted(archive.namelist()))
            if match and (aside := _read_part(archive, match[0]).strip())
        }
    pages = [page for page in paginate("\n\n".join([text, *asides])) if page.strip()]
    if not pages:
        raise UnreadableError("The document has no text: it is empty, or holds only scans.")
    notes = ["Its page numbers may differ from those that Word shows."] if len(pages) > 1 else []
    return save_pages(source, pages, notes)


def _read_part(archive: zipfile.ZipFile, path: str) -> str:
    try:
        with archive.open(path) as content:
            return _text(ElementTree.parse(content).getroot())
    except (ElementTree.ParseError, RecursionError):
        raise UnreadableError(f"The document is damaged: {path} in it is not sound XML.") from None


def _text(element: ElementTree.Element) -> str:
    namespace, _, name = element.tag.rpartition("}")
    if name in UNSEEN:
        return ""
    if name in MARKS:
        return MARKS[name]
    match name:
        case "t":
            return element.text or ""
        case "br":
            return "\f" if element.get(f"{namespace}}}type") == "page" else "\n"
        case "p":
            return "".join(map(_text, element)) + "\n"
        case "tc":
            return " ".join("".join(map(_text, element)).split()) + " | "
        case "tr":
            starts_page = element.find(".//{*}lastRenderedPageBreak") is not None
            return "\f" * starts_page + "| " + "".join(map(_text, element)).rstrip() + "\n"
        case "footnoteReference" | "endnoteReference":
            return f"[{element.get(f'{namespace}}}id')}]"
        case "footnote" | "endnote":
            note = "".join(map(_text, element)).strip()
            return note and f"[{element.get(f'{namespace}}}id')}] {note}\n"
        case _:
            return "".join(map(_text, element))
