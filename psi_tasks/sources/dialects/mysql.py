"""MySQL and MariaDB."""

from datetime import datetime
from typing import Any, ClassVar

from psi_tasks.sources.dialects.expressions import Column, SqlType
from psi_tasks.sources.dialects.standard import Cursor, Dialect, Driver, kinds_by_code


class MySQL(Dialect):
    """MySQL and MariaDB."""

    sum_limit = 2**63
    current_schema = "DATABASE()"
    kinds: ClassVar = kinds_by_code(
        INTEGER="1,2,3,8,9,13",
        DECIMAL="0,246",
        REAL="4",
        DOUBLE="5",
        BOOLEAN="16",
        TEXT="15,247,248,249,250,251,252,253,254",
        LOCAL_TIME="10,12,14",
        INSTANT="7",
    )
    transient_codes = (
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

    def number(self, column: Column) -> str:
        """MySQL 5.7 has no cast to DOUBLE."""
        return f"({column.sql} + 0e0)"

    def exact(self, column: Column) -> str:
        if column.kind is SqlType.TEXT:
            return f"CONVERT({column.sql} USING utf8mb4) COLLATE utf8mb4_bin"
        return f"{column.sql} + 0" if column.kind is SqlType.BOOLEAN else super().exact(column)

    def cursor(self, driver: Driver) -> Cursor:
        """The usual cursor holds the whole result in memory."""
        cursors: Any = getattr(self._engine.dialect.dbapi, "cursors", None)
        return driver.cursor(cursors.SSCursor) if hasattr(cursors, "SSCursor") else driver.cursor()
