"""A baseline with no modelling sample."""

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.scorecards.given_bins import GivenBins
from psi_tasks.stability.settings import FeatureSpec


def frozen_from_counts(given: GivenBins, spec: FeatureSpec) -> FrozenFeature:
    """The feature as the scorecard's own counts describe it."""
    for line in (line for line in given.lines.values() if line.count is None):
        advice = "Give the total that the shares are of" if line.share is not None else "Add a `count` column"
        raise line.refused(f"has no count. {advice}, or give the baseline a `start` and `end`.")
    lines = [given.lines.get(index) for index in range(given.bins.size)]
    counts = [(line.count or 0) if line else 0 for line in lines]
    missing = lines[MISSING_BIN]
    joins = lines.index(missing) if missing and lines.count(missing) > 1 else None
    if joins is not None:
        counts[MISSING_BIN] = 0
    return FrozenFeature(given.bins, Counts(tuple(counts)), spec.signature(), given.points, joins)
