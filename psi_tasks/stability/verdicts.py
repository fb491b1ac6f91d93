"""From a baseline, counts and settings to verdicts: the one function behind every interface."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from psi_tasks.stability import noise
from psi_tasks.stability.baseline import FrozenBaseline, FrozenFeature, Population
from psi_tasks.stability.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.psi import Comparison, compare
from psi_tasks.stability.settings import PsiSettings, Thresholds

Band = Literal["stable", "warning", "critical"]
Status = Literal[Band, "inconclusive", "no_data", "no_baseline", "error"]
Reason = Literal["noise", "few_rows", "empty_bins", "merged_away", "absent", "retyped", "unfrozen"]

ALERTS = ("warning", "critical")
SEVERITY: dict[str, int] = {"stable": 0, "warning": 1, "critical": 2}


@dataclass(frozen=True, slots=True)
class Verdict:
    product: str
    feature: str
    status: Status
    warning: float
    critical: float
    rows: int
    baseline_rows: int | None = None
    psi: float | None = None
    band: Band | None = None
    p_value: float | None = None
    noise_level: float | None = None
    reason: Reason | None = None
    """Why the status is not simply the band."""

    def band_of(self, psi: float) -> Band:
        return "critical" if psi >= self.critical else "warning" if psi >= self.warning else "stable"


def judge(
    baseline: FrozenBaseline,
    counts: PeriodCounts,
    watched: Mapping[str, Sequence[str]],
    thresholds: Thresholds,
    settings: PsiSettings,
) -> list[Verdict]:
    """A verdict for each watched population and feature."""
    verdicts = []
    for product, features in watched.items():
        population, counted = baseline.populations.get(product), counts.get(product, PopulationCounts(0))
        blanks = [_blank(product, name, population, counted, thresholds) for name in features]
        verdicts += _judge_population(blanks, population, counted, settings) if population else blanks
    return verdicts


def _blank(
    product: str, name: str, population: Population | None, counted: PopulationCounts, thresholds: Thresholds
) -> Verdict:
    """The verdict as far as it goes without a PSI. It stays `error` unless it is then measured."""
    frozen = population.features.get(name) if population else None
    counts = counted.features.get(name)
    status: Status = "no_data" if not counted.rows else "error" if population else "no_baseline"
    reason: Reason | None = None
    if status == "error":
        reason = "unfrozen" if not frozen else "absent" if not counts else None
        # A baseline of nulls alone shows no type that the column could have left.
        if frozen and counts and counts.is_retyped and not frozen.counts.is_all_null:
            reason = "retyped"
    rows = counts.rows if counts else counted.rows
    levels = thresholds.levels(product, name)
    return Verdict(
        product, name, status, *levels, rows, frozen.counts.rows if frozen else None, reason=reason
    )


def _judge_population(
    blanks: list[Verdict], population: Population, counted: PopulationCounts, settings: PsiSettings
) -> list[Verdict]:
    measurable = [blank for blank in blanks if blank.status == "error" and not blank.reason]
    pairs = [(population.features[it.feature], counted.features[it.feature]) for it in measurable]
    comparisons = [compare(frozen, counts, settings) for frozen, counts in pairs]
    draws = noise.draws_needed(len(pairs), settings.significance or noise.NOISE_LEVEL_CHANCE)
    tests = [noise.assess(it.expected, it.actual, settings.empty_share, draws) for it in comparisons]
    beyond_noise = noise.survivors([test.p_value for test in tests], settings.significance or 1)
    judged = {}
    for blank, pair, comparison, test, real in zip(
        measurable, pairs, comparisons, tests, beyond_noise, strict=True
    ):
        status, reason = _status(blank, comparison, real, settings)
        if status == "stable" and "merged" in comparison.marks and _merged_away(blank, *pair, settings):
            status, reason = "inconclusive", "merged_away"
        judged[blank.feature] = replace(
            blank,
            status=status,
            reason=reason,
            psi=comparison.psi,
            band=blank.band_of(comparison.psi),
            p_value=test.p_value,
            noise_level=test.level,
        )
    return [judged.get(blank.feature, blank) for blank in blanks]


def _status(
    verdict: Verdict, comparison: Comparison, beyond_noise: bool, settings: PsiSettings
) -> tuple[Status, Reason | None]:
    band = verdict.band_of(comparison.psi)
    if band == "stable":
        enough = min(verdict.rows, verdict.baseline_rows or 0) >= settings.min_rows
        return ("stable", None) if enough else ("inconclusive", "few_rows")
    if settings.significance is None:
        return band, None
    if not beyond_noise:
        return "inconclusive", "noise"
    if band == "critical" and comparison.psi_with_half_rows < verdict.critical:
        return "warning", "empty_bins"
    return band, None


def _merged_away(verdict: Verdict, frozen: FrozenFeature, counts: Counts, settings: PsiSettings) -> bool:
    """Merging joins an emptied range to the one that its rows moved to, which can hide any shift."""
    unmerged = compare(frozen, counts, settings.model_copy(update={"empty_bins": "smooth"}))
    return unmerged.psi_with_half_rows >= verdict.critical
