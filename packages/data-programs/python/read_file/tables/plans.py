"""Gives each column a type. A column is numbers or dates only if every one of its values is."""

from collections import Counter
from itertools import islice

from ..reading import Options
from .cells import CODE_NAME, DATE_NAME, is_missing, kind_of
from .column import Column, Plan, as_text
from .date_columns import DateColumn
from .dates import parse_moment
from .number_columns import NumberColumn

SAMPLE_CELLS = 100
BOOLEANS = {
    **dict.fromkeys(("true", "wahr", "vrai", "verdadero"), "true"),
    **dict.fromkeys(("false", "falsch", "faux", "falso"), "false"),
}


def plan_columns(columns: list[Column], options: Options) -> list[Plan]:
    surveys = list(map(_survey, columns))
    marks = {mark for s in surveys if isinstance(s, NumberColumn) for mark in s.evidence}
    orders = {order for s in surveys if isinstance(s, DateColumn) for order in s.evidence}

    def plan(survey: NumberColumn | DateColumn | Plan) -> Plan:
        if isinstance(survey, NumberColumn):
            return survey.plan(options.decimal_mark, marks)
        if isinstance(survey, DateColumn):
            return survey.plan(options.date_order, orders)
        return survey

    return list(map(plan, surveys))


def _survey(column: Column) -> NumberColumn | DateColumn | Plan:
    present = (cell for cell in column.grid.cells(column.place) if not is_missing(cell))
    sample = list(islice(present, SAMPLE_CELLS))
    kinds = Counter(map(kind_of, sample))
    if not kinds:
        return as_text()
    # Only its column's name tells 20250331 from a number.
    is_named_date = DATE_NAME.search(column.name) and not CODE_NAME.search(column.name)
    if is_named_date and all(parse_moment(str(cell)) for cell in sample):
        return DateColumn(column)
    if (kinds["number"] + kinds["year"]) * 2 >= kinds.total():
        return NumberColumn(column)
    if kinds["date"] * 2 >= kinds.total():
        return DateColumn(column)
    if all(
        str(cell).lower() in BOOLEANS or cell == ""
        for batch in column.batches()
        for cell in set(batch)
    ):
        return Plan("BOOLEAN", lambda cell: BOOLEANS.get(str(cell).lower(), ""))
    return as_text()
