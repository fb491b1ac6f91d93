"""Every difference between engines."""

from sqlalchemy import URL, Engine

from psi_tasks.sources.dialects.clickhouse import ClickHouse
from psi_tasks.sources.dialects.duckdb import DuckDB
from psi_tasks.sources.dialects.generic import Generic
from psi_tasks.sources.dialects.mysql import MySQL
from psi_tasks.sources.dialects.postgresql import PostgreSQL, Psycopg
from psi_tasks.sources.dialects.spark import Spark
from psi_tasks.sources.dialects.sqlite import SQLite
from psi_tasks.sources.dialects.standard import Dialect, Driver, Row
from psi_tasks.sources.dialects.trino import Trino

__all__ = ["DIALECTS", "Dialect", "Driver", "Row", "chosen_dialect", "dialect_for"]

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


def dialect_for(url: URL) -> type[Dialect]:
    dialect = DIALECTS.get(url.get_backend_name(), Generic)
    has_other_driver = url.drivername not in ("postgresql", "postgresql+psycopg")
    return PostgreSQL if dialect is Psycopg and has_other_driver else dialect


def chosen_dialect(usual: Dialect, engine: Engine, setting: str | None) -> Dialect:
    """As the setting `dialect` has it. Only some protocols are spoken by other engines."""
    if setting == "generic" and isinstance(usual, PostgreSQL | MySQL | Spark | Trino):
        return Generic(engine, protocol=usual)
    if setting == "stream":
        usual.counts_in_engine = False
    return usual
