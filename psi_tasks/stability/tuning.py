"""A warning level for each product, from how its features have moved when nothing was wrong."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median, median_low, mode
from typing import NamedTuple

import numpy as np

from psi_tasks.stability.noise import survivors
from psi_tasks.stability.results import PastMonth
from psi_tasks.stability.verdicts import Verdict

_CANDIDATES = (0.05, 0.10, 0.15, 0.20)
_LOWEST = 0.05
# Keeps a feature that creeps, and has not yet reached `_DRIFTED`, from lifting the level above itself.
_MOST_TIMES_THE_MEDIAN = 3
_DRIFTED = 0.10


@dataclass(frozen=True)
class Suggestion:
    product: str
    current: float
    """The warning level that most of its features had in the latest month."""
    suggested: float
    months: int
    typical_rows: int
    noise_level: float
    alerts_by_level: dict[float, int]
    """The past results that would have been alerts at each warning level, in rising order."""


class _Past(NamedTuple):
    verdict: Verdict
    psi: float
    beyond_noise: bool


def suggest(months: Sequence[PastMonth], significance: float | None = 0.05) -> list[Suggestion]:
    """Provisional months, and results with a data problem, say nothing of ordinary movement."""
    history: defaultdict[str, list[list[_Past]]] = defaultdict(list)
    for month in sorted(months, key=lambda it: str(it.month)):
        by_product = defaultdict(list)
        for verdict in month.verdicts.values():
            if verdict.psi is not None and not month.provisional:
                by_product[verdict.product].append(verdict)
        for product, verdicts in by_product.items():
            real = survivors([it.p_value or 0 for it in verdicts], significance or 1)
            if sound := [
                _Past(verdict, verdict.psi or 0, beyond_noise)
                for verdict, beyond_noise in zip(verdicts, real, strict=True)
                if not month.is_troubled(verdict)
            ]:
                history[product].append(sound)
    return [_suggestion(product, by_month) for product, by_month in history.items()]


def _suggestion(product: str, by_month: list[list[_Past]]) -> Suggestion:
    results = [result for month in by_month for result in month]
    current, critical = mode((it.verdict.warning, it.verdict.critical) for it in by_month[-1])
    noise = median(it.verdict.noise_level or 0 for it in results)
    hundredths = math.ceil(round(100 * max(_LOWEST, noise, _ordinary_psi(results)), 6))
    suggested = min(hundredths / 100, critical)
    levels = sorted({current, suggested, *(level for level in _CANDIDATES if level <= critical)})
    return Suggestion(
        product,
        current,
        suggested,
        len(by_month),
        median_low(month[0].verdict.rows for month in by_month),
        noise,
        {level: sum(it.beyond_noise and it.psi >= level for it in results) for level in levels},
    )


def _ordinary_psi(results: list[_Past]) -> float:
    """What 95% of the results stay under, once the features that ever drifted are left out."""
    drifted = {it.verdict.feature for it in results if it.beyond_noise and it.psi >= _DRIFTED}
    values = [it.psi for it in results if it.verdict.feature not in drifted] or [0.0]
    return min(float(np.quantile(values, 0.95)), _MOST_TIMES_THE_MEDIAN * median(values))
