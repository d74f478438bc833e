"""A table's cells before they have types."""

import marshal
from array import array
from collections.abc import Iterator
from itertools import chain, compress, zip_longest

from ..reading import UnreadableError

type Cell = str | int | float
"""A number is one that its format stores as such. An empty cell is the empty string."""
type Row = tuple[int, list[Cell]]
"""Cells, with the number by which the file's owner would look for them."""

MAX_COLUMNS = 2000
BATCH_ROWS = 2000


class Grid:
    """Keeps cells packed, in batches of columns: as objects, they would take ten times the room."""

    def __init__(self, header: list[str], unit: str = "row") -> None:
        self.header = header
        self.unit = unit
        self.notes: list[str] = []
        self.title: str | None = None
        self.sheet: str | None = None
        self.separator: str | None = None
        self.numbers = array("L")
        self._batches: list[tuple[int, list[bytes]]] = []
        self._pending: list[list[Cell]] = []

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def width(self) -> int:
        self._pack()
        return max([len(self.header), *(len(columns) for _, columns in self._batches)])

    def add(self, number: int, cells: list[Cell]) -> None:
        self.numbers.append(number)
        self._pending.append(cells)
        if len(self._pending) >= BATCH_ROWS or len(cells) > MAX_COLUMNS:
            self._pack()

    def remove(self, indexes: set[int]) -> None:
        self._pack()
        kept = [index not in indexes for index in range(len(self))]
        start = 0
        for place, (size, columns) in enumerate(self._batches):
            mask = kept[start : start + size]
            start += size
            if not all(mask):
                rest = [list(compress(marshal.loads(column), mask)) for column in columns]
                self._batches[place] = (sum(mask), list(map(marshal.dumps, rest)))
        self.numbers = array("L", compress(self.numbers, kept))

    def batches(self, column: int) -> Iterator[list[Cell]]:
        self._pack()
        for size, columns in self._batches:
            yield marshal.loads(columns[column]) if column < len(columns) else [""] * size

    def cells(self, column: int) -> Iterator[Cell]:
        return chain.from_iterable(self.batches(column))

    def is_empty(self, column: int) -> bool:
        return all(batch.count("") == len(batch) for batch in self.batches(column))

    def _pack(self) -> None:
        if not self._pending:
            return
        if (width := max(map(len, self._pending))) > MAX_COLUMNS:
            raise UnreadableError(f"It has {width} columns or more. The most is {MAX_COLUMNS}.")
        columns = zip_longest(*self._pending, fillvalue="")
        self._batches.append((len(self._pending), [marshal.dumps(list(c)) for c in columns]))
        self._pending = []
