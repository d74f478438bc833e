"""Tells a sheet's data from what stands around it and in between."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..reading import UnreadableError, listing, quote
from .cells import MEASURE, are_names, filled, first_filled, kind_of
from .grid import Cell, Grid, Row
from .header import ROWS_BELOW, SEARCHED_ROWS, Header, find_header
from .totals import TOTAL, remove_totals, without_statistics

MAX_TABLES = 100
FOOTER_ROWS = 10
DETAIL_ROWS = 12
REMARK = re.compile(
    r"[*#©]|```|\(?\d+ rows?\b|(?:sources?|notes?|quelle|stand)\s*:|(?:generated|exported|end of) ",
    re.IGNORECASE,
)


def find_tables(rows: Iterable[Row]) -> list[Grid]:
    """One for each table, where several stand below each other."""
    rest: Iterator[Row] = (row for row in rows if filled(row[1]))
    grids: list[Grid] = []
    ahead: list[Row] = []
    while top := [*ahead, *islice(rest, SEARCHED_ROWS + ROWS_BELOW)]:
        if len(grids) == MAX_TABLES:
            raise UnreadableError(f"It holds more than {MAX_TABLES} tables below each other.")
        header = find_header(top)
        unread = iter(top[header.body :])
        body = _Body(header, top[header.body - 1][0] if header.body else 0)
        ahead = [*body.take(chain(unread, rest)), *unread]
        grids.append(body.finish())
        if ahead:
            grids[-1].notes.append(f"It ends above row {ahead[0][0]}, where another table begins.")
    # The first table stands for the file, so a block of export details must not be it.
    if len(grids) > 1 and _is_small(grids[0]) and not _is_small(grids[1]):
        return [*grids[1:], grids[0]]
    return grids


def is_slight(grid: Grid) -> bool:
    """Whether it is more likely a few remarks than data."""
    columns = _used_columns(grid)
    if len(columns) < 2:
        return True
    return _is_small(grid) and not any(_holds_values(grid.cells(at)) for at in columns)


def _holds_values(cells: Iterable[Cell]) -> bool:
    kinds = set(map(kind_of, cells)) - {"empty"}
    return kinds <= {"number", "year"} or kinds == {"date"}


def _is_small(grid: Grid) -> bool:
    return len(grid) <= DETAIL_ROWS and len(_used_columns(grid)) <= 2


def _used_columns(grid: Grid) -> list[int]:
    return [at for at in range(grid.width) if not grid.is_empty(at)]


def _reach(cells: list[Cell]) -> int:
    return max((at + 1 for at, cell in enumerate(cells) if cell != ""), default=0)


class _Body:
    """Collects the rows below a header. It holds the last few back, since they may be a footer."""

    def __init__(self, header: Header, last_number: int) -> None:
        self._header = header
        self._names: list[Cell] = list(header.names)
        self._grid = Grid(header.names)
        self._grid.notes += header.notes
        self._last_number = last_number
        self._held: deque[Row] = deque()
        self._totals: dict[int, list[Cell]] = {}
        self._remarks: list[Row] = []
        self._repeats: list[int] = []
        self._long: list[int] = []
        self._short: list[int] = []
        self._width = len(header.names)
        self._named_width = _reach(self._names)

    def take(self, rows: Iterator[Row]) -> list[Row]:
        """Stops at the next table, and returns its rows that were taken."""
        previous = self._last_number
        for row in rows:
            number, cells = row
            if cells == self._names:
                self._repeats.append(number)
            elif number > previous + 1 and self._is_another_header(cells):
                return [row]
            elif self._is_lone_label(cells) and self._is_set_apart(row, previous):
                self._remarks.append(row)
            else:
                self._held.append(row)
                if len(self._held) > FOOTER_ROWS:
                    self._add(*self._held.popleft())
            previous = number
        return []

    def finish(self) -> Grid:
        held, grid = self._held, self._grid
        while held and self._is_lone_label(held[-1][1]) and REMARK.match(str(held[-1][1][0])):
            self._remarks.append(held.pop())
        last_rows = without_statistics(grid, list(held))
        for row in last_rows:
            self._add(*row)
        if last_rows and self._lacks_only_labels(last_rows[-1][1]):
            self._totals[len(grid) - 1] = last_rows[-1][1]
        remove_totals(grid, self._totals)

        if self._remarks:
            rows = listing("row", sorted(number for number, _ in self._remarks))
            example = quote(first_filled(self._remarks[0][1]))
            grid.notes.append(f"Left out as a heading or remark: {rows}, {example}.")
        for numbers, note in (
            (self._repeats, "The header is repeated in {}, which was left out."),
            (self._short, "There are fewer values than columns in {}. The last ones are empty."),
            (
                self._long,
                "There are more values than the header names in {}. They are in numbered columns. "
                "If a value holds the separator without quotes, those after it have shifted.",
            ),
        ):
            if numbers:
                grid.notes.append(note.format(listing("row", numbers)))
        return grid

    def _add(self, number: int, cells: list[Cell]) -> None:
        if len(cells) != self._width and self._width:
            if len(cells) < self._named_width:
                self._short.append(number)
            elif filled(cells[self._width :]):
                self._long.append(number)
        label = cells[0] or first_filled(cells)
        if isinstance(label, str) and TOTAL.fullmatch(label):
            self._totals[len(self._grid)] = cells
        self._grid.add(number, cells)

    def _is_lone_label(self, cells: list[Cell]) -> bool:
        is_lone = self._named_width > 1 and filled(cells) == 1
        return is_lone and kind_of(first_filled(cells)) == "label"

    def _is_set_apart(self, row: Row, previous: int) -> bool:
        """After an empty row, a few words are a remark. A single one is a row with no values."""
        number, cells = row
        text = str(first_filled(cells))
        continues = bool(self._remarks) and self._remarks[-1][0] == previous
        is_prose = text.count(" ") > 1 or REMARK.match(text) is not None
        return text.startswith("# ") or ((number > previous + 1 or continues) and is_prose)

    def _is_another_header(self, cells: list[Cell]) -> bool:
        if not self._held or filled(cells) < 2 or TOTAL.fullmatch(str(first_filled(cells))):
            return False
        kinds = list(map(kind_of, cells))
        over_values = [kinds[at] for at in self._header.value_columns if at < len(kinds)]
        if not set(kinds) <= {"label", "empty"} or "label" not in over_values:
            return False
        words = [cells[at] for at in self._header.value_columns if kinds[at : at + 1] == ["label"]]
        return (
            are_names(words)
            or any(MEASURE.fullmatch(str(cell)) for cell in cells)
            or _reach(cells) != self._named_width
            or first_filled(cells) == first_filled(self._names)
        )

    def _lacks_only_labels(self, cells: list[Cell]) -> bool:
        kinds = set(map(kind_of, cells))
        return len(self._grid) > 2 and cells[0] == "" and kinds <= {"empty", "number", "year"}
