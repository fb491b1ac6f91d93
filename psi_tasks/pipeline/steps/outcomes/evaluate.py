"""Judging stored outcomes by the config as it now is, and choosing those that a month's report tells of."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from psi_tasks.config.model import Config
from psi_tasks.history.cohorts import CohortKey, CohortReading
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.outcomes.definitions import frozen_outcomes
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.outcomes.performance import Performance, evaluate_cohorts


def evaluated(
    config: Config, baseline: FrozenBaseline, reading: CohortReading, counts: Mapping[str, Cohort]
) -> CohortReading:
    populations = {product: baseline.populations[product] for product in counts}
    outcomes = {
        product: population.frozen_outcomes[reading.outcome] for product, population in populations.items()
    }
    performances = evaluate_cohorts(outcomes, counts, config.thresholds, config.psi, len(config.outcomes))

    def qualified(performance: Performance) -> Performance:
        if reading.failure:
            return replace(performance, reason="unreadable")
        if performance.status == "stable" and populations[performance.product].monthly_rows.get(
            reading.month
        ):
            return replace(performance, status="inconclusive", reason="own_window")
        return performance

    return replace(reading, settings=_settings(config), performances=list(map(qualified, performances)))


def evaluate_outcomes(state: MonitorState, months: Sequence[Month]) -> None:
    """The cohorts of these months, and those that their reports tell of."""
    config = state.config
    if not config.outcomes:
        return
    with state.database.writing():
        current = state.cohorts.current()
        told = {reading_id for month in months for reading_id in cohorts_to_tell(state, current, month)}
        for reading in current.values():
            is_asked = reading.month in months or reading.id in told
            if is_asked and reading.outcome in config.outcomes and reading.settings != _settings(config):
                counts, baseline = (
                    state.cohorts.counts(reading.id),
                    state.stored_baseline(reading.baseline_version),
                )
                state.cohorts.add(evaluated(config, baseline, replace(reading, forced=False), counts), counts)


def cohorts_to_tell(
    state: MonitorState, current: Mapping[CohortKey, CohortReading], month: Month
) -> list[int]:
    """Those that matured as the month ended, its own, and any other that its run took up."""
    config = state.config
    return [
        reading.id
        for reading in current.values()
        if (outcome := config.outcomes.get(reading.outcome))
        and (month.ordinal - reading.month.ordinal in (0, outcome.after_months) or reading.told_with == month)
        and frozen_outcomes(config, state.stored_baseline(reading.baseline_version), reading.outcome)
    ]


def _settings(config: Config) -> dict[str, Any]:
    return {
        "thresholds": config.thresholds.model_dump(exclude_none=True),
        "significance": config.psi.significance,
        "min_rows": config.psi.min_rows,
        "outcomes": len(config.outcomes),
    }
