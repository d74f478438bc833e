"""Decides how a column of dates or times is spelled."""

from ..reading import DateOrder
from .cells import CODE_NAME, DATE_NAME, is_missing
from .column import Column, Plan, as_text
from .dates import Moment, parse_moment
from .grid import Cell

ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")
ORDER_NAMES = {"dmy": "day first", "mdy": "month first"}


class DateColumn:
    def __init__(self, column: Column) -> None:
        self.column = column
        self.seen: dict[str, Cell] = {}
        """The first cell with each trait."""
        self.year_first: set[str] = set()
        """The dates that its cells would be, if their years came first."""
        for batch in column.batches():
            for cell in dict.fromkeys(batch):
                if cell != "":
                    self._see(cell)
            if "stray" in self.seen:
                break

    def _see(self, cell: Cell) -> None:
        moment = parse_moment(str(cell))
        for trait in _traits(moment) if moment else ["missing" if is_missing(cell) else "stray"]:
            self.seen.setdefault(trait, cell)
        if moment and moment.day and moment.day.ymd:
            self.year_first.add(moment.day.ymd)

    @property
    def evidence(self) -> set[DateOrder]:
        """The order of day and month that its values prove."""
        if self._may_be_versions or self._may_begin_with_years:
            return set()
        return self._orders

    @property
    def _orders(self) -> set[DateOrder]:
        return {order for order in ORDERS if order in self.seen}

    @property
    def _may_be_versions(self) -> bool:
        return "version" in self.seen and not DATE_NAME.search(self.column.name)

    @property
    def _may_begin_with_years(self) -> bool:
        """Years vary less than days do, so 24/01/15 and 24/02/13 may well be in 2024."""
        firsts, lasts = ({day[at : at + 2] for day in self.year_first} for at in (2, 8))
        return "year last" not in self.seen and len(firsts) < len(lasts)

    def plan(self, chosen: DateOrder | None, elsewhere: set[DateOrder]) -> Plan:
        seen, example = self.seen, self._example
        if self._may_be_versions:
            doubt = f"was kept as text, since {example('version')} may be a version or a date."
            return as_text() if CODE_NAME.search(self.column.name) else as_text(doubt)
        if "stray" in seen:
            return as_text(f"was kept as text, since {example('stray')} is not a date or time.")
        for one, another, difference in (
            ("dmy", "mdy", "put day and month in different orders"),
            ("zoned", "unzoned", "differ in whether they name a time zone"),
            ("dated", "undated", "differ in whether they have a date"),
        ):
            if one in seen and another in seen:
                cause = f"{example(one)} and {example(another)} {difference}"
                return as_text(f"is ambiguous, and was kept as text: {cause}.")
        if self._may_begin_with_years and not chosen:
            return as_text(
                f"is ambiguous, and was kept as text: in {example('short year')}, the year may "
                "come first or last. If last, upload it again with dateOrder set to dmy or mdy."
            )

        notes = []
        order = next(iter(self._orders), chosen)
        if order is None and "doubtful" in seen:
            if len(elsewhere) != 1:
                return as_text(
                    f"is ambiguous, and was kept as text: {example('doubtful')} may be day/month "
                    "or month/day, and no other date tells which. "
                    "Upload it again with dateOrder set to dmy or mdy to settle it."
                )
            [order] = elsewhere
            notes.append(
                f"has {example('doubtful')}, read {ORDER_NAMES[order]} like other columns."
            )
        if "short year" in seen:
            notes.append(f"ends in two-digit years, as {example('short year')}: read as 1930-2029.")
        if "missing" in seen:
            notes.append(f"has values such as {example('missing')}, which were read as empty.")
        return Plan(self._type, lambda cell: _respell(cell, order), notes)

    @property
    def _type(self) -> str:
        for trait, name in (("undated", "TIME"), ("zoned", "TIMESTAMPTZ"), ("timed", "TIMESTAMP")):
            if trait in self.seen:
                return name
        return "DATE"

    def _example(self, trait: str) -> str:
        return self.column.example(lambda cell: cell == self.seen[trait])


def _traits(moment: Moment) -> list[str]:
    day, time, zone = moment
    if day is None:
        return ["undated"]
    traits = ["dated", "zoned" if zone else "unzoned"]
    if time.strip("0:."):
        traits.append("timed")
    if day.dmy != day.mdy:
        traits.append("doubtful" if day.dmy and day.mdy else "dmy" if day.dmy else "mdy")
    if day.has_short_year:
        traits += ["short year"] if day.ymd else ["short year", "year last"]
    if day.may_be_version:
        traits.append("version")
    return traits


def _respell(cell: Cell, order: DateOrder | None) -> str:
    day, time, zone = parse_moment(str(cell)) or Moment(None, "", "")
    if day is None:
        return time
    return f"{day.mdy if order == 'mdy' else day.dmy} {time or '00:00:00'}{zone}"
