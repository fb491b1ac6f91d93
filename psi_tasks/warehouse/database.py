"""A table or a query as a source of rows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial

import numpy as np
from pydantic import SecretStr

from psi_tasks.config.sources import TableSettings
from psi_tasks.stability.census import Census
from psi_tasks.stability.columns import Batch
from psi_tasks.stability.ledger import Ledger
from psi_tasks.warehouse.calendars import Calendar
from psi_tasks.warehouse.count_plan import CountPlan
from psi_tasks.warehouse.count_queries import CountQuery
from psi_tasks.warehouse.date_survey import find_calendar
from psi_tasks.warehouse.relation import Relation, table_names
from psi_tasks.warehouse.scope import Scope
from psi_tasks.warehouse.session import CONNECT_SECONDS, Session
from psi_tasks.warehouse.source import Selection, Source
from psi_tasks.warehouse.sql import Column, Kind, Rows, alias, select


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
    text_may_be_numeric = False

    def __init__(self, session: Session, relation: Relation) -> None:
        self._session = session
        self._relation = relation
        self._calendars: dict[object, Calendar] = {}
        self.description = relation.description
        self.names = relation.names

    def read(self, selection: Selection, columns: Sequence[str]) -> Iterator[Batch]:
        return self._read(self._scope(selection).rows, columns)

    def census(self, selection: Selection) -> Census:
        return self._scope(selection).census()

    def count(self, selection: Selection, ledger: Ledger) -> Census:
        scope = self._scope(selection)
        if self._counts_in_numpy(ledger):
            ledger.fill(self._read(scope.rows, ledger.columns))
            return scope.census()
        plan = self._plan(scope.rows, ledger)
        first, census = plan.census(), []
        for batch in self._batches(first):
            ledger.add_rows(batch)
            ledger.add_features(batch, first.features)
            census.append(batch)
        settled = []
        for shortcut in plan.shortcuts(census):
            for name, batch in shortcut.batches(list(self._session.rows(shortcut.sql))):
                ledger.add_features(batch, [name])
                settled.append(name)
        for query in plan.queries(census, settled):
            for batch in self._batches(query):
                ledger.add_features(batch, query.features)
        return scope.census()

    def queries(self, selection: Selection, ledger: Ledger) -> list[str]:
        self._calendars.clear()
        self._session.looked_up.clear()
        scope = self._scope(selection)
        if self._counts_in_numpy(ledger):
            counting = [self._read_query(scope.rows, ledger.columns)[0]]
        else:
            plan = self._plan(scope.rows, ledger)
            census = list(self._batches(plan.census()))
            counting = [it.sql for it in plan.shortcuts(census)] + [it.sql for it in plan.queries(census)]
        scope.census()
        return [*self._session.looked_up, *counting]

    def _counts_in_numpy(self, ledger: Ledger) -> bool:
        return self._session.dialect.embedded

    def _scope(self, selection: Selection) -> Scope:
        return Scope(self._session, self._relation, selection, partial(self._calendar, selection))

    def _calendar(self, selection: Selection, name: str) -> Calendar:
        key = (name, selection.date_format, selection.zone)
        if key not in self._calendars:
            self._calendars[key] = find_calendar(self._session, self._relation, name, selection)
        return self._calendars[key]

    def _columns(self, names: Sequence[str]) -> dict[str, Column]:
        self.names.require(names)
        return {name: self._relation.column(name) for name in names}

    def _plan(self, rows: Rows, ledger: Ledger) -> CountPlan:
        return CountPlan(self._session.dialect, rows, self._columns(ledger.columns), ledger)

    def _batches(self, query: CountQuery) -> Iterator[Batch]:
        return map(query.batch, self._session.chunks(query.sql, query.width))

    def _read_query(self, rows: Rows, names: Sequence[str]) -> tuple[str, list[Kind]]:
        columns = [*self._columns(names).values(), Column(rows.period or "0", Kind.INTEGER)]
        outputs = [f"{self._session.dialect.exact(column)} AS {alias(i)}" for i, column in enumerate(columns)]
        return select(outputs, rows.origin, rows.where), [column.kind for column in columns]

    def _read(self, rows: Rows, names: Sequence[str]) -> Iterator[Batch]:
        for *arrays, periods in self._session.arrays(*self._read_query(rows, names)):
            columns = dict(zip(dict.fromkeys(names), arrays, strict=True))
            yield Batch(columns, periods.to_numpy().astype(np.intp))
