"""Runs, checks or explains a query."""

import json
import re
from pathlib import Path
from typing import TypedDict

import duckdb

from query.engine import open_engine
from query.request import Request
from query.statement import RefusedError, Select, parse, tables_read, with_samples

type Reply = dict[str, object]


class PlanNode(TypedDict):
    name: str
    extra_info: dict[str, str | list[str]]
    children: list["PlanNode"]


def answer(request: Request, inputs: Path) -> Reply:
    tables = {name: inputs / file for name, file in request["tables"].items()}
    given = request["parameters"]
    parameters = with_samples(given) if request["mode"] == "validate" else given
    try:
        engine = open_engine(tables, request["memoryBytes"])
        select = parse(engine, request["sql"], parameters)
    except (RefusedError, duckdb.Error) as error:
        return _failure(error, str(error))
    try:
        return _answer(engine, select, request)
    except duckdb.Error as error:
        # Each statement below puts one line of its own above the query.
        message = re.sub(r"(?m)^LINE (\d+):", lambda at: f"LINE {int(at[1]) - 1}:", str(error))
        return _failure(error, message)


def _answer(engine: duckdb.DuckDBPyConnection, select: Select, request: Request) -> Reply:
    subquery = f"(\n{select.sql}\n)"
    described = engine.execute(f"FROM {subquery} LIMIT 0", select.values).description
    reply: Reply = {
        "columns": [{"name": name, "type": str(kind)} for name, kind, *_ in described],
        "used": tables_read(engine, select, list(request["tables"])),
        "parameters": list(select.values),
        "rows": [],
        "truncated": False,
    }
    if request["mode"] == "explain":
        plans = engine.execute(f"EXPLAIN (FORMAT json) FROM {subquery}", select.values).fetchall()
        return reply | {"plan": "\n".join(_outline(json.loads(plans[0][1])))}
    if request["mode"] == "run":
        # DuckDB's own text is exact. Python's types would change infinite dates and intervals.
        as_text = f"SELECT COLUMNS(*)::VARCHAR FROM {subquery} LIMIT {request['maxRows'] + 1}"
        return reply | _fetch(engine.execute(as_text, select.values), request)
    return reply


def _fetch(result: duckdb.DuckDBPyConnection, request: Request) -> Reply:
    rows: list[tuple[str | None, ...]] = []
    room = request["maxBytes"]
    while (row := result.fetchone()) is not None:
        room -= len(json.dumps(row, ensure_ascii=False).encode())
        if room < 0 or len(rows) == request["maxRows"]:
            return {"rows": rows, "truncated": True}
        rows.append(row)
    return {"rows": rows}


def _outline(operators: list[PlanNode], depth: int = 0) -> list[str]:
    """A line for each operator: DuckDB's drawing of boxes takes many times the tokens."""
    lines = []
    for operator in operators:
        facts = "; ".join(
            f"{key}: {', '.join(value) if isinstance(value, list) else value}"
            for key, value in operator["extra_info"].items()
            if value
        )
        lines.append("  " * depth + operator["name"].strip() + (f" ({facts})" if facts else ""))
        lines.extend(_outline(operator["children"], depth + 1))
    return lines


def _failure(error: Exception, message: str) -> Reply:
    match error:
        case duckdb.OutOfMemoryException():
            return {"error": "memory", "message": message}
        case duckdb.PermissionException():
            return {"error": "outside", "message": message}
        case duckdb.CatalogException() if "Table with name" in message:
            return {"error": "table", "message": message.splitlines()[0]}
        case _:
            return {"error": "sql", "message": message}
