"""SQLite."""

import sqlite3
from typing import Any, ClassVar

from sqlalchemy import URL

from psi_tasks.sources.dialects.embedded import Embedded
from psi_tasks.sources.dialects.expressions import Column
from psi_tasks.sources.dialects.standard import kinds_by_code

_SECONDS_LOCKED = 15


class SQLite(Embedded):
    """SQLite, opened read only."""

    # Whatever its declared type, a column may hold anything.
    kinds: ClassVar = kinds_by_code(TEXT="none")
    transient_codes = ("SQLITE_BUSY", "SQLITE_LOCKED")

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        path = cls._file(url)
        uri = f"{path.as_uri()}?mode=ro" if path else ":memory:"
        return {
            "creator": lambda: sqlite3.connect(
                uri, timeout=min(timeout / 2, _SECONDS_LOCKED), uri=True, check_same_thread=False
            )
        }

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

    def error_code(self, error: BaseException) -> str:
        return str(getattr(error, "sqlite_errorname", ""))
