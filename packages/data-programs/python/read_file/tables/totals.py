"""Rows of totals would double every sum. They are known by their label and by adding up."""

import math
import re

from ..reading import DecimalMark, listing, quote
from .cells import filled, first_filled
from .grid import Cell, Grid, Row
from .numbers import SPELLINGS, parse_number

WORD = (
    r"(?:grand |sub-? ?|sous-)?total(?:s|e|es|t)?|totaal|sum|(?:gesamt|zwischen)?summe"
    r"|(?:ins)?gesamt(?:ergebnis)?|somme|suma|razem|итого|всего|合計|合计|总计|小計|합계"
)
TOTAL = re.compile(rf"(?:{WORD})\b.{{0,40}}|.{{1,40}} (?:sub)?total:?", re.IGNORECASE)
BARE_TOTAL = re.compile(rf"(?:{WORD})\W*", re.IGNORECASE)
STATISTIC = re.compile(
    r"(?:average|avg|mean|median|count|m(?:in|ax)imum|durchschnitt|mittelwert|moyenne|promedio)\W*",
    re.IGNORECASE,
)
# These may be people, so they count only below another statistic or a total.
EXTREME = re.compile(r"m(?:in|ax)\W*", re.IGNORECASE)
CHECKED_COLUMNS = 4


def without_statistics(grid: Grid, last_rows: list[Row]) -> list[Row]:
    """Leaves out an average and the like, if a total or an empty row parts it from the data."""
    labels = [str(first_filled(cells)) for _, cells in last_rows]
    start = len(labels)
    for at in reversed(range(len(labels))):
        if STATISTIC.fullmatch(labels[at]) or BARE_TOTAL.fullmatch(labels[at]):
            start = at
        elif not EXTREME.fullmatch(labels[at]):
            break
    found = [at for at in range(start, len(labels)) if not BARE_TOTAL.fullmatch(labels[at])]
    if not found or start == 0:
        return last_rows

    rows = f"{listing('row', [last_rows[at][0] for at in found])}, {quote(labels[found[0]])}"
    has_total = len(found) < len(labels) - start
    if has_total or last_rows[start][0] > last_rows[start - 1][0] + 1:
        grid.notes.append(f"Left out as a summary: {rows}.")
        return [row for at, row in enumerate(last_rows) if at not in found]
    grid.notes.append(f"It is ambiguous whether this is data or a summary: {rows}. It was kept.")
    return last_rows


def remove_totals(grid: Grid, candidates: dict[int, list[Cell]]) -> None:
    """`candidates` are the rows that look like totals, by their index in the grid."""
    if not candidates or len(grid) < 2:
        return
    proven = _adding_up(grid, candidates)
    last = len(grid) - 1
    # Where only some add up, "Total" is a category of the data, such as a line of a statement.
    inner = {index for index in candidates if index != last}
    totals = inner if inner <= proven else set()
    if last in proven or (last in candidates and _is_bare_total(grid, candidates[last])):
        totals = totals | {last}

    def describe(indexes: set[int]) -> str:
        numbers = [grid.numbers[index] for index in sorted(indexes)]
        return f"{listing('row', numbers)}, {quote(first_filled(candidates[min(indexes)]))}"

    labelled = {i for i, cells in candidates.items() if TOTAL.fullmatch(str(first_filled(cells)))}
    if kept := labelled - totals:
        grid.notes.append(
            f"It is ambiguous whether these are totals: {describe(kept)}. They were kept, since "
            "they do not all add up the rows above. If they are totals, leave them out of sums."
        )
    if totals:
        grid.notes.append(f"Left out as totals: {describe(totals)}.")
        grid.remove(totals)


def _is_bare_total(grid: Grid, cells: list[Cell]) -> bool:
    """Whether it says just "Total", and leaves out what the row above has."""
    is_sparse = filled(cells) < sum(map(bool, grid.header))
    return is_sparse and BARE_TOTAL.fullmatch(str(first_filled(cells))) is not None


def _adding_up(grid: Grid, candidates: dict[int, list[Cell]]) -> set[int]:
    last = candidates[max(candidates)]
    columns = [at for at, cell in enumerate(last) if any(_value(cell, m) for m in SPELLINGS)]
    proven: set[int] = set()
    for column in columns[-CHECKED_COLUMNS:]:
        for mark in SPELLINGS:
            whole = part = 0.0
            count = 0
            for index, cell in enumerate(grid.cells(column)):
                value = _value(cell, mark)
                if index not in candidates:
                    whole, part, count = whole + value, part + value, count + 1
                    continue
                # "Total Recall" may well cost the same as the one film above it.
                is_telling = count > 1 or _names_a_total(candidates[index])
                if value and is_telling and any(_is_close(value, s) for s in (whole, part)):
                    proven.add(index)
                part = 0.0
            if len(proven) == len(candidates):
                return proven
    return proven


def _names_a_total(cells: list[Cell]) -> bool:
    label = str(first_filled(cells))
    return BARE_TOTAL.fullmatch(label) is not None or label.lower().endswith("total")


def _is_close(total: float, added: float) -> bool:
    # The rows may show rounded values, while their total is that of the exact ones.
    return math.isclose(total, added, rel_tol=1e-4, abs_tol=0.021)


def _value(cell: Cell, mark: DecimalMark) -> float:
    if not isinstance(cell, str):
        return cell
    number = parse_number(cell)
    return float(number.plain(mark)) if number and mark in number.marks else 0.0
