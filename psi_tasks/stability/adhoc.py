"""Freezing and comparing with no config and no history: the core of the Python API and of `compare`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from psi_tasks import clock
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline.fit import Notes, freeze_populations
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import find_problems
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import evaluate
from psi_tasks.stability.outcomes.fit import LabelledSample, fit_outcome
from psi_tasks.stability.outcomes.impact import evaluate_impacts
from psi_tasks.stability.outcomes.performance import evaluate_cohorts
from psi_tasks.stability.outcomes.records import OutcomeResult, results_at_once
from psi_tasks.stability.outcomes.splitting import cohort_of, outcome_shape
from psi_tasks.stability.settings import OutcomeSpec, PsiSettings, Thresholds
from psi_tasks.stability.values.batch import Reader
from psi_tasks.stability.values.columns import ColumnNames
from psi_tasks.stability.values.names import ALL
from psi_tasks.version import __version__


def freeze_rows(profile: Profile, read: Reader, source: str, notes: Notes) -> FrozenBaseline:
    profile.fill(read)
    if not profile.rows:
        raise InputError(f"The baseline ({source}) has no rows, so there is nothing to learn bins from.")
    populations, _ = freeze_populations(
        profile, [], partial(_count, read, profile.binning_plan.product_column), notes
    )
    return FrozenBaseline(
        name="baseline",
        frozen_at=clock.second(),
        source=source,
        code_version=__version__,
        product_column=profile.binning_plan.product_column,
        populations=populations,
    )


def compare_rows(
    baseline: FrozenBaseline,
    read: Reader,
    columns: Collection[str],
    thresholds: Thresholds,
    settings: PsiSettings,
    source: str = "",
    range_exempt: Collection[str] = (),
) -> Result:
    """`columns` are those of the baseline that the data has."""
    if baseline.product_column and baseline.product_column not in columns:
        raise InputError(f"The baseline is by product, so the data needs '{baseline.product_column}'.")
    shapes = {
        name: population.shape(population.features, columns)
        for name, population in baseline.populations.items()
    }
    [counts] = _count(read, baseline.product_column, shapes)
    monitored = {name: list(population.features) for name, population in baseline.populations.items()}
    general = [name for name in monitored.get(ALL, []) if name != baseline.product_column]
    monitored |= {name: general for name in counts if name not in monitored and name != ALL}
    verdicts = evaluate(
        baseline, counts, monitored, thresholds, settings, dict.fromkeys(monitored, range_exempt)
    )
    return Result(
        baseline=baseline,
        counts=counts,
        settings=settings,
        verdicts=verdicts,
        problems=find_problems(baseline, counts, verdicts),
        source=source,
        measured_at=clock.second(),
        code_version=__version__,
    )


def with_outcomes_of_rows(
    baseline: FrozenBaseline, binning_plan: BinningPlan, outcomes: Mapping[str, OutcomeSpec], read: Reader
) -> FrozenBaseline:
    """`read` gives the rows that the baseline was frozen from."""
    populations, column = baseline.populations, baseline.product_column
    sample = LabelledSample(baseline.columns, column, read, lambda shapes: _count(read, column, shapes)[0])
    for name, spec in outcomes.items():
        scores = {product: binning_plan.score_of(product) for product in populations}
        fitted = fit_outcome(name, spec, populations, scores, sample)
        populations = {
            product: populations[product].with_outcome(name, fitted.get(product)) for product in populations
        }
    return replace(baseline, populations=populations)


def outcomes_of_rows(
    result: Result, read: Reader, columns: ColumnNames, thresholds: Thresholds
) -> list[OutcomeResult]:
    """`read` gives the rows of the result. Those that have an outcome's column are taken as mature."""
    baseline, settings = result.baseline, result.settings
    names = {
        product: list(population.frozen_outcomes) for product, population in baseline.populations.items()
    }
    impacts = evaluate_impacts(baseline, names, result.counts, result.problems, thresholds, settings)
    found = {
        (early.product, early.name): early for early in results_at_once(result, baseline, names, impacts)
    }
    every_name, present = dict.fromkeys(name for _, name in found), columns.present(baseline.columns)
    for name in every_name:
        mature = {
            product: early
            for (product, of), early in found.items()
            if of == name and early.outcome.column in columns
        }
        outcomes = {product: early.outcome for product, early in mature.items()}
        if not mature:
            continue
        columns.require(filter(None, (outcome.score for outcome in outcomes.values())))
        shapes = {
            product: outcome_shape(early.population, early.outcome, present)
            for product, early in mature.items()
        }
        [counts] = _count(read, baseline.product_column, shapes)
        cohorts = {
            product: cohort_of(early.population, early.outcome, counts[product])
            for product, early in mature.items()
        }
        for performance in evaluate_cohorts(outcomes, cohorts, thresholds, settings, len(every_name)):
            product = performance.product
            found[product, name] = replace(mature[product], performance=performance, cohort=cohorts[product])
    return list(found.values())


def _count(read: Reader, product_column: str | None, shapes: Mapping[str, Shape]) -> list[PeriodCounts]:
    accumulator = CountAccumulator(shapes, 1, product_column)
    accumulator.fill(read)
    return accumulator.totals()
