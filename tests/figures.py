"""Shorthand for the tests of the method."""

import numpy as np
import pandas as pd

from psi_tasks import Baseline, calculate_psi
from psi_tasks.stability.adhoc import compare_rows, freeze_rows
from psi_tasks.stability.columns import Batch, to_arrow
from psi_tasks.stability.learning import Notes
from psi_tasks.stability.profile import Profile
from psi_tasks.stability.recipe import Recipe
from psi_tasks.stability.settings import FeatureSpec, PsiSettings, Thresholds


def rng(seed=0):
    return np.random.default_rng(seed)


def rows(counts):
    """Each value as often as its count says."""
    return [value for value, count in counts.items() for _ in range(count)]


def from_counts(counts):
    return np.repeat(np.arange(len(counts)), counts)


def psi(expected, actual, **settings):
    return calculate_psi(expected, actual, **settings)[0]


def details(expected, actual, **settings):
    return calculate_psi(expected, actual, **settings)[1].set_index("bin")


def verdict(expected, actual, spec=None, **settings):
    baseline = Baseline.freeze(pd.DataFrame({"x": expected}), {"x": spec})
    return baseline.compare(pd.DataFrame({"x": actual}), **settings).iloc[0]


def bins_of(values, **spec):
    baseline = Baseline.freeze(pd.DataFrame({"x": values}), {"x": spec})
    return baseline.frozen.populations["(all)"].features["x"].bins


def reader(*tables):
    """Each table, a DataFrame or columns by name, is one batch."""

    def read(names):
        for table in tables:
            size = len(table[next(iter(table))])
            yield Batch({name: to_arrow(table[name]) for name in names}, np.zeros(size, dtype=np.int16))

    return read


def freeze(features, *tables, scorecards=None, from_file=False, **recipe):
    """A baseline as the pipeline makes it: in batches, from a bounded sample."""
    given = features if isinstance(features, dict) else {name: {} for name in features}
    specs = {name: FeatureSpec(**spec) for name, spec in given.items()}
    profile = Profile(Recipe(specs, **recipe), scorecards or {}, text_may_be_numeric=from_file, bounded=True)
    return freeze_rows(profile, reader(*tables), "test", Notes())


def compare(baseline, table, **settings):
    return compare_rows(baseline, reader(table), list(table), Thresholds(), PsiSettings(**settings))
