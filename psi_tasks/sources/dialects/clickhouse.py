"""ClickHouse."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from typing import ClassVar

from psi_tasks.sources.dialects.expressions import Column, SqlType, select
from psi_tasks.sources.dialects.standard import Dialect, Driver, Row, kinds_by_code


class ClickHouse(Dialect):
    """ClickHouse, through clickhouse-connect. It changes no setting, since a read-only user may not."""

    sum_limit = 2**63
    sums_per_query = 300
    conditions_per_query = 1_500
    current_schema = "currentDatabase()"
    kinds: ClassVar = kinds_by_code(
        INTEGER="int8,int16,int32,int64,uint8,uint16,uint32,uint64",
        DECIMAL="decimal",
        REAL="float32",
        DOUBLE="float64",
        BOOLEAN="bool",
        TEXT="string,fixedstring,enum8,enum16",
        LOCAL_TIME="date,date32,datetime,datetime64",
    )
    transient_codes = ("159", "202", "209", "210")

    def quote(self, name: str) -> str:
        return "`" + re.sub(r"([`\\])", r"\\\1", name) + "`"

    def text(self, value: str) -> str:
        return super().text(value.replace("\\", "\\\\"))

    def date(self, day: date) -> str:
        """A plain Date ends in 2149."""
        return f"toDate32('{day}')"

    def instant(self, moment: datetime) -> str:
        return f"toDateTime64('{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}', 0, 'UTC')"

    def day_of(self, column: Column) -> str:
        return f"toDate32({column.sql})"

    def number(self, column: Column) -> str:
        """The direct cast of a decimal can miss the nearest double."""
        return f"toFloat64({f'toString({column.sql})' if column.kind is SqlType.DECIMAL else column.sql})"

    def exact(self, column: Column) -> str:
        return f"toString({column.sql})" if column.kind is SqlType.TEXT else super().exact(column)

    def describe(self, driver: Driver, origin: str) -> list[tuple[str, SqlType]]:
        """Only a time whose type names a zone has one. The others are taken as they read."""
        columns = []
        for name, code, *_ in driver.client.query(f"DESCRIBE ({select(['*'], origin)})").result_rows:
            bare = re.sub(r"(Nullable|LowCardinality)\(|SimpleAggregateFunction\(\w+, ", "", code)
            is_zoned = bare.startswith("DateTime") and "'" in bare
            columns.append((name, SqlType.INSTANT if is_zoned else self.kind_of(re.split("[()]", bare)[0])))
        return columns

    def rows(self, driver: Driver, sql: str, size: int) -> Iterator[Sequence[Row]]:
        """The driver's cursor would hold the whole result in memory."""
        with driver.client.query_row_block_stream(sql) as blocks:
            yield from filter(None, blocks)

    def error_code(self, error: BaseException) -> str:
        return str(getattr(error, "code", None) or "")
