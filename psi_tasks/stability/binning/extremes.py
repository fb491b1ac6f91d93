"""The range of a feature's baseline values, as it is stored."""

import math
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context

import numpy as np

from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.binning.cuts import Distribution

# An exact extreme is one borrower's figure.
_SIGNIFICANT_FIGURES = 3
_TAIL_SHARE = 0.05


def with_extremes(bins: Ranges, sample: Distribution, minimum: float, maximum: float) -> Ranges:
    whole = _rounded_outward(minimum, maximum)
    bulk = _rounded_outward(*_without_outliers(bins, sample, minimum, maximum))
    return replace(bins, minimum=whole[0], maximum=whole[1], bulk=None if bulk == whole else bulk)


def _without_outliers(
    bins: Ranges, sample: Distribution, minimum: float, maximum: float
) -> tuple[float, float]:
    """One -999 in the baseline must not make room for any number of them.

    Outliers lie past a gap wider than the middle 90% of values. Those with a bin of their own need no check.
    """
    if not sample.total:
        return minimum, maximum
    first, last = (sample.index_at(share * sample.total) for share in (_TAIL_SHARE, 1 - _TAIL_SHARE))
    spread = float(sample.values[last]) - float(sample.values[first])
    if not spread:
        return minimum, maximum
    ends = []
    # A partial sample may lack the extremes.
    for outward in (np.append(sample.values[first::-1], minimum), np.append(sample.values[last:], maximum)):
        with np.errstate(over="ignore"):
            gaps = (np.abs(np.diff(outward)) > spread) & (np.diff(bins.range_of(outward)) == 0)
        ends.append(float(outward[gaps.argmax() if gaps.any() else -1]))
    return ends[0], ends[1]


def _rounded_outward(low: float, high: float) -> tuple[float, float]:
    return _rounded(low, ROUND_FLOOR), _rounded(high, ROUND_CEILING)


def _rounded(value: float, rounding: str) -> float:
    rounded = float(Context(_SIGNIFICANT_FIGURES, rounding).create_decimal(repr(value)))
    return rounded if math.isfinite(rounded) else value
