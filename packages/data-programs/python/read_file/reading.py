"""What goes into a reader and what comes out. The replies follow `readingSchema` in `contracts`."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Literal

type Reply = dict[str, Any]
type DateOrder = Literal["dmy", "mdy"]
type DecimalMark = Literal[".", ","]

MAX_NOTES = 40


class UnreadableError(Exception):
    """Its message tells the file's owner the cause, and what would work."""


class ExplosiveError(Exception):
    """The file unpacks to far more than an honest one does."""


@dataclass(frozen=True)
class Options:
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None


@dataclass(frozen=True)
class Source:
    file: Path
    path: str
    """What its owner calls it."""
    options: Options
    output: Path
    """The folder for the parts that are made of it."""

    @property
    def ending(self) -> str:
        return PurePosixPath(self.path).suffix.lower().removeprefix(".")

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem


def reply(kind: str, parts: list[str], notes: list[str], **fields: object) -> Reply:
    if len(notes) > MAX_NOTES:
        # A doubt matters more than the news that a title was left out.
        notes = sorted(notes, key=lambda note: "ambiguous" not in note)
        notes = [*notes[:MAX_NOTES], f"{len(notes) - MAX_NOTES} more notes are not shown."]
    return {"reading": {"kind": kind, **fields, "notes": notes}, "parts": parts}


def other() -> Reply:
    return {"reading": {"kind": "other"}, "parts": []}


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def quote(value: object) -> str:
    """A piece of the file, fit to stand in a sentence."""
    return f'"{shorten(" ".join(str(value).split()))}"'


def listing(noun: str, items: list[int] | list[str]) -> str:
    """Such as `row 3`, or `rows 1, 2, 3, 4, 5 and 12 more`."""
    shown = ", ".join(map(str, items[:5]))
    rest = f" and {len(items) - 5} more" if len(items) > 5 else ""
    return f"{noun}{'s' if len(items) > 1 else ''} {shown}{rest}"
