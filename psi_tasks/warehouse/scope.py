"""A selection of months, worked out for one table: which rows it takes, and what it shows of their load."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cached_property

from psi_tasks.stability.problems import LoadFacts
from psi_tasks.warehouse.calendars import Calendar, ListedCalendar, Span
from psi_tasks.warehouse.dates import parse_day
from psi_tasks.warehouse.dialects import Row
from psi_tasks.warehouse.relation import Relation
from psi_tasks.warehouse.session import Session
from psi_tasks.warehouse.source import Selection
from psi_tasks.warehouse.sql import Kind, Rows, alias, any_of, select


class Scope:
    def __init__(
        self,
        session: Session,
        relation: Relation,
        selection: Selection,
        calendar_of: Callable[[str], Calendar],
    ) -> None:
        self._session = session
        self._relation = relation
        self._selection = selection
        self._months = [Span(month.first_day, month.last_day) for month in selection.months]
        dated_by = [selection.date_column, selection.origination_column] if self._months else []
        self._calendars = [calendar_of(name) for name in dated_by if name]

    @cached_property
    def rows(self) -> Rows:
        if not self._calendars:
            return Rows(self._relation.sql)
        rows = self._whole_months
        conditions = [str(rows.where)]
        if self._selection.last_day_only:
            conditions = [self._calendars[0].within([Span(day, day) for day in self._latest_days if day])]
        for origination in self._calendars[1:]:
            conditions.append(origination.within(self._months))
            if rows.period:
                conditions.append(f"{origination.period(self._months)} = {rows.period}")
        return rows._replace(where=" AND ".join(conditions))

    def facts(self) -> list[LoadFacts]:
        undated = sum(int(rows) for (rows,) in self._run(self._undated_query))
        repeated = {
            row[0] if self.rows.period else 0: int(row[-1]) for row in self._run(self._repeated_query)
        }
        days_short = [
            (month.last - day).days if day else None
            for month, day in zip(self._months, self._latest_days, strict=False)
        ]
        return [
            LoadFacts(days, undated, repeated.get(period, 0))
            for period, days in enumerate(days_short or [None])
        ]

    def fact_queries(self) -> list[str]:
        """What `facts` would run, beyond the look-ups for `rows`."""
        latest = None if self._selection.last_day_only else self._latest_query
        return list(filter(None, [self._undated_query, self._repeated_query, latest]))

    @cached_property
    def _whole_months(self) -> Rows:
        calendar, months = self._calendars[0], self._months
        return Rows(
            self._relation.sql, calendar.within(months), calendar.period(months) if months[1:] else None
        )

    @cached_property
    def _latest_days(self) -> list[date | None]:
        if not self._calendars:
            return []
        if isinstance(self._calendars[0], ListedCalendar):
            days = self._calendars[0].days
        else:
            days = {day for row in self._run(self._latest_query) if (day := self._local_day(row[-1]))}
        return [
            max((day for day in days if first <= day <= last), default=None) for first, last in self._months
        ]

    def _local_day(self, moment: object) -> date | None:
        if isinstance(moment, int | float | Decimal):
            moment = datetime.fromtimestamp(int(moment), UTC)
        return parse_day(moment, None, self._selection.zone)

    @cached_property
    def _latest_query(self) -> str | None:
        if not self._calendars or isinstance(self._calendars[0], ListedCalendar):
            return None
        column, latest = self._calendars[0].column, f"MAX({alias(0)})"
        if column.kind is Kind.INSTANT:
            latest = self._session.dialect.fetched_instant(latest)
        return self._whole_months.by_period([], [column.sql], [latest])

    @cached_property
    def _undated_query(self) -> str | None:
        conditions = [condition for calendar in self._calendars if (condition := calendar.undated())]
        return select(["COUNT(*)"], self._relation.sql, any_of(conditions)) if conditions else None

    @cached_property
    def _repeated_query(self) -> str | None:
        if not self._selection.id_column:
            return None
        loan = self._session.dialect.exact(self._relation.column(self._selection.id_column))
        return self.rows.by_period([], [loan], [f"COUNT({alias(0)}) - COUNT(DISTINCT {alias(0)})"])

    def _run(self, query: str | None) -> list[Row]:
        return list(self._session.rows(query)) if query else []
