"""The generic path's SQL for engines that cannot be run here, and the proof that guards every engine."""

import re
from datetime import date, datetime
from decimal import Decimal
from types import SimpleNamespace

import duckdb
import pandas as pd
import pytest
from sqlalchemy import make_url

from psi_tasks.config.sources import SourceSettings
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.sources.dialects.generic import Generic
from psi_tasks.sources.dialects.postgresql import PostgreSQL
from psi_tasks.sources.sql import database
from psi_tasks.sources.sql.relation import Relation
from tests.sources.test_engines import COLUMNS, SHAPES, by_month_and_product, in_numpy
from tests.support import engines, servers
from tests.support.sites import loans

URLS = {
    "snowflake": "snowflake://",
    "bigquery": "bigquery://",
    "databricks": "databricks://",
    "redshift": "redshift+psycopg2://",
    "oracle": "oracle+oracledb://",
    "tsql": "mssql+pymssql://",
    "starrocks": "starrocks://",
}


class StandIn:
    """Parses each query in an engine's own grammar, and runs what that means on DuckDB."""

    def __init__(self, grammar, file):
        self._sqlglot, self._grammar, self.looked_up = pytest.importorskip("sqlglot"), grammar, []
        self._database = duckdb.connect(file)
        self._database.execute("SET TimeZone = 'UTC'; CREATE MACRO to_date(text) AS CAST(text AS DATE)")
        theirs = make_url(URLS[grammar]).get_dialect()()
        # What each learns on connecting.
        theirs.server_version_info = (19, 0)
        theirs._supports_offset_fetch = True
        theirs._backslash_escapes = grammar in ("redshift", "starrocks")
        self.dialect = Generic(SimpleNamespace(dialect=theirs))

    def connect(self):
        pass

    def describe(self, origin, withhold_message=False):
        return [(name, database.SqlType.UNKNOWN) for name in COLUMNS]

    def all_rows(self, sql):
        self.looked_up.append(sql)
        tree = self._sqlglot.parse_one(sql, read=self._grammar)
        unknown = {function.name for function in tree.find_all(self._sqlglot.exp.Anonymous)}
        assert unknown <= {"TO_DATE"} and not tree.find(self._sqlglot.exp.Substring)
        return self._database.execute(tree.sql("duckdb")).fetchall()

    rows = all_rows

    def chunks(self, sql, width):
        return filter(None, [self.all_rows(sql)])

    def arrays(self, sql, kinds, wanted_rows=None):
        return self.dialect.arrays(
            SimpleNamespace(
                exec_driver_sql=lambda sql, **_: SimpleNamespace(partitions=lambda _: self.chunks(sql, 0))
            ),
            sql,
            kinds,
            0,
        )


@pytest.mark.parametrize("column", ["booked on", "local", "instant", "dt"])
@pytest.mark.parametrize("grammar", URLS)
def test_each_engines_sql_parses_in_its_grammar_and_means_the_right_counts(tmp_path, grammar, column):
    pytest.importorskip("sqlalchemy_bigquery")
    engines.Engine("duckdb", f"duckdb:///{tmp_path}/loans.db").create("loans", COLUMNS)
    session = StandIn(grammar, tmp_path / "loans.db")
    source = database.DatabaseSource(
        session, Relation(session, SourceSettings(url="other://", table="loans"), None)
    )
    selection = by_month_and_product(column)
    assert source.count(selection, SHAPES).periods == in_numpy(SHAPES, selection)
    assert source.streamed(selection, SHAPES) == ["as_text"]
    every = "\n".join(session.looked_up)
    assert ("DOUBLE PRECISION" in every) == (grammar in ("redshift", "oracle", "tsql"))
    assert grammar != "oracle" or not re.search(r"CAST\('", every)


@pytest.fixture
def on_postgresql(site, postgres_url):
    book = loans().assign(day=lambda book: pd.to_datetime(book.day).dt.date, term=lambda book: book.index % 5)
    book.to_sql("loans", postgres_url, index=False)
    return site.configure(warehouse={"url": postgres_url}, features={"income": {}, "term": {"edges": [1, 3]}})


def test_a_wrong_dialect_is_caught_by_check_and_by_freeze_and_streaming_gets_past_it(
    on_postgresql, monkeypatch
):
    site = on_postgresql
    assert "agree on the counts of 600 rows" in site.ok("check").out
    for dialect in (PostgreSQL, Generic):
        monkeypatch.setattr(dialect, "below", lambda _, number, point: f"{number.sql} <= {min(point, 1e30)}")
    outcome = site.attempt("check")
    assert outcome.code == 1 and "term otherwise than Python does" in outcome.out + outcome.err
    assert "dialect: stream" in site.fails(1, "freeze") and not (site.folder / "baselines").exists()
    assert "each row's value is fetched" in site.configure(warehouse={"dialect": "stream"}).ok("freeze").err
    site.ok("check")


def test_a_dialect_that_takes_the_wrong_days_is_caught(on_postgresql, monkeypatch):
    monkeypatch.setattr(PostgreSQL, "date", lambda _, day: f"(CAST('{day}' AS DATE) - 1)")
    outcome = on_postgresql.attempt("check")
    assert outcome.code == 1 and "takes rows of other days" in outcome.out + outcome.err


def test_a_table_in_capitals_is_found_and_a_sparse_column_is_still_counted_by_the_engine(site, postgres_url):
    days = [date(2025, 1, 1 + index % 28) for index in range(3000)]
    columns = {
        "DAY": ("date", days),
        "FEE": ("decimal", [None] * 2900 + [Decimal(index) for index in range(100)]),
    }
    engines.Engine("postgresql", postgres_url).create(
        '"LOANS"', columns | {"AT": ("local", [datetime(2025, 1, 1)] * 3000)}
    )
    warehouse = {"url": postgres_url, "dialect": "generic", "product_column": None}
    site.configure(warehouse=warehouse, features=["fee"], baseline={"end": "2025-01"})
    assert "fetched" not in site.ok("freeze").err


def test_history_works_behind_pgbouncer_and_leaves_nothing_on_the_session(site, postgres_url):
    with servers.pgbouncer(postgres_url) as url:
        site.frozen(history={"url": url})
        for _ in range(2):
            site.ok("backfill", "2025-01", "2025-06", "--force")
        left = pd.read_sql(
            "SELECT current_setting('statement_timeout') AS t, COUNT(*) AS n FROM pg_prepared_statements", url
        )
        assert (len(site.results()), left.values.tolist()) == (60, [["0", 0]])


@pytest.mark.parametrize("dialect", ["generic", "stream"])
def test_a_chosen_dialect_stays_read_only(on_postgresql, postgres_url, dialect):
    engines.Engine("postgresql", postgres_url).execute("CREATE SEQUENCE written")
    query = "SELECT * FROM loans WHERE nextval('written') > 0"
    site = on_postgresql.configure(warehouse={"dialect": dialect, "table": None, "query": query})
    assert "25006" in site.fails(1, "freeze")


def test_text_among_sqlites_numbers_is_no_number_under_any_dialect(site):
    site.load(loans(rows=1500))
    engines.Engine("sqlite", f"sqlite:///{site.folder}/warehouse.db").execute(
        "UPDATE loans SET income = 'N/A' WHERE rowid IN "
        "(SELECT rowid FROM loans WHERE day LIKE '2025-04%' ORDER BY rowid DESC LIMIT 300)"
    )
    figures = []
    for dialect in (None, "generic"):
        site.configure(name=str(dialect), warehouse={"dialect": dialect}).ok("freeze")
        site.attempt("run", "--month", "2025-04")
        figures.append([result["psi"] for result in site.results()])
    assert figures[0] == figures[1] and max(figures[0]) > 0.25


@pytest.mark.parametrize("command", ["check", "freeze"])
def test_dates_in_several_forms_are_refused_if_only_some_would_be_looked_up(site, command):
    book = loans().astype({"day": str})
    book.loc[::8, "day"] = book.day.str.replace("-", "/")
    outcome = site.frozen(book).configure(name="other", warehouse={"count_undated": False}).attempt(command)
    assert outcome.code and "several forms" in outcome.out + outcome.err


def test_clickhouses_wrapped_and_padded_types_count_as_the_plain_ones(site, tmp_path):
    with engines.started("clickhouse", tmp_path) as engine:
        engine.execute(
            "CREATE TABLE loans ENGINE = MergeTree ORDER BY day AS SELECT toDate('2025-01-01') + number "
            "% 90 AS day, toFloat32(number % 10 / 10) AS plain, CAST(plain, "
            "'SimpleAggregateFunction(anyLast, Float32)') AS wrapped, toFixedString('app', 8) AS channel "
            "FROM numbers(900)"
        )
        edges = {"edges": [0.1, 0.3, 0.7, 0.9]}
        warehouse = {"url": engine.url, "product_column": None}
        site.configure(warehouse=warehouse, features={"plain": edges, "wrapped": edges, "channel": {}}).ok(
            "freeze"
        )
    with Monitor(site.config) as monitor:
        features = monitor.state.baselines_for([Month("2025-04")])["2025-04"].populations["(all)"].features
    assert features["plain"].counts.bins == features["wrapped"].counts.bins
    assert features["channel"].bins.groups == (("app",),)
