"""Spark SQL."""

import math
import re
from typing import ClassVar

from psi_tasks.sources.dialects.expressions import Column, SqlType, select
from psi_tasks.sources.dialects.standard import Dialect, Driver, kinds_by_code

# Thrift wraps a message in its whole reply, with a Java stack trace.
_THRIFT_MESSAGE = re.compile(r"errorMessage=['\"](?:[\w.]+: )*(?:Error running query: )?(.*?)(\\n|['\"]\))")
_SQLSTATE = re.compile(r"SQLSTATE: (\w{5})\b")


class Spark(Dialect):
    """Spark SQL, through its Thrift server."""

    sum_limit = 2**63
    double_type = "DOUBLE"
    instant_type = "TIMESTAMP"
    sums_per_query = 60
    kinds: ClassVar = kinds_by_code(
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

    def exact(self, column: Column) -> str:
        return (
            f"CAST(CAST({column.sql} AS BINARY) AS STRING)"
            if column.kind is SqlType.TEXT
            else super().exact(column)
        )

    def tables(self) -> str:
        return "SHOW TABLES"

    def describe(self, driver: Driver, origin: str) -> list[tuple[str, SqlType]]:
        """The driver's own description does not tell the two kinds of timestamp apart."""
        cursor = self.cursor(driver)
        cursor.execute(f"DESCRIBE QUERY {select(['*'], origin)}")
        return [(name, self.kind_of(code)) for name, code, _ in cursor.fetchall()]

    def error_code(self, error: BaseException) -> str:
        found = _SQLSTATE.search(str(error))
        return found[1] if found else ""

    def error_text(self, error: BaseException) -> str:
        found = _THRIFT_MESSAGE.search(str(error))
        return found[1] if found else str(error)
