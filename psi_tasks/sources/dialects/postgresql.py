"""PostgreSQL."""

import math
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from itertools import islice
from typing import ClassVar

import pyarrow as pa
from pyarrow import csv

from psi_tasks.sources.dialects.expressions import Column, SqlType
from psi_tasks.sources.dialects.standard import Dialect, Driver, Row, kinds_by_code
from psi_tasks.stability.values.arrays import cast_if_all_fit

_TYPES = {
    SqlType.INTEGER: pa.int64(),
    SqlType.REAL: pa.float32(),
    SqlType.DOUBLE: pa.float64(),
    SqlType.BOOLEAN: pa.bool_(),
}


class PostgreSQL(Dialect):
    """PostgreSQL, through any driver."""

    sum_limit = 10**12_000
    shared_grid_points = 64
    kinds: ClassVar = kinds_by_code(
        INTEGER="20,21,23",
        DECIMAL="1700",
        REAL="700",
        DOUBLE="701",
        BOOLEAN="16",
        TEXT="19,25,1042,1043",
        LOCAL_TIME="1082,1114",
        INSTANT="1184",
    )
    transient_codes = ("08", "40", "53", "55P03", "57")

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
        values = ", ".join(f"('{name}', '{value}')" for name, value in settings.items())
        # Older servers, and those derived from them, lack some of these.
        known = f"(VALUES {values}) wanted (name, value) JOIN pg_settings USING (name)"
        return [
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
            f"SELECT set_config(name, value, true) FROM {known}",
        ]

    def text(self, value: str) -> str:
        return "E" + super().text(value.replace("\\", "\\\\")) if "\\" in value else super().text(value)

    def double(self, value: float) -> str:
        return f"{value!r}::float8"

    def code_keys(self, code: str, size: int) -> list[str]:
        """The planner expects a group for each number behind the code, and so counts in one process.

        Not of booleans.
        """
        return [f"({code} & {1 << bit}) > 0" for bit in range(size.bit_length())]

    def number(self, column: Column) -> str:
        return column.sql

    def below(self, number: Column, point: float) -> str:
        if number.kind is SqlType.INTEGER and abs(point) < 2**53:
            return f"{number.sql} < {math.ceil(point)}"
        if number.kind is not SqlType.DECIMAL or not math.isfinite(point) or point == math.ulp(0.0):
            return super().below(number, point)
        # A cast would print and parse every value. Rounding turns halfway to the double before.
        exactly = Context(prec=1_100)
        halfway = exactly.divide(exactly.add(Decimal(point), Decimal(math.nextafter(point, -math.inf))), 2)
        return f"{number.sql} {'<' if float(halfway) == point else '<='} {halfway}"

    def exact(self, column: Column) -> str:
        if column.kind.is_number or column.kind is SqlType.BOOLEAN:
            return column.sql
        return f'CAST({column.sql} AS text) COLLATE "C"'

    def packing_base(self, rows: int) -> int:
        """A power of 10,000 is a single digit of a `numeric`, and short sums stay in the processor's
        cache.
        """
        return int(10_000 ** math.ceil(len(str(rows)) / 4))

    def weight(self, base: int, power: int) -> str:
        return f"1e{(len(str(base)) - 1) * power}"


class Psycopg(PostgreSQL):
    """Streams without a server-side cursor, which would rule out a parallel plan."""

    values_per_batch = 2_000_000

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        stream = self.cursor(driver).stream(sql)
        while rows := list(islice(stream, size // 4 + 1)):
            yield rows

    def arrays(
        self, driver: Driver, sql: str, kinds: Sequence[SqlType], size: int
    ) -> Iterator[list[pa.Array]]:
        with self.cursor(driver).copy(f"COPY ({sql}) TO STDOUT (FORMAT csv)") as copy:
            lines = iter(copy)
            while text := b"".join(islice(lines, size)):
                yield _parse_copy(text, kinds)


def _parse_copy(lines: bytes, kinds: Sequence[SqlType]) -> list[pa.Array]:
    """Whole lines of PostgreSQL's COPY in CSV format."""
    types = {str(index): _TYPES.get(kind, pa.string()) for index, kind in enumerate(kinds)}
    table = csv.read_csv(
        pa.BufferReader(lines),
        csv.ReadOptions(column_names=list(types), block_size=len(lines) + 1),
        csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        csv.ConvertOptions(
            column_types=types,
            null_values=[""],
            true_values=["t"],
            false_values=["f"],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    return [
        _parse_decimals(column.chunk(0)) if kind is SqlType.DECIMAL else column.chunk(0)
        for column, kind in zip(table.columns, kinds, strict=True)
    ]


def _parse_decimals(text: pa.Array) -> pa.Array:
    """Whole numbers may be codes, which need every digit."""
    whole = cast_if_all_fit(text, pa.decimal128(38, 0))
    return text.cast(pa.float64()) if whole is None else whole
