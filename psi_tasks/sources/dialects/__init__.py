"""Every difference between engines."""

from sqlalchemy import URL

from psi_tasks.sources.dialects.clickhouse import ClickHouse
from psi_tasks.sources.dialects.duckdb import DuckDB
from psi_tasks.sources.dialects.generic import Generic, Streamed
from psi_tasks.sources.dialects.mysql import MySQL
from psi_tasks.sources.dialects.postgresql import PostgreSQL, Psycopg
from psi_tasks.sources.dialects.spark import Spark
from psi_tasks.sources.dialects.sqlite import SQLite
from psi_tasks.sources.dialects.standard import Dialect, Driver, Row
from psi_tasks.sources.dialects.trino import Trino

__all__ = ["DIALECTS", "Dialect", "Driver", "Row", "dialect_for"]

DIALECTS: dict[str, type[Dialect]] = {
    "sqlite": SQLite,
    "duckdb": DuckDB,
    "postgresql": Psycopg,
    "mysql": MySQL,
    "mariadb": MySQL,
    "trino": Trino,
    "hive": Spark,
    "clickhousedb": ClickHouse,
}


def dialect_for(url: URL, chosen: str | None = None) -> type[Dialect]:
    """`chosen` is the setting `dialect`."""
    if chosen:
        return Streamed if chosen == "stream" else Generic
    dialect = DIALECTS.get(url.get_backend_name(), Generic)
    has_other_driver = url.drivername not in ("postgresql", "postgresql+psycopg")
    return PostgreSQL if dialect is Psycopg and has_other_driver else dialect
