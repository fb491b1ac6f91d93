"""Trino and Spark SQL."""

import math
import re
from typing import ClassVar

from psi_tasks.warehouse.dialects.standard import Cursor, Dialect, kinds_by_code
from psi_tasks.warehouse.sql import Column, Kind, select


class Distributed(Dialect):
    sum_limit = 2**63
    double_type = "DOUBLE"
    instant_type = "TIMESTAMP"


class Trino(Distributed):
    sums_per_query = 300
    kinds: ClassVar = kinds_by_code(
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
            if column.kind is Kind.TEXT
            else super().exact(column)
        )

    def tables(self) -> str:
        return "SHOW TABLES"

    def describe(self, cursor: Cursor, origin: str) -> list[tuple[str, Kind]]:
        """The driver's own description does not tell the two kinds of timestamp apart."""
        cursor.execute(f"DESCRIBE QUERY {select(['*'], origin)}")
        return [(name, self._kind(code)) for name, code, _ in cursor.fetchall()]
