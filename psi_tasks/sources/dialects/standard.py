"""What the dialects share. Each engine overrides only what it does otherwise."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any, ClassVar

import pyarrow as pa
from sqlalchemy import URL, Engine

from psi_tasks.sources.dialects.expressions import NEVER, Column, RowSet, SqlType, among, any_of, select
from psi_tasks.stability.values.arrays import to_arrow

Row = Sequence[Any]
Cursor = Any
Driver = Any
"""A driver's own connection."""


def kinds_by_code(**type_codes: str) -> dict[str, SqlType]:
    return {code: SqlType[kind] for kind, codes in type_codes.items() for code in codes.split(",")}


def as_array(values: Sequence[object], kind: SqlType) -> pa.Array:
    """Single-precision values arrive as doubles, and must be narrowed again to count as they were typed."""
    array = to_arrow(values)
    return array.cast(pa.float32()) if kind is SqlType.REAL else array


class Dialect:
    """Standard SQL. Each engine overrides what it does otherwise."""

    counts_in_engine = True
    """Otherwise the rows are fetched, and NumPy counts them."""
    stores_by_column = False
    """Whether fetching some of a table's columns spares the cost of the others."""
    has_substring = True
    fetches_zones = False
    """Whether an instant is sure to arrive with its zone."""
    sum_limit: int | None = None
    """What an integer sum stays under. If it is known, one sum can hold several counts."""
    sums_per_query = 900
    conditions_per_query = 4_000
    shared_grid_points = 30
    """Small products are counted in one pass while a feature's joint grid is no larger."""
    values_per_batch = 500_000
    double_type = "DOUBLE PRECISION"
    instant_type = "TIMESTAMP WITH TIME ZONE"
    current_schema = "CURRENT_SCHEMA"
    kinds: ClassVar[Mapping[str, SqlType]] = {}
    transient_codes: tuple[str, ...] = ()
    """How the error codes begin that are worth another try."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        return {}

    def connect(self) -> Driver:
        """Detached, it is closed by us alone, and SQLAlchemy logs no driver's message about it."""
        connection = self._engine.raw_connection()
        driver = connection.dbapi_connection
        connection.detach()
        return driver

    def setup(self, timeout: float) -> list[str]:
        """Statements that make a connection read only, steady and limited in time."""
        return []

    def prepare(self, driver: Driver, timeout: float) -> None:
        for statement in self.setup(timeout):
            with closing(driver.cursor()) as cursor:
                cursor.execute(statement)

    def interrupt(self, driver: Driver) -> None:
        """Stop a running statement, from another thread. A server stops by its own timeout."""

    def error_code(self, error: BaseException) -> str:
        if error.args and isinstance(error.args[0], int):
            return str(error.args[0])
        return str(getattr(error, "sqlstate", None) or "")

    def error_text(self, error: BaseException) -> str:
        return str(error)

    def advice(self, error: BaseException) -> str | None:
        """The next step, for an error that this engine is known for."""
        return None

    def quote(self, name: str) -> str:
        marks = self._engine.dialect.identifier_preparer
        return (
            marks.initial_quote + name.replace(marks.final_quote, marks.final_quote * 2) + marks.final_quote
        )

    def text(self, value: str) -> str:
        return "'" + value.replace("'", "''") + "'"

    def double(self, value: float) -> str:
        return repr(value) if "e" in repr(value) else f"{value!r}e0"

    def literal(self, value: object) -> str:
        if isinstance(value, bytes):
            return f"X'{value.hex()}'"
        if isinstance(value, float):
            return self.double(value)
        return str(value) if isinstance(value, int | Decimal) else self.text(str(value))

    def date(self, day: date) -> str:
        return f"CAST('{day}' AS DATE)"

    def day_of(self, column: Column) -> str | None:
        """Of a date, or a time without a zone. None if only comparisons can tell it."""
        return f"CAST({column.sql} AS DATE)"

    def instant(self, moment: datetime) -> str:
        return f"{self.instant_type} '{moment.astimezone(UTC).isoformat(' ')}'"

    def code_keys(self, code: str, size: int) -> list[str]:
        """What to group by for a whole number under `size`.

        The code is their sum, with each worth twice the one before.
        """
        return [code]

    def number(self, column: Column) -> str:
        """The column as `below` compares it."""
        return f"CAST({column.sql} AS {self.double_type})"

    def below(self, number: Column, point: float) -> str:
        """Whether the number's nearest double is less than the point."""
        if point == -math.inf:
            return NEVER
        if point in (math.ulp(0.0), math.inf):
            # Not every engine can read these two.
            return f"{number.sql} <= {self.double(math.nextafter(point, 0))}"
        return f"{number.sql} < {self.double(point)}"

    def exact(self, column: Column) -> str:
        """The column in a form that is fetched without loss, and in which only equal values group."""
        return self.number(column) if column.kind is SqlType.REAL else column.sql

    def is_any_of(self, column: Column, values: Sequence[object]) -> str:
        """For values that were fetched from `exact`."""
        literals = [self.literal(value) for value in values if value is not None]
        is_null = [f"{column.sql} IS NULL"] if None in values else []
        return any_of([*among(self.exact(column), literals), *is_null])

    def packing_base(self, rows: int) -> int:
        return rows + 1

    def weight(self, base: int, power: int) -> str:
        return str(base**power)

    def tables(self) -> str:
        """A query for each table's schema, empty if it is the current one, and name."""
        return select(
            [f"CASE WHEN table_schema = {self.current_schema} THEN '' ELSE table_schema END", "table_name"],
            "information_schema.tables",
            "LOWER(table_schema) NOT IN "
            "('information_schema', 'pg_catalog', 'mysql', 'performance_schema', 'sys')",
        )

    def table_names(self, driver: Driver) -> list[Row]:
        return [row for rows in self.rows(driver, self.tables(), 1000) for row in rows]

    def describe(self, driver: Driver, origin: str) -> list[tuple[str, SqlType]]:
        with closing(self.cursor(driver)) as cursor:
            cursor.execute(select(["*"], origin, NEVER))
            cursor.fetchall()
            return [(name, self.kind_of(code)) for name, code, *_ in cursor.description]

    def typed(self, columns: Sequence[Column], rows: RowSet, run: Callable[[str], list[Row]]) -> list[Column]:
        """The columns whose types `describe` could not tell, with what these rows show of them."""
        return list(columns)

    def confuses(self, column: Column, origin: str, run: Callable[[str], list[Row]]) -> set[str]:
        """What the engine overlooks when it groups `exact` of this text column: `case`, `accents`."""
        return set()

    def kind_of(self, code: object) -> SqlType:
        return self.kinds.get(re.sub(r"\(.*?\)| collate .*", "", str(code).lower()), SqlType.UNKNOWN)

    def cursor(self, driver: Driver) -> Cursor:
        return driver.cursor()

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        cursor = self.cursor(driver)
        cursor.arraysize = size
        cursor.execute(sql)
        while rows := cursor.fetchmany(size):
            yield rows
        cursor.close()

    def arrays(
        self, driver: Driver, sql: str, kinds: Sequence[SqlType], size: int
    ) -> Iterator[list[pa.Array]]:
        for rows in self.rows(driver, sql, size):
            yield [
                as_array(values, kind) for values, kind in zip(zip(*rows, strict=True), kinds, strict=True)
            ]
