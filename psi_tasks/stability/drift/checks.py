"""What a stable PSI must also pass: checks of the shifts that bins cannot show."""

import math
from typing import Literal, NamedTuple

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import OTHER_BIN, Categories, Ranges
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.all_categories import all_categories, most_rare_rows
from psi_tasks.stability.drift.p_values import log_chance_of_gain

Check = Literal["out_of_range", "new_categories", "all_categories"]
CHECKS: tuple[Check, ...] = ("out_of_range", "new_categories", "all_categories")

_MOST_GAIN = 0.05 - 1e-12
# The share of a sample's rarest categories varies about three times as much as that of a fixed category.
_VARIANCE_OF_RAREST = 3


class OutOfRange(NamedTuple):
    """Shares of all rows."""

    below: float
    above: float
    before: float
    """The baseline's own outliers and infinities, at both ends."""
    low: float
    high: float
    p_value: float


class NewCategories(NamedTuple):
    """Shares of all rows in categories that the baseline never saw, or that were its rarest."""

    before: float
    """What a month of the baseline's population would have."""
    now: float
    p_value: float


class Failure(NamedTuple):
    """A check that a result did not pass."""

    check: Check
    p_value: float
    """Corrected for the number of checks that the feature has."""


def failures(feature: FrozenFeature, counts: Counts, warning: float, range_check: bool) -> list[Failure]:
    """The checks that are over their limits, whether or not beyond noise; the more specific first."""
    outside = out_of_range(feature, counts) if range_check else None
    new, every = new_categories(feature, counts), all_categories(feature, counts)
    failed = []
    if outside and outside.below + outside.above - outside.before >= _MOST_GAIN:
        failed.append(Failure("out_of_range", outside.p_value))
    checks = 2 if new and every else 1
    if new and new.now - new.before >= _MOST_GAIN:
        failed.append(Failure("new_categories", checks * new.p_value))
    if every and every.psi - every.noise >= warning:
        failed.append(Failure("all_categories", checks * every.p_value))
    return failed


def out_of_range(feature: FrozenFeature, counts: Counts) -> OutOfRange | None:
    """None if the baseline has no range."""
    bins, before = feature.bins, feature.counts
    if not isinstance(bins, Ranges) or bins.bounds is None or not counts.rows:
        return None
    outside_before, outside = before.below + before.above, counts.below + counts.above
    numbers_before, numbers = (sum(side.bins[: bins.range_count]) for side in (before, counts))
    # Counting one end of the range among the baseline's outside rows makes this the exact law of
    # exceedances, whose mean share is 2 / (n + 1).
    log_p = log_chance_of_gain(outside_before + 1, numbers_before, outside, numbers)
    shares = counts.below / counts.rows, counts.above / counts.rows, outside_before / before.rows
    return OutOfRange(*shares, *bins.bounds, math.exp(log_p))


def new_categories(feature: FrozenFeature, counts: Counts) -> NewCategories | None:
    """None if the baseline does not know which categories it saw.

    A month's row is measured against the whole baseline, so a baseline row is measured against all the
    others (Good and Turing): there, a category may have one row more and still count.
    """
    bins, before = feature.bins, feature.counts
    if not isinstance(bins, Categories) or not counts.rows or (before.bins[OTHER_BIN] and not bins.rare):
        return None
    if bins.rare and not bins.rare_rows:
        rarest, rows_before = 0, _most_seen_once(bins, before)
    else:
        rarest, rows_before = 1, sum(rows for rows in bins.rare_rows if rows <= 2)
    rows_now = counts.fewest_unseen if bins.rare else counts.bins[OTHER_BIN]
    for held, holds in zip(before.bins[:OTHER_BIN], counts.bins, strict=False):
        rows_before += held if held <= rarest + 1 else 0
        rows_now += holds if held <= rarest else 0
    part, whole = (math.ceil(rows / _VARIANCE_OF_RAREST) for rows in (rows_before, before.rows))
    log_p = log_chance_of_gain(part, whole, rows_now, counts.rows)
    return NewCategories(rows_before / before.rows, rows_now / counts.rows, math.exp(log_p))


def _most_seen_once(bins: Categories, before: Counts) -> int:
    """As many as there can be if all the other rare categories are as large as they can be."""
    ceiling, rare = most_rare_rows(bins, before), len(bins.rare)
    return rare if ceiling < 2 else max((ceiling * rare - before.bins[OTHER_BIN]) // (ceiling - 1), 0)
