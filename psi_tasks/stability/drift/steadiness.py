"""Is the baseline itself steady? Each of its months against the whole."""

from collections.abc import Mapping
from typing import NamedTuple

from psi_tasks.months import Month
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.p_values import noise_level
from psi_tasks.stability.drift.psi import compare_with_baseline
from psi_tasks.stability.settings import PsiSettings, Thresholds

# A rough guard against chance across many months and features; no verdict rests on it.
_TIMES_NOISE_LEVEL = 2


class Shift(NamedTuple):
    """How far one feature of one baseline month lies from the whole baseline."""

    psi: float
    product: str
    feature: str
    rows: int
    unsteady: bool


class MonthAgainstWhole(NamedTuple):
    """One month of the baseline, compared with all of it."""

    month: Month
    rows: int
    shifts: list[Shift]
    """Largest first."""


def steadiness(
    populations: Mapping[str, Population],
    periods: Mapping[Month, PeriodCounts],
    thresholds: Thresholds,
    settings: PsiSettings,
) -> list[MonthAgainstWhole]:
    months = []
    for month, period in periods.items():
        counted = {name: period[name] for name in populations if name in period}
        shifts = []
        for product, of_month in counted.items():
            for feature, counts in of_month.features.items():
                frozen = populations[product].features[feature]
                lines = compare_with_baseline(frozen, counts, settings)
                chance = _TIMES_NOISE_LEVEL * noise_level(frozen.counts.rows, counts.rows, len(lines.members))
                unsteady = lines.psi_with_half_rows >= max(thresholds.levels(product, feature)[0], chance)
                unsteady &= counts.rows >= settings.min_rows
                shifts.append(Shift(lines.psi, product, feature, counts.rows, unsteady))
        rows = max((counts.rows for counts in counted.values()), default=0)
        months.append(MonthAgainstWhole(month, rows, sorted(shifts, reverse=True)))
    return months
