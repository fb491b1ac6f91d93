"""A selection of months, worked out for one table: which rows it takes, and what it shows of their load."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from psi_tasks.months import Month
from psi_tasks.stability.census import Census, DailyRows, DayCounter, snapshots
from psi_tasks.stability.columns import Labels, read_labels
from psi_tasks.stability.names import match_key, product_name
from psi_tasks.warehouse.calendars import Calendar, Span
from psi_tasks.warehouse.dates import parse_day
from psi_tasks.warehouse.dialects import Row
from psi_tasks.warehouse.fetched import as_array
from psi_tasks.warehouse.relation import Relation
from psi_tasks.warehouse.session import Session
from psi_tasks.warehouse.source import Selection
from psi_tasks.warehouse.sql import Rows, alias, any_of, select

# Each day of a zoned column takes a comparison, and engines limit the size of an expression.
_MONTHS_OF_INSTANTS_PER_QUERY = 7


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
        dated_by = [selection.date_column, selection.origination_column] if selection.months else []
        self._calendars = [calendar_of(name) for name in dated_by if name]
        self._product = relation.column(selection.product_column) if selection.product_column else None
        self._raw_products: dict[str, set[object]] = {}

    @cached_property
    def rows(self) -> Rows:
        if not self._calendars:
            return Rows(self._relation.sql)
        rows = self._in_months(self._selection.months)
        return rows.narrowed(self._on_last_snapshots() if self._selection.last_day_only else None)

    def census(self) -> Census:
        if not self._calendars:
            return Census({})
        return Census(self._rows_by_day, self._selection.last_day_only, self._undated(), self._repeated())

    def _in_months(self, months: Sequence[Month]) -> Rows:
        spans = [Span(month.first_day, month.last_day) for month in months]
        dates, *originations = self._calendars
        rows = Rows(self._relation.sql, dates.within(spans), dates.period(spans) if spans[1:] else None)
        for origination in originations:
            rows = rows.narrowed(origination.within(spans))
            rows = rows.narrowed(rows.period and f"{origination.period(spans)} = {rows.period}")
        return rows

    def _on_last_snapshots(self) -> str:
        shared: list[Span] = []
        conditions = []
        for month in self._selection.months:
            products_by_day: dict[date, list[object]] = {}
            for name, snapshot in snapshots(self._rows_by_day.get(month, {})).items():
                products = products_by_day.setdefault(month.first_day + timedelta(days=snapshot.day), [])
                products += sorted(self._raw_products.get(match_key(name), ()), key=repr)
            if len(products_by_day) == 1 or not self._product:
                shared += [Span(day, day) for day in products_by_day]
                continue
            for day, products in products_by_day.items():
                is_product = self._session.dialect.is_any_of(self._product, products)
                conditions.append(f"{self._calendars[0].within([Span(day, day)])} AND {is_product}")
        return any_of([self._calendars[0].within(shared), *conditions])

    @cached_property
    def _rows_by_day(self) -> dict[Month, DailyRows]:
        counter = DayCounter()
        keys = [self._session.dialect.exact(self._product)] if self._product else []
        for rows, day_of in self._by_day():
            for groups in self._session.chunks(rows.by_period(keys, [], ["COUNT(*)"]), width=3):
                if dated := [(day.toordinal(), *rest) for value, *rest in groups if (day := day_of(value))]:
                    days, *products, sizes = zip(*dated, strict=True)
                    counter.add(np.array(days), self._products(products), np.array(sizes, dtype=np.int64))
        return counter.totals()

    def _by_day(self) -> Iterator[tuple[Rows, Callable[[Any], date | None]]]:
        """Rows whose period is their day, each with the way to read that day."""
        calendar, selection = self._calendars[0], self._selection
        months = selection.census_months
        if day := calendar.day():
            read = cache(partial(parse_day, date_format=selection.date_format, zone=selection.zone))
            yield self._in_months(months)._replace(period=day), read
            return
        if len(months) > _MONTHS_OF_INSTANTS_PER_QUERY:
            found = self._run(self._in_months(months).by_period([], [], ["COUNT(*)"]))
            months = sorted(months[int(period)] for period, _ in found)
        for start in range(0, len(months), _MONTHS_OF_INSTANTS_PER_QUERY):
            some = months[start : start + _MONTHS_OF_INSTANTS_PER_QUERY]
            days = [
                month.first_day + timedelta(days=index)
                for month in some
                for index in range(month.last_day.day)
            ]
            period = calendar.period([Span(each, each) for each in days])
            yield self._in_months(some)._replace(period=period), days.__getitem__

    def _products(self, fetched: Sequence[Sequence[object]]) -> Labels | None:
        if not self._product:
            return None
        labels = read_labels(as_array(fetched[0], self._product.kind))
        if self._selection.last_day_only:
            for raw, code in set(zip(fetched[0], labels.codes.tolist(), strict=True)):
                self._raw_products.setdefault(match_key(product_name(labels.spellings[code])), set()).add(raw)
        return labels

    def _undated(self) -> int:
        conditions = [condition for calendar in self._calendars if (condition := calendar.undated())]
        if not conditions:
            return 0
        [(rows,)] = self._run(select(["COUNT(*)"], self._relation.sql, any_of(conditions)))
        return int(rows)

    def _repeated(self) -> dict[Month, int]:
        if not self._selection.id_column:
            return {}
        loan = self._session.dialect.exact(self._relation.column(self._selection.id_column))
        query = self.rows.by_period([], [loan], [f"COUNT({alias(0)}) - COUNT(DISTINCT {alias(0)})"])
        months = self._selection.months
        return {months[int(row[0]) if self.rows.period else 0]: int(row[-1]) for row in self._run(query)}

    def _run(self, query: str) -> list[Row]:
        return list(self._session.rows(query))
