"""What a shift does to the score."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from psi_tasks.stability.baseline.frozen import FrozenFeature, Population
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.values.names import lookup


class ScoreShift(NamedTuple):
    """The change in mean points that a feature's shift causes."""

    points: float
    unscored_share: float
    """The share of this month's rows in bins that have no points, which count as 0."""


def score_shift(feature: FrozenFeature, counts: Counts) -> ScoreShift | None:
    """The change in mean score: the sum of (actual - expected) * points."""
    if feature.points is None:
        return None
    points = np.array(feature.points, dtype=float)
    actual, expected = (np.array(side.bins) / side.rows for side in (counts, feature.counts))
    return ScoreShift(float(np.nansum((actual - expected) * points)), float(actual[np.isnan(points)].sum()))


class TotalShift(NamedTuple):
    """The change in a population's mean score."""

    points: float | None
    """None unless every variable of the scorecard was counted."""
    left_out: list[str]


def total_shift(population: Population, measured: Mapping[str, Counts]) -> TotalShift:
    """`measured` has the month's counts of the features that got a PSI."""
    with_points = [name for name, frozen in population.features.items() if frozen.points]
    points, left_out = [], []
    for variable in with_points if population.score_variables is None else population.score_variables:
        frozen, counts = lookup(population.features, variable), lookup(measured, variable)
        if frozen and counts and (shift := score_shift(frozen, counts)):
            points.append(shift.points)
        else:
            left_out.append(variable)
    return TotalShift(sum(points) if points and not left_out else None, left_out)
