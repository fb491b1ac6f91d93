"""Every difference between engines. `Dialect` is standard SQL over any Python driver."""

import math
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from decimal import Context, Decimal
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import pyarrow as pa
from sqlalchemy import URL, Engine

from psi_tasks.errors import PsiError
from psi_tasks.warehouse.fetched import as_array, parse_copy
from psi_tasks.warehouse.sql import NEVER, Column, Kind, select

Row = Sequence[Any]
Cursor = Any
Driver = Any
"""A driver's own connection."""


def _kinds(**type_codes: str) -> dict[str, Kind]:
    return {code: Kind[kind] for kind, codes in type_codes.items() for code in codes.split(",")}


class Dialect:
    embedded = False
    """Rows cost so little to fetch that NumPy counts them faster than the engine would."""
    sum_limit: int | None = None
    """What an integer sum stays under. If it is known, one sum can hold several counts."""
    sums_per_query = 900
    conditions_per_query = 4_000
    shared_grid_points = 30
    """Products are counted in one pass while a feature's joint grid is no larger."""
    values_per_batch = 500_000
    double_type = "DOUBLE PRECISION"
    instant_type = "TIMESTAMP WITH TIME ZONE"
    current_schema = "CURRENT_SCHEMA"
    kinds: ClassVar[Mapping[str, Kind]] = {}
    passing_codes: tuple[str, ...] = ()
    """How the error codes begin that are worth another try."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        return {}

    def setup(self, timeout: float) -> list[str]:
        """Statements that make a connection read only, steady and limited in time."""
        return []

    def interrupt(self, driver: Driver) -> None:
        """Stop a running statement, from another thread. A server stops by its own timeout."""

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

    def instant(self, moment: datetime) -> str:
        return f"{self.instant_type} '{moment.astimezone(UTC).isoformat(' ')}'"

    def fetched_instant(self, sql: str) -> str:
        """In a form that keeps its zone on the way to Python: a zoned timestamp, or seconds since 1970."""
        return sql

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
        return self.number(column) if column.kind is Kind.REAL else column.sql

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

    def describe(self, cursor: Cursor, origin: str) -> list[tuple[str, Kind]]:
        cursor.execute(select(["*"], origin, NEVER))
        cursor.fetchall()
        columns = [(name, self._kind(code)) for name, code, *_ in cursor.description]
        return columns if self.kinds else self._find_reals(cursor, origin, columns)

    def _kind(self, code: object) -> Kind:
        if self.kinds:
            return self.kinds.get(re.sub(r"\(.*?\)| collate .*", "", str(code).lower()), Kind.UNKNOWN)
        families = {"NUMBER": Kind.DOUBLE, "STRING": Kind.TEXT}
        module = self._engine.dialect.dbapi
        return next(
            (kind for name, kind in families.items() if getattr(module, name, ()) == code), Kind.UNKNOWN
        )

    def _find_reals(
        self, cursor: Cursor, origin: str, columns: list[tuple[str, Kind]]
    ) -> list[tuple[str, Kind]]:
        """Drivers call all numbers alike, but only single precision cannot hold 2^24 + 1."""
        numbers, odd = [name for name, kind in columns if kind.is_number], 2**24 + 1
        if not numbers:
            return columns
        cursor.execute(
            select([f"COALESCE(MAX({self.quote(name)}), {odd})" for name in numbers], origin, NEVER)
        )
        reals = {name for name, held in zip(numbers, cursor.fetchall()[0], strict=True) if held != odd}
        return [(name, Kind.REAL if name in reals else kind) for name, kind in columns]

    def cursor(self, driver: Driver) -> Cursor:
        return driver.cursor()

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        cursor = self.cursor(driver)
        cursor.arraysize = size
        cursor.execute(sql)
        while rows := cursor.fetchmany(size):
            yield rows
        cursor.close()

    def arrays(self, driver: Driver, sql: str, kinds: Sequence[Kind], size: int) -> Iterator[list[pa.Array]]:
        for rows in self.rows(driver, sql, size):
            yield [
                as_array(values, kind) for values, kind in zip(zip(*rows, strict=True), kinds, strict=True)
            ]


class Embedded(Dialect):
    embedded = True

    @staticmethod
    def _file(url: URL) -> Path | None:
        if not url.database or url.database.startswith((":memory:", "md:")):
            return None
        path = Path(url.database.removeprefix("file:")).absolute()
        if not path.is_file():
            raise PsiError(f"There is no database file at {path}. Check the path in `url`.")
        return path

    def interrupt(self, driver: Driver) -> None:
        driver.interrupt()

    def exact(self, column: Column) -> str:
        return column.sql


class SQLite(Embedded):
    # Whatever its declared type, a column may hold anything.
    kinds: ClassVar = _kinds(TEXT="none")
    passing_codes = ("SQLITE_BUSY", "SQLITE_LOCKED")

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        path = cls._file(url)
        uri = f"{path.as_uri()}?mode=ro" if path else ":memory:"
        return {"creator": lambda: sqlite3.connect(uri, timeout / 2, uri=True, check_same_thread=False)}

    def setup(self, timeout: float) -> list[str]:
        return ["BEGIN"]

    def double(self, value: float) -> str:
        """SQLite may misread a fraction's last digit, but it divides exactly."""
        return "({} * 1.0 / {})".format(*value.as_integer_ratio())

    def exact(self, column: Column) -> str:
        return f"{column.sql} COLLATE BINARY"

    def tables(self) -> str:
        return (
            "SELECT '', name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
        )


class DuckDB(Embedded):
    values_per_batch = 5_000_000
    kinds: ClassVar = _kinds(
        TEXT="varchar",
        LOCAL_TIME="date,timestamp,timestamp_s,timestamp_ms,timestamp_ns",
        INSTANT="timestamp with time zone",
    )

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        config = {
            "autoinstall_known_extensions": False,
            "python_enable_replacements": False,
            "memory_limit": "400MB",
            "temp_directory": str(Path(tempfile.gettempdir(), f"psi-duckdb-{os.getpid()}")),
        }
        unset = {name: value for name, value in config.items() if name not in url.query}
        return {"connect_args": {"read_only": cls._file(url) is not None, "config": unset}}

    def setup(self, timeout: float) -> list[str]:
        return ["SET enable_progress_bar = false"]

    def fetched_instant(self, sql: str) -> str:
        return f"epoch({sql})"

    def exact(self, column: Column) -> str:
        return f'{column.sql} COLLATE "binary"' if column.kind is Kind.TEXT else column.sql

    def arrays(self, driver: Driver, sql: str, kinds: Sequence[Kind], size: int) -> Iterator[list[pa.Array]]:
        cursor = self.cursor(driver)
        cursor.execute(sql)
        for batch in cursor.to_arrow_reader(size):
            yield batch.columns


class PostgreSQL(Dialect):
    sum_limit = 10**12_000
    shared_grid_points = 64
    kinds: ClassVar = _kinds(
        INTEGER="20,21,23",
        DECIMAL="1700",
        REAL="700",
        DOUBLE="701",
        BOOLEAN="16",
        TEXT="19,25,1042,1043",
        LOCAL_TIME="1082,1114",
        INSTANT="1184",
    )
    passing_codes = ("08", "40", "53", "55P03", "57")

    def setup(self, timeout: float) -> list[str]:
        settings = {
            "statement_timeout": math.ceil(timeout * 1000),
            "extra_float_digits": 3,
            "DateStyle": "ISO",
            # Compiling so many expressions takes longer than running them.
            "jit": "off",
            # The planner expects far more groups than there are, and would sort every row.
            "enable_sort": "off",
        }
        changes = ", ".join(f"set_config('{name}', '{value}', true)" for name, value in settings.items())
        return ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY", f"SELECT {changes}"]

    def text(self, value: str) -> str:
        return "E" + super().text(value.replace("\\", "\\\\")) if "\\" in value else super().text(value)

    def double(self, value: float) -> str:
        return f"{value!r}::float8"

    def number(self, column: Column) -> str:
        return column.sql

    def below(self, number: Column, point: float) -> str:
        if number.kind is not Kind.DECIMAL or not math.isfinite(point) or point == math.ulp(0.0):
            return super().below(number, point)
        # A cast would print and parse every value. Rounding turns halfway to the double before.
        exactly = Context(prec=1_100)
        halfway = exactly.divide(exactly.add(Decimal(point), Decimal(math.nextafter(point, -math.inf))), 2)
        return f"{number.sql} {'<' if float(halfway) == point else '<='} {halfway}"

    def exact(self, column: Column) -> str:
        if column.kind.is_number or column.kind is Kind.BOOLEAN:
            return column.sql
        return f'CAST({column.sql} AS text) COLLATE "C"'

    def packing_base(self, rows: int) -> int:
        """A power of 10,000 is a single digit of a `numeric`, however large it is."""
        return 10**12

    def weight(self, base: int, power: int) -> str:
        return f"1e{12 * power}"


class Psycopg(PostgreSQL):
    """Streams without a server-side cursor, which would rule out a parallel plan."""

    values_per_batch = 2_000_000

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        stream = self.cursor(driver).stream(sql)
        while rows := list(islice(stream, size // 4 + 1)):
            yield rows

    def arrays(self, driver: Driver, sql: str, kinds: Sequence[Kind], size: int) -> Iterator[list[pa.Array]]:
        with self.cursor(driver).copy(f"COPY ({sql}) TO STDOUT (FORMAT csv)") as copy:
            lines = iter(copy)
            while text := b"".join(islice(lines, size)):
                yield parse_copy(text, kinds)


class MySQL(Dialect):
    sum_limit = 2**63
    double_type = "DOUBLE"
    current_schema = "DATABASE()"
    kinds: ClassVar = _kinds(
        INTEGER="1,2,3,8,9,13",
        DECIMAL="0,246",
        REAL="4",
        DOUBLE="5",
        BOOLEAN="16",
        TEXT="15,247,248,249,250,251,252,253,254",
        LOCAL_TIME="10,12,14",
        INSTANT="7",
    )
    passing_codes = (
        "1040",
        "1053",
        "1205",
        "1213",
        "1317",
        "1412",
        "1927",
        "1969",
        "2003",
        "2006",
        "2013",
        "3024",
    )

    def setup(self, timeout: float) -> list[str]:
        is_mariadb = getattr(self._engine.dialect, "is_mariadb", False)
        limit = (
            f"max_statement_time = {timeout}" if is_mariadb else f"max_execution_time = {timeout * 1000:.0f}"
        )
        return [
            f"SET SESSION {limit}",
            "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ",
            "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
        ]

    def text(self, value: str) -> str:
        """What a backslash means depends on the server's mode."""
        return f"_utf8mb4 X'{value.encode().hex()}'" if "\\" in value else super().text(value)

    def instant(self, moment: datetime) -> str:
        return f"FROM_UNIXTIME({max(int(moment.timestamp()), 1)})"

    def fetched_instant(self, sql: str) -> str:
        return f"UNIX_TIMESTAMP({sql})"

    def exact(self, column: Column) -> str:
        if column.kind is Kind.TEXT:
            return f"CONVERT({column.sql} USING utf8mb4) COLLATE utf8mb4_bin"
        return f"{column.sql} + 0" if column.kind is Kind.BOOLEAN else super().exact(column)

    def cursor(self, driver: Driver) -> Cursor:
        """The usual cursor holds the whole result in memory."""
        cursors = getattr(self._engine.dialect.dbapi, "cursors", None)
        return driver.cursor(cursors.SSCursor) if hasattr(cursors, "SSCursor") else driver.cursor()


class Distributed(Dialect):
    sum_limit = 2**63
    double_type = "DOUBLE"
    instant_type = "TIMESTAMP"


class Trino(Distributed):
    sums_per_query = 300
    kinds: ClassVar = _kinds(
        INTEGER="tinyint,smallint,integer,bigint",
        DECIMAL="decimal",
        REAL="real",
        DOUBLE="double",
        BOOLEAN="boolean",
        TEXT="varchar,char",
        LOCAL_TIME="date,timestamp",
        INSTANT="timestamp with time zone",
    )
    passing_codes = ("EXCEEDED_TIME", "SERVER_S", "QUERY_QUEUE_FULL", "NO_NODES", "REMOTE_", "CLUSTER_OUT")

    def setup(self, timeout: float) -> list[str]:
        return [f"SET SESSION query_max_run_time = '{math.ceil(timeout)}s'"]

    def number(self, column: Column) -> str:
        """The direct cast of a decimal can miss the nearest double."""
        sql = f"CAST({column.sql} AS VARCHAR)" if column.kind is Kind.DECIMAL else column.sql
        return f"CAST({sql} AS DOUBLE)"


class Spark(Distributed):
    sums_per_query = 60
    kinds: ClassVar = _kinds(
        INTEGER="tinyint,smallint,int,bigint",
        DECIMAL="decimal",
        REAL="float",
        DOUBLE="double",
        BOOLEAN="boolean",
        TEXT="string,varchar,char",
        LOCAL_TIME="date,timestamp_ntz",
        INSTANT="timestamp",
    )

    def setup(self, timeout: float) -> list[str]:
        return [
            f"SET spark.sql.thriftServer.queryTimeout = {math.ceil(timeout)}",
            "SET spark.sql.thriftServer.incrementalCollect = true",
        ]

    def text(self, value: str) -> str:
        """`${` would be taken for a variable."""
        return "'" + re.sub(r"(['\\{])", r"\\\1", value) + "'"

    def fetched_instant(self, sql: str) -> str:
        return f"unix_seconds({sql})"

    def exact(self, column: Column) -> str:
        return (
            f"CAST(CAST({column.sql} AS BINARY) AS STRING)"
            if column.kind is Kind.TEXT
            else super().exact(column)
        )

    def tables(self) -> str:
        return "SHOW TABLES"

    def describe(self, cursor: Cursor, origin: str) -> list[tuple[str, Kind]]:
        """The driver's own description does not tell the two kinds of timestamp apart."""
        cursor.execute(f"DESCRIBE QUERY {select(['*'], origin)}")
        return [(name, self._kind(code)) for name, code, _ in cursor.fetchall()]


DIALECTS: dict[str, type[Dialect]] = {
    "sqlite": SQLite,
    "duckdb": DuckDB,
    "postgresql": Psycopg,
    "mysql": MySQL,
    "mariadb": MySQL,
    "trino": Trino,
    "hive": Spark,
}


def dialect_for(url: URL) -> type[Dialect]:
    dialect = DIALECTS.get(url.get_backend_name(), Dialect)
    has_other_driver = url.drivername not in ("postgresql", "postgresql+psycopg")
    return PostgreSQL if dialect is Psycopg and has_other_driver else dialect
