"""DuckDB."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import pyarrow as pa
from sqlalchemy import URL

from psi_tasks.sources.dialects.embedded import Embedded
from psi_tasks.sources.dialects.expressions import Column, SqlType
from psi_tasks.sources.dialects.standard import Driver, kinds_by_code

# Left alone, DuckDB would cache most of the machine's memory. Each thread pins blocks of every column read.
_DUCKDB_MEGABYTES, _DUCKDB_THREADS, _MEGABYTES_PER_COLUMN = 200, 4, 0.7


def _threads(most: int) -> int:
    return max(min(most, _DUCKDB_THREADS, os.process_cpu_count() or 1), 1)


class DuckDB(Embedded):
    """DuckDB, opened read only and held to little memory."""

    stores_by_column = True
    values_per_batch = 2_300_000
    kinds: ClassVar = kinds_by_code(
        INTEGER="integer,bigint,uinteger,ubigint",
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
            "threads": _threads(_DUCKDB_THREADS),
            "temp_directory": str(Path(tempfile.gettempdir(), f"psi-duckdb-{os.getpid()}")),
        }
        unset = {name: value for name, value in config.items() if name not in url.query}
        return {"connect_args": {"read_only": cls._file(url) is not None, "config": unset}}

    def setup(self, timeout: float) -> list[str]:
        return ["SET enable_progress_bar = false"]

    def exact(self, column: Column) -> str:
        return f'{column.sql} COLLATE "binary"' if column.kind is SqlType.TEXT else column.sql

    def arrays(
        self, driver: Driver, sql: str, kinds: Sequence[SqlType], size: int
    ) -> Iterator[list[pa.Array]]:
        if "memory_limit" not in self._engine.url.query:
            needed = _MEGABYTES_PER_COLUMN * len(kinds)
            threads = self._engine.url.query.get("threads") or _threads(int(_DUCKDB_MEGABYTES / needed))
            driver.execute("SET threads = ?", [threads])
            driver.execute(f"SET memory_limit = '{max(needed, _DUCKDB_MEGABYTES):.0f}MB'")
        # Its buffers grow by doubling, so any other size wastes up to half of each.
        for batch in driver.sql(sql).to_arrow_reader(2 ** (size.bit_length() - 1)):
            yield batch.columns

    def advice(self, error: BaseException) -> str | None:
        is_out_of_memory = "Out of Memory Error" in str(error)
        return "It needs more memory: add ?memory_limit=4GB to `url`." if is_out_of_memory else None
