"""JSON: a list of records, one record a line, or the shapes that APIs and pandas write."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from ..reading import Reply, Source, UnreadableError, listing, other, quote
from ..tables.grid import Cell, Grid
from ..tables.layout import find_tables
from ..tables.save import save_tables

SPACE = re.compile(r"[\s\x1e]*")
MAX_DEPTH = 4
NAMES_KEYS = ("columns", "headers", "header", "fields", "cols", "column_names", "columnNames")
ROWS_KEYS = ("data", "rows", "values", "records", "results")


def read_json(source: Source, text: str, notes: list[str]) -> Reply:
    try:
        values = _values(text, notes)
        first = list(islice(values, 2))
        if len(first) > 1 or (source.ending != "json" and isinstance(first[0], dict)):
            grids = _of_list(chain(first, values))
        else:
            grids = _of_document(first[0], notes)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            f"It is not valid JSON, at line {error.lineno}, column {error.colno}, "
            f"near {quote(text[max(0, error.pos - 20) : error.pos + 20])}: {error.msg}."
        ) from None
    except RecursionError:
        raise UnreadableError("Its values are nested too deeply to be a table.") from None
    return save_tables(source, grids, notes) if grids else other()


def _values(text: str, notes: list[str]) -> Iterator[Any]:
    repeated: set[str] = set()

    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        if len(result) < len(pairs) and not repeated:
            seen: set[str] = set()
            for key, _ in pairs:
                (repeated if key in seen else seen).add(key)
            notes.append(
                f"An object repeats the key {quote(min(repeated))}. The last value counts."
            )
        return result

    def after_space(position: int) -> int:
        match = SPACE.match(text, position)
        return match.end() if match else position

    decoder = json.JSONDecoder(
        object_pairs_hook=to_object, parse_int=_integer, parse_constant=str, strict=False
    )
    position = after_space(0)
    while position < len(text):
        value, end = decoder.raw_decode(text, position)
        yield value
        position = after_space(end)


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) <= 18 else digits


def _of_document(document: object, notes: list[str]) -> list[Grid]:
    if isinstance(document, list):
        return _of_list(document)
    if not isinstance(document, dict):
        return []
    beside: list[str] = []
    grids = list(_of_object(document, [], beside))
    if grids and beside:
        notes.append(f"Outside the lists of records, and in no table: {listing('key', beside)}.")
    return sorted(grids, key=len, reverse=True)


def _of_object(value: dict[str, Any], path: list[str], beside: list[str]) -> Iterator[Grid]:
    """The tables in an object. `beside` collects the keys that are in none."""
    if grids := _of_whole_object(value):
        yield from grids
        return
    for key, item in value.items():
        if isinstance(item, list) and item and isinstance(item[0], dict | list):
            for grid in _of_list(item):
                grid.title = "_".join([*path, key])
                yield grid
        elif isinstance(item, dict) and len(path) < MAX_DEPTH:
            yield from _of_object(item, [*path, key], beside)
        else:
            beside.append(quote(".".join([*path, key])))


def _of_whole_object(value: dict[str, Any]) -> list[Grid]:
    names, rows = (
        next((value[key] for key in keys if key in value), None) for keys in (NAMES_KEYS, ROWS_KEYS)
    )
    if isinstance(names, list) and isinstance(rows, list) and _all(rows, list):
        header = [name.get("name", "") if isinstance(name, dict) else name for name in names]
        # Unless it only counts the rows, the index that pandas writes apart is what labels them.
        index = value.get("index")
        if isinstance(index, list) and len(index) == len(rows) and index != [*range(len(rows))]:
            header = ["index", *header]
            rows = [[label, *row] for label, row in zip(index, rows, strict=True)]
        grid = Grid([str(name) for name in header], unit="record")
        for number, row in enumerate(rows, 1):
            grid.add(number, list(map(_cell, row)))
        return [grid]

    items = list(value.values())
    if len(items) < 2:
        return []
    if _all(items, list) and len(set(map(len, items))) == 1 and all(map(_is_flat, items)):
        return _of_list(dict(zip(value, row, strict=True)) for row in zip(*items, strict=True))
    if _all(items, dict) and all(_is_flat(item.values()) for item in items):
        keys = items[0].keys()
        if not keys or any(item.keys() != keys for item in items):
            return []
        if all(key.isdigit() for key in keys) and "0" in keys:
            return _of_list({name: column[key] for name, column in value.items()} for key in keys)
        label = "_key" if "key" in keys else "key"
        return _of_list({label: key, **item} for key, item in value.items())
    return []


def _all(items: list[Any], kind: type) -> bool:
    return all(isinstance(item, kind) for item in items)


def _is_flat(items: Iterable[Any]) -> bool:
    return not any(isinstance(item, dict | list) for item in items)


def _of_list(items: Iterable[Any]) -> list[Grid]:
    rest = iter(items)
    first = list(islice(rest, 1))
    numbered = enumerate(chain(first, rest), 1)
    if first and isinstance(first[0], list):
        return find_tables(
            (number, list(map(_cell, item if isinstance(item, list) else [item])))
            for number, item in numbered
        )

    grid = Grid([], unit="record")
    places: dict[tuple[str, ...], int] = {}
    for number, item in numbered:
        if item is None:
            continue
        row: list[Cell] = [""] * len(places)
        for path, cell in _flatten(item if isinstance(item, dict) else {"value": item}, ()):
            place = places.setdefault(path, len(places))
            if place == len(row):
                row.append(cell)
            else:
                row[place] = cell
        grid.add(number, row)
    # A null in the place of an object is no column of its own.
    parents = {path[:length] for path in places for length in range(1, len(path))}
    grid.header = [
        "" if path in parents and grid.is_empty(place) else ".".join(path) or "column"
        for path, place in places.items()
    ]
    return [grid] if places else []


def _flatten(
    record: dict[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Cell]]:
    for key, value in record.items():
        if isinstance(value, dict) and len(path) < MAX_DEPTH:
            yield from _flatten(value, (*path, key))
        else:
            yield (*path, key), _cell(value)


def _cell(value: object) -> Cell:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)
