import json
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
from read_file.read import read
from read_file.reading import Options, Source

NO_OPTIONS = Options()
DATABASE = duckdb.connect(config={"threads": 1})
DATABASE.execute("SET TimeZone = 'UTC'")


@dataclass
class Table:
    name: str
    types: dict[str, str]
    rows: list[tuple[str | None, ...]]


@dataclass
class Result:
    reading: dict[str, Any]
    """Or the refusal."""
    parts: list[bytes]
    tables: list[Table]

    @property
    def table(self) -> Table:
        assert self.tables, self.reading
        return self.tables[0]

    @property
    def notes(self) -> str:
        return "\n".join(self.reading["notes"])

    @property
    def pages(self) -> list[str]:
        pages: list[str] = json.loads(self.parts[0])
        return pages

    def column(self, place: int = 0) -> list[str | None]:
        return [row[place] for row in self.table.rows]


def upload(content: str | bytes, path: str = "t.csv", options: Options = NO_OPTIONS) -> Result:
    with tempfile.TemporaryDirectory() as inputs, tempfile.TemporaryDirectory() as output:
        file = Path(inputs, "file")
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        reply = json.loads(json.dumps(read(Source(file, path, options, Path(output)))))
        parts = [Path(output, name) for name in reply.get("parts", [])]
        assert sorted(parts) == sorted(Path(output).iterdir()), "it left other files behind"
        reading = reply.get("reading", reply)
        tables = list(map(_load, reading.get("tables", []), parts))
        return Result(reading, [part.read_bytes() for part in parts], tables)


def _load(profile: dict[str, Any], part: Path) -> Table:
    rows = DATABASE.execute(f"SELECT COLUMNS(*)::VARCHAR FROM '{part}'").fetchall()
    assert len(rows) == profile["rows"]
    return Table(profile["name"], {c["name"]: c["type"] for c in profile["columns"]}, rows)


def one_column(*cells: str, separator: str = ",", options: Options = NO_OPTIONS) -> Result:
    lines = [f"value{separator}name", *(f'"{cell}"{separator}x' for cell in cells)]
    return upload("\n".join(lines), options=options)


class ReadingTest(unittest.TestCase):
    def assert_unreadable(self, result: Result, cause: str) -> None:
        self.assertEqual(result.reading.get("kind"), "unreadable")
        self.assertIn(cause, result.reading["reason"])
