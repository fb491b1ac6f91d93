"""A selection of periods, worked out for one table: which rows it takes, and what it shows of their load."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import cache, cached_property, partial
from itertools import batched
from typing import Any

import numpy as np

from psi_tasks.months import DaySpan, Period, days_of
from psi_tasks.sources.dates import parse_day
from psi_tasks.sources.dialects.expressions import Column, RowSet, alias, any_of, select
from psi_tasks.sources.dialects.standard import as_array
from psi_tasks.sources.source import Selection
from psi_tasks.sources.sql.calendars import Calendar
from psi_tasks.sources.sql.relation import Relation
from psi_tasks.sources.sql.session import Session
from psi_tasks.stability.loads.census import Census, DailyRows, DayCounter, snapshots
from psi_tasks.stability.values.arrays import Categorical, read_categorical
from psi_tasks.stability.values.names import match_key, product_key

# Each day of a zoned column takes a comparison, and engines limit the size of an expression.
_PERIODS_OF_INSTANTS_PER_QUERY = 7


class SqlRowFilter:
    """The SQL that picks a selection's rows, and takes their census."""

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
        self._calendars = list(map(calendar_of, selection.date_columns))
        self._raw_products: dict[str, set[object]] = {}

    @cached_property
    def _product(self) -> Column | None:
        name, selection = self._selection.product_column, self._selection
        rows = self._in_periods(selection.census_periods) if self._calendars else RowSet(self._relation.sql)
        return self._relation.typed([name], rows)[name] if name else None

    @cached_property
    def rows(self) -> RowSet:
        if not self._calendars:
            return RowSet(self._relation.sql)
        rows = self._in_periods(self._selection.periods)
        return rows.narrowed(self._on_last_snapshots() if self._selection.last_day_only else None)

    def census(self) -> Census:
        if not self._calendars:
            return Census({})
        return Census(self._rows_by_day, self._selection.last_day_only, self._undated(), self._repeated())

    def _in_periods(self, spans: Sequence[Period]) -> RowSet:
        dates, *originations = self._calendars
        rows = RowSet(self._relation.sql, dates.within(spans), dates.period(spans) if spans[1:] else None)
        for origination in originations:
            booked_in = self._selection.booked_in(spans)
            rows = rows.narrowed(origination.within(booked_in))
            rows = rows.narrowed(rows.period and f"{origination.period(booked_in)} = {rows.period}")
        return rows

    def _on_last_snapshots(self) -> str:
        shared: list[DaySpan] = []
        conditions = []
        for period in self._selection.periods:
            products_by_day: dict[date, list[object]] = {}
            for name, snapshot in snapshots(self._rows_by_day.get(period, {})).items():
                products = products_by_day.setdefault(period.first_day + timedelta(days=snapshot.day), [])
                products += sorted(self._raw_products.get(match_key(name), ()), key=repr)
            if len(products_by_day) == 1 or not self._product:
                shared += [DaySpan(day, day) for day in products_by_day]
                continue
            for day, products in products_by_day.items():
                is_product = self._session.dialect.is_any_of(self._product, products)
                conditions.append(f"{self._calendars[0].within([DaySpan(day, day)])} AND {is_product}")
        return any_of([self._calendars[0].within(shared), *conditions])

    @cached_property
    def _rows_by_day(self) -> dict[Period, DailyRows]:
        counter = DayCounter(self._selection.census_periods)
        keys = [self._session.dialect.exact(self._product)] if self._product else []
        for rows, day_of in self._by_day():
            for groups in self._session.chunks(rows.by_period(keys, [], ["COUNT(*)"]), width=3):
                if dated := [(day.toordinal(), *rest) for value, *rest in groups if (day := day_of(value))]:
                    days, *products, sizes = zip(*dated, strict=True)
                    counter.add(np.array(days), self._products(products), np.array(sizes, dtype=np.int64))
        return counter.totals()

    def _by_day(self) -> Iterator[tuple[RowSet, Callable[[Any], date | None]]]:
        """Rows whose period is their day, each with the way to read that day."""
        calendar, selection = self._calendars[0], self._selection
        periods = selection.census_periods
        if day := calendar.day():
            read = cache(partial(parse_day, date_format=selection.date_format, zone=selection.zone))
            yield self._in_periods(periods)._replace(period=day), read
            return
        if len(periods) > _PERIODS_OF_INSTANTS_PER_QUERY:
            found = self._session.all_rows(self._in_periods(periods).by_period([], [], ["COUNT(*)"]))
            periods = [periods[place] for place in sorted(int(place) for place, _ in found)]
        for some in batched(periods, _PERIODS_OF_INSTANTS_PER_QUERY, strict=False):
            days = [day for period in some for day in days_of(period)]
            place = calendar.period([DaySpan(one_day, one_day) for one_day in days])
            yield self._in_periods(some)._replace(period=place), days.__getitem__

    def _products(self, fetched: Sequence[Sequence[object]]) -> Categorical | None:
        if not self._product:
            return None
        categorical = read_categorical(as_array(fetched[0], self._product.kind))
        if self._selection.last_day_only:
            for raw, code in set(zip(fetched[0], categorical.codes.tolist(), strict=True)):
                self._raw_products.setdefault(product_key(categorical.raw_values[code]), set()).add(raw)
        return categorical

    def _undated(self) -> int:
        conditions = [condition for calendar in self._calendars if (condition := calendar.undated())]
        if not (conditions and self._selection.counts_undated):
            return 0
        [(rows,)] = self._session.all_rows(select(["COUNT(*)"], self._relation.sql, any_of(conditions)))
        return int(rows)

    def _repeated(self) -> dict[Period, int]:
        if not self._selection.id_column:
            return {}
        loan = self._session.dialect.exact(self._relation.column(self._selection.id_column))
        query = self.rows.by_period([], [loan], [f"COUNT({alias(0)}) - COUNT(DISTINCT {alias(0)})"])
        periods = self._selection.periods
        return {
            periods[int(row[0]) if self.rows.period else 0]: int(row[-1])
            for row in self._session.all_rows(query)
        }
