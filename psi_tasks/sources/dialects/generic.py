"""Any engine that has no dialect of ours.

SQLAlchemy writes its names, literals and casts, and a column's type is read from its values, since
drivers' own type objects cannot be trusted.
"""

import warnings
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

import numpy as np
import sqlalchemy as sa

from psi_tasks.errors import PsiError, TransientError
from psi_tasks.sources.dialects.expressions import NEVER, Column, RowSet, SqlType, select
from psi_tasks.sources.dialects.standard import Dialect, Driver, Row
from psi_tasks.stability.values.arrays import as_typed

Run = Callable[[str], list[Row]]
_SAMPLE_ROWS = 1_000
_MOST_SPARSE_COLUMNS = 20
_TYPES: dict[Any, SqlType] = {
    bool: SqlType.BOOLEAN,
    int: SqlType.INTEGER,
    Decimal: SqlType.DECIMAL,
    str: SqlType.TEXT,
}


class Generic(Dialect):
    """It asks nothing of the engine but SELECT, CASE and GROUP BY."""

    has_substring = False

    def __init__(self, engine: sa.Engine, protocol: Dialect | None = None) -> None:
        """`protocol` is the dialect of the engine whose protocol this one speaks."""
        super().__init__(engine)
        self._protocol = protocol or Dialect(engine)
        self.fetches_zones = protocol is None

    def prepare(self, driver: Driver, timeout: float) -> None:
        """Read only and limited in time, as far as this engine takes the other's statements for that."""
        for statement in self._protocol.setup(timeout):
            try:
                driver.exec_driver_sql(statement)
            except sa.exc.DBAPIError:
                driver.rollback()

    def connect(self) -> Driver:
        return self._engine.connect().execution_options(no_parameters=True)

    def quote(self, name: str) -> str:
        return self._compiled(sa.column(sa.quoted_name(name, quote=True)))

    def text(self, value: str) -> str:
        return self._compiled(sa.literal(value, sa.Unicode))

    def literal(self, value: object) -> str:
        return self._compiled(sa.literal(value)) if isinstance(value, bool) else super().literal(value)

    def date(self, day: date) -> str:
        return self._compiled(sa.cast(sa.literal(day), sa.Date))

    def instant(self, moment: datetime) -> str:
        """As text, which engines convert. Some of SQLAlchemy's dialects would write a time without a zone."""
        if self.fetches_zones:
            return f"'{moment.astimezone(UTC).isoformat(' ')}'"
        return self._protocol.instant(moment)

    def day_of(self, column: Column) -> str | None:
        """A cast to DATE keeps the time of day on some engines."""
        return column.sql if column.kind is SqlType.DATE else None

    def number(self, column: Column) -> str:
        cast = self._compiled(sa.cast(sa.literal_column("psi_value"), sa.Double))
        # Where there is no such cast, SQLAlchemy leaves it out.
        return (cast if "CAST" in cast else "(psi_value + 0e0)").replace("psi_value", column.sql)

    def table_names(self, driver: Driver) -> list[Row]:
        inspector = sa.inspect(driver)
        return [("", name) for name in (*inspector.get_table_names(), *inspector.get_view_names())]

    def describe(self, driver: Driver, origin: str) -> list[tuple[str, SqlType]]:
        result = driver.exec_driver_sql(select(["*"], origin, NEVER))
        # The cursor has the names as the engine spells them, which SQLAlchemy may fold.
        stated = [(name, self._protocol.kind_of(code)) for name, code, *_ in result.cursor.description]
        result.close()
        # Values may come without their zone, so they could not show that they have one.
        return [(name, kind if kind is SqlType.INSTANT else SqlType.UNKNOWN) for name, kind in stated]

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        yield from driver.exec_driver_sql(sql, execution_options={"stream_results": True}).partitions(size)

    def typed(self, columns: Sequence[Column], rows: RowSet, run: Run) -> list[Column]:
        """A column that the sample has no value of gets a look of its own."""
        sample = run(self._sample([column.sql for column in columns], rows)) if columns else []
        values = [[row[place] for row in sample if row[place] is not None] for place in range(len(columns))]
        sparse = [place for place, found in enumerate(values) if not found and len(sample) == _SAMPLE_ROWS]
        for place in sparse[:_MOST_SPARSE_COLUMNS]:
            sql = columns[place].sql
            values[place] = [
                value for (value,) in run(self._sample([sql], rows.narrowed(f"{sql} IS NOT NULL")))
            ]
        typed = [column._replace(kind=_kind_of(found)) for column, found in zip(columns, values, strict=True)]
        return self._with_precision(typed, rows, run)

    def _with_precision(self, columns: list[Column], rows: RowSet, run: Run) -> list[Column]:
        """Widened, a single-precision 0.7 shows as 0.699999988079071, which no one would store as a
        double.
        """
        floats = [column for column in columns if column.kind is SqlType.DOUBLE]
        widened = run(self._sample(list(map(self.number, floats)), rows)) if floats else []
        singles = set()
        for place, column in enumerate(floats):
            values = np.array([row[place] for row in widened], dtype=float)
            values = values[np.abs(values) < np.finfo(np.float32).max]
            narrowed = values.astype(np.float32)
            if (narrowed == values).all() and (as_typed(narrowed) != values).any():
                singles.add(column)
        return [column._replace(kind=SqlType.REAL) if column in singles else column for column in columns]

    def confuses(self, column: Column, origin: str, run: Run) -> set[str]:
        """The comparison takes the column's collation, though it reads no row."""
        pairs = {"case": "E", "accents": "é"}
        tests = [
            f"CASE WHEN COALESCE(MAX({column.sql}), 'e') = {self.text(other)} THEN 1 ELSE 0 END"
            for other in pairs.values()
        ]
        try:
            [answers] = run(select(tests, origin, NEVER))
        except TransientError:
            raise
        except PsiError:
            return set(pairs)
        return {name for name, answer in zip(pairs, answers, strict=True) if answer}

    def _sample(self, outputs: Sequence[str], rows: RowSet) -> str:
        frame = self._compiled(
            sa.select(sa.literal_column("psi_outputs")).select_from(sa.text("psi_origin")).limit(_SAMPLE_ROWS)
        )
        start, middle, end = frame.replace("psi_origin", "psi_outputs").split("psi_outputs")
        named = ", ".join(f"{sql} AS psi_{place}" for place, sql in enumerate(outputs))
        return start + named + middle + rows.origin + (f"\nWHERE {rows.where}" if rows.where else "") + end

    def _compiled(self, element: sa.ClauseElement) -> str:
        """Our SQL is run with no parameters, so it needs no doubled percent signs."""

        def compiled(one: sa.ClauseElement) -> str:
            with warnings.catch_warnings(action="ignore"):
                return str(one.compile(dialect=self._engine.dialect, compile_kwargs={"literal_binds": True}))

        sql = compiled(element)
        return sql.replace("%%", "%") if "%%" in sql and "%%" in compiled(_like(element)) else sql


def _like(element: sa.ClauseElement) -> sa.ClauseElement:
    """A single percent sign, as a name or as text."""
    return sa.column("%") if isinstance(element, sa.ColumnClause) else sa.literal("%", sa.Unicode)


def _kind_of(values: Sequence[object]) -> SqlType:
    types = set(map(type, values))
    if types and all(isinstance(value, datetime) for value in values):
        return SqlType.INSTANT if getattr(values[0], "tzinfo", None) else SqlType.LOCAL_TIME
    if float in types and types <= {int, float}:
        return SqlType.DOUBLE
    if types == {int, Decimal}:
        return SqlType.DECIMAL
    return (
        (_TYPES | {date: SqlType.DATE}).get(types.pop(), SqlType.UNKNOWN)
        if len(types) == 1
        else SqlType.UNKNOWN
    )
