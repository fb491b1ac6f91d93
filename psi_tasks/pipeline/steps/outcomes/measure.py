"""Counting the outcomes of mature months, and storing them if they may replace those stored."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from psi_tasks.errors import listed
from psi_tasks.history.cohorts import CohortReading, replaces
from psi_tasks.months import EARLIEST_YEAR, Month
from psi_tasks.pipeline.steps.outcomes.definitions import outcomes_for
from psi_tasks.pipeline.steps.outcomes.evaluate import evaluated
from psi_tasks.pipeline.steps.outcomes.scan import Cohorts, Reference, scan_cohorts
from psi_tasks.pipeline.steps.progress import announce, observer
from psi_tasks.pipeline.steps.state import MonitorState


def measure_outcomes(
    state: MonitorState,
    months: Sequence[Month],
    reread: Collection[Month],
    force: bool,
    told_with: Month | None,
) -> None:
    """Of these months, and of those that matured as they ended. Only `reread` are read though settled.

    A source that cannot be read is stored as such, so that the month's report still goes out and says so.
    """
    stored = state.cohorts.current() if state.config.outcomes else {}
    for name in state.config.outcomes:
        references = {
            month: reference
            for month, reference in _mature_months(state, name, months)
            if month in reread
            or not (reading := stored.get((month, name)))
            or not reading.is_settled
            or _is_redefined(state, reading, reference)
        }
        kept = []
        for _, run in groupby(
            references,
            key=lambda month: (references[month].baseline.version, list(references[month].outcomes)),
        ):
            some = list(run)
            announce(f"Counting {name}")
            for reading, counts in scan_cohorts(state, name, references[some[0]], some):
                reading = replace(reading, forced=force and reading.month in reread, told_with=told_with)
                if not _store(state, references[reading.month], reading, counts):
                    kept.append(reading.month)
        if kept:
            observer.get().remark(
                f"The stored outcomes of {listed(kept)} for {name} stand: the source is now another, has "
                f"lost loans or cannot be read. `psi-monitor run --month {kept[0]} --force` replaces them, "
                "and that month's PSI too, so use it only while the warehouse still has the month."
            )


def _mature_months(
    state: MonitorState, name: str, months: Sequence[Month]
) -> Iterator[tuple[Month, Reference]]:
    config, outcome, measured = state.config, state.config.outcomes[name], state.history.readings()
    last_complete = config.last_complete_month()
    earliest = 12 * EARLIEST_YEAR + outcome.after_months
    matured = {
        month.shift(-outcome.after_months)
        for month in months
        if earliest <= month.ordinal <= last_complete.ordinal
    }
    own = {month for month in months if outcome.is_mature(month, last_complete)}
    for month, in_force in state.baselines_for(sorted(matured | own)).items():
        baseline, frozen = outcomes_for(config, in_force, state.baseline_files)
        last_months = [
            max(baseline.populations[product].monthly_rows, default=None) for product in frozen[name]
        ]
        # Nobody asked for the months before the monitor's own.
        is_monitored = any(month > last if last else month in measured for last in last_months)
        if frozen[name] and (month in own or is_monitored):
            yield month, Reference(baseline, frozen[name])


def _is_redefined(state: MonitorState, reading: CohortReading, reference: Reference) -> bool:
    before = state.stored_baseline(reading.baseline_version).populations
    return any(
        product not in before or before[product].frozen_outcomes.get(reading.outcome) != outcome
        for product, outcome in reference.outcomes.items()
    )


def _store(state: MonitorState, reference: Reference, read: CohortReading, counts: Cohorts) -> bool:
    """False if the stored cohort stands though this one differs."""
    read = evaluated(state.config, reference.baseline, read, counts)
    with state.database.writing():
        stored = [reading for reading in state.cohorts.readings().values() if reading.key == read.key]
        is_redefined = bool(stored) and _is_redefined(state, stored[-1], reference)
        if (
            stored
            and not is_redefined
            and stored[-1].failure == read.failure
            and state.cohorts.counts(stored[-1].id) == counts
        ):
            return True
        if not replaces(stored, read, is_redefined=is_redefined):
            return False
        state.keep_baseline(reference.baseline)
        told_with = read.told_with or (stored[-1].told_with if stored else None)
        state.cohorts.add(replace(read, told_with=told_with), counts)
    return True
