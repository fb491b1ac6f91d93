"""The other side: what a team could do instead."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.timing import Timed

ROOT = Path(__file__).parents[1]
REQUIREMENTS = {
    "evidently": ["evidently", "pandas<3"],
    "toad": ["toad", "pandas", "scipy", "scikit-learn", "seaborn", "joblib", "setuptools"],
    "feature-engine": ["feature-engine"],
    "optbinning": ["optbinning", "pandas<3"],
}
_NO_TELEMETRY = {"DO_NOT_TRACK": "1", "EVIDENTLY_DISABLE_TELEMETRY": "1"}

HISTOGRAM_SCRIPT = """
import json, sys, numpy as np, pandas as pd, sqlalchemy
frame = pd.read_sql(sys.argv[2], sqlalchemy.create_engine(sys.argv[1]))
for name, edges in json.load(sys.stdin).items():
    np.histogram(frame[name], edges)
"""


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


class ValueCountsLoop:
    """The same for categories."""

    def __init__(self, baseline):
        self._expected = {name: column.value_counts(normalize=True) for name, column in baseline.items()}

    def __call__(self, frame):
        return {
            name: _psi(expected, frame[name].value_counts(normalize=True))
            for name, expected in self._expected.items()
        }


def _psi(expected, actual):
    return float(((actual - expected) * np.log(actual / expected)).sum())


def agreed(ours, theirs):
    """Both timings, but only if both sides gave the same figures."""
    pd.testing.assert_series_equal(
        pd.Series(ours.result)[list(theirs.result)], pd.Series(theirs.result), rtol=0, atol=1e-9
    )
    return ours.seconds, theirs.seconds
