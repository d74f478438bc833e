"""Dates and times as people write them."""

import datetime as dt
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
MONTH_NAMES = (
    "january januar janner janvier enero gennaio janeiro januari",
    "february februar fevrier febrero febbraio fevereiro februari",
    "march marz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
MONTHS = {
    name[:length]: number
    for number, names in enumerate(MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, 5, None)
    if name[:length] != "jui"
}

TIME = re.compile(
    r"(?:^|T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(?:([ap])\.?m\.?)?"
    r" ?(Z|UTC|GMT)? ?([-+]\d\d(?::?\d\d)?)?$",
    re.IGNORECASE | re.ASCII,
)
YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)[.日일]?", re.ASCII)
COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)", re.ASCII)
YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", re.ASCII)
FILLER = re.compile(
    r"^(?:mon|tue|wed|thu|fri|sat|sun|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)[a-z]*\b"
    r"|(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:de|of)\b"
)
# Two-digit years are read as Excel reads them.
CENTURY_PIVOT = 30


class Day(NamedTuple):
    dmy: str | None
    """The ISO date, if the day is taken to come before the month. None if it cannot."""
    mdy: str | None
    has_short_year: bool = False
    ymd: str | None = None
    """The date if its two-digit year may also be what comes first."""
    may_be_version: bool = False
    """As 1.2.10 may."""


class Moment(NamedTuple):
    day: Day | None
    time: str
    zone: str


def parse_moment(text: str) -> Moment | None:
    if len(text) > 60:
        return None
    text = text.strip() if text.isascii() else unicodedata.normalize("NFKC", text).strip()
    match = TIME.search(text) if ":" in text else None
    if not match:
        day = _parse_day(text)
        return day and Moment(day, "", "")

    hours, minutes, seconds, fraction, half, utc, offset = match.groups("")
    hour = int(hours)
    if hour > (12 if half else 23) or minutes > "59" or seconds > "59":
        return None
    if offset[1:3] > "14" or offset[3:].lstrip(":") > "59":
        return None
    if half:
        hour = hour % 12 + (12 if half in "pP" else 0)
    time = f"{hour:02}:{minutes}:{seconds or '00'}{fraction and '.'}{fraction}"
    zone = offset or (utc and "+00")
    if match.start() == 0:
        return None if zone else Moment(None, time, "")
    day = _parse_day(text[: match.start()])
    return day and Moment(day, time, zone)


@lru_cache(maxsize=65_536)
def _parse_day(text: str) -> Day | None:
    if match := YEAR_FIRST.fullmatch(text) or COMPACT.fullmatch(text):
        return _certain(match[1], int(match[2]), match[3])
    if match := YEAR_LAST.fullmatch(text):
        first, mark, second, year = match.groups()
        dmy, mdy = _iso(year, int(second), first), _iso(year, int(first), second)
        # Wherever dates are written with points, the day comes first.
        if mark == "." and dmy:
            mdy = None
        is_short = len(year) == 2
        may_be_year = is_short and len(first) == 2 and int(first) < CENTURY_PIVOT
        ymd = _iso(first, int(second), year) if may_be_year else None
        may_be_version = mark == "." and is_short and len(first + second) < 4
        return Day(dmy, mdy, is_short, ymd, may_be_version) if dmy or mdy else None
    return _parse_named_month(text)


def _parse_named_month(text: str) -> Day | None:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    match re.findall(r"[0-9]+|[^-0-9 ,./]+", FILLER.sub(" ", plain)):
        case [year, month, day] if month in MONTHS and len(year) == 4:
            return _certain(year, MONTHS[month], day)
        case [day, month, year] if month in MONTHS:
            return _certain(year, MONTHS[month], day)
        case [month, day, year] if month in MONTHS:
            return _certain(year, MONTHS[month], day)
    return None


def _certain(year: str, month: int, day: str) -> Day | None:
    date = _iso(year, month, day)
    return Day(date, date, len(year) == 2) if date else None


def _iso(year: str, month: int, day: str) -> str | None:
    try:
        number = int(year)
        if len(year) == 2:
            number += 2000 if number < CENTURY_PIVOT else 1900
        return dt.date(number, month, int(day)).isoformat() if len(year) in (2, 4) else None
    except (ValueError, OverflowError):
        return None
