"""Runs inside a peer's environment: `python -m benchmarks.peer_program NAME BASELINE CURRENT`.

Whatever a library can prepare from the baseline alone is not timed.
"""

import json
import sys

import numpy as np
import pandas as pd

from benchmarks.timing import timed


def evidently(before, after):
    from evidently.legacy.calculations.stattests.psi import psi_stat_test
    from evidently.legacy.core import ColumnType

    return lambda: {
        column: psi_stat_test(before[column], after[column], ColumnType.Numerical, 0.1).drift_score
        for column in before
    }


def toad(before, after):
    import toad

    combiner = toad.transform.Combiner().fit(before, method="quantile", n_bins=10)
    binned = combiner.transform(before)
    return lambda: toad.metrics.PSI(combiner.transform(after), binned).to_dict()


def feature_engine(before, after):
    from feature_engine.selection import DropHighPSIFeatures

    both = pd.concat([before, after], ignore_index=True)
    return lambda: DropHighPSIFeatures(cut_off=len(before) - 1).fit(both).psi_values_


def optbinning(before, after):
    from optbinning import OptimalBinning

    outcome = np.arange(len(before)) % 2
    deciles = {"user_splits_fixed": [True] * 9, "monotonic_trend": None}
    fitted = {
        name: OptimalBinning(user_splits=column.quantile(np.arange(1, 10) / 10).to_numpy(), **deciles).fit(
            column, outcome
        )
        for name, column in before.items()
    }

    def psi(name):
        shares = np.bincount(fitted[name].transform(after[name], metric="indices")) / len(after)
        return float(((shares - 0.1) * np.log(shares / 0.1)).sum())

    return lambda: {name: psi(name) for name in before}


if __name__ == "__main__":
    name, *files = sys.argv[1:]
    library = {peer.__name__: peer for peer in (evidently, toad, feature_engine, optbinning)}[
        name.replace("-", "_")
    ]
    print(json.dumps(timed(library(*(pd.read_parquet(file).filter(regex=r"^x\d") for file in files)))))
