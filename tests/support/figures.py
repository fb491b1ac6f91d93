"""Shorthand for the tests of the method."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pandas as pd

from psi_tasks import Baseline, calculate_psi
from psi_tasks.stability.adhoc import compare_rows, freeze_rows
from psi_tasks.stability.baseline import fit as learning
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.scorecards.lines import Line, Scorecards
from psi_tasks.stability.settings import FeatureSpec, PsiSettings, Thresholds
from psi_tasks.stability.values.arrays import to_arrow
from psi_tasks.stability.values.batch import Batch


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


def freeze(features, *tables, scorecards=None, **binning_plan):
    """A baseline as the pipeline makes it: in batches, from a bounded sample."""
    given = features if isinstance(features, dict) else {name: {} for name in features}
    specs = {name: FeatureSpec(**spec) for name, spec in given.items()}
    profile = Profile(
        BinningPlan(specs, **binning_plan),
        Scorecards(scorecards or {}),
        text_may_be_numeric=False,
        bounded=True,
    )
    return freeze_rows(profile, reader(*tables), "test", Notes())


def freeze_as_format_1(features, table, **binning_plan):
    """With only what 0.1.0 stored: twenty categories, and checksums of the rest."""
    with patch.object(learning, "MOST_CATEGORIES", 20):
        baseline = freeze(features, table, keeps_every_name=True, **binning_plan)
    for population in baseline.populations.values():
        for name, feature in population.features.items():
            later = {"rare_rows": (), "keeps_zeros": False, "all_words": None}
            bins = replace(feature.bins, **({"bulk": None} if feature.bins.kind == "numeric" else later))
            population.features[name] = replace(feature, bins=bins, counts=as_stored_by_0_1(feature.counts))
    return baseline


def as_stored_by_0_1(counts):
    return replace(counts, unseen=0, buckets=[], names={})


def draw(random, size, weights, prefix="v"):
    """Categories in proportion to their weights."""
    names = np.array([f"{prefix}{index}" for index in range(len(weights))], dtype=object)
    return random.choice(names, size, p=np.divide(weights, np.sum(weights)))


def zipf(values):
    return 1 / np.arange(1, values + 1)


def compare(baseline, table, **settings):
    return compare_rows(baseline, reader(table), list(table), Thresholds(), PsiSettings(**settings))


def card_line(members):
    return Line(members, "card.csv, line 2", "x")
