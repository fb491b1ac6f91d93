"""Writing a baseline version, and bringing back one that was lost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from psi_tasks import __version__
from psi_tasks.config.load import ConfigFile
from psi_tasks.config.references import unknown_products
from psi_tasks.config.validation import at
from psi_tasks.disk import write_whole
from psi_tasks.errors import InputError, PsiError, listed, suggest
from psi_tasks.months import Month
from psi_tasks.pipeline.modelling import Learned, learn
from psi_tasks.pipeline.monitor import Monitor, open_monitor
from psi_tasks.stability.adhoc import now
from psi_tasks.stability.baseline import FrozenBaseline, Population
from psi_tasks.stability.learning import Notes
from psi_tasks.stability.names import ALL, is_among, match_key
from psi_tasks.stability.steadiness import MonthAgainstWhole, steadiness

_MONTHS_AHEAD = 24


@dataclass(frozen=True)
class Frozen:
    path: Path
    baseline: FrozenBaseline
    notes: list[str]
    months: list[MonthAgainstWhole]


def freeze(
    config_file: ConfigFile,
    *,
    new_version: bool = False,
    effective: str | int | None = None,
    products: Sequence[str] = (),
    reason: str | None = None,
    approved_by: str | None = None,
) -> Frozen:
    """`products` renews only those; the other populations are carried over as they are."""
    with open_monitor(config_file) as monitor:
        config, notes = monitor.config, Notes()
        from_month = None if effective is None else Month(effective)
        previous = _previous(monitor, new_version, from_month, products)
        version = previous.version + 1 if previous else 1
        learned = learn(config, notes)
        renewed = _renewed(learned, products, version)
        baseline = FrozenBaseline(
            name=config.name,
            version=version,
            effective=from_month,
            frozen_at=now(),
            source=learned.source,
            reason=reason,
            approved_by=approved_by,
            code_version=__version__,
            product_column=learned.product_column,
            populations=_merged(previous, renewed) if previous and products else renewed,
        )
        baseline = _as_history_has_it(monitor, baseline)
        for unknown in unknown_products(config, baseline.products) if baseline.products else []:
            notes.add(at(unknown.place, unknown.complaint))
        if previous and ALL not in renewed and not all(is_among(it, previous.populations) for it in renewed):
            notes.add(
                f"{ALL} keeps its baseline, so its product mix will alert. Renew it with --product '{ALL}'."
            )
        write_whole(monitor.config.baseline_path(version), baseline.to_json(), overwrite=False)
        months = steadiness(renewed, learned.periods, config.thresholds, config.psi)
        return Frozen(monitor.config.baseline_path(version), baseline, list(notes), months)


def restore(config_file: ConfigFile) -> list[Path]:
    """Write history's copy of each baseline whose file is missing. A differing file is set aside."""
    with open_monitor(config_file) as monitor:
        restored = []
        for known in monitor.history.known_baselines():
            path = monitor.config.baseline_path(known.version)
            if _hash_of(path) != known.hash:
                if path.exists():
                    aside = path.with_name(f"{path.name}.replaced-{now()[:19].replace(':', '')}")
                    write_whole(aside, path.read_bytes(), overwrite=False)
                write_whole(path, monitor.history.baseline_document(known.version))
                restored.append(path)
        return restored


def _hash_of(path: Path) -> str | None:
    try:
        return FrozenBaseline.read(path).hash
    except PsiError:
        return None


def _previous(
    monitor: Monitor, new_version: bool, effective: Month | None, products: Sequence[str]
) -> FrozenBaseline | None:
    if not monitor.baseline_files:
        if new_version or effective or products:
            raise InputError("There is no baseline to renew. Run `psi-monitor freeze` without those options.")
        return None
    previous = monitor.baseline_files[-1]
    if not (new_version and effective):
        raise InputError(
            f"{monitor.config.baseline_path(previous.version)} is frozen, and is never overwritten. "
            "To renew it, give both options: `psi-monitor freeze --new-version --effective YYYY-MM`."
        )
    if effective > Month(now()[:7]).shift(_MONTHS_AHEAD):
        raise InputError(f"{effective} is more than {_MONTHS_AHEAD} months ahead. Check --effective.")
    if effective < (previous.effective or ""):
        raise InputError(
            f"Version {previous.version} takes effect in {previous.effective}. Give that month or later."
        )
    return previous


def _renewed(learned: Learned, products: Sequence[str], version: int) -> dict[str, Population]:
    for product in products:
        if not is_among(product, learned.populations):
            hint = suggest(product, learned.populations) or f" It has {listed(learned.populations)}."
            raise InputError(
                f"The baseline's sample has no product '{product}'.{hint} "
                "For a new one, move `baseline.start` and `baseline.end`."
            )
    return {
        name: replace(population, frozen_in=version)
        for name, population in learned.populations.items()
        if not products or is_among(name, products)
    }


def _merged(previous: FrozenBaseline, renewed: dict[str, Population]) -> dict[str, Population]:
    spelt_before = {match_key(name): name for name in previous.populations}
    return previous.populations | {
        spelt_before.get(match_key(name), name): it for name, it in renewed.items()
    }


def _as_history_has_it(monitor: Monitor, baseline: FrozenBaseline) -> FrozenBaseline:
    """A version number that stored results refer to cannot be given to other bins."""
    if baseline.version not in [known.version for known in monitor.history.known_baselines()]:
        return baseline
    stored = monitor.history.baseline(baseline.version)
    if (stored.populations, stored.effective) != (baseline.populations, baseline.effective):
        raise PsiError(
            f"History holds results of another version {baseline.version}, whose file is missing. "
            "Bring it back with `psi-monitor freeze --restore` and renew it, or use a new `name`."
        )
    return stored
