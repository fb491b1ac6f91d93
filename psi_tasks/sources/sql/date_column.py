"""Looks at a date column in the database, to choose its calendar."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.sources.dates import no_usable_dates, parse_day
from psi_tasks.sources.dialects.expressions import Column, SqlType, alias, any_of, grouped, select
from psi_tasks.sources.source import Selection
from psi_tasks.sources.sql.calendars import Calendar, ListedCalendar, OrderedCalendar, Stretch
from psi_tasks.sources.sql.relation import Relation
from psi_tasks.sources.sql.session import Session
from psi_tasks.stability.values.names import spell

_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ZONE_MARKS = ("%Z%", "%z%", "%+%", "%:%-%", "%UTC%", "%GMT%")


def find_calendar(session: Session, relation: Relation, name: str, selection: Selection) -> Calendar:
    column = relation.column(name)
    if column.kind is SqlType.UNKNOWN:
        column = _typed_by_its_values(session, relation, column)
    if column.kind in (SqlType.LOCAL_TIME, SqlType.INSTANT):
        return OrderedCalendar(column, session.dialect, selection.zone)

    def day_of(value: object) -> date | None:
        return parse_day(value, selection.date_format, selection.zone)

    stretches = _by_prefix(session, relation, column, day_of) if column.kind is SqlType.TEXT else None
    if stretches is None:
        values = session.rows(f"{grouped([column.sql], [], [], relation.sql, None)}\nORDER BY 1")
        stretches = _joined((Stretch(value, value, day_of(value)) for (value,) in values), name)
    has_values = any(spell(stretch.first) or spell(stretch.last) for stretch in stretches)
    if has_values and not any(stretch.day for stretch in stretches):
        raise no_usable_dates(name)
    return ListedCalendar(column, session.dialect, selection.zone, stretches)


def _typed_by_its_values(session: Session, relation: Relation, column: Column) -> Column:
    [(latest,)] = session.rows(select([f"MAX({column.sql})"], relation.sql))
    if isinstance(latest, datetime) and latest.tzinfo:
        return column._replace(kind=SqlType.INSTANT)
    return column._replace(kind=SqlType.LOCAL_TIME) if isinstance(latest, date) else column


def _by_prefix(
    session: Session, relation: Relation, column: Column, day_of: Callable[[object], date | None]
) -> list[Stretch] | None:
    """A row a day even for text with a time of day; None if its first ten characters do not decide it."""
    value = alias(0)
    is_zoned = any_of([f"{value} LIKE '{mark}'" for mark in _ZONE_MARKS])
    zoned = f"MAX(CASE WHEN {value} LIKE '%:%' THEN CASE WHEN {is_zoned} THEN 1 END END)"
    prefix = f"SUBSTRING({column.sql}, 1, 10)"
    query = grouped([prefix], [column.sql], [f"MIN({value})", f"MAX({value})", zoned], relation.sql, None)
    stretches: list[Stretch] = []
    is_decided = True
    # Read to the end even so: a statement left unfinished costs the connection its snapshot.
    for start, first, last, has_zones in session.rows(f"{query}\nORDER BY 2"):
        if is_decided:
            day = day_of(first)
            is_one_day = first == last or (
                _ISO_DAY.fullmatch(start) and not has_zones and day == day_of(last)
            )
            is_decided = bool(is_one_day) and len(stretches) < limits.TEXT_DATES
            stretches.append(Stretch(first, last, day))
    return stretches if is_decided else None


def _joined(values: Iterable[Stretch], name: str) -> list[Stretch]:
    stretches: list[Stretch] = []
    for value in values:
        if stretches and stretches[-1].day == value.day:
            value = value._replace(first=stretches.pop().first)
        stretches.append(value)
        if len(stretches) > limits.TEXT_DATES:
            raise InputError(
                f"'{name}' holds more than {limits.TEXT_DATES:,} text dates that do not sort by day. "
                "Convert it to a date in a `query`."
            )
    return stretches
