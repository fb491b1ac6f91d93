"""The work that is timed on the realistic book. Each section yields lines of the table."""

import os
from unittest.mock import patch

import pandas as pd
import polars as pl

from benchmarks import peers, polars_script, realistic_book
from benchmarks.bench import FEATURES
from benchmarks.books import FIRST_OF_24, MONTH
from benchmarks.monitors import PROPOSED
from benchmarks.realistic_book import DIMENSIONS
from benchmarks.timing import alone, faster, timed, within
from psi_tasks import Baseline
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from tests.support import servers

RUN = ("run", "--month", MONTH)
# A backfill of one month does all that a run does but search for causes.
NO_SEARCH = ("backfill", MONTH, MONTH)
WIDE = realistic_book.feature_names(10)
SCORED = {name: {"score": name == FEATURES[0]} for name in FEATURES}
OUTCOME = {"outcomes": {"bad": {"after_months": 0}}}


def sources(bench):
    calm = bench.pair("calm", bench.rows, drifting=())
    for engine in ("Parquet", "DuckDB", "CSV", "PostgreSQL"):
        monitor = bench.monitor(engine, calm)
        ours = monitor.command(*RUN).seconds
        theirs = peers.polars_script(
            bench.loaded(calm[1], engine), monitor.result(), DIMENSIONS, bench.folder / "counts.parquet"
        )
        yield faster(f"`run`, calm month, {engine}", ours, "Polars script", theirs)
        yield faster(
            f"`run`, explaining 6 alerts, {engine}",
            bench.monitor(engine).command(*RUN).seconds,
            "Polars script",
            theirs,
        )
        yield within(
            f"`freeze`, {engine}",
            bench.monitor(engine, (None, calm[1])).command("freeze").seconds,
            "`run`, calm month",
            ours,
        )


def dataframe(bench):
    before, after = (
        pl.read_parquet(book).with_columns(pl.col(pl.Decimal).cast(pl.Float64)) for book in bench.main_pair
    )
    baseline, frame = (
        Baseline.freeze(before.to_pandas(), FEATURES, product_column="product"),
        after.to_pandas(),
    )
    ours = timed(lambda: baseline.compare(frame))
    monitor = bench.monitor("Parquet")
    monitor.measure()
    starts = peers.starts_of(monitor.result().baseline)
    theirs = timed(lambda: polars_script.count(after, starts, []))
    yield faster("`Baseline.compare`", ours.seconds, "Polars in memory", theirs.seconds)


def splits(bench):
    plain = bench.monitor("PostgreSQL", dimensions=[]).command(*NO_SEARCH).seconds
    for work, settings in {"two dimensions": {}, "an outcome": {"dimensions": [], **OUTCOME}}.items():
        seconds = bench.monitor("PostgreSQL", features=SCORED, **settings).command(*NO_SEARCH).seconds
        yield within(f"{work}, PostgreSQL", seconds, "none", plain)


def outcomes(bench):
    monitor = bench.monitor("Parquet", features=SCORED, date_column="spread_day", dimensions=[], **OUTCOME)
    whole = monitor.command("backfill", FIRST_OF_24, MONTH).seconds
    starts = peers.starts_of(monitor.result().baseline)
    theirs = timed(lambda: peers.outcomes_by_month(bench.main_pair[1], FEATURES, starts))
    ours = monitor.measure_outcomes(Month(FIRST_OF_24).through(Month(MONTH)))
    with Monitor(monitor.config) as opened:
        ginis = pd.DataFrame(result.record() for result in opened.outcomes(MONTH)).set_index("product").gini
    assert all(abs(gini - theirs.result[MONTH, product][0]) < 0.02 for product, gini in ginis.items())
    yield faster("outcomes of 24 months, Parquet", ours.seconds, "pandas and scikit-learn", theirs.seconds)
    yield alone("`backfill` of them, with 24 reports", whole, "s")


def width(bench):
    def run(count):
        features = [f"float_{index}" for index in range(count)]
        pair = bench.pair(f"wide_{count}", 80, features, 3_000, features[::5], shares=[1])
        return bench.monitor("Parquet", pair, features, dimensions=[]).command(*RUN).seconds

    yield within("`run`, 800 features of 80 drifted loans", run(800), "100 features", run(100))
    pair = bench.pair("products", 200_000, FEATURES[:50], shares=[1 / 200] * 200)
    monitor = bench.monitor("Parquet", pair, FEATURES[:50], dimensions=[])
    yield alone("`run`, 200 products by 50 features", monitor.command(*RUN).seconds, "s")
    yield alone("its report", next(monitor.folder.glob("reports/*/*/report.html")).stat().st_size / 1e6, "MB")


def commands(bench):
    """On a small book and a large one, with another number of products than the others have."""
    for rows in (10_000, bench.rows):
        sample, book = bench.pair(f"other_{rows}", rows, sample_rows=rows // 5, shares=[0.9, 0.06, 0.04])
        monitor = bench.monitor("DuckDB", (sample, book))
        usual = monitor.command(*RUN).seconds
        yield alone(f"`run`, {rows:,} rows", usual, "s")
        with (
            servers.prefect(bench.folder) as url,
            patch.dict(os.environ, PREFECT_API_URL=url, PREFECT_HOME=str(bench.folder)),
        ):
            for command in (NO_SEARCH, RUN):
                seconds = monitor.command(*command, "--prefect").seconds
                yield within(f"`{command[0]} --prefect`, {rows:,} rows", seconds, "`run`", usual)
        for command in (
            ("init", bench.loaded(book, "DuckDB")["url"], "-c", PROPOSED),
            ("compare", sample, book),
            ("explain", "float_1", "--month", MONTH),
            ("watch", "--through", f"{MONTH}-31"),
            ("thresholds", "suggest"),
            *((name,) for name in ("check", "status", "results", "audit", "summary")),
        ):
            seconds = monitor.command(*command, is_first=False).seconds
            yield within(f"`{command[0]}`, {rows:,} rows", seconds, "`run`", usual)


def scale(bench):
    """PostgreSQL starts from a quarter of the rows, or loading it would take longer than all the rest."""
    for engine, rows in (("DuckDB", bench.rows), ("PostgreSQL", bench.rows // 4)):
        usual = bench.monitor(engine, bench.pair(f"usual_{rows}", rows)).command(*RUN).seconds
        for name, size, features in (("rows", 10 * rows, FEATURES), ("features", rows, WIDE)):
            pair = bench.pair(f"more_{name}_{rows}", size, features)
            seconds, peak = bench.monitor(engine, pair, features).command(*RUN)
            yield within(f"`run`, 10x the {name}, {engine}", seconds, "1x", usual)
            yield alone("its peak memory", peak, "GB")
            freezing = bench.monitor(engine, (None, pair[1]), features)
            yield alone("peak memory of its `freeze`", freezing.command("freeze").result, "GB")
            for file in bench.folder.glob(f"more_{name}*"):
                file.unlink()


SECTIONS = (sources, dataframe, splits, outcomes, width, commands, scale)
