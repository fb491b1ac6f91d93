"""What to do about an alert. The advice follows the evidence, and goes no further."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from psi_tasks.alerts.assessment import Assessment
from psi_tasks.alerts.context import ReportContext
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.p_values import noise_level
from psi_tasks.stability.drift.psi import psi_with_half_rows
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict
from psi_tasks.stability.outcomes.feeds import looks_broken
from psi_tasks.stability.outcomes.performance import Performance
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.values.names import is_among

OutcomeAdvice = Literal[
    "check_labels", "rebuild", "review", "recalibrate", "recalibrate_and_watch", "review_policy"
]
DriftAdvice = Literal[
    OutcomeAdvice,
    "check_feed",
    "holds",
    "holds_but_riskier",
    "critical",
    "critical_if_used",
    "not_in_model",
    "warning",
]
_WORST_FIRST: tuple[OutcomeAdvice, ...] = ("rebuild", "review", "recalibrate_and_watch", "recalibrate")


def rank(alert: Assessment, effect_on_bad_rate: float, *, is_score: bool) -> tuple[bool, float, float, float]:
    """The score comes first, then what moves the bad rate most, and then the worst."""
    severity, psi = alert.severity
    return not is_score, -effect_on_bad_rate, -severity, -psi


def advice_on_outcomes(performance: Performance) -> OutcomeAdvice | None:
    """Recalibrating mends the level of risk. Only a new model mends its order."""
    if "low_bad_rate" in performance.faults:
        return "check_labels"
    if "gini" in performance.faults:
        return "rebuild" if performance.gini_band == "critical" else "review"
    if "bad_rate" in performance.faults:
        if not performance.gini_band:
            return "review_policy"
        return "recalibrate" if performance.gini_band == "stable" else "recalibrate_and_watch"
    return None


def advice_on_drift(alert: Assessment, context: ReportContext, *, is_score: bool) -> DriftAdvice:
    verdict, population = alert.verdict, context.result.baseline.populations[alert.verdict.product]
    frozen, counts = context.result.sides(verdict)
    if looks_broken(frozen, counts, is_score=is_score):
        return "check_feed"
    variables = population.score_variables or [
        name for name, other in population.features.items() if other.points
    ]
    is_in_model = is_score or is_among(verdict.feature, variables)
    matured = context.risk.latest_of(verdict.product, population.frozen_in)
    # Only loans that were booked since the shift began, and show it as it now is, can speak of it.
    began = str(alert.alerting_since or context.result.month)
    since = [
        result.performance
        for result in matured
        if result.performance and str(result.month) >= began and _shows(result, verdict, counts)
    ]
    if _holds(since, matured):
        on_impact = [
            result.impact.status
            for result in context.risk.at_once
            if result.product == verdict.product and result.impact
        ]
        return "holds_but_riskier" if set(on_impact) & set(ALERTS) else "holds"
    if is_in_model:
        found = [advice_on_outcomes(performance) for performance in since]
        for advice in _WORST_FIRST:
            if advice in found:
                return advice
    if population.score_variables and not is_in_model:
        return "not_in_model"
    if alert.status == "warning":
        return "warning"
    return "critical" if is_in_model else "critical_if_used"


def _shows(matured: OutcomeResult, verdict: Verdict, counts: Counts) -> bool:
    then = matured.cohort.features.get(verdict.feature) if matured.cohort else None
    if not (then and any(then.known)):
        return False
    noise = noise_level(sum(then.known), counts.rows, len(counts.bins))
    return psi_with_half_rows(np.array(then.known), np.array(counts.bins)) < verdict.warning + noise


def _holds(since: Sequence[Performance], matured: Sequence[OutcomeResult]) -> bool:
    is_in_doubt = any(
        result.performance and result.performance.status in (*ALERTS, "error") for result in matured
    )
    return not is_in_doubt and any(
        performance.status == "stable" and performance.gini for performance in since
    )
