"""Could sampling alone have made this difference?"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc, chdtri, gammaln

from psi_tasks.stability.drift.psi import contributions
from psi_tasks.stability.values.arrays import Floats, Integers

NOISE_LEVEL_CHANCE = 0.05
EXPECTED_ROWS_FOR_CHI_SQUARE = 10
# Without a floor, one row in a near-empty bin outweighs a real shift in all the others.
_LEAST_EXPECTED_ROWS = 0.25
DRAWS_PER_ROUND = 1000
_EXCEEDANCES_TO_STOP = 100
_SEED = 20_200
_MOST_ROWS_FOR_EXACT_DRAWS = 10**9


class PearsonTest(NamedTuple):
    """The test of whether two sets of counts differ by more than chance."""

    p_value: float
    level: float
    """The PSI that chance alone exceeds 5% of the time."""
    is_final: bool = True
    """False if more draws could give a much smaller p-value."""


def noise_level(baseline_rows: int, rows: float, bins: int) -> float:
    """Yurdakul and Naranjo (2020), for well-filled bins."""
    return (1 / baseline_rows + 1 / rows) * float(chdtri(bins - 1, NOISE_LEVEL_CHANCE)) if bins > 1 else 0.0


def assess(expected: Integers, actual: Integers, empty_share: float, draws: int) -> PearsonTest:
    """Pearson's test that both sets of counts come from one population."""
    used = (expected + actual) > 0
    pooled, actual = (expected + actual)[used], actual[used]
    total, rows = int(pooled.sum()), int(actual.sum())
    if len(pooled) < 2:
        return PearsonTest(1.0, 0.0)
    observed = float(_pearson(pooled, actual))
    if int(pooled.min()) * min(rows, total - rows) >= EXPECTED_ROWS_FOR_CHI_SQUARE * total:
        return PearsonTest(
            float(chdtrc(len(pooled) - 1, observed)), noise_level(total - rows, rows, len(pooled))
        )

    generator = np.random.default_rng(_SEED)
    level, exceeded, drawn = 0.0, 0, 0
    # Once chance has matched the statistic this often, more draws cannot change the verdict's order of size.
    while drawn < draws and exceeded < _EXCEEDANCES_TO_STOP:
        samples = _draw(generator, pooled, rows)
        if not drawn:
            psi = contributions(pooled - samples, samples, empty_share).sum(axis=1)
            level = float(np.quantile(psi, 1 - NOISE_LEVEL_CHANCE))
        exceeded += int(np.count_nonzero(_pearson(pooled, samples) >= observed * (1 - 1e-9)))
        drawn += DRAWS_PER_ROUND
    return PearsonTest((exceeded + 1) / (drawn + 1), level, 3 * exceeded >= _EXCEEDANCES_TO_STOP)


def chi_square_p_value(expected: Integers, actual: Integers) -> float:
    """For well-filled bins."""
    return float(chdtrc(len(actual) - 1, _pearson(expected + actual, actual))) if len(actual) > 1 else 1.0


def log_chance_of_gain(part_before: int, rows_before: int, part: int, rows: int) -> float:
    """The logarithm of Fisher's one-sided p-value that a part's share of the rows has grown."""
    if part * rows_before <= part_before * rows:
        return 0.0
    both = part_before + part
    # Terms more than ten standard deviations further out add nothing.
    fewest = max(0, both - rows, part_before - 10 * math.isqrt(both) - 10)
    held = np.arange(fewest, part_before + 1)
    terms = log_choose(rows_before, held) + log_choose(rows, both - held)
    return min(float(np.logaddexp.reduce(terms) - log_choose(rows_before + rows, both)), 0.0)


def log_choose(total: int, chosen: Integers | int) -> Floats:
    return np.asarray(gammaln(total + 1) - gammaln(chosen + 1) - gammaln(total - chosen + 1))


def _pearson(pooled: Integers, actual: Integers) -> Floats:
    due = pooled * (actual.sum(axis=-1, keepdims=True) / pooled.sum())
    weights = 1 / np.maximum(due, _LEAST_EXPECTED_ROWS) + 1 / np.maximum(pooled - due, _LEAST_EXPECTED_ROWS)
    statistic: Floats = ((actual - due) ** 2 * weights).sum(axis=-1)
    return statistic


def _draw(generator: np.random.Generator, pooled: Integers, rows: int) -> Integers:
    """The month's counts if its rows were drawn at random from both samples together."""
    if pooled.sum() < _MOST_ROWS_FOR_EXACT_DRAWS:
        return generator.multivariate_hypergeometric(pooled, rows, size=DRAWS_PER_ROUND)
    return generator.binomial(pooled, rows / pooled.sum(), size=(DRAWS_PER_ROUND, len(pooled)))
