"""Could sampling alone have made this difference?"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, chdtri

from psi_tasks.stability.columns import Floats, Integers
from psi_tasks.stability.psi import contributions

NOISE_LEVEL_CHANCE = 0.05
_WELL_FILLED_ROWS = 10
# Without a floor, one row in a near-empty bin outweighs a real shift in all the others.
_LEAST_EXPECTED_ROWS = 0.25
_DRAWS_PER_ROUND = 1000
_EXCEEDANCES_TO_STOP = 100
_SEED = 20_200
_MOST_ROWS_FOR_EXACT_DRAWS = 10**9


class Noise(NamedTuple):
    p_value: float
    level: float
    """The PSI that chance alone exceeds 5% of the time."""


def noise_level(baseline_rows: int, rows: float, bins: int) -> float:
    """Yurdakul and Naranjo (2020), for well-filled bins."""
    return (1 / baseline_rows + 1 / rows) * float(chdtri(bins - 1, NOISE_LEVEL_CHANCE)) if bins > 1 else 0.0


def draws_needed(features: int, significance: float) -> int:
    """Enough for the smallest possible p-value to survive the correction across features."""
    return math.ceil(2 * features / significance)


def assess(expected: Integers, actual: Integers, empty_share: float, draws: int) -> Noise:
    """Pearson's test that both sets of counts come from one population."""
    used = (expected + actual) > 0
    pooled, actual = (expected + actual)[used], actual[used]
    total, rows = int(pooled.sum()), int(actual.sum())
    if len(pooled) < 2:
        return Noise(1.0, 0.0)
    observed = float(_pearson(pooled, actual))
    if int(pooled.min()) * min(rows, total - rows) >= _WELL_FILLED_ROWS * total:
        return Noise(float(chdtrc(len(pooled) - 1, observed)), noise_level(total - rows, rows, len(pooled)))

    generator = np.random.default_rng(_SEED)
    level, exceeded, drawn = 0.0, 0, 0
    # Once chance has matched the statistic this often, more draws cannot change the verdict's order of size.
    while drawn < draws and exceeded < _EXCEEDANCES_TO_STOP:
        dealt = _deal(generator, pooled, rows)
        if not drawn:
            psi = contributions(pooled - dealt, dealt, empty_share).sum(axis=1)
            level = float(np.quantile(psi, 1 - NOISE_LEVEL_CHANCE))
        exceeded += int(np.count_nonzero(_pearson(pooled, dealt) >= observed * (1 - 1e-9)))
        drawn += _DRAWS_PER_ROUND
    return Noise((exceeded + 1) / (drawn + 1), level)


def survivors(p_values: Sequence[float], significance: float) -> list[bool]:
    """Benjamini-Hochberg."""
    ranked = enumerate(sorted(p_values), start=1)
    cutoff = max((p for rank, p in ranked if p <= significance * rank / len(p_values)), default=-1.0)
    return [p <= cutoff for p in p_values]


def _pearson(pooled: Integers, actual: Integers) -> Floats:
    due = pooled * (actual.sum(axis=-1, keepdims=True) / pooled.sum())
    weights = 1 / np.maximum(due, _LEAST_EXPECTED_ROWS) + 1 / np.maximum(pooled - due, _LEAST_EXPECTED_ROWS)
    statistic: Floats = ((actual - due) ** 2 * weights).sum(axis=-1)
    return statistic


def _deal(generator: np.random.Generator, pooled: Integers, rows: int) -> Integers:
    """The month's counts if its rows were drawn at random from both samples together."""
    if pooled.sum() < _MOST_ROWS_FOR_EXACT_DRAWS:
        return generator.multivariate_hypergeometric(pooled, rows, size=_DRAWS_PER_ROUND)
    return generator.binomial(pooled, rows / pooled.sum(), size=(_DRAWS_PER_ROUND, len(pooled)))
