"""How the config and a baseline fit together: what is counted, and what is judged."""

import os
from collections.abc import Sequence

from psi_tasks.config.model import Config
from psi_tasks.config.sources import TableSettings
from psi_tasks.connections import EMBEDDED, parse_url
from psi_tasks.months import Month, Period
from psi_tasks.sources.source import Counted, Selection, Source
from psi_tasks.stability.baseline.frozen import FrozenBaseline, Population
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.values.columns import ColumnNames
from psi_tasks.stability.values.digests import digest
from psi_tasks.stability.values.names import ALL, is_among, lookup, match_key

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
        None if warehouse.snapshot == "all" else warehouse.id_column,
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
    """Changes with any setting that decides what is counted, but not with the URL's login."""
    warehouse = config.warehouse
    settings = warehouse.model_dump(include=_COUNTING_SETTINGS, exclude_defaults=True)
    place = warehouse.url.get_secret_value().rpartition("@")[2] if warehouse.url else str(warehouse.file)
    features = sorted({match_key(name) for name, _ in config.binning_plan.every_spec()})
    return digest([settings, place, config.timezone, features, *config.baseline_from.items()])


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


def count(config: Config, baseline: FrozenBaseline, source: Source, selection: Selection) -> Counted:
    shapes = shapes_to_count(config, baseline, source.names)
    if product_column(config, baseline):
        return source.count(selection, shapes)
    periods, census = source.count(selection.without_products(), shapes)
    return Counted([{ALL: counts[ALL]} for counts in periods], census)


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


def unfrozen_dimensions(config: Config, population: Population) -> list[str]:
    settled = [*population.dimensions, config.warehouse.product_column or ""]
    return [name for name in config.dimensions if not is_among(name, settled)]
