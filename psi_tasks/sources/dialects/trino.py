"""Trino."""

import math
from typing import ClassVar

from psi_tasks.sources.dialects.expressions import Column, SqlType
from psi_tasks.sources.dialects.standard import Dialect, kinds_by_code


class Trino(Dialect):
    """Trino, which names its errors rather than numbering them."""

    sum_limit = 2**63
    double_type = "DOUBLE"
    instant_type = "TIMESTAMP"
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
    transient_codes = ("EXCEEDED_TIME", "SERVER_S", "QUERY_QUEUE_FULL", "NO_NODES", "REMOTE_", "CLUSTER_OUT")

    def setup(self, timeout: float) -> list[str]:
        return [f"SET SESSION query_max_run_time = '{math.ceil(timeout)}s'"]

    def number(self, column: Column) -> str:
        """The direct cast of a decimal can miss the nearest double."""
        sql = f"CAST({column.sql} AS VARCHAR)" if column.kind is SqlType.DECIMAL else column.sql
        return f"CAST({sql} AS DOUBLE)"

    def error_code(self, error: BaseException) -> str:
        return str(getattr(error, "error_name", None) or "")
