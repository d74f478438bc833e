"""Finds the cells of an .xlsx file that show something in Excel, and would silently read as empty."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from ..reading import listing, quote

# Parsing a large sheet a second time would take far longer than searching it.
CELL = rb'<(?:\w+:)?c (?=[^>]*?\br="(\w+)")'
FORMULA = rb"<(?:\w+:)?f\b[^>]*?(?:/>|>[^<]*</(?:\w+:)?f>)\s*"
NO_VALUE = rb"(?:<(?:\w+:)?v\s*/>|<(?:\w+:)?v></(?:\w+:)?v>)?\s*</(?:\w+:)?c>"
# A formula whose result is text has the type `str`, and its text may well be empty.
UNCALCULATED = re.compile(CELL + rb'(?![^>]*\bt="str")[^>]*>\s*' + FORMULA + NO_VALUE)
ERROR = re.compile(CELL + rb'[^>]*\bt="e"')
FORMULA_END = re.compile(rb"f>|<f |:f ")


def note_valueless_cells(file: Path) -> list[str]:
    if not zipfile.is_zipfile(file):
        return []
    notes = []
    with zipfile.ZipFile(file) as archive:
        for name, part in _sheets(archive):
            formulas: list[str] = []
            errors: list[str] = []
            with archive.open(part) as content:
                for rows in _whole_rows(content):
                    if FORMULA_END.search(rows):
                        formulas += map(bytes.decode, UNCALCULATED.findall(rows))
                    if b't="e"' in rows:
                        errors += map(bytes.decode, ERROR.findall(rows))
            if formulas:
                notes.append(
                    f"Sheet {quote(name)}: formulas that were saved without their results read as "
                    f"empty, in {listing('cell', formulas)}. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
            if errors:
                notes.append(
                    f"Sheet {quote(name)}: errors such as #N/A or #DIV/0! read as empty, "
                    f"in {listing('cell', errors)}."
                )
    return notes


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
