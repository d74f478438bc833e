"""Describes a Parquet file as `tableProfileSchema` in `contracts` does."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import batched
from pathlib import Path

import duckdb

from ..reading import shorten

EXAMPLES = 3
EXAMPLE_ROWS = 100
# With statistics, DuckDB 1.5 answers min and max of a text column from its first eight bytes.
SETTINGS = """
    SET disabled_optimizers = 'statistics_propagation';
    SET memory_limit = '1GB'; SET TimeZone = 'UTC';
    SET autoinstall_known_extensions = false; SET enable_progress_bar = false
"""


@contextmanager
def connect(folder: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, Path]]:
    """A database, and a scratch folder that goes with it."""
    with (
        tempfile.TemporaryDirectory(dir=folder) as scratch,
        duckdb.connect(config={"threads": 1, "temp_directory": scratch}) as database,
    ):
        database.execute(SETTINGS)
        yield database, Path(scratch)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: object) -> str:
    """Binding a parameter instead would make DuckDB load pandas, which takes half a second."""
    return "'" + str(text).replace("'", "''") + "'"


def profile(database: duckdb.DuckDBPyConnection, file: Path) -> dict[str, object]:
    table = f"read_parquet({literal(file)}, hive_partitioning = false)"
    described = database.execute(f"DESCRIBE FROM {table}").fetchall()
    measures = ", ".join(
        f"count({column}), min({column})::VARCHAR, max({column})::VARCHAR"
        for column in (identifier(name) for name, *_ in described)
    )
    [(rows, *measured)] = database.execute(f"SELECT count(*), {measures} FROM {table}").fetchall()
    first = database.execute(
        f"SELECT left(COLUMNS(*)::VARCHAR, 100) FROM {table} LIMIT {EXAMPLE_ROWS}"
    ).fetchall()

    columns = []
    for place, (count, least, most) in enumerate(batched(measured, 3, strict=True)):
        name, kind, *_ = described[place]
        examples = dict.fromkeys(shorten(row[place]) for row in first if row[place] is not None)
        extremes = {"min": shorten(least), "max": shorten(most)} if count else {}
        column = {"name": name, "type": kind, "nulls": rows - count, **extremes}
        columns.append({**column, "examples": list(examples)[:EXAMPLES]})
    return {"columns": columns, "rows": rows}
