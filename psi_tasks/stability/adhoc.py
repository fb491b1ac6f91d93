"""Freezing and comparing with no config and no history: the core of the Python API and of `compare`."""

from collections.abc import Collection
from datetime import UTC, datetime

from psi_tasks import __version__
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline import FrozenBaseline
from psi_tasks.stability.learning import Notes, freeze_populations
from psi_tasks.stability.ledger import Ledger
from psi_tasks.stability.names import ALL
from psi_tasks.stability.problems import find_problems
from psi_tasks.stability.profile import Profile, Reader
from psi_tasks.stability.results import Result
from psi_tasks.stability.settings import PsiSettings, Thresholds
from psi_tasks.stability.verdicts import judge


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def freeze_rows(profile: Profile, read: Reader, source: str, notes: Notes) -> FrozenBaseline:
    profile.fill(read)
    if not profile.rows:
        raise InputError(f"The baseline ({source}) has no rows, so there is nothing to learn bins from.")
    populations, _ = freeze_populations(profile, [], lambda ledger: ledger.fill(read(ledger.columns)), notes)
    return FrozenBaseline(
        name="baseline",
        frozen_at=now(),
        source=source,
        code_version=__version__,
        product_column=profile.recipe.product_column,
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
    shapes = {name: it.shape(it.features, columns) for name, it in baseline.populations.items()}
    ledger = Ledger(shapes, 1, baseline.product_column)
    ledger.fill(read(ledger.columns))
    [counts] = ledger.totals()
    watched = {name: list(population.features) for name, population in baseline.populations.items()}
    general = [name for name in watched.get(ALL, []) if name != baseline.product_column]
    watched |= {name: general for name in counts if name not in watched and name != ALL}
    verdicts = judge(baseline, counts, watched, thresholds, settings, dict.fromkeys(watched, range_exempt))
    return Result(
        baseline=baseline,
        counts=counts,
        settings=settings,
        verdicts=verdicts,
        problems=find_problems(baseline, counts, verdicts),
        source=source,
        measured_at=now(),
        code_version=__version__,
    )
