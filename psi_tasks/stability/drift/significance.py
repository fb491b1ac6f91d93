"""Which of a month's results are beyond noise, once all of them are taken together."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from psi_tasks.stability.drift.p_values import NOISE_LEVEL_CHANCE

# A result's chance of a false alert is divided between its PSI and its checks.
_SHARE_OF_PSI, _SHARE_OF_CHECKS = 0.8, 0.2


class PValues(NamedTuple):
    """Of one result."""

    psi: float = 1.0
    """The p-value of its PSI."""
    is_over_threshold: bool = False
    checks: float = 1.0
    """The smallest p-value of its checks that are over their limits."""


class Decision(NamedTuple):
    """What a result alerts for."""

    psi: bool
    checks: bool


def beyond_noise(month: Sequence[PValues], significance: float | None) -> list[Decision]:
    """Benjamini-Hochberg over all products and features.

    A result under its threshold enters with p = 1. Otherwise a large product's real but trivial shifts would
    loosen the test for the small products. Without a `significance`, a threshold alone decides for the PSI.
    """
    if significance is None:
        return [Decision(result.is_over_threshold, result.checks <= NOISE_LEVEL_CHANCE) for result in month]
    weighted = [
        (result.psi / _SHARE_OF_PSI if result.is_over_threshold else 1.0, result.checks / _SHARE_OF_CHECKS)
        for result in month
    ]
    cutoff = benjamini_hochberg([min(pair) for pair in weighted], significance)
    return [Decision(psi <= cutoff, checks <= cutoff) for psi, checks in weighted]


def benjamini_hochberg(p_values: Sequence[float], significance: float) -> float:
    """The level at or under which a p-value is significant."""
    ranked = enumerate(sorted(p_values), start=1)
    levels = ((p_value, significance * rank / len(p_values)) for rank, p_value in ranked)
    return max((level for p_value, level in levels if p_value <= level), default=-1.0)


def draws_needed(results: int, significance: float | None) -> int:
    """Enough for a simulated p-value to be beyond noise when it is the only one in the month."""
    return math.ceil(2 * results / (_SHARE_OF_PSI * significance)) if significance else 0
