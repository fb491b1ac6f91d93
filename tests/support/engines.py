"""Making the same table on every engine."""

import math
from contextlib import closing, contextmanager, nullcontext
from datetime import date, datetime
from decimal import Decimal
from functools import partial

import pytest
from sqlalchemy import NullPool, create_engine

from tests.support import servers

NAMES = ("sqlite", "duckdb", "postgresql", "mariadb", "mysql", "clickhouse", "trino", "spark")
OLD_VERSIONS = ("postgresql-10", "mysql-5.7")
GENERIC = ("postgresql-generic", "mariadb-generic", "snowflake-generic", "postgresql-stream")
"""Snowflake's real dialect and driver run on fakesnow, which stands in for the service."""
_IN_CLICKHOUSE = {
    "double": "Float64",
    "real": "Float32",
    "date": "Date32",
    "local": "DateTime",
    "instant": "DateTime('UTC')",
}
_TYPES = {
    "double": {"postgresql": "DOUBLE PRECISION", "": "DOUBLE"},
    "real": {"snowflake": "DOUBLE", "mariadb": "FLOAT", "spark": "FLOAT", "": "REAL"},
    "decimal": {"": "DECIMAL(18, 6)"},
    "integer": {"": "BIGINT"},
    "boolean": {"": "BOOLEAN"},
    "text": {"spark": "STRING", "": "VARCHAR(60)"},
    "date": {"": "DATE"},
    "local": {"mariadb": "DATETIME", "spark": "TIMESTAMP_NTZ", "": "TIMESTAMP"},
    "instant": {"mariadb": "TIMESTAMP NULL", "spark": "TIMESTAMP", "": "TIMESTAMP WITH TIME ZONE"},
}


class Engine:
    def __init__(self, name, url, dialect=None):
        self.name, self.url, self.dialect = name, url, dialect

    def execute(self, *statements):
        with closing(create_engine(self.url, poolclass=NullPool).raw_connection()) as connection:
            cursor = connection.cursor()
            for statement in [*(["SET time_zone = '+00:00'"] if self.name == "mariadb" else []), *statements]:
                cursor.execute(statement)
                if self.name == "trino":
                    cursor.fetchall()
            if self.name not in ("trino", "spark", "clickhouse"):
                connection.commit()

    def quote(self, name):
        mark = "`" if self.name in ("mariadb", "spark", "clickhouse") else '"'
        return mark + name.replace(mark, mark * 2) + mark

    def create(self, table, columns):
        """`columns` gives each name a kind and its values."""
        kinds = [kind for kind, _ in columns.values()]
        types = ", ".join(
            f"{self.quote(name)} {self._type(kind)}" for name, kind in zip(columns, kinds, strict=True)
        )
        rows = zip(*(values for _, values in columns.values()), strict=True)
        values = ", ".join(f"({', '.join(map(self._literal, kinds, row, strict=False))})" for row in rows)
        storage = {"spark": " USING parquet", "clickhouse": " ENGINE = MergeTree ORDER BY tuple()"}.get(
            self.name, ""
        )
        self.execute(f"CREATE TABLE {table} ({types}){storage}", f"INSERT INTO {table} VALUES {values}")

    def _type(self, kind):
        if self.name == "clickhouse":
            return f"Nullable({_IN_CLICKHOUSE.get(kind, _TYPES[kind][''])})"
        return _TYPES[kind].get(self.name, _TYPES[kind][""])

    def _literal(self, kind, value):
        is_loose = self.name in ("sqlite", "mariadb")
        if isinstance(value, float) and is_loose and not math.isfinite(value):
            # These two have no NaN, and MariaDB has no infinity.
            value = None if math.isnan(value) else math.copysign(1e30, value)
        if value is None:
            return "NULL"
        if kind == "text":
            escaped = (
                value.replace("\\", "\\\\")
                if self.name in ("mariadb", "spark", "clickhouse", "snowflake")
                else value
            )
            return "'" + escaped.replace("'", "\\'" if self.name == "spark" else "''") + "'"
        if isinstance(value, datetime):
            text = f"{value:%Y-%m-%d %H:%M:%S}" + (
                "+00:00" if value.tzinfo and self.name not in ("mariadb", "clickhouse") else ""
            )
        elif isinstance(value, date | Decimal):
            text = str(value)
        elif isinstance(value, float):
            text = repr(value).replace("inf", "Infinity").replace("nan", "NaN")
        else:
            return str(value)
        return (
            f"'{text}'"
            if is_loose or (self.name == "clickhouse" and isinstance(value, date))
            else f"CAST('{text}' AS {self._type(kind)})"
        )


@contextmanager
def _clickhouse(folder):
    pytest.importorskip("chdb")
    yield f"clickhousedb:///?interface=chdb&path={folder}/clickhouse"


@contextmanager
def _snowflake(folder):
    with pytest.importorskip("fakesnow").patch():
        yield "snowflake://user:password@account/warehouse/public"


@contextmanager
def started(full_name, folder):
    name, _, variant = full_name.partition("-")
    server = {
        "postgresql": partial(servers.postgres, "postgresql10" if variant == "10" else None),
        "mariadb": servers.mariadb,
        "mysql": partial(servers.mysql, "mysql57" if variant == "5.7" else "mysql"),
        "clickhouse": partial(_clickhouse, folder),
        "snowflake": partial(_snowflake, folder),
        "trino": servers.trino,
        "spark": partial(servers.spark, "local-cluster[2,1,1024]" if variant == "cluster" else "local[2]"),
    }
    with server[name]() if name in server else nullcontext(f"{name}:///{folder}/warehouse.db") as url:
        # Tables are made in the same words on MySQL as on MariaDB.
        yield Engine(name.replace("mysql", "mariadb"), url, variant if full_name in GENERIC else None)
