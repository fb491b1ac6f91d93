"""A table or a query as a source of rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, partial

import numpy as np
from pydantic import SecretStr

from psi_tasks.config.sources import TableSettings
from psi_tasks.sources.dialects.embedded import Embedded
from psi_tasks.sources.dialects.expressions import Column, RowSet, SqlType, alias, select
from psi_tasks.sources.source import Counted, Selection, Source
from psi_tasks.sources.sql import proof
from psi_tasks.sources.sql.calendars import Calendar
from psi_tasks.sources.sql.count_plan import CountPlan
from psi_tasks.sources.sql.count_queries import CountQuery
from psi_tasks.sources.sql.date_column import find_calendar, require_one_form
from psi_tasks.sources.sql.relation import Relation, table_names
from psi_tasks.sources.sql.row_filter import SqlRowFilter
from psi_tasks.sources.sql.session import Session
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape, table_changed
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.names import ALL

_SECONDS_TO_LIST = 300


@contextmanager
def open_database(settings: TableSettings, renamed: Mapping[str, str] | None = None) -> Iterator[Source]:
    assert settings.url
    with closing(Session(settings.url, settings.timeout_seconds, settings.dialect)) as session:
        yield DatabaseSource(session, Relation(session, settings, renamed))


def list_tables(url: SecretStr) -> list[str]:
    """Tables and views, as they would be written in `table`."""
    with closing(Session(url, _SECONDS_TO_LIST)) as session:
        return table_names(session)


class DatabaseSource:
    """A table or a query on any engine."""

    text_may_be_numeric = False

    def __init__(self, session: Session, relation: Relation) -> None:
        self._session = session
        self._relation = relation
        self._confuses = cache(relation.confuses)
        self._calendars: dict[object, Calendar] = {}
        self.description = relation.description
        self.names = relation.names
        self._is_stored_by_column = session.dialect.stores_by_column and relation.is_table

    def read(
        self, selection: Selection, columns: Sequence[str], wanted_rows: int | None = None
    ) -> Iterator[Batch]:
        return self._read(self._row_filter(selection).rows, columns, wanted_rows)

    def census(self, selection: Selection) -> Census:
        return self._row_filter(selection).census()

    def count(self, selection: Selection, shapes: Mapping[str, Shape]) -> Counted:
        row_filter, accumulator = self._row_filter(selection), selection.accumulator(shapes)
        if plan := self._plan(row_filter.rows, accumulator):
            self._count_in_the_engine(plan, accumulator)
            for batch in (
                self._read(row_filter.rows, [*accumulator.keys, *plan.streamed]) if plan.streamed else ()
            ):
                accumulator.add_features(batch, plan.streamed)
        else:
            accumulator.fill(partial(self._read, row_filter.rows), by_column=self._is_stored_by_column)
        totals = accumulator.totals()
        if not selection.needs_census:
            return Counted(totals, Census({}))
        census = row_filter.census()
        if any(
            census.rows(period)[ALL] != counts[ALL].rows
            for period, counts in zip(selection.periods, totals, strict=False)
        ):
            raise table_changed()
        return Counted(totals, census)

    def _count_in_the_engine(self, plan: CountPlan, accumulator: CountAccumulator) -> None:
        first, census = plan.census(), []
        for batch in self._batches(first):
            accumulator.add_rows(batch)
            accumulator.add_features(batch, first.features)
            census.append(batch)
        settled = []
        for shortcut in plan.shortcuts(census):
            for name, batch in shortcut.batches(list(self._session.rows(shortcut.sql))):
                accumulator.add_features(batch, [name])
                settled.append(name)
        for query in plan.queries(census, settled):
            for batch in self._batches(query):
                accumulator.add_features(batch, query.features)

    def queries(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        self._calendars.clear()
        self._session.looked_up.clear()
        row_filter, accumulator = self._row_filter(selection), selection.accumulator(shapes)
        counting, fetched = [], accumulator.columns
        if plan := self._plan(row_filter.rows, accumulator):
            census, fetched = (
                list(self._batches(plan.census())),
                plan.streamed and [*accumulator.keys, *plan.streamed],
            )
            counting += [shortcut.sql for shortcut in plan.shortcuts(census)]
            counting += [query.sql for query in plan.queries(census)]
        counting += [self._read_query(row_filter.rows, fetched)[0]] if fetched else []
        row_filter.census()
        return [*self._session.looked_up, *counting]

    def streamed(self, selection: Selection, shapes: Mapping[str, Shape]) -> list[str]:
        accumulator = selection.accumulator(shapes)
        if plan := self._plan(self._row_filter(selection).rows, accumulator):
            return plan.streamed
        return [] if isinstance(self._session.dialect, Embedded) else accumulator.features

    def prove(
        self, selection: Selection, census: Census, shapes_of: Callable[[Selection], Mapping[str, Shape]]
    ) -> int | None:
        if not (selection.counts_undated or selection.date_format):
            for name in selection.date_columns:
                require_one_form(self._calendar(replace(selection, counts_undated=True), name), name)
        if isinstance(self._session.dialect, Embedded):
            return None
        part = proof.slice_of(selection, census)
        shapes, rows = shapes_of(part), self._row_filter(part).rows
        by_python = part.accumulator(shapes)
        dates = [
            name
            for name in filter(None, [part.date_column if part.periods else None])
            if self._session.dialect.fetches_zones or self._relation.column(name).kind is not SqlType.INSTANT
        ]

        def read(columns: list[str]) -> Iterator[Batch]:
            batches = self._read(rows, [*columns, *dates])
            return proof.with_dates_checked(batches, part, self.description) if dates else batches

        by_python.fill(read)
        expected = by_python.totals()
        for found, counts in zip(self.count(part, shapes).periods, expected, strict=True):
            proof.require_agreement(found, counts, self.description)
        return sum(counts[ALL].rows for counts in expected)

    def _row_filter(self, selection: Selection) -> SqlRowFilter:
        return SqlRowFilter(self._session, self._relation, selection, partial(self._calendar, selection))

    def _calendar(self, selection: Selection, name: str) -> Calendar:
        key = (
            name,
            selection.date_format,
            selection.zone,
            selection.counts_undated or tuple(selection.census_periods),
        )
        if key not in self._calendars:
            self._calendars[key] = find_calendar(self._session, self._relation, name, selection)
        return self._calendars[key]

    def _plan(self, rows: RowSet, accumulator: CountAccumulator) -> CountPlan | None:
        """None if the engine counts nothing."""
        if not self._session.dialect.counts_in_engine:
            return None
        columns = self._relation.typed(accumulator.columns, rows)
        plan = CountPlan(self._session.dialect, rows, columns, accumulator, self._confuses)
        return None if set(plan.streamed) & set(accumulator.keys) else plan

    def _batches(self, query: CountQuery) -> Iterator[Batch]:
        return map(query.batch, self._session.chunks(query.sql, query.width))

    def _read_query(self, rows: RowSet, names: Sequence[str]) -> tuple[str, list[SqlType]]:
        columns = [*self._relation.typed(names, rows).values(), Column(rows.period or "0", SqlType.INTEGER)]
        outputs = [f"{self._session.dialect.exact(column)} AS {alias(i)}" for i, column in enumerate(columns)]
        return select(outputs, rows.origin, rows.where), [column.kind for column in columns]

    def _read(self, rows: RowSet, names: Sequence[str], wanted_rows: int | None = None) -> Iterator[Batch]:
        for *arrays, periods in self._session.arrays(*self._read_query(rows, names), wanted_rows):
            columns = dict(zip(dict.fromkeys(names), arrays, strict=True))
            yield Batch(columns, periods.to_numpy().astype(np.intp))
