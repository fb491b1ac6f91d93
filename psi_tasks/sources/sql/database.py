"""A table or a query as a source of rows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial

import numpy as np
from pydantic import SecretStr

from psi_tasks.config.sources import TableSettings
from psi_tasks.sources.dialects.expressions import Column, RowSet, SqlType, alias, select
from psi_tasks.sources.source import Counted, Selection, Source
from psi_tasks.sources.sql.calendars import Calendar
from psi_tasks.sources.sql.count_plan import CountPlan
from psi_tasks.sources.sql.count_queries import CountQuery
from psi_tasks.sources.sql.date_column import find_calendar
from psi_tasks.sources.sql.relation import Relation, table_names
from psi_tasks.sources.sql.row_filter import SqlRowFilter
from psi_tasks.sources.sql.session import CONNECT_SECONDS, Session
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.arrays import Batch


@contextmanager
def open_database(settings: TableSettings, renamed: Mapping[str, str] | None = None) -> Iterator[Source]:
    assert settings.url
    with closing(Session(settings.url, settings.timeout_seconds)) as session:
        yield DatabaseSource(session, Relation(session, settings, renamed))


def list_tables(url: SecretStr) -> list[str]:
    """Tables and views, as they would be written in `table`."""
    with closing(Session(url, CONNECT_SECONDS)) as session:
        return table_names(session)


class DatabaseSource:
    """A table or a query on any engine."""

    text_may_be_numeric = False

    def __init__(self, session: Session, relation: Relation) -> None:
        self._session = session
        self._relation = relation
        self._calendars: dict[object, Calendar] = {}
        self.description = relation.description
        self.names = relation.names

    def read(
        self, selection: Selection, columns: Sequence[str], wanted_rows: int | None = None
    ) -> Iterator[Batch]:
        return self._read(self._row_filter(selection).rows, columns, wanted_rows)

    def census(self, selection: Selection) -> Census:
        return self._row_filter(selection).census()

    def count(self, selection: Selection, shapes: Mapping[str, Shape]) -> Counted:
        row_filter, accumulator = self._row_filter(selection), selection.accumulator(shapes)
        if self._session.dialect.embedded:
            accumulator.fill(self._read(row_filter.rows, accumulator.columns))
        else:
            self._count_in_the_engine(self._plan(row_filter.rows, accumulator), accumulator)
        return Counted(accumulator.totals(), row_filter.census() if selection.needs_census else Census({}))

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
        if self._session.dialect.embedded:
            counting = [self._read_query(row_filter.rows, accumulator.columns)[0]]
        else:
            plan = self._plan(row_filter.rows, accumulator)
            census = list(self._batches(plan.census()))
            counting = [shortcut.sql for shortcut in plan.shortcuts(census)] + [
                query.sql for query in plan.queries(census)
            ]
        row_filter.census()
        return [*self._session.looked_up, *counting]

    def _row_filter(self, selection: Selection) -> SqlRowFilter:
        return SqlRowFilter(self._session, self._relation, selection, partial(self._calendar, selection))

    def _calendar(self, selection: Selection, name: str) -> Calendar:
        key = (name, selection.date_format, selection.zone)
        if key not in self._calendars:
            self._calendars[key] = find_calendar(self._session, self._relation, name, selection)
        return self._calendars[key]

    def _columns(self, names: Sequence[str]) -> dict[str, Column]:
        self.names.require(names)
        return {name: self._relation.column(name) for name in names}

    def _plan(self, rows: RowSet, accumulator: CountAccumulator) -> CountPlan:
        return CountPlan(self._session.dialect, rows, self._columns(accumulator.columns), accumulator)

    def _batches(self, query: CountQuery) -> Iterator[Batch]:
        return map(query.batch, self._session.chunks(query.sql, query.width))

    def _read_query(self, rows: RowSet, names: Sequence[str]) -> tuple[str, list[SqlType]]:
        columns = [*self._columns(names).values(), Column(rows.period or "0", SqlType.INTEGER)]
        outputs = [f"{self._session.dialect.exact(column)} AS {alias(i)}" for i, column in enumerate(columns)]
        return select(outputs, rows.origin, rows.where), [column.kind for column in columns]

    def _read(self, rows: RowSet, names: Sequence[str], wanted_rows: int | None = None) -> Iterator[Batch]:
        for *arrays, periods in self._session.arrays(*self._read_query(rows, names), wanted_rows):
            columns = dict(zip(dict.fromkeys(names), arrays, strict=True))
            yield Batch(columns, periods.to_numpy().astype(np.intp))
