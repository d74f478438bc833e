"""Chooses a reader. Content comes before the name, since files are often saved under a wrong one.

Each reader is imported when it is needed: their libraries take longer to load than most files.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

from .formats import archives
from .reading import ExplosiveError, Reply, Source, UnreadableError, other

DELIMITED = {"csv", "tsv", "tab", "psv"}
JSON = {"json", "jsonl", "ndjson"}
WORKBOOKS = {"xlsx", "xlsm", "xls", "ods"}
PROSE = {"txt", "md", "markdown"}
IMAGES = {"png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff"}
KNOWN = DELIMITED | JSON | WORKBOOKS | PROSE | IMAGES | {"parquet", "pdf", "docx", "doc"}

IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read(source: Source) -> Reply:
    try:
        return _read(source)
    except UnreadableError as error:
        return {"reading": {"kind": "unreadable", "reason": str(error)}, "parts": []}
    except ExplosiveError as error:
        return {"refusal": "explosive", "detail": str(error)}


def _read(source: Source) -> Reply:
    with source.file.open("rb") as file:
        start = file.read(1024)
    if not start and source.ending in KNOWN:
        raise UnreadableError("The file is empty.")
    if start.startswith(b"PK\x03\x04"):
        return _read_zip(source)
    if start.startswith(b"\x1f\x8b"):
        return _read_gzip(source)
    if start.startswith(OLD_OFFICE_SIGNATURE):
        return _read_old_office(source)
    if start.startswith(b"%PDF-") or (source.ending == "pdf" and b"%PDF-" in start):
        from .formats.pdf import read_pdf

        return read_pdf(source)
    if start.startswith(b"PAR1\x15") or source.ending == "parquet":
        from .formats.parquet import read_parquet

        return read_parquet(source)
    if start.startswith(IMAGE_SIGNATURES) or start[8:15] == b"WEBPVP8" or source.ending in IMAGES:
        from .formats.images import read_image

        return read_image(source)
    return _read_text(source) if source.ending in KNOWN else other()


def _read_zip(source: Source) -> Reply:
    names = archives.list_zip(source.file)
    if "word/document.xml" in names:
        from .formats.word import read_word

        return read_word(source)
    # Calamine silently skips some of the cells that other programs than Excel write in these.
    if "xl/workbook.bin" in names:
        raise UnreadableError("It is a binary workbook (.xlsb). Save it as .xlsx or CSV.")
    if "xl/workbook.xml" in names or (names and source.ending in WORKBOOKS):
        from .formats.workbooks import read_workbook

        archives.verify_zip(source.file)
        return read_workbook(source)
    if source.ending in KNOWN:
        raise _not_what_it_says(source)
    return other()


def _read_gzip(source: Source) -> Reply:
    inner = replace(source, path=source.stem) if source.ending == "gz" else source
    if inner.ending not in DELIMITED | JSON:
        archives.measure_gzip(source.file)
        return other()
    with tempfile.TemporaryDirectory(dir=source.output) as scratch:
        inner = replace(inner, file=Path(scratch, "unpacked"))
        archives.unpack_gzip(source.file, inner.file)
        return _read_text(inner)


def _read_old_office(source: Source) -> Reply:
    content = source.file.read_bytes()

    def has_stream(name: str) -> bool:
        return name.encode("utf-16-le") in content

    if has_stream("EncryptedPackage"):
        raise UnreadableError("It is encrypted with a password. Save a copy without one.")
    if source.ending in WORKBOOKS | DELIMITED:
        from .formats.workbooks import read_workbook

        return read_workbook(source)
    if has_stream("WordDocument") or source.ending in KNOWN:
        raise UnreadableError("It is in an old Office format. Save it as .docx, .xlsx or PDF.")
    return other()


def _read_text(source: Source) -> Reply:
    from .formats import delimited, pages, records, text

    if source.ending not in DELIMITED | JSON | WORKBOOKS | PROSE:
        raise _not_what_it_says(source)
    content, notes = text.decode(source.file.read_bytes())
    if not content or content.isspace():
        raise UnreadableError("The file is empty.")
    if source.ending in JSON:
        return records.read_json(source, content, notes)
    # Excel saves "Unicode text" as .txt, and many programs export tabbed text as .xls.
    if source.ending in PROSE and not (source.ending == "txt" and delimited.is_table(content)):
        return pages.save_pages(source, pages.paginate(content), notes)
    if content[:200].lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<table")):
        raise UnreadableError(
            f"It is HTML or XML under a .{source.ending} name. "
            "If Excel opens it, save it there as .xlsx or CSV."
        )
    if source.ending in WORKBOOKS and not delimited.find_separator(content):
        raise _not_what_it_says(source)
    return delimited.read_delimited(source, content, notes)


def _not_what_it_says(source: Source) -> UnreadableError:
    return UnreadableError(f"It is damaged, cut short, or not a .{source.ending} file.")
