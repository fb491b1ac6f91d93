"""Counting the outcomes of mature months, and storing them if they may replace those stored."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from psi_tasks import clock
from psi_tasks.errors import PsiError, listed
from psi_tasks.history.cohorts import CohortReading, replaces
from psi_tasks.months import EARLIEST_YEAR, Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.outcomes.evaluate import evaluated
from psi_tasks.pipeline.steps.progress import announce, observer
from psi_tasks.pipeline.steps.samples import open_outcome
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.counting.counts import PopulationCounts
from psi_tasks.stability.outcomes.splitting import cohort_of, outcome_shape
from psi_tasks.stability.values.names import ALL

Cohorts = dict[str, Cohort]


def measure_outcomes(
    state: MonitorState,
    months: Sequence[Month],
    reread: Collection[Month] = (),
    force: bool = False,
    told_with: Month | None = None,
) -> None:
    """Of these months, and of those that matured as they ended. Only `reread` are read though settled.

    A source that cannot be read is stored as such, so that the month's report still goes out and says so.
    """
    stored = state.cohorts.current() if state.config.outcomes else {}
    for name in state.config.outcomes:
        baselines = {
            month: baseline
            for month, baseline in _mature_months(state, name, months)
            if month in reread
            or not (reading := stored.get((month, name)))
            or not reading.is_settled
            or _is_redefined(state, reading, baseline)
        }
        kept = []
        for _, run in groupby(baselines, key=lambda month: baselines[month].version):
            some = list(run)
            announce(f"Counting {name}")
            for reading, counts in _read(state, name, baselines[some[0]], some):
                reading = replace(reading, forced=force and reading.month in reread, told_with=told_with)
                if not _store(state, baselines[reading.month], reading, counts):
                    kept.append(reading.month)
        if kept:
            observer.get().remark(
                f"The stored outcomes of {listed(kept)} for {name} stand: the source is now another, has "
                f"lost loans or cannot be read. To replace them: psi-monitor run --month {kept[0]} --force"
            )


def _mature_months(
    state: MonitorState, name: str, months: Sequence[Month]
) -> Iterator[tuple[Month, FrozenBaseline]]:
    config, outcome = state.config, state.config.outcomes[name]
    last_complete = Month.last_complete(clock.now(), config.zone)
    ended = [
        month
        for month in months
        if 12 * EARLIEST_YEAR + outcome.after_months <= month.ordinal and month <= last_complete
    ]
    matured = {month.shift(-outcome.after_months) for month in ended}
    own = {month for month in months if outcome.is_mature(month, last_complete)}
    for month, baseline in state.baselines_for(sorted(matured | own)).items():
        outcomes = coverage.frozen_outcomes(config, baseline, name)
        windows = [max(baseline.populations[product].monthly_rows, default="") for product in outcomes]
        # Nobody asked for the months before the monitor's own, and an undated baseline cannot tell which
        # they are.
        is_monitored = (
            month in state.history.readings() if "" in windows else any(month > last for last in windows)
        )
        if outcomes and (month in own or is_monitored):
            yield month, baseline


def _is_redefined(state: MonitorState, reading: CohortReading, baseline: FrozenBaseline) -> bool:
    before, now = (
        {
            product: population.frozen_outcomes[reading.outcome]
            for product, population in side.populations.items()
            if reading.outcome in population.frozen_outcomes
        }
        for side in (state.stored_baseline(reading.baseline_version), baseline)
    )
    return before != now


def _read(
    state: MonitorState, name: str, baseline: FrozenBaseline, months: list[Month]
) -> Iterator[tuple[CohortReading, Cohorts]]:
    config, started = state.config, clock.timestamp()
    outcomes, booked = coverage.frozen_outcomes(config, baseline, name), _booked(state)
    blank = CohortReading(
        month=months[0], outcome=name, baseline_version=baseline.version, source="", started_at=started
    )
    try:
        with open_outcome(config, config.outcomes[name], months) as (source, selection):
            blank = replace(
                blank,
                source=", ".join(filter(None, [source.description, coverage.outcome_path(config, name)])),
            )
            needed = [column for outcome in outcomes.values() for column in (outcome.column, outcome.score)]
            by_product = coverage.product_column(config, baseline) if outcomes.keys() - {ALL} else None
            source.names.require(dict.fromkeys(filter(None, [*needed, by_product])))
            present = source.names.present(baseline.columns)
            shapes = {
                product: outcome_shape(
                    baseline.populations[product], outcome, present & outcome.cohort.features.keys()
                )
                for product, outcome in outcomes.items()
            }
            if not by_product and not selection.last_day_only:
                selection = replace(selection, product_column=None)
            periods, census = source.count(selection, shapes)
    except PsiError as error:
        for month in months:
            yield replace(blank, month=month, failure=str(error)), dict.fromkeys(outcomes, Cohort(0))
        return
    for month, period, counts in zip(months, selection.periods, periods, strict=True):
        try:
            coverage.require_one_row_per_loan(source.description, census, period)
        except PsiError as error:
            yield replace(blank, month=month, failure=str(error)), dict.fromkeys(outcomes, Cohort(0))
            continue
        cohorts = {
            product: cohort_of(
                baseline.populations[product],
                outcome,
                counts.get(product, PopulationCounts(0)),
                booked.get(month, {}).get(product, 0),
            )
            for product, outcome in outcomes.items()
        }
        yield (
            replace(blank, month=month),
            {product: cohort for product, cohort in cohorts.items() if cohort.rows or product == ALL},
        )


def _booked(state: MonitorState) -> dict[Month, Mapping[str, int]]:
    """A loan that has since left the table is an unknown outcome, and not one loan fewer."""
    return {
        month: evaluation.measurement.population_rows
        for month, evaluation in state.history.evaluations().items()
        if evaluation.is_settled and evaluation.measurement.scope != "live_book"
    }


def _store(state: MonitorState, baseline: FrozenBaseline, read: CohortReading, counts: Cohorts) -> bool:
    """False if the stored cohort stands though this one differs."""
    read = evaluated(state.config, baseline, read, counts)
    with state.database.writing():
        stored = [reading for reading in state.cohorts.readings().values() if reading.key == read.key]
        is_redefined = bool(stored) and _is_redefined(state, stored[-1], baseline)
        if (
            stored
            and not is_redefined
            and stored[-1].failure == read.failure
            and state.cohorts.counts(stored[-1].id) == counts
        ):
            return True
        if not replaces(stored, read, is_redefined=is_redefined):
            return False
        state.keep_baseline(baseline)
        told_with = read.told_with or (stored[-1].told_with if stored else None)
        state.cohorts.add(replace(read, told_with=told_with), counts)
    return True
