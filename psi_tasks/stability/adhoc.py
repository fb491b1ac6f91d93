"""Freezing and comparing with no config and no history: the core of the Python API and of `compare`."""

from collections.abc import Collection, Mapping
from functools import partial

from psi_tasks import clock
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline.fit import Notes, freeze_populations
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.baseline.profile import Profile, Reader
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import find_problems
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import evaluate
from psi_tasks.stability.settings import PsiSettings, Thresholds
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


def _count(read: Reader, product_column: str | None, shapes: Mapping[str, Shape]) -> list[PeriodCounts]:
    accumulator = CountAccumulator(shapes, 1, product_column)
    accumulator.fill(read(accumulator.columns))
    return accumulator.totals()
