"""CSV and its relatives."""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice

from ..reading import Reply, Source, UnreadableError, listing
from ..tables.cells import kind_of
from ..tables.grid import Row
from ..tables.layout import find_tables
from ..tables.numbers import parse_number
from ..tables.save import save_tables

# Commas come last: they are the likeliest to be part of a value.
SEPARATORS = "\t;|,"
RARE_SEPARATORS = "^~: "
NO_SEPARATOR = "\x1f"
SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# How exports keep Excel from taking the zeros off a number.
KEPT_AS_TEXT = re.compile(r'\A="([^"]*)"\Z')
WRAPPED_LINE = re.compile(r'\A"((?:[^"]|"")*+)"(?=[\r\n]*\Z)')
TIGHT_COMMA = re.compile(r",[^\s,]")
SAMPLE_LINES = 200

csv.field_size_limit(sys.maxsize)


def read_delimited(source: Source, text: str, notes: list[str]) -> Reply:
    if stated := SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        text = _with_lines_unwrapped(text, notes)
        separator = find_separator(text) or _find_rare_separator(text, notes) or NO_SEPARATOR
        _note_rival(_sample(text), separator, notes)
    if separator == ",":
        text = _with_titles_quoted(text)
    grids = find_tables(_rows(text, separator, notes))
    for grid in grids:
        grid.separator = separator
    return save_tables(source, grids, notes)


def find_separator(text: str) -> str | None:
    """The one that splits the most lines alike. None for a single column."""
    lines = _sample(text)
    below_names = list(dropwhile(set(SEPARATORS).isdisjoint, lines))
    if 0 < len(below_names) < len(lines) and all(map(_is_number_with_comma, below_names)):
        return None
    best, best_count = None, 0
    for separator in SEPARATORS:
        widths = _widths(lines, separator)
        split = [width for width in widths if width > 1]
        if split and (widths[0] > 1 or len(split) * 2 > len(widths) or len(widths) < 8):
            width, count = Counter(split).most_common(1)[0]
            is_stray = widths[0] == 1 and widths[-count:] != [width] * count and count < 2
            if separator == "," and best:
                count -= _count_prose(lines)
            if count > best_count and not is_stray:
                best, best_count = separator, count
    return best


def _splits_alike(lines: list[str], separator: str) -> bool:
    widths = set(_widths(lines, separator))
    return len(lines) > 1 and len(widths) == 1 and 1 not in widths


def _with_lines_unwrapped(text: str, notes: list[str]) -> str:
    """A spreadsheet that opened a table as one column saves each line as one quoted value."""
    sample = [WRAPPED_LINE.sub(_unwrapped, line) for line in _sample(text)]
    if not all(map(WRAPPED_LINE.match, _sample(text))) or not any(
        _splits_alike(sample, separator) for separator in SEPARATORS
    ):
        return text
    notes.append("Each line was quoted as a whole. Those quotes were taken off.")
    return "".join(WRAPPED_LINE.sub(_unwrapped, line[0]) for line in LINE.finditer(text))


def _unwrapped(line: re.Match[str]) -> str:
    return line[1].replace('""', '"')


def _note_rival(lines: list[str], separator: str, notes: list[str]) -> None:
    for rival in SEPARATORS.replace(separator, ""):
        if _splits_alike(lines, rival):
            notes.append(
                f"The separator is ambiguous: it was split at each {separator!r}, but {rival!r} "
                f"splits every line alike too. For that one, add a first line: sep={rival}"
            )


def _count_prose(lines: list[str]) -> int:
    """The lines at the top whose commas, unlike those below, are followed by spaces."""
    tight = next((at for at, line in enumerate(lines) if TIGHT_COMMA.search(line)), 0)
    return sum(", " in line for line in lines[:tight])


def _find_rare_separator(text: str, notes: list[str]) -> str | None:
    """These are common in plain text, so they must split every line alike, and set off numbers."""
    lines = [line.strip() for line in _sample(text)]
    for separator in RARE_SEPARATORS:
        if _splits_into_numbers(lines, separator):
            notes.append(f'It has no usual separator, and was split at each "{separator}".')
            return separator
    return None


def is_table(text: str) -> bool:
    """For text that may as well be prose, in which only tabs are rare enough to prove it."""
    lines = _sample(text)
    if _splits_alike(lines, "\t") and lines[0][0] != "\t":
        return True
    return any(_splits_into_numbers(lines, separator) for separator in SEPARATORS)


def _splits_into_numbers(lines: list[str], separator: str) -> bool:
    """Whether it splits every line alike, and sets off a named column of numbers."""
    rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) < 2:
        return False
    columns = zip(*rows, strict=True)
    return any(all(map(parse_number, rest)) and not parse_number(name) for name, *rest in columns)


def _with_titles_quoted(text: str) -> str:
    """The commas of a title are followed by spaces, and those of the header below it are not."""
    above: list[str] = []
    for match in islice(LINE.finditer(text), SAMPLE_LINES):
        if TIGHT_COMMA.search(match[0]):
            break
        above.append(match[0])
    else:
        return text
    names = next(csv.reader([match[0]]))
    if not above or not set(map(kind_of, names)) <= {"label", "empty"}:
        return text
    is_set_apart = not above[-1].strip(", \r\n")

    def quoted(line: str) -> str:
        words = line.rstrip(", \r\n")
        is_title = is_set_apart or line.count(",") + 1 != len(names)
        is_split = ", " in words and '"' not in words
        return f'"{words}"{line[len(words) :]}' if is_title and is_split else line

    return "".join(map(quoted, above)) + text[match.start() :]


def _sample(text: str) -> list[str]:
    lines = (match[0] for match in LINE.finditer(text))
    return list(islice((line for line in lines if not line.isspace()), SAMPLE_LINES))


def _widths(lines: list[str], separator: str) -> list[int]:
    return [len(row) for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)]


def _is_number_with_comma(line: str) -> bool:
    return ", " not in line and parse_number(line.strip()) is not None


def _rows(text: str, separator: str, notes: list[str]) -> Iterator[Row]:
    line = ""

    def lines() -> Iterator[str]:
        nonlocal line
        for match in LINE.finditer(text):
            line = match[0]
            yield line

    # A lenient reader would let one stray quote swallow the rows that follow it.
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    mended: list[int] = []
    while True:
        number = reader.line_num + 1
        try:
            fields = next(reader)
        except StopIteration:
            break
        except csv.Error:
            if reader.line_num > number or line.count('"') == 1:
                raise UnreadableError(
                    f"A quote that opens in line {number} is not closed properly, so rows would "
                    'run together. Close it, and write a quote inside a value as "".'
                ) from None
            escape = "\\" if '\\"' in line else None
            loose = csv.reader(
                [line], delimiter=separator, skipinitialspace=True, escapechar=escape
            )
            fields = next(loose)
            if not re.search(rf'" +(?:{re.escape(separator)}|[\r\n]|$)', line):
                mended.append(number)
        if '="' in line:
            fields = [KEPT_AS_TEXT.sub(r"\1", field) for field in fields]
        yield number, list(map(str.strip, fields))
    if mended:
        notes.append(f"Quotes are out of place in {listing('line', mended)}: check those values.")
