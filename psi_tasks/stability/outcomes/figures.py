"""Bad rates, Gini, KS and information value, from goods and bads by bin."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import betainc, ndtr, ndtri

from psi_tasks.stability.counting.cohorts import GoodsAndBads
from psi_tasks.stability.drift.psi import psi_with_half_rows
from psi_tasks.stability.values.arrays import Floats

_Z_OF_95_PERCENT = 1.959964
RiskOrder = Literal["holds", "changed", "unclear"]


class Estimate(NamedTuple):
    """A figure with its sampling variance."""

    value: float
    variance: float
    least: float = -1.0

    @property
    def interval(self) -> tuple[float, float]:
        """Of 95%, for a figure that is at most 1."""
        margin = _Z_OF_95_PERCENT * math.sqrt(self.variance)
        return max(self.value - margin, self.least), min(self.value + margin, 1.0)

    @property
    def is_clear(self) -> bool:
        """Whether its interval leaves out 0."""
        low, high = self.interval
        return low > 0 or high < 0


def bad_rates(baseline: GoodsAndBads) -> Floats:
    """By bin. One with no known outcome takes the overall rate."""
    bads, known = np.array(baseline.bads), np.array(baseline.known)
    rates: Floats = np.where(known > 0, bads / np.maximum(known, 1), bads.sum() / known.sum())
    return rates


def expected_bad_rate(baseline: GoodsAndBads, rows: Sequence[int]) -> float:
    return float(bad_rates(baseline) @ rows / sum(rows))


def unrated_share(baseline: GoodsAndBads, rows: Sequence[int]) -> float:
    """Of rows in bins that only borrow the overall rate, as those of rejected applicants do."""
    return sum(count for count, known in zip(rows, baseline.known, strict=True) if not known) / sum(rows)


def bad_rate_shift(baseline: GoodsAndBads, before: Sequence[int], now: Sequence[int]) -> Estimate:
    """How far the expected bad rate moves between two samples' rows by bin."""
    rates = bad_rates(baseline)
    shares_before, shares_now = np.divide(before, sum(before)), np.divide(now, sum(now))
    spread = max(float(shares @ (rates - shares @ rates) ** 2) for shares in (shares_before, shares_now))
    of_shares = spread * (1 / sum(before) + 1 / sum(now))
    of_rates = (shares_now - shares_before) ** 2 @ (rates * (1 - rates) / np.maximum(baseline.known, 1))
    return Estimate(float((shares_now - shares_before) @ rates), of_shares + float(of_rates))


def bad_rate_tails(baseline: GoodsAndBads, cohort: GoodsAndBads) -> tuple[float, float]:
    """The chances of at least, and of at most, this many bads if each bin had kept its bad rate.

    The binomial's counts are scaled down, so that its variance includes that of the baseline's rates.
    """
    known, baseline_known = np.array(cohort.known, dtype=float), np.array(baseline.known)
    behind_each_rate = np.where(baseline_known > 0, baseline_known, baseline_known.sum())
    scale = 1 / (1 + (known**2 / behind_each_rate).sum() / known.sum())
    bads, goods = scale * sum(cohort.bads), scale * sum(cohort.goods)
    # A bin with no bad in the baseline may still have some, so the one that weighs most gets half of one
    # more.
    doubt = 0.5 * (known / behind_each_rate).max() / known.sum()
    rate = expected_bad_rate(baseline, cohort.known)
    at_least = betainc(bads, goods + 1, min(rate + doubt, 1)) if bads else 1
    at_most = betainc(goods, bads + 1, 1 - rate) if goods else 1
    return float(at_least), float(at_most)


def jeffreys_p_value(goods: int, bads: int, expected_rate: float) -> float:
    """Small where the bad rate is higher than expected."""
    return float(betainc(bads + 0.5, goods + 0.5, expected_rate))


class Ranking:
    """How well cells, ordered from the safest to the riskiest, tell bads from goods."""

    def __init__(self, cells: GoodsAndBads) -> None:
        self.goods, self.bads = sum(cells.goods), sum(cells.bads)
        self._goods, self._bads = np.divide(cells.goods, self.goods), np.divide(cells.bads, self.bads)

    @classmethod
    def of(cls, cells: GoodsAndBads | None, order: Sequence[int]) -> Ranking | None:
        """None without both goods and bads."""
        taken = cells.taken(order) if cells else None
        return cls(taken) if taken and any(taken.goods) and any(taken.bads) else None

    @property
    def gini(self) -> Estimate:
        return self.gini_at(self.goods, self.bads)

    def gini_at(self, goods: int, bads: int) -> Estimate:
        """With DeLong's variance for a sample of this many. Ties within a cell count half."""
        safer_goods = np.cumsum(self._goods) - self._goods / 2
        riskier_bads = 1 - np.cumsum(self._bads) + self._bads / 2
        auc = float(self._bads @ safer_goods)
        of_bads = self._bads @ (safer_goods - auc) ** 2 / max(bads - 1, 1)
        of_goods = self._goods @ (riskier_bads - auc) ** 2 / max(goods - 1, 1)
        return Estimate(2 * auc - 1, 4 * float(of_bads + of_goods))

    @property
    def ks(self) -> Estimate:
        """The variance is that of the gap at the cell where it is widest."""
        goods, bads = np.cumsum(self._goods), np.cumsum(self._bads)
        widest = int(np.abs(goods - bads).argmax())
        of_goods, of_bads = float(goods[widest]), float(bads[widest])
        variance = of_goods * (1 - of_goods) / self.goods + of_bads * (1 - of_bads) / self.bads
        return Estimate(abs(of_goods - of_bads), max(variance, 0), least=0.0)

    def chance_of_fall_from(self, baseline: Ranking) -> float:
        """A few bads can understate their own variance, so it is at least what the baseline's would give."""
        own = max(self.gini.variance, baseline.gini_at(self.goods, self.bads).variance)
        return chance_of_rise(Estimate(baseline.gini.value - self.gini.value, own + baseline.gini.variance))


def chance_of_rise(change: Estimate) -> float:
    """That noise alone would give this much."""
    if not change.variance:
        return float(change.value <= 0)
    return float(ndtr(-change.value / math.sqrt(change.variance)))


def information_value(bins: GoodsAndBads) -> float | None:
    """A bin with only goods or only bads gets half a loan of the other kind."""
    if not (any(bins.goods) and any(bins.bads)):
        return None
    return psi_with_half_rows(np.array(bins.goods), np.array(bins.bads))


def safest_first(baseline: GoodsAndBads) -> list[int]:
    """The bins that have known outcomes."""
    return [int(index) for index in np.argsort(bad_rates(baseline), kind="stable") if baseline.known[index]]


def risk_order(baseline: GoodsAndBads, cohort: GoodsAndBads) -> RiskOrder:
    """`changed` if two bins that clearly differed in the baseline now clearly differ the other way."""
    if not (ranking := Ranking.of(cohort, safest_first(baseline))):
        return "unclear"
    was_riskier = _gaps_between_bins(baseline) > _Z_OF_95_PERCENT
    if was_riskier.any() and _gaps_between_bins(cohort)[was_riskier].min() < ndtri(0.025 / was_riskier.sum()):
        return "changed"
    return "holds" if was_riskier.any() and ranking.gini.interval[0] > 0 else "unclear"


def contradicts(bins: GoodsAndBads) -> bool:
    """Whether some bin is clearly safer than one before it."""
    later = _gaps_between_bins(bins)[np.tril_indices(len(bins.goods), -1)]
    return bool(len(later) and later.min() < ndtri(0.025 / len(later)))


def _gaps_between_bins(bins: GoodsAndBads) -> Floats:
    """In standard errors, on the arcsine scale, where a rate's variance depends on its loans alone."""
    known = np.array(bins.known)
    angles = 2 * np.arcsin(np.sqrt((np.array(bins.bads) + 3 / 8) / (known + 3 / 4)))
    variances = np.where(known > 0, 1 / (known + 0.5), np.inf)
    gaps: Floats = np.subtract.outer(angles, angles) / np.sqrt(np.add.outer(variances, variances))
    return gaps
