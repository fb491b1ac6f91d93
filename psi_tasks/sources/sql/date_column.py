"""Looks at a date column in the database, to choose its calendar."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from datetime import date, datetime, time, timedelta

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.months import Period
from psi_tasks.sources.dates import no_usable_dates, parse_day
from psi_tasks.sources.dialects import Dialect
from psi_tasks.sources.dialects.expressions import Column, RowSet, SqlType, alias, any_of, grouped
from psi_tasks.sources.source import Selection
from psi_tasks.sources.sql.calendars import Calendar, ListedCalendar, OrderedCalendar, Stretch
from psi_tasks.sources.sql.failures import QueryError
from psi_tasks.sources.sql.relation import Relation
from psi_tasks.sources.sql.session import Session
from psi_tasks.stability.values.names import spell

_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ZONE_MARKS = ("%Z%", "%z%", "%+%", "%:%-%", "%UTC%", "%GMT%")


def find_calendar(session: Session, relation: Relation, name: str, selection: Selection) -> Calendar:
    """Unless undated rows are counted, only the selection's own months are looked at, if they can be
    found.
    """
    guesses = (
        {}
        if selection.counts_undated or selection.date_format
        else _guesses(relation.column(name), session.dialect, selection, _spans(name, selection))
    )
    for near in [*guesses.values(), None]:
        # A guess at the wrong type is an error on many engines.
        with suppress(QueryError) if near else nullcontext():
            column = relation.typed([name], RowSet(relation.sql, near))[name]
    if column.kind.is_local or column.kind is SqlType.INSTANT:
        return OrderedCalendar(column, session.dialect, selection.zone)
    if (near := guesses.get(column.kind)) and (
        calendar := _listed(session, relation, name, selection, near)
    ).as_partitions == {True}:
        return calendar
    return _listed(session, relation, name, selection, None)


def require_one_form(calendar: Calendar, name: str) -> None:
    """Of a whole column, which later runs will read only near their month."""
    if isinstance(calendar, ListedCalendar) and len(calendar.as_partitions) > 1:
        raise InputError(
            f"'{name}' writes its dates in several forms, and `count_undated: false` would miss some. "
            "Remove that setting, or convert the column to a date in a `query`."
        )


def _spans(name: str, selection: Selection) -> Sequence[Period]:
    periods = selection.census_periods
    return periods if name == selection.date_column else selection.booked_in(periods)


def _guesses(
    column: Column, dialect: Dialect, selection: Selection, spans: Sequence[Period]
) -> dict[SqlType, str]:
    """By type, a condition that takes the spans if dates are typed, or are written year first as
    partitions are.
    """
    first, last = spans[0].first_day, spans[-1].last_day
    # Text with a zone may be a day off.
    before, after = first - timedelta(days=1), last + timedelta(days=2)
    ranges: dict[SqlType, list[tuple[str, ...]]] = {
        SqlType.DATE: [(dialect.date(first), dialect.date(last + timedelta(days=1)))],
        SqlType.INSTANT: [
            tuple(
                dialect.instant(datetime.combine(day, time(), selection.zone))
                for day in (first, last + timedelta(days=1))
            )
        ],
        SqlType.TEXT: [(f"'{before:{form}}'", f"'{after:{form}}'") for form in ("%Y-%m-%d", "%Y%m%d")],
        SqlType.INTEGER: [(f"{first:{form}}", str(int(f"{last:{form}}") + 1)) for form in ("%Y%m%d", "%Y%m")],
    }
    return {
        kind: any_of([f"{column.sql} >= {low} AND {column.sql} < {high}" for low, high in ends])
        for kind, ends in ranges.items()
    }


def _listed(
    session: Session, relation: Relation, name: str, selection: Selection, near: str | None
) -> ListedCalendar:
    column = relation.column(name)

    def day_of(value: object) -> date | None:
        return parse_day(value, selection.date_format, selection.zone)

    stretches = (
        _by_prefix(session, RowSet(relation.sql, near), column, day_of)
        if column.kind is SqlType.TEXT and session.dialect.has_substring
        else None
    )
    if stretches is None:
        values = session.rows(f"{grouped([column.sql], [], [], relation.sql, near)}\nORDER BY 1")
        stretches = _joined((Stretch(value, value, day_of(value)) for (value,) in values), name)
    has_values = any(spell(stretch.first) or spell(stretch.last) for stretch in stretches)
    if has_values and not near and not any(stretch.day for stretch in stretches):
        raise no_usable_dates(name)
    return ListedCalendar(column, session.dialect, selection.zone, stretches, near)


def _by_prefix(
    session: Session, rows: RowSet, column: Column, day_of: Callable[[object], date | None]
) -> list[Stretch] | None:
    """A row a day even for text with a time of day; None if its first ten characters do not decide it."""
    value = alias(0)
    is_zoned = any_of([f"{value} LIKE '{mark}'" for mark in _ZONE_MARKS])
    zoned = f"MAX(CASE WHEN {value} LIKE '%:%' THEN CASE WHEN {is_zoned} THEN 1 END END)"
    prefix = f"SUBSTRING({column.sql}, 1, 10)"
    query = grouped(
        [prefix], [column.sql], [f"MIN({value})", f"MAX({value})", zoned], rows.origin, rows.where
    )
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
