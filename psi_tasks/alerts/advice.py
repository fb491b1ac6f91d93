"""What to do about an alert. The advice follows the evidence, and goes no further."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from psi_tasks.alerts.diagnosis import Diagnosis
from psi_tasks.stability.causes.what_ifs import Spread
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.attribution import Driver
from psi_tasks.stability.drift.p_values import noise_level
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.psi import psi_with_half_rows
from psi_tasks.stability.drift.verdicts import ALERTS, Verdict
from psi_tasks.stability.outcomes.performance import Performance
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.values.names import ALL, is_among

OutcomeAdvice = Literal[
    "check_labels", "rebuild", "review", "recalibrate", "recalibrate_and_watch", "review_policy"
]
_WORST_FIRST: tuple[OutcomeAdvice, ...] = (
    "rebuild",
    "review",
    "recalibrate_and_watch",
    "recalibrate",
    "review_policy",
    "check_labels",
)


class Advice(NamedTuple):
    """The steps to take, by their names in the translations, and the group that they speak of."""

    steps: list[str]
    about: Driver | None = None


def advice_on_problems(problems: Sequence[Problem], on_outcomes: bool) -> list[str]:
    if any(problem.is_load_problem for problem in problems):
        return ["check_load"]
    return ["check_problems"] if problems or on_outcomes else []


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


def advice_on_drift(alert: Diagnosis) -> Advice:
    """First on the data, which may void the rest; then on the cause; and outcomes decide about the model."""
    driver = alert.driver
    # A feed that broke in one product may show in the whole book as a mere shift.
    fault = alert.feed_fault or next((part.feed_fault for part in alert.large_parts if part.is_broken), None)
    if fault and not (driver and driver.is_launch):
        return Advice([f"check_{fault}"])
    if alert.is_on_a_bad_load:
        return Advice(["check_load"])
    if driver and (driver.is_launch or not driver.share_now):
        return Advice(["launch" if driver.share_now else "retired"], driver)
    if "new_categories" in alert.failed_checks:
        return Advice(["check_codes"])
    population = alert.context.result.baseline.populations[alert.verdict.product]
    variables = population.score_variables or [
        name for name, other in population.features.items() if other.points
    ]
    is_in_model = alert.is_score or is_among(alert.verdict.feature, variables)
    on_cause: list[str] = [driver.kind] if driver else []
    if on_model := _from_outcomes(alert, is_in_model):
        return Advice([*on_cause, on_model], driver)
    if population.score_variables and not is_in_model:
        return Advice([*(on_cause or ["find_cause"]), "not_in_model"], driver)
    severe = ["critical" if is_in_model else "critical_if_used"] if alert.status == "critical" else []
    spread = alert.search.spread if alert.search else Spread()
    if not driver and (found := spread.concentration):
        driver = Driver("group", found.column, found.groups[0], found.share_now, found.share_now)
        on_cause = ["concentrated" if found.groups[1:] else "group"]
    return Advice([*(on_cause or ["even" if spread.is_even else "find_cause"]), *severe], driver)


def _from_outcomes(alert: Diagnosis, is_in_model: bool) -> str | None:
    verdict, context, counts = alert.verdict, alert.context, alert.sides[1]
    matured = context.risk.latest_of(verdict.product, context.months[-1].frozen_in[verdict.product])
    # Only loans that were booked since the shift began, and show it as it now is, can speak of it.
    began = str(alert.alerting_since or context.result.month)
    since = [
        result.performance
        for result in matured
        if result.performance and str(result.month) >= began and _shows(result, verdict, counts)
    ]
    frozen_in = context.months[-1].frozen_in
    parts = [name for name in frozen_in if verdict.product == ALL and not context.is_small(name)]
    of_parts = [result for name in parts for result in context.risk.latest_of(name, frozen_in[name])]
    if _holds(since, [*matured, *of_parts]):
        on_impact = [
            result.impact.status
            for result in context.risk.at_once
            if result.product == verdict.product and result.impact
        ]
        return "holds_but_riskier" if set(on_impact) & set(ALERTS) else "holds"
    found = [advice_on_outcomes(performance) for performance in since] if is_in_model else []
    return next((advice for advice in _WORST_FIRST if advice in found), None)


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
