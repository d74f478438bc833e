"""Writes each table as a Parquet file."""

import csv
from collections.abc import Iterator
from pathlib import Path

import duckdb

from ..reading import Reply, Source, UnreadableError, listing, quote, reply
from .column import Column, Plan
from .grid import Cell, Grid
from .layout import is_slight
from .names import column_name, table_name, unique
from .plans import plan_columns
from .profile import connect, identifier, literal, profile

MAX_TABLES = 200
# DuckDB holds a whole row group in memory.
ROW_GROUP_CELLS = 2_000_000


def save_tables(source: Source, grids: list[Grid], notes: list[str]) -> Reply:
    if not grids:
        raise UnreadableError(" ".join(["It holds no table: all its cells are empty.", *notes]))
    if len(grids) > MAX_TABLES:
        raise UnreadableError(f"It holds {len(grids)} tables. The most is {MAX_TABLES}.")
    tables = []
    parts: list[str] = []
    with connect(source.output) as (database, scratch):
        for grid, name in zip(grids, _table_names(source, grids), strict=True):
            columns = _columns(grid)
            plans = plan_columns(columns, source.options)
            part = source.output / f"table-{len(parts) + 1}.parquet"
            _write(database, list(zip(columns, plans, strict=True)), scratch / "clean.csv", part)
            parts.append(part.name)
            sheet = {"sheet": grid.sheet} if grid.sheet else {}
            tables.append({"name": name, **sheet, **profile(database, part)})

            for column, plan in zip(columns, plans, strict=True):
                grid.notes += (f"Column {quote(column.name)} {note}" for note in plan.notes)
            notes += (f"Table {name}: {note}" if len(grids) > 1 else note for note in grid.notes)
    return reply("tables", parts, notes, tables=tables)


def _table_names(source: Source, grids: list[Grid]) -> list[str]:
    """The file's own name goes to its only table, whatever remarks stand beside that."""
    titles = [grid.title or "" for grid in grids]
    if len(grids) == 1 or (all(map(is_slight, grids[1:])) and not is_slight(grids[0])):
        titles[0] = ""
    return unique([table_name(f"{source.stem[:40]} {title}") for title in titles])


def _columns(grid: Grid) -> list[Column]:
    given = dict(enumerate(map(column_name, grid.header)))
    places = [at for at in range(grid.width) if given.get(at) or not grid.is_empty(at)]
    if not places:
        raise UnreadableError("It holds no table: no column has a name or a value.")
    wanted = [given.get(at) or f"column_{number}" for number, at in enumerate(places, 1)]
    names = unique(wanted)
    made_up = [quote(name) for at, name in zip(places, names, strict=True) if name != given.get(at)]
    if made_up and grid.header:
        grid.notes.append(f"Blank or repeated names were replaced: {listing('column', made_up)}.")
    if grid.unit == "row" and places[-1] - places[0] >= len(places):
        grid.notes.append("An empty column was left out. If it parts two tables, they read as one.")
    return [Column(grid, at, name) for at, name in zip(places, names, strict=True)]


def _write(
    database: duckdb.DuckDBPyConnection,
    columns: list[tuple[Column, Plan]],
    clean: Path,
    target: Path,
) -> None:
    longest = 0
    with clean.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
        for batch in zip(*(_respelled(*column) for column in columns), strict=True):
            start = file.tell()
            writer.writerows(zip(*batch, strict=True))
            longest = max(longest, file.tell() - start)

    types = ", ".join(f"c{at}: '{plan.type}'" for at, (_, plan) in enumerate(columns))
    names = ", ".join(f"c{at} AS {identifier(c.name)}" for at, (c, _) in enumerate(columns))
    line = max(longest + 1, 2**21)
    database.execute(f"""
        COPY (
            SELECT {names} FROM read_csv(
                {literal(clean)}, columns = {{{types}}}, auto_detect = false, header = false,
                delim = ',', quote = '"', escape = '"', new_line = '\\n', parallel = false,
                max_line_size = {line}, buffer_size = {2 * line}, hive_partitioning = false
            )
        ) TO {literal(target)} (
            FORMAT parquet, COMPRESSION zstd,
            ROW_GROUP_SIZE {min(122_880, max(2048, ROW_GROUP_CELLS // len(columns)))}
        )
    """)


def _respelled(column: Column, plan: Plan) -> Iterator[list[Cell]]:
    for batch in column.batches():
        yield list(map(plan.respell, batch)) if plan.respell else batch
