"""Telling a broken feed from a change in the borrowers. No bad rate is worked out from one."""

import math

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Ranges
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.p_values import log_chance_of_gain

_CHANCE, FEWEST_ROWS = 0.001, 10
LOST_SHARE = 0.05
_SCORES_OUT_OF_RANGE = 0.2
_NEARLY_ALL = 0.9


def looks_broken(frozen: FrozenFeature, counts: Counts, *, is_score: bool = False) -> bool:
    """Loans have lost their value, nearly all share one bin, or a fifth of scores are out of range."""
    before = frozen.counts

    def has_gained(rows_before: int, rows: int, share: float) -> bool:
        gain = rows / counts.rows - rows_before / before.rows
        return (
            rows >= FEWEST_ROWS
            and gain >= share
            and is_a_real_gain(rows_before, before.rows, rows, counts.rows)
        )

    without_value, fullest = _bins_without_a_value(frozen), counts.bins.index(max(counts.bins))
    rows_before, rows = (sum(side.bins[index] for index in without_value) for side in (before, counts))
    return (
        counts.is_retyped
        or has_gained(rows_before, rows, LOST_SHARE)
        or (
            counts.bins[fullest] >= _NEARLY_ALL * counts.rows
            and has_gained(before.bins[fullest], counts.bins[fullest], 0.5)
        )
        or (
            is_score
            and has_gained(
                before.below + before.above, counts.below + counts.above + counts.unseen, _SCORES_OUT_OF_RANGE
            )
        )
    )


def looks_filled(frozen: FrozenFeature, counts: Counts) -> bool:
    """Missing values were common and have all but gone, as when a feed begins to fill them with a default."""
    before = frozen.counts
    return (
        before.missing >= LOST_SHARE * before.rows
        and counts.missing / counts.rows <= (1 - _NEARLY_ALL) * before.missing / before.rows
        and is_a_real_gain(
            before.rows - before.missing, before.rows, counts.rows - counts.missing, counts.rows
        )
    )


def is_a_real_gain(part_before: int, rows_before: int, part: int, rows: int) -> bool:
    return log_chance_of_gain(part_before, rows_before, part, rows) < math.log(_CHANCE)


def _bins_without_a_value(frozen: FrozenFeature) -> list[int]:
    """A common code, such as "never in arrears", is a value.

    One that the baseline hardly had is a feed's default.
    """
    bins, counts = frozen.bins, frozen.counts
    # Where a scorecard counted missing values with another bin, nothing says how many are usual.
    missing = [MISSING_BIN] if frozen.missing_joins is None else []
    if not isinstance(bins, Ranges):
        return missing
    specials = range(bins.range_count, bins.size + OTHER_BIN)
    return [
        *(index for index in specials if counts.bins[index] < LOST_SHARE * counts.rows),
        OTHER_BIN,
        *missing,
    ]
