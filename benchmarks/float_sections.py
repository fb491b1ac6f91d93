"""Lines on a book of floats in one population, which is all that the other libraries and engines can
share.
"""

import pandas as pd
from sqlalchemy import NullPool, create_engine

from benchmarks import books, peers
from benchmarks.books import MONTH
from benchmarks.monitors import TimedMonitor
from benchmarks.peers import agreed
from benchmarks.timing import faster, timed
from psi_tasks import Baseline
from tests.support import engines

FEATURES = books.feature_names(50)
QUERY = (
    f"SELECT {', '.join(FEATURES)} FROM {{table}} WHERE day >= DATE '{MONTH}-01' AND day < DATE '2026-01-01'"
)


def _pair(bench):
    return [
        bench.once(
            books.write_book, bench.folder / f"floats_{rows}_{drifted}.parquet", rows, len(FEATURES), drifted
        )
        for rows, drifted in ((100_000, False), (bench.rows, True))
    ]


def read_sql(warehouse):
    with create_engine(warehouse["url"], poolclass=NullPool).connect() as connection:
        if connection.dialect.name == "hive":  # or Spark's driver runs out of memory
            connection.exec_driver_sql("SET spark.sql.thriftServer.incrementalCollect = true")
        return pd.read_sql_query(QUERY.format(**warehouse), connection)


def libraries(bench):
    before, after = (pd.read_parquet(table, columns=FEATURES) for table in _pair(bench))
    histograms = peers.HistogramLoop(before)
    baseline = Baseline.freeze(before)
    ours = timed(lambda: baseline.compare(after).set_index("feature").psi.to_dict())
    for name in peers.REQUIREMENTS:
        theirs = peers.library(name, *_pair(bench))
        if name == "evidently":  # it chooses bins of its own, so it can agree only on what drifted
            assert all(
                (psi >= 0.1) == (theirs.result[feature] >= 0.1) for feature, psi in ours.result.items()
            )
        else:
            agreed(ours, theirs)
        yield faster("`Baseline.compare`, floats", ours.seconds, name, theirs.seconds)
    seconds = agreed(ours, timed(lambda: histograms(after)))
    yield faster("`Baseline.compare`, floats", seconds[0], "`numpy.histogram` loop", seconds[1])


def distributed(bench):
    sample, book = _pair(bench)
    histograms = peers.HistogramLoop(pd.read_parquet(sample, columns=FEATURES))
    for name in ("trino", "spark"):
        with engines.started(f"{name}-cluster" if name == "spark" else name, bench.folder) as engine:
            is_trino = name == "trino"
            warehouse = (
                books.in_trino(bench.rows, len(FEATURES), engine)
                if is_trino
                else books.in_spark(book, engine)
            )
            ours = TimedMonitor(bench.folder, warehouse, FEATURES, sample).measure()
            seconds = agreed(ours, timed(lambda: histograms(read_sql(warehouse))))  # noqa: B023  (it is called at once)
            yield faster(
                f"`measure`, floats, {name.title()}", seconds[0], "`read_sql` + `numpy.histogram`", seconds[1]
            )


SECTIONS = (libraries, distributed)
