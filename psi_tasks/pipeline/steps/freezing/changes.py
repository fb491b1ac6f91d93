"""How the config has come to differ from the baseline, which only another freeze can mend."""

from psi_tasks.config.model import Config
from psi_tasks.pipeline.steps.coverage import scope, unfrozen_dimensions
from psi_tasks.stability.baseline.frozen import FrozenBaseline, Population
from psi_tasks.stability.values.names import ALL, is_among, match_key


def changed_scope(config: Config, latest: FrozenBaseline) -> list[str]:
    """The populations that were frozen from another kind of rows than a run now counts."""
    return [
        name
        for name, population in latest.populations.items()
        if population.scope not in (None, scope(config))
    ]


def changed_window(config: Config, latest: FrozenBaseline) -> list[str]:
    """The config's first and last baseline month, if nothing was frozen on them."""
    months = config.baseline.months
    is_frozen = any(sorted(population.monthly_rows) == months for population in latest.populations.values())
    return [] if is_frozen else [f"{months[0]}..{months[-1]}" if months else "-"]


def changed_binning(config: Config, latest: FrozenBaseline) -> list[str]:
    """Features that the config now sets up otherwise than they were frozen."""
    changed = []
    for name, population in latest.populations.items():
        frozen = {match_key(feature): frozen for feature, frozen in population.features.items()}
        for feature, spec in config.binning_plan.features_of(name).items():
            was = frozen.get(match_key(feature))
            if was and (spec.signature() != was.binning or spec.type not in (None, was.bins.kind)):
                changed.append(feature)
    return list(dict.fromkeys(changed))


def frozen_score(config: Config, product: str, population: Population) -> str | None:
    score = config.binning_plan.score_of(product)
    return next((name for name in population.features if score and is_among(name, [score])), None)


def unfrozen_outcomes(config: Config, product: str, population: Population) -> list[str]:
    score, frozen = frozen_score(config, product, population), population.frozen_outcomes
    return [
        name
        for name, outcome in config.outcomes.items()
        if not (name in frozen and frozen[name].is_defined_by(name, outcome) and frozen[name].score == score)
    ]


def additions(config: Config, latest: FrozenBaseline) -> tuple[list[str], list[str]]:
    """The outcomes and the dimensions that are still to be added to the baseline."""
    newest = max(population.frozen_in for population in latest.populations.values())
    renewed = {
        name: population for name, population in latest.populations.items() if population.frozen_in == newest
    }
    # A small product may have had no bad loan, so the largest of the last renewal speaks for it.
    largest = max(renewed, key=lambda name: renewed[name].rows)
    asked = {name: population for name, population in latest.populations.items() if name in (ALL, largest)}
    outcomes = [name for product in asked for name in unfrozen_outcomes(config, product, asked[product])]
    # A modelling sample that lives apart may simply lack these columns.
    is_in_warehouse = config.baseline.months and not config.baseline.has_own_source
    dimensions = unfrozen_dimensions(config, renewed[largest]) if is_in_warehouse else []
    return list(dict.fromkeys(outcomes)), dimensions
