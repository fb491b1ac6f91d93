"""The work that is timed. Each section yields lines of the table."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cached_property, partial
from unittest.mock import patch

import duckdb
import pandas as pd
from adbc_driver_postgresql import dbapi as adbc
from sqlalchemy import NullPool, create_engine

from benchmarks import books, peers
from benchmarks.books import FIRST_OF_24, MONTH
from benchmarks.monitors import TimedMonitor
from benchmarks.peers import agreed
from benchmarks.timing import Timed, alone, faster, timed, within
from psi_tasks import Baseline
from psi_tasks.months import Month
from psi_tasks.pipeline.measure import measure
from psi_tasks.pipeline.monitor import Monitor
from tests.support import engines, servers

FEATURES = books.feature_names(50)
RUN = ("run", "--month", MONTH)
TWO_YEARS = Month(FIRST_OF_24).through(Month(MONTH))
QUERY = (
    f"SELECT {', '.join(FEATURES)} FROM {{table}} WHERE day >= DATE '{MONTH}-01' AND day < DATE '2026-01-01'"
)


class Bench(ExitStack):
    """What the sections share, made on first use."""

    def __init__(self, folder, rows):
        super().__init__()
        self.folder, self.rows = folder, rows
        self.sample, self.book = self.pair("book", rows, len(FEATURES))

    def pair(self, name, rows, features, **kind):
        """A modelling sample of 100,000 rows, and a month."""
        sample = books.write_book(
            self.folder / f"{name}_sample.parquet", 100_000, features, drifted=False, **kind
        )
        return sample, books.write_book(self.folder / f"{name}.parquet", rows, features, drifted=True, **kind)

    def monitor(self, warehouse, **more):
        return TimedMonitor(self.folder, warehouse | more, FEATURES, self.sample)

    @cached_property
    def postgres_url(self):
        return self.enter_context(servers.postgres())

    @cached_property
    def warehouses(self):
        return {
            "DuckDB": books.as_duckdb(self.book),
            "PostgreSQL": books.in_postgres(self.book, self.postgres_url),
        }

    @cached_property
    def histograms(self):
        return peers.HistogramLoop(pd.read_parquet(self.sample, columns=FEATURES))

    @cached_property
    def libraries(self):
        return {name: peers.library(name, self.sample, self.book) for name in peers.REQUIREMENTS}

    def against_pulling(self, work, ours, way, pull):
        """Pulling the rows into pandas, plus the fastest library."""
        pulled = timed(pull)
        agreed(ours, Timed(0, self.histograms(pulled.result)))
        name = min(self.libraries, key=lambda library: self.libraries[library].seconds)
        return faster(work, ours.seconds, f"{way} + {name}", pulled.seconds + self.libraries[name].seconds)


def read_sql(warehouse):
    with create_engine(warehouse["url"], poolclass=NullPool).connect() as connection:
        if connection.dialect.name == "hive":  # or Spark's driver runs out of memory
            connection.exec_driver_sql("SET spark.sql.thriftServer.incrementalCollect = true")
        return pd.read_sql_query(QUERY.format(**warehouse), connection)


def read_adbc(warehouse, query=QUERY):
    with adbc.connect(warehouse["url"]) as connection, connection.cursor() as cursor:
        cursor.execute(query.format(**warehouse))
        return cursor.fetch_df()


def read_duckdb(warehouse):
    with duckdb.connect(warehouse["url"].removeprefix("duckdb:///"), read_only=True) as database:
        return database.sql(QUERY.format(**warehouse)).df()


def dataframe(bench):
    before, after = (pd.read_parquet(table, columns=FEATURES) for table in (bench.sample, bench.book))
    baseline = Baseline.freeze(before)
    ours = timed(lambda: baseline.compare(after).set_index("feature").psi.to_dict())
    for name, theirs in bench.libraries.items():
        if name == "evidently":  # it chooses bins of its own, so it can agree only on what drifted
            assert all(
                (psi >= 0.1) == (theirs.result[feature] >= 0.1) for feature, psi in ours.result.items()
            )
        else:
            agreed(ours, theirs)
        yield faster("`Baseline.compare`", ours.seconds, name, theirs.seconds)
    seconds = agreed(ours, timed(lambda: bench.histograms(after)))
    yield faster("`Baseline.compare`", seconds[0], "`numpy.histogram` loop", seconds[1])
    ours, theirs = timed(lambda: Baseline.freeze(after)), timed(lambda: peers.HistogramLoop(after))
    yield faster("`Baseline.freeze`", ours.seconds, "`numpy.quantile` and `histogram` loop", theirs.seconds)


def files(bench):
    ours = bench.monitor({"file": str(bench.book)}).measure()
    yield bench.against_pulling(
        "`measure`, Parquet", ours, "`read_parquet`", lambda: pd.read_parquet(bench.book, columns=FEATURES)
    )
    csv = books.as_csv(bench.book)
    ours = bench.monitor(csv).measure()
    yield bench.against_pulling(
        "`measure`, CSV", ours, "`read_csv` with Arrow", lambda: pd.read_csv(csv["file"], engine="pyarrow")
    )


def databases(bench):
    duck, postgres = bench.warehouses.values()
    ours = bench.monitor(duck).measure()
    yield bench.against_pulling("`measure`, DuckDB", ours, "`.df()`", lambda: read_duckdb(duck))
    monitor = bench.monitor(postgres)
    ours = monitor.measure()
    yield bench.against_pulling("`measure`, PostgreSQL", ours, "`read_sql`", lambda: read_sql(postgres))
    yield bench.against_pulling("`measure`, PostgreSQL", ours, "ADBC", lambda: read_adbc(postgres))
    script = [sys.executable, "-c", peers.HISTOGRAM_SCRIPT, postgres["url"], QUERY.format(**postgres)]
    theirs = timed(
        lambda: subprocess.run(script, input=json.dumps(bench.histograms.edges).encode(), check=True)
    )
    rival = "script: `read_sql` + `numpy.histogram`"
    yield faster("`run` command, PostgreSQL", monitor.command(*RUN).seconds, rival, theirs.seconds)


def shapes(bench):
    for engine, warehouse in bench.warehouses.items():
        one, spread = bench.monitor(warehouse), bench.monitor(warehouse, date_column="spread_day")
        plain, products = one.measure(), bench.monitor(warehouse, product_column="product").measure()
        agreed(products, plain)
        yield within(
            f"three products and `(all)`, {engine}", products.seconds, "one population", plain.seconds
        )
        seconds = spread.measure(TWO_YEARS).seconds
        yield within(f"`measure` of 24 months, {engine}", seconds, "the same rows as one", plain.seconds)
        seconds = spread.command("backfill", FIRST_OF_24, MONTH).seconds
        yield within(
            f"`backfill` command, 24 reports, {engine}",
            seconds,
            "`run` on the same rows",
            one.command(*RUN).seconds,
        )


def causes(bench):
    """A backfill of one month does all that a run does but search, so it stands for a run with no alerts."""
    for engine, warehouse in {"Parquet": {"file": str(bench.book)}, **bench.warehouses}.items():
        monitor = bench.monitor(warehouse)
        plain = monitor.command("backfill", MONTH, MONTH).seconds
        seconds = monitor.command("explain", FEATURES[0], "--month", MONTH).seconds
        yield within(f"`explain` command, 49 columns, {engine}", seconds, "a run with no search", plain)
        yield within(
            f"`run` command, explaining 6 alerts, {engine}",
            monitor.command(*RUN).seconds,
            "a run with no search",
            plain,
        )


def small(bench):
    sample, book = bench.pair("small", 10_000, 20)
    imports = timed(
        lambda: subprocess.run([sys.executable, "-c", "import pandas, sqlalchemy"], check=True)
    ).seconds
    sources = {
        "CSV": books.as_csv(book),
        "DuckDB": books.as_duckdb(book),
        "PostgreSQL": books.in_postgres(book, bench.postgres_url),
    }
    for engine, warehouse in sources.items():
        monitor = TimedMonitor(bench.folder, warehouse, books.feature_names(20), sample)
        seconds = monitor.command(*RUN).seconds
        yield within(
            f"`run` command, 10,000 by 20, {engine}", seconds, "`import pandas, sqlalchemy`", imports
        )


def flow(bench):
    monitor = bench.monitor(bench.warehouses["DuckDB"])
    with (
        servers.prefect(bench.folder) as url,
        patch.dict(os.environ, PREFECT_API_URL=url, PREFECT_HOME=str(bench.folder)),
    ):
        seconds = monitor.command(*RUN, "--prefect").seconds
    yield within("`run --prefect`, DuckDB", seconds, "`run`", monitor.command(*RUN).seconds)


def categories(bench):
    sample, book = bench.pair("categories", bench.rows, len(FEATURES), categorical=True)
    loop = peers.ValueCountsLoop(pd.read_parquet(sample, columns=FEATURES))
    pulls = {
        "Parquet": ({"file": str(book)}, "`read_parquet`", lambda _: pd.read_parquet(book, columns=FEATURES)),
        "DuckDB": (books.as_duckdb(book), "`.df()`", read_duckdb),
        "PostgreSQL": (books.in_postgres(book, bench.postgres_url), "ADBC", read_adbc),
    }
    for engine, (warehouse, way, pull) in pulls.items():
        ours = TimedMonitor(bench.folder, warehouse, FEATURES, sample).measure()
        seconds = agreed(ours, timed(lambda: loop(pull(warehouse))))  # noqa: B023  (it is called at once)
        yield faster(f"50 categorical features, {engine}", seconds[0], f"{way} + `value_counts`", seconds[1])


def rendering(bench):
    sample, book = bench.pair("wide", 240_000, 200)
    query = "SELECT * REPLACE (CAST(hash(x0) % 4 AS VARCHAR) AS product) FROM '{}'"
    for file in (sample, book):
        duckdb.sql(query.format(file)).write_parquet(str(file.with_stem(f"{file.stem}_4")))
    warehouse = {
        "file": str(book.with_stem("wide_4")),
        "date_column": "spread_day",
        "product_column": "product",
    }
    monitor = TimedMonitor(
        bench.folder, warehouse, books.feature_names(200), sample.with_stem("wide_sample_4")
    )
    measure(monitor.config, TWO_YEARS)

    def render():
        with Monitor(monitor.config) as opened:
            opened.stored.refresh()
            renderer, context = opened.state.renderer, opened.stored.context(Month(MONTH))
            return renderer.report(context), renderer.message(context).html

    seconds, (page, message) = timed(render)
    work = "200 features, 5 populations, 24 months"
    yield alone(f"{work}: report and email from history", seconds, "s")
    yield alone(f"{work}: report", len(page.encode()) / 1e6, "MB")
    yield alone(f"{work}: email", len(message.encode()) / 1e3, "KB")


def distributed(bench):
    for name in ("trino", "spark"):
        with engines.started(name, bench.folder) as engine:
            is_trino = name == "trino"
            warehouse = (
                books.in_trino(bench.rows, len(FEATURES), engine)
                if is_trino
                else books.in_spark(bench.book, engine)
            )
            ours = bench.monitor(warehouse).measure()
            yield bench.against_pulling(
                f"`measure`, {name.title()}", ours, "`read_sql`", partial(read_sql, warehouse)
            )


def scale(bench):
    def costs(warehouse, features, sample):
        counting = TimedMonitor(bench.folder, warehouse, features, sample)
        freezing = TimedMonitor(bench.folder, warehouse, features)
        return counting.measure().seconds, counting.command(*RUN).result, *freezing.command("freeze")

    usual = {
        engine: costs(warehouse, FEATURES, bench.sample) for engine, warehouse in bench.warehouses.items()
    }
    for name, rows, features in (("rows", 10 * bench.rows, 50), ("features", bench.rows, 500)):
        sample, book = bench.pair(f"more_{name}", rows, features)
        larger = {"DuckDB": books.as_duckdb(book), "PostgreSQL": books.in_postgres(book, bench.postgres_url)}
        for engine, warehouse in larger.items():
            measuring, run_peak, freezing, freeze_peak = costs(
                warehouse, books.feature_names(features), sample
            )
            work = f"10x the {name}, {engine}"
            yield within(f"`measure`, {work}", measuring, "1x", usual[engine][0])
            yield within(f"`freeze` command, {work}", freezing, "1x", usual[engine][2])
            yield alone(f"peak memory of `run`, {work}", run_peak, "GB")
            yield alone(f"peak memory of `freeze`, {work}", freeze_peak, "GB")
        engines.Engine("postgresql", bench.postgres_url).execute(f"DROP TABLE {book.stem}")
        for file in bench.folder.glob(f"more_{name}*"):
            file.unlink()


SECTIONS = {
    section.__name__: section
    for section in (
        dataframe,
        files,
        databases,
        shapes,
        causes,
        small,
        flow,
        categories,
        rendering,
        distributed,
        scale,
    )
}
