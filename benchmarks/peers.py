"""The other side: what a team could do instead."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import metrics

from benchmarks.timing import Timed, timed

ROOT = Path(__file__).parents[1]
REQUIREMENTS = {
    "evidently": ["evidently", "pandas<3"],
    "toad": ["toad", "pandas", "scipy", "scikit-learn", "seaborn", "joblib", "setuptools"],
    "feature-engine": ["feature-engine"],
    "optbinning": ["optbinning", "pandas<3"],
}
_NO_TELEMETRY = {"DO_NOT_TRACK": "1", "EVIDENTLY_DISABLE_TELEMETRY": "1"}


def library(name, baseline, current):
    """Timed in an environment of its own, which is kept for the next run."""
    environment = ROOT / ".cache/peers" / name
    python = environment / "bin/python"
    if not (environment / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "pyarrow", *REQUIREMENTS[name]], check=True)
        (environment / "ready").touch()
    program = [python, "-W", "ignore", "-m", "benchmarks.peer_program", name, baseline, current]
    output = subprocess.check_output(program, cwd=ROOT, env=os.environ | _NO_TELEMETRY)
    return Timed(*json.loads(output.splitlines()[-1]))


def decile_edges(frame):
    return {
        name: [-np.inf, *np.quantile(column, np.linspace(0, 1, 11)[1:-1]), np.inf]
        for name, column in frame.items()
    }


class HistogramLoop:
    """The snippet that teams write for themselves."""

    def __init__(self, baseline):
        self.edges = decile_edges(baseline)
        self._expected = self._shares(baseline)

    def __call__(self, frame):
        return {name: _psi(self._expected[name], shares) for name, shares in self._shares(frame).items()}

    def _shares(self, frame):
        return {name: np.histogram(frame[name], edges)[0] / len(frame) for name, edges in self.edges.items()}


def starts_of(baseline):
    """What the Polars script needs of a baseline."""
    return {
        name: {
            feature: getattr(frozen.bins, "starts", None) for feature, frozen in population.features.items()
        }
        for name, population in baseline.populations.items()
    }


def polars_script(warehouse, result, dimensions, output):
    """Its seconds, but only if it counted what we did: in each bin, and in each group that we name."""
    job = {
        "warehouse": warehouse,
        "starts": starts_of(result.baseline),
        "dimensions": dimensions,
        "output": str(output),
    }
    program = [sys.executable, ROOT / "benchmarks/polars_script.py"]
    seconds = timed(lambda: subprocess.run(program, input=json.dumps(job), text=True, check=True)).seconds
    for key, table in pd.read_parquet(output).groupby("key"):
        population, feature = key.split("|")
        bins = result.baseline.populations[population].features[feature].bins
        ours, raw = result.counts[population].features[feature], table["bin"].to_numpy(object, na_value=None)
        places = (
            bins.bins_of(raw)
            if bins.kind == "categorical"
            else table["bin"].astype(float).fillna(bins.size - 1).to_numpy(int)
        )
        parts = [(ours.bins, table["len"])] + [
            (counts, table["len"] * (table[dimension] == group))
            for dimension in dimensions
            for group, counts in ours.groups[dimension].items()
            if not group.startswith("(")
        ]
        assert all(tuple(np.bincount(places, rows, bins.size)) == counts for counts, rows in parts), key
    return seconds


def outcomes_by_month(book, features, starts):
    """Each month's Gini and KS, and each bin's bad rate, for the whole book and each product."""
    frame = pd.read_parquet(book, columns=["spread_day", "product", "bad", *features])
    month, ginis = pd.to_datetime(frame.spread_day).dt.to_period("M"), {}
    for population, rows in [("(all)", frame), *frame.groupby("product")]:
        for name in features:
            points = starts[population][name]
            bins = (
                rows[name]
                if points is None
                else pd.cut(rows[name].astype(float), [-np.inf, *points, np.inf], right=False)
            )
            rows.bad.groupby([month, bins], dropna=False, observed=True).agg(["size", "sum"])
        for period, loans in rows[["bad", features[0]]].groupby(month):
            false, true, _ = metrics.roc_curve(loans.bad, loans[features[0]])
            ginis[str(period), population] = 2 * metrics.auc(false, true) - 1, max(true - false)
    return ginis


def _psi(expected, actual):
    return float(((actual - expected) * np.log(actual / expected)).sum())


def agreed(ours, theirs):
    """Both timings, but only if both sides gave the same figures."""
    pd.testing.assert_series_equal(
        pd.Series(ours.result)[list(theirs.result)], pd.Series(theirs.result), rtol=0, atol=1e-9
    )
    return ours.seconds, theirs.seconds
