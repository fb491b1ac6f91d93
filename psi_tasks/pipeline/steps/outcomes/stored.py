"""Stored outcomes, put back together for people to read."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from psi_tasks.alerts.risk import Risk
from psi_tasks.history.cohorts import CohortKey, CohortReading, current_cohorts
from psi_tasks.history.records import Evaluation
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.outcomes.records import OutcomeResult, results_at_once

_TREND_COHORTS = 24


class StoredOutcomes:
    """The cohorts that were current at the last `refresh`."""

    def __init__(self, state: MonitorState) -> None:
        self._state = state
        self._counts = lru_cache(maxsize=_TREND_COHORTS)(state.cohorts.counts)
        self._by_id: dict[int, CohortReading] = {}
        self._current: dict[CohortKey, CohortReading] = {}

    def refresh(self) -> bool:
        """Whether anything has changed."""
        before, self._by_id = self._by_id, self._state.cohorts.readings()
        self._current = current_cohorts(self._by_id.values())
        return before.keys() != self._by_id.keys()

    def months(self) -> set[Month]:
        return {month for month, _ in self._current}

    def inputs_of(self, month: Month) -> list[object]:
        """What its own outcomes depend on, apart from its evaluation."""
        config = self._state.config
        last_complete = config.last_complete_month()
        mature = [
            name for name, outcome in config.outcomes.items() if outcome.is_mature(month, last_complete)
        ]
        return [mature, [reading.id for reading in self._current.values() if reading.month == month]]

    def told_by(self, evaluations: Iterable[Evaluation]) -> list[OutcomeResult]:
        """Oldest first, and without their counts."""
        readings = {
            self._by_id[told].key: self._by_id[told]
            for evaluation in evaluations
            for told in evaluation.risk.cohorts
        }
        return [
            matured for key in sorted(readings) for matured in self._matured(readings[key], with_counts=False)
        ]

    def risk(self, evaluation: Evaluation, result: Result) -> Risk:
        """What the month's report tells."""
        told = [self._by_id[reading_id] for reading_id in evaluation.risk.cohorts]
        trend = [
            reading
            for latest in {reading.outcome: reading for reading in told}.values()
            for reading in self._current.values()
            if reading.outcome == latest.outcome
            and 0 < latest.month.ordinal - reading.month.ordinal < _TREND_COHORTS
        ]
        return Risk(
            self._at_once(evaluation, result),
            [matured for reading in told for matured in self._matured(reading, with_counts=True)],
            [matured for reading in trend for matured in self._matured(reading, with_counts=False)],
        )

    def statuses(self, evaluation: Evaluation) -> list[tuple[str, str]]:
        """Of `risk`, by product, without the cost of any counts."""
        performances = (self._by_id[reading_id].performances for reading_id in evaluation.risk.cohorts)
        return [
            *((impact.product, impact.status) for impact in evaluation.risk.impacts),
            *((performance.product, performance.status) for some in performances for performance in some),
        ]

    def of_month(
        self, month: Month, evaluation: Evaluation | None, result: Result | None
    ) -> list[OutcomeResult]:
        """What its scores implied, and how its own loans then did."""
        config = self._state.config
        last_complete = config.last_complete_month()
        found = {}
        for early in self._at_once(evaluation, result) if evaluation and result else ():
            is_due = early.name in config.outcomes and config.outcomes[early.name].is_mature(
                month, last_complete
            )
            found[early.product, early.name] = replace(early, is_due=is_due)
        for reading in (reading for reading in self._current.values() if reading.month == month):
            outcome = config.outcomes.get(reading.outcome)
            if outcome and not outcome.is_mature(month, last_complete):  # its wait has been lengthened since
                continue
            for matured in self._matured(reading, with_counts=True):
                early = found.get((matured.product, matured.name), matured)
                if early.outcome == matured.outcome:
                    matured = replace(matured, counts=early.counts, impact=early.impact)
                found[matured.product, matured.name] = matured
        return list(found.values())

    def _at_once(self, evaluation: Evaluation, result: Result) -> list[OutcomeResult]:
        risk = evaluation.risk
        if not risk.baseline_version:
            return []
        return results_at_once(
            result, self._state.stored_baseline(risk.baseline_version), risk.outcomes, risk.impacts
        )

    def _matured(self, reading: CohortReading, *, with_counts: bool) -> Iterator[OutcomeResult]:
        populations = self._state.stored_baseline(reading.baseline_version).populations
        for performance in reading.performances:
            yield OutcomeResult(
                reading.month,
                performance.product,
                reading.outcome,
                populations[performance.product],
                performance=performance,
                cohort=self._counts(reading.id)[performance.product] if with_counts else None,
                failure=reading.failure,
            )
