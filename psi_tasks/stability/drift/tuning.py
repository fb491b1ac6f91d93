"""A warning level for each product, from how its features have moved when nothing was wrong."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median, median_low, mode
from typing import NamedTuple

import numpy as np

from psi_tasks.stability.drift.checks import CHECKS
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.significance import PValues, beyond_noise
from psi_tasks.stability.drift.steadiness import MonthAgainstWhole
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict

_CANDIDATES = (0.05, 0.10, 0.15, 0.20)
_LOWEST = 0.05
# Keeps a feature that creeps, and has not yet reached `_DRIFTED`, from lifting the level above itself.
_MOST_TIMES_THE_MEDIAN = 3
_DRIFTED = 0.10


@dataclass(frozen=True)
class Suggestion:
    """A warning threshold for one product, from its past months."""

    product: str
    current: float
    """The warning level that most of its features had in the latest month."""
    suggested: float | None
    """None if quiet months reach the critical level, as they do in a very small product."""
    baseline_psi: float
    """The most that a quiet month of the baseline had."""
    months: int
    typical_rows: int
    noise_level: float
    alerts_by_level: dict[float, int]
    """The past results that would have been alerts at each warning level, in rising order."""


class _Past(NamedTuple):
    """One product in one month."""

    product: str
    sound: list[Verdict]
    month: list[Verdict]
    """All products' results, since noise is corrected across them."""

    def alerts(self, level: float, significance: float | None) -> list[Verdict]:
        """Its sound results that would have alerted at this warning level, other products keeping theirs."""
        evidence = [
            PValues(
                verdict.p_value or 0,
                (verdict.psi or 0) >= (level if verdict.product == self.product else verdict.warning),
                0 if verdict.reason in CHECKS else 1,
            )
            for verdict in self.month
        ]
        decisions = zip(self.month, beyond_noise(evidence, significance), strict=True)
        sound = set(self.sound)
        return [verdict for verdict, decision in decisions if any(decision) and verdict in sound]


def suggest(
    months: Sequence[PastMonth],
    significance: float | None = 0.05,
    baseline_months: Sequence[MonthAgainstWhole] = (),
) -> list[Suggestion]:
    """Provisional months, and results with a data problem, say nothing of ordinary movement."""
    history: defaultdict[str, list[_Past]] = defaultdict(list)
    for month in sorted(months, key=lambda month: str(month.month)):
        measured = [verdict for verdict in month.verdicts.values() if verdict.psi is not None]
        by_product = defaultdict(list)
        for verdict in measured:
            if not (month.provisional or month.is_troubled(verdict)):
                by_product[verdict.product].append(verdict)
        for product, sound in by_product.items():
            history[product].append(_Past(product, sound, measured))
    quiet: defaultdict[str, float] = defaultdict(float)
    for shift in (shift for month in baseline_months for shift in month.shifts):
        if not (shift.unsteady and shift.psi >= _DRIFTED):
            quiet[shift.product] = max(quiet[shift.product], shift.psi)
    for month in months:
        for (product, _), verdict in month.verdicts.items():
            if product in month.in_own_window and (
                verdict.status not in ALERTS or (verdict.psi or 0) < _DRIFTED
            ):
                quiet[product] = max(quiet[product], verdict.psi or 0)
    return [
        _suggestion(product, by_month, significance, quiet[product]) for product, by_month in history.items()
    ]


def _suggestion(product: str, by_month: list[_Past], significance: float | None, quiet: float) -> Suggestion:
    results = [verdict for past in by_month for verdict in past.sound]
    drifted = {verdict.feature for past in by_month for verdict in past.alerts(_DRIFTED, significance)}
    steady = [verdict.psi or 0 for verdict in results if verdict.feature not in drifted]
    current, critical = mode((verdict.warning, verdict.critical) for verdict in by_month[-1].sound)
    noise = median(verdict.noise_level or 0 for verdict in results)
    hundredths = math.ceil(round(100 * max(_LOWEST, noise, _ordinary_psi(steady or [0.0])), 6))
    level = min(max(hundredths, math.floor(100 * quiet) + 1) / 100, critical)
    suggested = level if level > quiet else None
    levels = sorted({current, level, *(candidate for candidate in _CANDIDATES if candidate <= critical)})
    return Suggestion(
        product,
        current,
        suggested,
        quiet,
        len(by_month),
        median_low(past.sound[0].rows for past in by_month),
        noise,
        {level: sum(len(past.alerts(level, significance)) for past in by_month) for level in levels},
    )


def _ordinary_psi(values: list[float]) -> float:
    """What 95% of the results stay under."""
    return min(float(np.quantile(values, 0.95)), _MOST_TIMES_THE_MEDIAN * median(values))
