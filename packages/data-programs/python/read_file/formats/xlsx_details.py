"""What Excel shows in the cells of an .xlsx file, and calamine does not tell."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from ..reading import UnreadableError, listing

MAX_CELLS = 50_000_000

# Parsing a large sheet a second time would take far longer than searching it.
CELL = rb'<(?:\w+:)?c (?=[^>]*?\br="(\w+)")'
FORMULA = rb"<(?:\w+:)?f\b[^>]*?(?:/>|>[^<]*</(?:\w+:)?f>)\s*"
NO_VALUE = rb"(?:<(?:\w+:)?v\s*/>|<(?:\w+:)?v></(?:\w+:)?v>)?\s*</(?:\w+:)?c>"
# A formula whose result is text has the type `str`, and its text may well be empty.
UNCALCULATED = re.compile(CELL + rb'(?![^>]*\bt="str")[^>]*>\s*' + FORMULA + NO_VALUE)
ERROR = re.compile(CELL + rb'[^>]*\bt="e"')
STYLED = re.compile(rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+))[^>]*?\bs="(\d+)"')
FAR_RIGHT = re.compile(rb'<c r="([A-Z]{2,3})\d+"[^>/]*>')
CELL_ROW = re.compile(rb'<c r="[A-Z]+(\d{1,9})"')
FORMULA_END = re.compile(rb"f>|<f |:f ")


@dataclass
class Details:
    formulas: list[str] = field(default_factory=list)
    """The cells whose formulas were saved without their results."""
    errors: list[str] = field(default_factory=list)
    digits: dict[int, int] = field(default_factory=dict)
    """By column, to how many digits a format such as 00000 pads its numbers."""

    def notes(self) -> Iterator[str]:
        if self.formulas:
            yield (
                "formulas that were saved without their results read as empty, in "
                f"{listing('cell', self.formulas)}. "
                "Open the workbook in a spreadsheet program and save it again."
            )
        if self.errors:
            yield f"errors such as #N/A read as empty, in {listing('cell', self.errors)}."


def find_details(file: Path) -> dict[str, Details]:
    """By sheet. Other kinds of workbook have none."""
    if not zipfile.is_zipfile(file):
        return {}
    with zipfile.ZipFile(file) as archive:
        padding = _padding_styles(archive)
        return {name: _search(archive, path, padding) for name, path in _sheets(archive)}


def _search(archive: zipfile.ZipFile, path: str, padding: dict[bytes, int]) -> Details:
    details = Details()
    width = height = 0
    with archive.open(path) as content:
        for rows in _whole_rows(content):
            if FORMULA_END.search(rows):
                details.formulas += map(bytes.decode, UNCALCULATED.findall(rows))
            if b't="e"' in rows:
                details.errors += map(bytes.decode, ERROR.findall(rows))
            for letters, style in set(STYLED.findall(rows) if padding else ()):
                if style in padding:
                    details.digits[_column_number(letters) - 1] = padding[style]
            width = max([width, *map(_column_number, set(FAR_RIGHT.findall(rows)))])
            last_value = max(rows.rfind(b"</v>"), rows.rfind(b"</is>"), 0)
            if last := CELL_ROW.match(rows, max(0, rows.rfind(b'<c r="', 0, last_value))):
                height = int(last[1])
    # Calamine would make room for every cell up to there, and abort.
    if width * height > MAX_CELLS:
        raise UnreadableError(
            f"A sheet is too large: it has values as far as row {height} and column {width}. "
            "Delete any stray cells far from the table, or save it as CSV."
        )
    return details


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)


def _padding_styles(archive: zipfile.ZipFile) -> dict[bytes, int]:
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    digits = {
        number_format.get("numFmtId"): len(code)
        for number_format in styles.iterfind("{*}numFmts/{*}numFmt")
        if re.fullmatch("00+", code := number_format.get("formatCode", ""))
    }
    return {
        b"%d" % index: digits[style.get("numFmtId")]
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if style.get("numFmtId") in digits
    }


def _sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """Each sheet's name, and its path in the archive."""
    paths = set(archive.namelist())
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= paths:
        return
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        target = targets.get(link, "")
        path = target[1:] if target.startswith("/") else f"xl/{target}"
        if path in paths:
            yield sheet.get("name", ""), path


def _whole_rows(content: IO[bytes]) -> Iterator[bytes]:
    rest = b""
    while piece := content.read(4 * 1024 * 1024):
        rows, _, after = piece.rpartition(b"row>")
        yield rest + rows
        rest = after
    yield rest
