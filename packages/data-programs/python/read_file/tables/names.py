"""Names for tables and columns."""

import re
import unicodedata
from functools import cache

import duckdb

MAX_TABLE_NAME = 60
MAX_COLUMN_NAME = 200
INVISIBLE = re.compile("[\x00-\x1f\u200b\ufeff\ud800-\udfff]")


def table_name(text: str) -> str:
    """One that SQL takes without quotes."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", unaccented))
    name = "_".join(words)[:MAX_TABLE_NAME] or "data"
    return f"t_{name}" if name[0].isdigit() or name in _reserved_words() else name


@cache
def _reserved_words() -> set[str]:
    with duckdb.connect(config={"threads": 1}) as database:
        words = database.execute(
            "SELECT keyword_name FROM duckdb_keywords() "
            "WHERE keyword_category IN ('reserved', 'type_function')"
        )
        return {word for (word,) in words.fetchall()}


def column_name(text: str) -> str:
    words = INVISIBLE.sub(" ", unicodedata.normalize("NFC", text)).split()
    return " ".join(words)[:MAX_COLUMN_NAME]


def unique(names: list[str]) -> list[str]:
    """Numbers the repeats. SQL does not tell capitals from small letters."""
    given = {name.lower() for name in names}
    taken: set[str] = set()
    result = []
    for wanted in names:
        name, number = wanted, 1
        while name.lower() in taken or (number > 1 and name.lower() in given):
            number += 1
            name = f"{wanted}_{number}"
        taken.add(name.lower())
        result.append(name)
    return result
