"""SQLite and DuckDB."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import pyarrow as pa
from sqlalchemy import URL

from psi_tasks.errors import PsiError
from psi_tasks.warehouse.dialects.standard import Dialect, Driver, kinds_by_code
from psi_tasks.warehouse.sql import Column, Kind

# Left alone, DuckDB would cache most of the machine's memory. Each thread pins blocks of every column read.
_DUCKDB_MEGABYTES, _DUCKDB_THREADS, _MEGABYTES_PER_COLUMN = 200, 4, 0.7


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
    kinds: ClassVar = kinds_by_code(TEXT="none")
    passing_codes = ("SQLITE_BUSY", "SQLITE_LOCKED")

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        path = cls._file(url)
        uri = f"{path.as_uri()}?mode=ro" if path else ":memory:"
        return {
            "creator": lambda: sqlite3.connect(uri, timeout=timeout / 2, uri=True, check_same_thread=False)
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


class DuckDB(Embedded):
    values_per_batch = 4_200_000
    kinds: ClassVar = kinds_by_code(
        TEXT="varchar",
        LOCAL_TIME="date,timestamp,timestamp_s,timestamp_ms,timestamp_ns",
        INSTANT="timestamp with time zone",
    )

    @classmethod
    def engine_options(cls, url: URL, timeout: float) -> dict[str, Any]:
        config = {
            "autoinstall_known_extensions": False,
            "python_enable_replacements": False,
            "preserve_insertion_order": False,
            "memory_limit": f"{_DUCKDB_MEGABYTES}MB",
            "threads": min(os.cpu_count() or 1, _DUCKDB_THREADS),
            "temp_directory": str(Path(tempfile.gettempdir(), f"psi-duckdb-{os.getpid()}")),
        }
        unset = {name: value for name, value in config.items() if name not in url.query}
        return {"connect_args": {"read_only": cls._file(url) is not None, "config": unset}}

    def setup(self, timeout: float) -> list[str]:
        return ["SET enable_progress_bar = false"]

    def exact(self, column: Column) -> str:
        return f'{column.sql} COLLATE "binary"' if column.kind is Kind.TEXT else column.sql

    def arrays(self, driver: Driver, sql: str, kinds: Sequence[Kind], size: int) -> Iterator[list[pa.Array]]:
        needed = _MEGABYTES_PER_COLUMN * len(kinds)
        if "memory_limit" not in self._engine.url.query and needed * _DUCKDB_THREADS > _DUCKDB_MEGABYTES:
            threads = min(max(int(_DUCKDB_MEGABYTES / needed), 1), os.cpu_count() or 1)
            driver.execute(
                f"SET threads = {threads}; SET memory_limit = '{max(needed, _DUCKDB_MEGABYTES):.0f}MB'"
            )
        # Its buffers grow by doubling, so any other size wastes up to half of each.
        for batch in driver.sql(sql).to_arrow_reader(2 ** (size.bit_length() - 1)):
            yield batch.columns
