"""One pass over an outcome's source."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.errors import PsiError
from psi_tasks.history.cohorts import CohortReading
from psi_tasks.months import Month, Period
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.samples import open_outcome, require_one_row_per_loan
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.sources import open_source
from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenOutcome
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.counting.counts import PopulationCounts
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.loads.check import DAYS_SHORT
from psi_tasks.stability.outcomes.splitting import cohort_of, outcome_shape
from psi_tasks.stability.values.names import ALL, lookup

Cohorts = dict[str, Cohort]
_MOST_EXTRA_ROWS = 1.1


class Reference(NamedTuple):
    """What a month's outcomes are held against."""

    baseline: FrozenBaseline
    outcomes: dict[str, FrozenOutcome]
    """By population."""


def scan_cohorts(
    state: MonitorState, name: str, reference: Reference, months: list[Month]
) -> Iterator[tuple[CohortReading, Cohorts]]:
    config, (baseline, outcomes) = state.config, reference
    blank = CohortReading(
        month=months[0],
        outcome=name,
        baseline_version=baseline.version,
        source="",
        started_at=clock.timestamp(),
    )
    nothing = dict.fromkeys(outcomes, Cohort(0))
    try:
        booked = _booked(state, months, config.outcomes[name].has_own_source)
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
            if not by_product:
                selection = selection.without_products()
            periods, census = source.count(selection, shapes)
    except PsiError as error:
        yield from ((replace(blank, month=month, failure=str(error)), nothing) for month in months)
        return
    for month, period, counts in zip(months, selection.periods, periods, strict=True):
        try:
            require_one_row_per_loan(source.description, census, period)
            _require_a_whole_load(reference, census, period, booked.get(month, {}).get(ALL, 0))
        except PsiError as error:
            yield replace(blank, month=month, failure=str(error)), nothing
            continue
        cohorts = {
            product: cohort_of(
                baseline.populations[product],
                outcome,
                counts.get(product, PopulationCounts(0)),
                lookup(booked.get(month, {}), product) or 0,
            )
            for product, outcome in outcomes.items()
        }
        yield (
            replace(blank, month=month),
            {product: cohort for product, cohort in cohorts.items() if cohort.rows or product == ALL},
        )


def _require_a_whole_load(reference: Reference, census: Census, period: Period, booked: int) -> None:
    largest = max(reference.outcomes, key=lambda product: reference.outcomes[product].cohort.rows)
    population, rows = reference.baseline.populations[largest], census.rows(period)[ALL]
    if census.is_snapshot:
        if (census.facts(period).days_short or 0) > (population.days_short or 0) + DAYS_SHORT:
            raise PsiError(f"The snapshots of {period} stop early, so its outcomes are not yet complete.")
    # The baseline shows how many rows the source has for each that the warehouse has.
    elif (
        booked
        and rows > _MOST_EXTRA_ROWS * booked * reference.outcomes[largest].cohort.rows / population.rows
    ):
        raise PsiError(
            f"There are {rows:,} rows of {period}, but {booked:,} loans were booked. Check for a double "
            "load, or run that month again if its loans arrived late."
        )


def _booked(state: MonitorState, months: list[Month], has_own_source: bool) -> dict[Month, dict[str, int]]:
    """The most that each month has held.

    A loan that has left since is an unknown outcome, and not one loan fewer.
    """
    config = state.config
    if coverage.scope(config) == "live_book":
        return {}
    sound = {
        evaluation.measurement.id
        for evaluation in state.history.all_evaluations().values()
        if evaluation.is_settled
    }
    booked: dict[Month, dict[str, int]] = {}
    for reading in state.history.all_readings():
        month, rows = reading.measurement.month, reading.measurement.population_rows
        if reading.forced:
            booked.pop(month, None)
        if (
            reading.measurement.id in sound
            and not reading.refusal
            and rows[ALL] >= booked.get(month, rows)[ALL]
        ):
            booked[month] = rows
    if has_own_source and (unmeasured := [month for month in months if month not in booked]):
        with open_source(config.warehouse) as source:
            census = source.census(coverage.warehouse_selection(config, unmeasured).without_ids())
        booked |= {month: census.rows(month) for month in unmeasured}
    return booked
