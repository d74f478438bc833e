"""Finds the row that names a table's columns, among titles, export details and group names."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from ..reading import listing, quote
from .cells import Kind, are_names, filled, kind_of
from .grid import Row
from .numbers import UNIT

SEARCHED_ROWS = 40
ROWS_BELOW = 20
UNIT_CELL = re.compile(rf" (?:[(\[].*[)\]]|(?i:{UNIT})|units?|\w{{1,3}}/\w{{1,3}}|:?-*:?)")


@dataclass
class Header:
    names: list[str]
    """Empty if the table has no header."""
    body: int
    """The index of the first row of data."""
    value_columns: list[int]
    """Those that hold numbers or dates."""
    notes: list[str]


class _Top:
    """The first rows of a table that are not empty."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.kinds = [list(map(kind_of, cells)) for _, cells in rows]
        self.widths = [filled(cells) for _, cells in rows]

    def texts(self, at: int) -> list[str]:
        return [str(cell) for cell in self.rows[at][1]]

    def is_labels(self, at: int) -> bool:
        return set(self.kinds[at]) - {"empty"} == {"label"}

    def follows_gap(self, at: int) -> bool:
        return at > 0 and self.rows[at][0] > self.rows[at - 1][0] + 1

    def values_below(self, at: int) -> dict[int, Kind]:
        """The columns that hold mostly numbers or dates below a row."""
        below = self.kinds[at + 1 : at + 1 + ROWS_BELOW]
        usual: dict[int, Kind] = {}
        for column, kinds in enumerate(zip_longest(*below, fillvalue="empty")):
            counts = Counter(kind for kind in kinds if kind != "empty")
            if counts.pop("label", 0) <= counts.total() > 0:
                usual[column] = "number" if counts["number"] else counts.most_common(1)[0][0]
        return usual

    def over_values(self, at: int) -> list[tuple[Kind, Kind]]:
        """For each such column, the kind of the row's own cell and of those below."""
        own = self.kinds[at]
        below = self.values_below(at).items()
        return [(own[column] if column < len(own) else "empty", kind) for column, kind in below]

    def names_values(self, at: int) -> bool:
        return any(own == "label" for own, _ in self.over_values(at))


def find_header(rows: list[Row]) -> Header:
    start = _count_details(rows)
    header, first = _find(rows[start:])
    header.body += start
    header.notes[:0] = _left_out(rows[: start + first])
    return header


def _count_details(rows: list[Row]) -> int:
    """How many rows at the top are a title and details such as `Exported:,today`."""
    count = 0
    for at, (_, cells) in enumerate(rows[:SEARCHED_ROWS]):
        texts = [str(cell) for cell in cells if cell != ""]
        if len(texts) == 2 and texts[0].endswith(":") and not texts[1].endswith(":"):
            count = at + 1
        elif len(texts) > 1:
            break
    return count if count < len(rows) else 0


def _find(rows: list[Row]) -> tuple[Header, int]:
    """The header, and the index of the table's first row."""
    top = _Top(rows[: SEARCHED_ROWS + ROWS_BELOW])
    at = _widest_labels(top)
    notes = []
    if at is None:
        at = _first_full_row(top)
        if _is_data(top, at):
            notes = [f"It has no header: row {rows[at][0]} holds data, so columns are numbered."]
            return Header([], at, list(top.values_below(at)), notes), at
        notes = [f"Row {rows[at][0]} was taken as the header, though it holds numbers or dates."]

    body = at + 1
    if _is_second_header_row(top, body):
        at, body, notes = body, body + 1, []
    if _may_be_title(top, at):
        notes.append(
            f"It is ambiguous whether row {rows[at][0]} is the header, as was assumed, "
            f"or a title above the header in row {rows[body][0]}."
        )
    if _is_units_row(top, body):
        units = ", ".join(filter(None, top.texts(body)))
        notes.append(
            f"Row {rows[body][0]} holds units or a rule, and was left out: {quote(units)}."
        )
        body += 1

    names, above = top.texts(at), at
    is_below_groups = at > 0 and not top.follows_gap(at) and any(top.texts(at - 1)[1:])
    if is_below_groups and _needs_groups(names, top.texts(at - 1)):
        names, above = _with_groups(names, top.texts(at - 1)), at - 1
        notes.append(f"Rows {rows[above][0]} and {rows[at][0]} together name the columns.")
    return Header(names, body, list(top.values_below(body - 1)), notes), above


def _widest_labels(top: _Top) -> int | None:
    """The row of labels that is wider than all above it, looking no further than the first data."""
    best: int | None = None
    numbers_in_a_row = 0
    for at, width in enumerate(top.widths[:SEARCHED_ROWS]):
        if top.is_labels(at):
            numbers_in_a_row = 0
            if at == 0 or _outdoes_rows_above(top, at):
                best = at
            continue
        numbers_in_a_row = numbers_in_a_row + 1 if "number" in top.kinds[at] else 0
        # Export details come as pairs, so one narrow row does not prove that the data has begun.
        is_headed = best is not None and top.widths[best] >= max(2, width - 1)
        if (is_headed and (width > 2 or numbers_in_a_row > 1)) or numbers_in_a_row > 5:
            break
    if best is not None and top.widths[best] == 1 and _is_title(top, best):
        return None
    return best


def _outdoes_rows_above(top: _Top, at: int) -> bool:
    width, above = top.widths[at], max(top.widths[:at])
    if width > above:
        return top.names_values(at) or top.follows_gap(at) or above * 2 <= width
    return width == above <= 2 and top.follows_gap(at) and top.names_values(at)


def _is_title(top: _Top, at: int) -> bool:
    below = top.widths[at + 1 :]
    # In a header such as ",total", the lone name stands over values.
    names_last_column = top.texts(at)[0] == "" and max(below, default=0) == 2
    return sum(width > 1 for width in below) * 2 > len(below) and not names_last_column


def _first_full_row(top: _Top) -> int:
    usual = Counter(top.widths).most_common(1)[0][0]
    return next(at for at, width in enumerate(top.widths) if width >= usual - (usual > 3))


def _is_data(top: _Top, at: int) -> bool:
    """Years and dates can name columns too, but only those that hold something else."""
    pairs = top.over_values(at)
    if any(own == "label" for own, _ in pairs):
        return False
    names = [own for own, below in pairs if own in ("year", "date") and below == "number"]
    return not names or any(own == "number" for own, _ in pairs)


def _is_second_header_row(top: _Top, at: int) -> bool:
    if at >= len(top.rows) or _is_units_row(top, at):
        return False
    if not top.is_labels(at):
        pairs = top.over_values(at)
        is_years = len(pairs) > 1 and set(pairs) == {("year", "number")}
        return is_years and _needs_groups(top.texts(at - 1), top.texts(at))
    cells, kinds = top.rows[at][1], top.kinds[at]
    words = [cells[c] for c in top.values_below(at) if kinds[c : c + 1] == ["label"]]
    return are_names(words) or (bool(words) and _needs_groups(top.texts(at - 1), top.texts(at)))


def _may_be_title(top: _Top, at: int) -> bool:
    """In a table of text alone, nothing tells a header from the row below it."""
    if at + 2 >= len(top.rows) or top.values_below(at):
        return False
    return top.follows_gap(at + 1) and not top.follows_gap(at + 2)


def _is_units_row(top: _Top, at: int) -> bool:
    if at >= len(top.rows) or not all(UNIT_CELL.fullmatch(f" {text}") for text in top.texts(at)):
        return False
    return top.names_values(at) or not "".join(top.texts(at)).strip("-:")


def _needs_groups(names: list[str], other_row: list[str]) -> bool:
    given = list(filter(None, names))
    has_gap = any(other and not name for name, other in zip_longest(names, other_row))
    return has_gap or len(set(given)) < len(given)


def _with_groups(names: list[str], groups: list[str]) -> list[str]:
    joined, group = [], ""
    for name, above in zip_longest(names, groups, fillvalue=""):
        group = above or (name and group)
        joined.append(name if name == group else f"{group} {name}".strip())
    return joined


def _left_out(rows: list[Row]) -> list[str]:
    if not rows:
        return []
    text = " ".join(str(cell) for _, cells in rows for cell in cells)
    return [f"Left out above the table: {listing('row', [row[0] for row in rows])}, {quote(text)}."]
