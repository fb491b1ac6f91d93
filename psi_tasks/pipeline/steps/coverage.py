"""How the config and a baseline fit together: what is counted, what is judged, and where they disagree."""

import os
from collections.abc import Sequence

from psi_tasks.config.model import Config
from psi_tasks.config.sources import TableSettings
from psi_tasks.connections import EMBEDDED, parse_url
from psi_tasks.errors import PsiError
from psi_tasks.months import Month, Period
from psi_tasks.sources.source import Selection
from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenOutcome, Population
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.names import ALL, ColumnNames, digest, is_among, lookup, match_key

_HARMLESS_REPEATS = 0.01
_COUNTING_SETTINGS = {
    *("table", "query", "sheet", "decimal", "encoding", "date_column", "date_format", "product_column"),
    *("snapshot", "id_column", "origination_column", "delimiter", "header_row", "column_names"),
}


def warehouse_selection(config: Config, months: Sequence[Period]) -> Selection:
    warehouse = config.warehouse
    return Selection(
        months,
        config.zone,
        warehouse.date_column,
        warehouse.date_format,
        warehouse.snapshot == "last",
        warehouse.origination_column,
        warehouse.id_column,
        warehouse.product_column,
        counts_undated=warehouse.count_undated,
    )


def scope(config: Config) -> str:
    warehouse = config.warehouse
    return (
        "new_loans"
        if warehouse.origination_column
        else "live_book"
        if warehouse.snapshot == "last"
        else "rows"
    )


def source_key(config: Config) -> str:
    """Changes with any setting that decides what is counted, but not with a password."""
    warehouse = config.warehouse
    settings = warehouse.model_dump(include=_COUNTING_SETTINGS, exclude_defaults=True)
    place = warehouse.url.get_secret_value().rpartition("@")[2] if warehouse.url else str(warehouse.file)
    features = sorted({match_key(name) for name, _ in config.binning_plan.every_spec()})
    return digest([settings, place, config.timezone, features, *config.lenders.items()])


def source_path(config: Config, settings: TableSettings | None = None) -> str | None:
    """Relative, so that it stays the same when the monitor's folder is moved."""
    source = settings or config.warehouse
    is_embedded = source.url and parse_url(source.url).get_backend_name() in EMBEDDED
    path = parse_url(source.url).database if source.url and is_embedded else source.file
    return os.path.relpath(path, config.baseline.directory) if path else None


def outcome_path(config: Config, name: str) -> str | None:
    outcome = config.outcomes[name]
    return source_path(config, outcome if outcome.url or outcome.file else None)


def product_column(config: Config, baseline: FrozenBaseline) -> str | None:
    return config.warehouse.product_column if baseline.product_column else None


def frozen_features(config: Config, name: str, population: Population | None) -> list[str]:
    """The config's features for a population that the baseline has, under the baseline's spelling."""
    frozen = {match_key(feature): feature for feature in (population.features if population else ())}
    return [frozen[key] for key in map(match_key, config.binning_plan.features_of(name)) if key in frozen]


def shapes_to_count(config: Config, baseline: FrozenBaseline, names: ColumnNames) -> dict[str, Shape]:
    """A dropped feature is left out, so that the others go on."""
    present = names.present(baseline.columns)
    return {
        name: population.shape(frozen_features(config, name, population), present)
        for name, population in baseline.populations.items()
        if product_column(config, baseline) or name == ALL
    }


def monitored(
    config: Config, baseline: FrozenBaseline, latest: FrozenBaseline, month: Month, rows: dict[str, int]
) -> dict[str, list[str]]:
    """The features that need a verdict, by population. One that a later version added is not missed here."""
    expected = [name for name in baseline.products if config.product(name).is_expected(month) or name in rows]
    products = [*expected, *rows] if product_column(config, baseline) else []
    features = {}
    for name in dict.fromkeys([ALL, *products]):
        if population := baseline.populations.get(name):
            later = lookup(latest.populations, name) or population
            lacking = unfrozen(config, name, later) & unfrozen(config, name, population)
            features[name] = [*frozen_features(config, name, population), *sorted(lacking)]
        elif name != ALL:
            features[name] = list(config.binning_plan.features_of(name))
    return features


def unfrozen(config: Config, name: str, population: Population) -> set[str]:
    # A baseline that had no products cannot have the product mix.
    settled = {match_key(column) for column in (*population.features, config.warehouse.product_column or "")}
    return {feature for feature in config.binning_plan.features_of(name) if match_key(feature) not in settled}


def was_refrozen_on(baseline: FrozenBaseline, month: Month, version: int) -> bool:
    """Whether bins made after that version were made from this very month."""
    populations = baseline.populations.values()
    return any(
        population.frozen_in > version and month in population.monthly_rows for population in populations
    )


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


def unfrozen_dimensions(config: Config, population: Population) -> list[str]:
    settled = [*population.dimensions, config.warehouse.product_column or ""]
    return [name for name in config.dimensions if not is_among(name, settled)]


def frozen_score(config: Config, product: str, population: Population) -> str | None:
    score = config.binning_plan.score_of(product)
    return next((name for name in population.features if score and is_among(name, [score])), None)


def frozen_outcomes(config: Config, baseline: FrozenBaseline, name: str) -> dict[str, FrozenOutcome]:
    """By population, where it is still defined as the config defines it."""
    return {
        product: outcome
        for product, population in baseline.populations.items()
        if (outcome := population.frozen_outcomes.get(name))
        and outcome.is_defined_by(name, config.outcomes[name])
        and (product == ALL or product_column(config, baseline))
    }


def outcomes_for(
    config: Config, baseline: FrozenBaseline, files: Sequence[FrozenBaseline]
) -> tuple[FrozenBaseline, dict[str, dict[str, FrozenOutcome]]]:
    """The version that has most of the config's outcomes on this one's bins; and those, by name and
    population.
    """

    def outcomes_of(version: FrozenBaseline) -> dict[str, dict[str, FrozenOutcome]]:
        frozen_in = {product: population.frozen_in for product, population in baseline.populations.items()}
        return {
            name: {
                product: outcome
                for product, outcome in frozen_outcomes(config, version, name).items()
                if version.populations[product].frozen_in == frozen_in.get(product)
            }
            for name in config.outcomes
        }

    versions = [baseline, *(file for file in files if file.version > baseline.version)]
    best = max(reversed(versions), key=lambda version: sum(map(len, outcomes_of(version).values())))
    return best, outcomes_of(best)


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


def require_one_row_per_loan(source: str, census: Census, period: Period | None = None) -> None:
    periods = [period] if period else list(census.repeated_rows)
    repeated = sum(census.repeated_rows.get(period, 0) for period in periods)
    if repeated > _HARMLESS_REPEATS * sum(census.rows(period)[ALL] for period in periods):
        raise PsiError(f"{repeated:,} rows of {source} repeat a loan. Outcomes need one row for each.")
