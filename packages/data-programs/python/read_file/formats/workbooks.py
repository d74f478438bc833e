"""Excel and OpenDocument workbooks."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ..reading import Reply, Source, UnreadableError, quote
from ..tables.grid import Cell, Grid, Row
from ..tables.layout import find_tables, is_slight
from ..tables.save import save_tables
from .xlsx_details import Details, find_details

# A spreadsheet keeps 15 digits, so what follows them is the noise of binary arithmetic.
DIGITS = 15


def read_workbook(source: Source) -> Reply:
    notes: list[str] = []
    shown: list[Grid] = []
    hidden: list[Grid] = []
    try:
        with source.file.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
        details_by_sheet = find_details(source.file)
        for sheet in workbook.sheets_metadata:
            if sheet.typ != SheetTypeEnum.WorkSheet:
                continue
            details = details_by_sheet.get(sheet.name, Details())
            notes += (f"Sheet {quote(sheet.name)}: {note}" for note in details.notes())
            grids = _read_sheet(workbook.get_sheet_by_name(sheet.name), details)
            is_shown = sheet.visible == SheetVisibleEnum.Visible
            (shown if is_shown else hidden).extend(grids)
            if grids and not is_shown:
                notes.append(f"Sheet {quote(sheet.name)} is hidden in the workbook.")
    except PasswordError:
        raise UnreadableError("It is encrypted with a password. Save a copy without one.") from None
    except (CalamineError, ParseError) as error:
        raise UnreadableError(
            f"The workbook is damaged, or in an unusual form: {quote(error)}. "
            "Open it in a spreadsheet program and save it as .xlsx."
        ) from None
    # The first table stands for the file, so a cover sheet must not be it.
    return save_tables(source, [*sorted(shown, key=is_slight), *hidden], notes)


def _read_sheet(sheet: CalamineSheet, details: Details) -> list[Grid]:
    if sheet.start is None:
        return []
    notes: list[str] = []
    grids = find_tables(_rows(sheet, details, notes))
    for grid in grids:
        grid.sheet = grid.title = sheet.name
    if grids:
        grids[0].notes += notes
    return grids


def _rows(sheet: CalamineSheet, details: Details, notes: list[str]) -> Iterator[Row]:
    # Rows are yielded from the sheet's first, but columns from the first that is used.
    left = sheet.start[1] if sheet.start else 0
    merges: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or []:
        if bottom > top:
            merges[top].append((column - left, bottom))

    carried: dict[int, tuple[Cell, int]] = {}
    merged_number = 0
    for index, values in enumerate(sheet.iter_rows()):
        row = list(map(_cell, values))
        for column, digits in details.digits.items():
            if 0 <= column - left < len(row) and isinstance(row[column - left], int):
                row[column - left] = str(row[column - left]).zfill(digits)
        if carried and any(cell != "" for cell in row):
            carried = {column: held for column, held in carried.items() if held[1] >= index}
            for column, (cell, _) in carried.items():
                row[column] = cell
        for column, bottom in merges.get(index, []):
            if not 0 <= column < len(row):
                continue
            if isinstance(row[column], str):
                carried[column] = (row[column], bottom)
            else:
                merged_number = merged_number or index + 1
        yield index + 1, row
    if merged_number:
        notes.append(
            f"A number merged over several rows, as from row {merged_number}, "
            "is only in the first of them, so that sums count it once."
        )


def _cell(value: object) -> Cell:
    match value:
        case str():
            return value.strip()
        case bool():
            return str(value).lower()
        case float() if value.is_integer() and abs(value) < 10**DIGITS:
            return int(value)
        case float():
            return float(f"{value:.{DIGITS}g}")
        case int():
            return value
        case dt.timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            sign = "-" if value.days < 0 else ""
            return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case _:
            return str(value)
