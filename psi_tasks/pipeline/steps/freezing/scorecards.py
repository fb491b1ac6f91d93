"""A monitor's scorecards, read against its config and its data."""

from contextlib import suppress
from typing import Literal

from psi_tasks.config.model import Config
from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.errors import InputError, PsiError, listed
from psi_tasks.sources import open_source
from psi_tasks.sources.roles.column_sample import sample_columns
from psi_tasks.sources.source import Source
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.from_scorecard import frozen_from_counts
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.baseline.profile import infer_type
from psi_tasks.stability.scorecards.given_bins import given_bins
from psi_tasks.stability.scorecards.lines import Card, Scorecards
from psi_tasks.stability.values.names import ALL, is_among, lookup


def read_scorecards(config: Config, source: Source | None, notes: Notes) -> Scorecards:
    """`source` shows which columns hold numbers. Without one, the warehouse does, if it can be reached."""
    cards: dict[str, Card] = {}
    every = {ALL: config.baseline.scorecard} | {
        name: product.scorecard for name, product in config.products.items()
    }
    for owner, settings in every.items():
        for product, card in (_read(config, settings) if settings else {}).items():
            if owner == ALL or product == ALL or is_among(product, [owner]):
                name = (
                    next((known for known in every if is_among(known, [product])), product)
                    if owner == ALL
                    else owner
                )
                cards[name] = {**cards.get(name, {}), **card}
    if cards.keys() - every.keys() and not config.warehouse.product_column:
        raise InputError("The scorecard has a column of products. Set `warehouse.product_column`.")
    features = [
        name for name in config.binning_plan.columns() if any(lookup(card, name) for card in cards.values())
    ]
    if unused := {name for card in cards.values() for name in card if not is_among(name, features)}:
        notes.add(
            f"The scorecard also has {listed(sorted(unused))}. List all its variables under `features`, "
            "or the report can give no total shift in score."
        )
    if source or not features:
        return Scorecards(cards, _column_types(source, features) if source and features else {})
    with suppress(PsiError), open_source(config.warehouse) as warehouse:
        return Scorecards(cards, _column_types(warehouse, features))
    return Scorecards(cards)


def _read(config: Config, settings: ScorecardSettings) -> dict[str, Card]:
    from psi_tasks.sources.scorecards.reader import read_scorecard

    defaults = {"url": None if settings.file else settings.url or config.baseline.url or config.warehouse.url}
    encoding = {} if "encoding" in settings.model_fields_set else {"encoding": config.baseline.encoding}
    if not (settings.file or defaults["url"]):
        raise InputError("The scorecard's `table` or `query` needs a `url`.")
    cards = read_scorecard(settings.model_copy(update=defaults | encoding), config.warehouse.product_column)
    variables = list(dict.fromkeys(name for card in cards.values() for name in card))
    if not any(is_among(name, config.binning_plan.columns()) for name in variables):
        raise InputError(
            f"The scorecard {settings.file or settings.table or ''} has bins for no listed feature, but for "
            f"{listed(variables) or 'nothing'}. List its variables under `features`, or name its column of "
            "variables, as in `scorecard: {file: card.csv, columns: {feature: Item}}`."
        )
    return dict(cards)


def _column_types(source: Source, features: list[str]) -> dict[str, Literal["numeric", "categorical"]]:
    present = [name for name in features if name in source.names]
    columns = sample_columns(source, only=present) if present else []
    return {column.name: kind for column in columns if (kind := infer_type(column.values, True))}


def populations_from_counts(config: Config, scorecards: Scorecards) -> dict[str, Population]:
    """A baseline with no modelling sample, from the scorecards' own counts."""
    populations = {}
    for name, card in scorecards.by_population.items():
        specs, product_column = config.binning_plan.features_of(name), config.warehouse.product_column
        if product_column and not lookup(card, product_column):
            specs.pop(product_column, None)
        given = given_bins(Scorecards({ALL: card}, scorecards.column_types), ALL, specs)
        if lacking := [feature for feature in specs if feature not in given]:
            raise InputError(
                f"The scorecard of {name} has no counts for {listed(lacking)}. Add their bins, "
                "or give the baseline a `start` and `end`, or a modelling sample."
            )
        features = {feature: frozen_from_counts(bins, specs[feature]) for feature, bins in given.items()}
        rows = {feature: frozen.counts.rows for feature, frozen in features.items()}
        if len(set(rows.values())) > 1 or not all(rows.values()):
            totals = listed(f"{feature} {count:,}" for feature, count in rows.items())
            raise InputError(
                f"The counts in the scorecard of {name} should sum to the same rows for each feature, but "
                f"they are: {totals}. Is a bin left out, such as that of missing values?"
            )
        populations[name] = Population(
            max(rows.values()), features, score_variables=scorecards.score_variables(name, product_column)
        )
    return populations
