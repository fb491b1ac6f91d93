"""The PSI over all of a feature's categories, including those that share the bin `(other)`."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import BUCKETS, OTHER_BIN, Categories
from psi_tasks.stability.binning.categories import WELL_FILLED_ROWS
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift import p_values
from psi_tasks.stability.drift.psi import psi_with_half_rows
from psi_tasks.stability.values.arrays import Integers

_SIZE_THAT_SHOWS_BASELINE_NOISE = 0.25


class AllCategories(NamedTuple):
    """A categorical feature compared category by category, rare ones included."""

    psi: float
    """A lower bound, since thin categories are taken together."""
    noise: float
    """What sampling alone gives, on average."""
    p_value: float


def all_categories(feature: FrozenFeature, counts: Counts) -> AllCategories | None:
    """None if the bins hide no category of the baseline, or if nothing is known of those that they hide."""
    bins, before = feature.bins, feature.counts
    if not isinstance(bins, Categories) or not (before.bins[OTHER_BIN] and counts.rows):
        return None
    if _are_split(bins, before, counts):
        expected, actual = _joined(
            *(_split(side, side.buckets or [0] * BUCKETS) for side in (before, counts))
        )
        p_value = p_values.chi_square_p_value(expected, actual)
    elif before.commonest_stray and counts.bins[OTHER_BIN]:
        most_before, now, p_value = _concentration(bins, before, counts)
        expected = _split(before, [most_before, before.bins[OTHER_BIN] - most_before])
        actual = _split(counts, [now, counts.bins[OTHER_BIN] - now])
    else:
        return None
    by_chance = (np.count_nonzero(expected + actual) - 1) * (1 / before.rows + 1 / counts.rows)
    return AllCategories(psi_with_half_rows(expected, actual), float(by_chance), p_value)


def least_p_value(feature: FrozenFeature, counts: Counts) -> float:
    """A floor for the p-value of the stored bins, where choosing them may have made a difference of its own.

    Among thin categories, the commonest are those that chance favoured in the baseline, and a month that is
    large enough shows them falling back. The test over all categories makes no such choice.
    """
    bins, before = feature.bins, feature.counts
    if not (isinstance(bins, Categories) and _are_split(bins, before, counts)):
        return 0.0
    is_thin = min(before.bins[:OTHER_BIN], default=0) < WELL_FILLED_ROWS
    shows = counts.rows >= _SIZE_THAT_SHOWS_BASELINE_NOISE * before.rows
    every = all_categories(feature, counts) if is_thin and shows else None
    return every.p_value if every else 0.0


def _are_split(bins: Categories, before: Counts, counts: Counts) -> bool:
    return bool(bins.rare_rows) and before.has_buckets and counts.has_buckets


def _split(counts: Counts, parts_of_other: list[int]) -> Integers:
    return np.array([*counts.bins[:OTHER_BIN], counts.missing, *parts_of_other], dtype=np.int64)


def _joined(expected: Integers, actual: Integers) -> tuple[Integers, Integers]:
    """Thin cells join others of like size until all are well filled.

    Only the two sides' sum decides, and ties fall in a fixed random order, so joining makes no difference
    of its own between the sides.
    """
    pooled = expected + actual
    enough = (
        p_values.EXPECTED_ROWS_FOR_CHI_SQUARE
        * int(pooled.sum())
        / min(int(expected.sum()), int(actual.sum()))
    )
    order = np.lexsort((np.random.default_rng(0).permutation(len(pooled)), -pooled))
    starts, held = [0], 0
    for position, rows in enumerate(pooled[order].tolist(), start=1):
        held += rows
        if held >= enough:
            starts.append(position)
            held = 0
    # What is left over stays with the last full cell.
    starts = starts[:-1] or [0]
    return np.add.reduceat(expected[order], starts), np.add.reduceat(actual[order], starts)


def _concentration(bins: Categories, before: Counts, counts: Counts) -> tuple[int, int, float]:
    """For counts without buckets on one side: the categories that most exceed what they can have held.

    Returns the most rows that they had in the baseline, their rows now, and a p-value that allows for every
    other choice of categories.
    """
    other, other_now, ceiling = before.bins[OTHER_BIN], counts.bins[OTHER_BIN], most_rare_rows(bins, before)
    if bins.rare and counts.buckets and counts.has_buckets:
        members = np.bincount([bins.bucket_of(code) for code in bins.rare], minlength=BUCKETS)
        rows = np.array(counts.buckets)
        used = int(np.count_nonzero(members + rows))
        order = np.argsort(-rows / np.maximum(members, 0.5), kind="stable")[:used]
        taken = np.cumsum(members[order])
        most_before, now = np.minimum(taken * ceiling, other - len(bins.rare) + taken), np.cumsum(rows[order])
        # Which categories got bins was a choice too.
        log_choices = p_values.log_choose(used + len(bins.groups), np.arange(1, used + 1)) + math.log(used)
    else:
        most_before, now = np.array([ceiling]), np.array([counts.commonest_stray])
        log_choices = np.log([other + other_now])
    pooled_share = (most_before + now) / (other + other_now)
    evidence = sum(
        xlogy(part, part / np.maximum(share * total, 1e-300))
        for side, total in ((most_before, other), (now, other_now))
        for part, share in ((side, pooled_share), (total - side, 1 - pooled_share))
    )
    gained = now / other_now > most_before / other
    best = int(np.argmax(np.where(gained, evidence, 0) - log_choices))
    held, holds = int(most_before[best]), int(now[best])
    log_p = p_values.log_chance_of_gain(held, other, holds, other_now) + float(log_choices[best])
    # The bound may be far above what they held, which must not read as a fall.
    return min(held, round(holds * other / other_now)), holds, math.exp(min(log_p, 0))


def most_rare_rows(bins: Categories, before: Counts) -> int:
    """The most baseline rows that one category in `(other)` can have had, where its rows were not stored."""
    # Format 1's `commonest_stray` adds up each month's commonest, so the smallest learned bin may be tighter.
    learned = before.bins[:OTHER_BIN] if bins.rare and not bins.rare_rows else ()
    return min([before.commonest_stray or before.bins[OTHER_BIN], *learned])
