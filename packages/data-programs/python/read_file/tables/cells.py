"""What a single cell looks like, before its column has been seen."""

import re
from typing import Literal

from .dates import parse_moment
from .grid import Cell
from .numbers import parse_number

type Kind = Literal["empty", "label", "year", "number", "date"]

MISSING = re.compile(
    r"\s*(?:n/?a|n\.[ad]\.?|k\.a\.|nan|nat|null|none|nil|<na>|\\n|[-\u2013\u2014]+|\.{1,3}|\?"
    r"|[$€£]\s*-|#n/a|#nv|#[a-z/0]+[!?]|)\s*",
    re.IGNORECASE,
)
# They stand in for a value, so a row that holds one is no header for that.
PLACEHOLDER = re.compile(r"unknown|pending|missing|tb[acd]|unbekannt|inconnu", re.IGNORECASE)
MEASURE = re.compile(
    r"(?<![a-z])(?:value|amount|price|cost|count|total|revenue|sales|qty|quantity|units|score|age"
    r"|date|year|time|id|betrag|preis|umsatz|wert)(?![a-z])",
    re.IGNORECASE,
)
CODE_NAME = re.compile(
    r"(?:^|[\W_])(?:version|release|(?:tele)?phone|tel|mobile|fax|zip|postcode|code|sku|ip|id)$",
    re.IGNORECASE,
)
DATE_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:date|fecha|day|tag|dob)(?:$|[\W_])|datum|_(?:at|on)$)|[a-z]Date"
)


def are_names(words: list[Cell]) -> bool:
    """Whether words that stand among numbers name columns, unlike "unknown" or "about 5"."""
    names = {str(word) for word in words if not re.search(r"(?<!\w)\d{1,3}(?!\d)", str(word))}
    return len(names) > 1 or any(map(MEASURE.search, names))


def is_missing(cell: Cell) -> bool:
    """Only a column of numbers or dates heeds this: elsewhere, NA may be Namibia."""
    return isinstance(cell, str) and MISSING.fullmatch(cell) is not None


def kind_of(cell: Cell) -> Kind:
    text = str(cell)
    if is_missing(text) or PLACEHOLDER.fullmatch(text):
        return "empty"
    if re.fullmatch(r"(?:19|20)\d\d", text):
        return "year"
    if not isinstance(cell, str) or parse_number(text):
        return "number"
    return "date" if parse_moment(text) else "label"


def filled(cells: list[Cell]) -> int:
    return len(cells) - cells.count("")


def first_filled(cells: list[Cell]) -> Cell:
    return next((cell for cell in cells if cell != ""), "")
