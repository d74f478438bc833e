"""What DuckDB's own parser makes of the SQL."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

import duckdb
from duckdb import sqltypes

from query.request import Parameter

TYPES = {
    "text": sqltypes.VARCHAR,
    "integer": sqltypes.INTEGER,
    "number": sqltypes.DOUBLE,
    "boolean": sqltypes.BOOLEAN,
    "date": sqltypes.DATE,
}
SAMPLES: dict[str, str | float | bool] = {
    "text": "",
    "integer": 1,
    "number": 1.0,
    "boolean": False,
    "date": "2000-01-01",
}


class RefusedError(Exception):
    """The SQL is not a query that may run."""


@dataclass(frozen=True)
class Select:
    sql: str
    """Without a closing semicolon, so that it can be a subquery."""
    values: dict[str, duckdb.Value]


def parse(engine: duckdb.DuckDBPyConnection, sql: str, given: dict[str, Parameter]) -> Select:
    # The parser makes several statements of one PIVOT, so their number tells nothing.
    statements = engine.extract_statements(sql)
    if not statements:
        raise RefusedError("The SQL holds no statement. Send one SELECT.")
    text = _only_statement(sql)
    last = statements[-1]
    if last.type.name != "SELECT":
        raise RefusedError(
            f"Queries are read-only, and this is a statement of the kind {last.type.name}. "
            "Send one SELECT."
        )
    known = {name.lower(): parameter for name, parameter in given.items()}
    missing = sorted(f"${name}" for name in last.named_parameters if name.lower() not in known)
    if missing:
        raise RefusedError(f"The SQL uses {', '.join(missing)}, but there is no such parameter.")
    values = {name: _value(known[name.lower()]) for name in last.named_parameters}
    if len(statements) == 1 and last.query not in sql:
        # A PRAGMA that only reads, which the parser has rewritten as a SELECT.
        text = _only_statement(last.query)
    return Select(text, values)


def with_samples(given: dict[str, Parameter]) -> dict[str, Parameter]:
    """NULL fits anywhere, so only a value shows that a parameter has the wrong type."""
    return {
        name: {"type": parameter["type"], "value": SAMPLES[parameter["type"]]}
        if parameter["value"] is None
        else parameter
        for name, parameter in given.items()
    }


def tables_read(engine: duckdb.DuckDBPyConnection, select: Select, names: list[str]) -> list[str]:
    """Errs towards too many: where the syntax tree cannot tell, all of them."""
    (tree,) = engine.execute("SELECT json_serialize_sql(?)", [select.sql]).fetchall()[0]
    nodes = list(_nodes(json.loads(tree)))
    if any(node.get("error") or node.get("type") == "TABLE_FUNCTION" for node in nodes):
        return names
    read = {str(node.get("table_name")).lower() for node in nodes}
    return [name for name in names if name.lower() in read]


def _nodes(tree: object) -> Iterator[dict[str, object]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting.extend(node.values())
        elif isinstance(node, list):
            waiting.extend(node)


def _value(parameter: Parameter) -> duckdb.Value:
    kind, value = parameter["type"], parameter["value"]
    # As with a literal, a small integer is an INTEGER: only that can be added to a date.
    is_large = kind == "integer" and isinstance(value, int) and abs(value) >= 2**31
    return duckdb.Value(value, sqltypes.BIGINT if is_large else TYPES[kind])


def _only_statement(sql: str) -> str:
    encoded = sql.encode()
    offsets = [offset for offset, _kind in duckdb.tokenize(sql)]
    end = len(encoded)
    while offsets and encoded.startswith(b";", offsets[-1]):
        end = offsets.pop()
    if any(encoded.startswith(b";", offset) for offset in offsets):
        raise RefusedError("The SQL holds several statements. Send one SELECT at a time.")
    return encoded[:end].decode()
