"""One column of a grid, and how it is to be read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from unicodedata import normalize

from ..reading import quote
from .grid import Cell, Grid


@dataclass(frozen=True)
class Column:
    grid: Grid
    place: int
    name: str

    def batches(self) -> Iterator[list[Cell]]:
        return self.grid.batches(self.place)

    def example(self, is_wanted: Callable[[Cell], bool]) -> str:
        """Such as `"n/a" in row 7`."""
        rows = zip(self.grid.numbers, self.grid.cells(self.place), strict=True)
        number, cell = next(row for row in rows if row[1] != "" and is_wanted(row[1]))
        return f"{quote(cell)} in {self.grid.unit} {number}"


@dataclass(frozen=True)
class Plan:
    type: str
    """As DuckDB names it."""
    respell: Callable[[Cell], Cell] | None
    """Spells a cell as DuckDB reads it. None if all are spelled so already."""
    notes: list[str] = field(default_factory=list)
    """Each continues a sentence that begins with the column's name."""


def as_text(*notes: str) -> Plan:
    return Plan("VARCHAR", _compose, list(notes))


def _compose(cell: Cell) -> str:
    # Neither a no-break space nor an é in two characters would equal what people type in a query.
    text = str(cell)
    return text if text.isascii() else normalize("NFC", text).replace("\xa0", " ")
