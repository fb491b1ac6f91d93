"""From a baseline, counts and settings to verdicts: the one function behind every interface."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenFeature, Population
from psi_tasks.stability.counting.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.drift import p_values
from psi_tasks.stability.drift.all_categories import least_p_value
from psi_tasks.stability.drift.checks import Check, Failure, failures
from psi_tasks.stability.drift.psi import Comparison, compare_with_baseline
from psi_tasks.stability.drift.significance import Decision, PValues, beyond_noise, draws_needed
from psi_tasks.stability.settings import PsiSettings, Thresholds
from psi_tasks.stability.values.names import is_among, lookup

Band = Literal["stable", "warning", "critical"]
Status = Literal[Band, "inconclusive", "no_data", "no_baseline", "error"]
Reason = Literal[
    Check, "noise", "few_rows", "empty_bins", "merged_away", "null_baseline", "absent", "retyped", "unfrozen"
]

ALERTS = ("warning", "critical")
SEVERITY: dict[str, int] = {"stable": 0, "warning": 1, "critical": 2}
_MORE_DRAWS = 4


def band_of(figure: float, warning: float, critical: float) -> Band:
    return "critical" if figure >= critical else "warning" if figure >= warning else "stable"


@dataclass(frozen=True, slots=True)
class Verdict:
    """The PSI and status of one feature in one product."""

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
        return band_of(psi, self.warning, self.critical)


@dataclass
class _Candidate:
    """A result with its figures, waiting for the correction across the month."""

    blank: Verdict
    frozen: FrozenFeature
    counts: Counts
    comparison: Comparison
    failures: list[Failure]
    test: p_values.PearsonTest
    least_p_value: float

    @property
    def p_value(self) -> float:
        return max(self.test.p_value, self.least_p_value)

    @property
    def needs_more_draws(self) -> bool:
        return self.band != "stable" and not self.test.is_final and self.test.p_value > self.least_p_value

    @property
    def band(self) -> Band:
        return self.blank.band_of(self.comparison.psi)

    @property
    def evidence(self) -> PValues:
        of_checks = min((failure.p_value for failure in self.failures), default=1.0)
        return PValues(self.p_value, self.band != "stable", of_checks)


def evaluate(
    baseline: FrozenBaseline,
    counts: PeriodCounts,
    monitored: Mapping[str, Sequence[str]],
    thresholds: Thresholds,
    settings: PsiSettings,
    range_exempt: Mapping[str, Collection[str]] | None = None,
) -> list[Verdict]:
    """A verdict for each watched population and feature. `range_exempt` lists features by population."""
    verdicts, measured = {}, []
    for product, features in monitored.items():
        population, counted = baseline.populations.get(product), counts.get(product, PopulationCounts(0))
        exempt = lookup(range_exempt or {}, product) or ()
        for name in features:
            blank = verdicts[product, name] = _blank(product, name, population, counted, thresholds)
            if population and blank.status == "error" and not blank.reason:
                sides = population.features[name], counted.features[name]
                measured.append(_measure(blank, *sides, settings, not is_among(name, exempt)))
    for result, decision in zip(measured, _decide(measured, settings), strict=True):
        status, reason = _status(result, decision, settings)
        verdicts[result.blank.product, result.blank.feature] = replace(
            result.blank,
            status=status,
            reason=reason,
            psi=result.comparison.psi,
            band=result.band,
            p_value=result.p_value,
            noise_level=result.test.level,
        )
    return list(verdicts.values())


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


def _measure(
    blank: Verdict, frozen: FrozenFeature, counts: Counts, settings: PsiSettings, range_check: bool
) -> _Candidate:
    lines = compare_with_baseline(frozen, counts, settings)
    test = p_values.assess(lines.expected, lines.actual, settings.empty_share, p_values.DRAWS_PER_ROUND)
    failed = failures(frozen, counts, blank.warning, range_check)
    return _Candidate(blank, frozen, counts, lines, failed, test, least_p_value(frozen, counts))


def _decide(results: Sequence[_Candidate], settings: PsiSettings) -> list[Decision]:
    """More draws go only to results that could still alert. The more of them do, the fewer each needs."""
    draws, most_draws = p_values.DRAWS_PER_ROUND, draws_needed(len(results), settings.significance)
    while True:
        decisions = beyond_noise([result.evidence for result in results], settings.significance)
        undecided = [
            result
            for result, decision in zip(results, decisions, strict=True)
            if result.needs_more_draws and not decision.psi
        ]
        if not undecided or draws >= most_draws:
            return decisions
        draws = min(_MORE_DRAWS * draws, most_draws)
        for result in undecided:
            lines = result.comparison
            result.test = p_values.assess(lines.expected, lines.actual, settings.empty_share, draws)


def _status(result: _Candidate, decision: Decision, settings: PsiSettings) -> tuple[Status, Reason | None]:
    blank, comparison = result.blank, result.comparison
    if decision.psi:
        rests_on_empty_bins = result.band == "critical" and comparison.psi_with_half_rows < blank.critical
        return (
            ("warning", "empty_bins")
            if rests_on_empty_bins and settings.significance
            else (result.band, None)
        )
    # The checks that fail beyond noise when taken alone.
    failed = [
        failure.check
        for failure in result.failures
        if beyond_noise([PValues(checks=failure.p_value)], settings.significance)[0].checks
    ]
    if decision.checks:
        return "warning", failed[0]
    if result.band != "stable" or failed:
        return "inconclusive", "noise"
    if result.frozen.counts.is_all_null:
        return "inconclusive", "null_baseline"
    if min(blank.rows, blank.baseline_rows or 0) < settings.min_rows:
        return "inconclusive", "few_rows"
    if "merged" in comparison.marks and _merged_away(blank, result.frozen, result.counts, settings):
        return "inconclusive", "merged_away"
    return "stable", None


def _merged_away(verdict: Verdict, frozen: FrozenFeature, counts: Counts, settings: PsiSettings) -> bool:
    """Merging joins an emptied range to the one that its rows moved to, which can hide any shift."""
    unmerged = compare_with_baseline(frozen, counts, settings.model_copy(update={"empty_bins": "smooth"}))
    return unmerged.psi_with_half_rows >= verdict.warning
