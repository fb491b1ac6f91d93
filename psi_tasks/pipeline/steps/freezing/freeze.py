"""Writing a baseline version, and bringing back one that was lost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.config.references import unknown_products
from psi_tasks.config.validation import at
from psi_tasks.disk import write_whole
from psi_tasks.errors import InputError, PsiError, listed, suggest
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.freezing.additions import with_dimensions, with_outcomes
from psi_tasks.pipeline.steps.freezing.modelling import Fitted, fit
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.frozen import FrozenBaseline, Population
from psi_tasks.stability.drift.steadiness import MonthAgainstWhole, steadiness
from psi_tasks.stability.values.names import ALL, is_among, match_key
from psi_tasks.version import __version__

_MONTHS_AHEAD = 24


@dataclass(frozen=True)
class Frozen:
    """A baseline that has just been written, with what was noticed on the way."""

    path: Path
    baseline: FrozenBaseline
    notes: list[str]
    months: list[MonthAgainstWhole]


class FreezeOptions(NamedTuple):
    """The options of one freeze."""

    new_version: bool
    effective: Month | None
    products: Sequence[str]
    reason: str | None
    approved_by: str | None
    dry_run: bool


def freeze(state: MonitorState, request: FreezeOptions) -> Frozen:
    config, notes, products = state.config, Notes(), request.products
    if request.dry_run:
        previous = state.baseline_files[-1] if state.baseline_files else None
    else:
        previous = _previous(state, request.new_version, request.effective, products)
    version = previous.version + 1 if previous else 1
    fitted = fit(config, notes)
    renewed = with_outcomes(config, _renewed(fitted, products, version), fitted.product_column, notes)
    baseline = FrozenBaseline(
        name=config.name,
        version=version,
        effective=request.effective,
        frozen_at=clock.second(),
        source=fitted.source,
        reason=request.reason,
        approved_by=request.approved_by,
        code_version=__version__,
        product_column=fitted.product_column,
        populations=_merged(previous, renewed) if previous and products else renewed,
    )
    for unknown in unknown_products(config, baseline.products) if baseline.products else []:
        notes.add(at(unknown.place, unknown.complaint))
    if previous and ALL not in renewed and not all(is_among(name, previous.populations) for name in renewed):
        notes.add(
            f"{ALL} keeps its baseline, so its product mix will alert. Renew it with --product '{ALL}'."
        )
    if not request.dry_run:
        write_whole(config.baseline_path(version), _document(state, baseline), overwrite=False)
        state.forget_baseline_files()
    months = steadiness(renewed, fitted.periods, config.thresholds, config.psi)
    return Frozen(config.baseline_path(version), baseline, list(notes), months)


def add_to_baseline(state: MonitorState) -> Frozen:
    """A version with the latest one's bins and months, and the config's outcomes and dimensions."""
    config, notes = state.config, Notes()
    if not state.baseline_files:
        raise InputError("There is no baseline to add to. Run `psi-monitor freeze` without that option.")
    previous = state.baseline_files[-1]
    product_column = coverage.product_column(config, previous)
    populations = with_dimensions(config, previous.populations, product_column, notes)
    populations = with_outcomes(config, populations, product_column, notes)
    if populations == previous.populations:
        why = list(notes) or ["The baseline has every outcome and dimension of the config."]
        raise InputError(" ".join(["Nothing was added.", *why]))
    baseline = replace(
        previous, version=previous.version + 1, code_version=__version__, populations=populations
    )
    path = config.baseline_path(baseline.version)
    write_whole(path, _document(state, baseline), overwrite=False)
    state.forget_baseline_files()
    return Frozen(path, baseline, list(notes), [])


def restore(state: MonitorState) -> list[Path]:
    """A differing file is set aside."""
    restored = []
    for known in state.history.known_baselines():
        path = state.config.baseline_path(known.version)
        if _hash_of(path) != known.hash:
            if path.exists():
                aside = path.with_name(f"{path.name}.replaced-{clock.second()[:19].replace(':', '')}")
                write_whole(aside, path.read_bytes(), overwrite=False)
            write_whole(path, state.history.baseline_document(known.version))
            restored.append(path)
    state.forget_baseline_files()
    return restored


def _hash_of(path: Path) -> str | None:
    try:
        return FrozenBaseline.read(path).hash
    except PsiError:
        return None


def _previous(
    state: MonitorState, new_version: bool, effective: Month | None, products: Sequence[str]
) -> FrozenBaseline | None:
    if not state.baseline_files:
        if new_version or effective or products:
            raise InputError("There is no baseline to renew. Run `psi-monitor freeze` without those options.")
        return None
    previous = state.baseline_files[-1]
    if not (new_version and effective):
        raise InputError(
            f"{state.config.baseline_path(previous.version)} is frozen, and is never overwritten. "
            "To renew it, give both options: `psi-monitor freeze --new-version --effective YYYY-MM`."
        )
    if effective > Month(clock.second()[:7]).shift(_MONTHS_AHEAD):
        raise InputError(f"{effective} is more than {_MONTHS_AHEAD} months ahead. Check --effective.")
    if effective < (previous.effective or ""):
        raise InputError(
            f"Version {previous.version} takes effect in {previous.effective}. Give that month or later."
        )
    return previous


def _renewed(fitted: Fitted, products: Sequence[str], version: int) -> dict[str, Population]:
    for product in products:
        if not is_among(product, fitted.populations):
            hint = suggest(product, fitted.populations) or f" It has {listed(fitted.populations)}."
            raise InputError(
                f"The baseline's sample has no product '{product}'.{hint} "
                "For a new one, move `baseline.start` and `baseline.end`."
            )
    return {
        name: replace(population, frozen_in=version)
        for name, population in fitted.populations.items()
        if not products or is_among(name, products)
    }


def _merged(previous: FrozenBaseline, renewed: dict[str, Population]) -> dict[str, Population]:
    spelt_before = {match_key(name): name for name in previous.populations}
    return previous.populations | {
        spelt_before.get(match_key(name), name): population for name, population in renewed.items()
    }


def _document(state: MonitorState, baseline: FrozenBaseline) -> str:
    """A version number that stored results refer to cannot be given to other bins."""
    if baseline.version not in [known.version for known in state.history.known_baselines()]:
        return baseline.to_json()
    stored = state.history.baseline(baseline.version)
    if (stored.populations, stored.effective) != (baseline.populations, baseline.effective):
        raise PsiError(
            f"History holds results of another version {baseline.version}, whose file is missing. "
            "Bring it back with `psi-monitor freeze --restore` and renew it, or use a new `name`."
        )
    return state.history.baseline_document(baseline.version)
