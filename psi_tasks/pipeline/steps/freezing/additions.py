"""Outcomes and dimensions, counted on bins that are already frozen."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from psi_tasks.config.model import Config
from psi_tasks.errors import InputError, listed
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.freezing.changes import frozen_score, unfrozen_outcomes
from psi_tasks.pipeline.steps.progress import announce
from psi_tasks.pipeline.steps.samples import open_outcome, open_sample, require_one_row_per_loan
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.fit import Notes, freeze_populations
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import PeriodCounts, PopulationCounts, pool_periods
from psi_tasks.stability.outcomes.fit import LabelledSample, fit_outcome
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.values.names import is_among

Populations = dict[str, Population]
_MOST_CHANGE_IN_ROWS = 0.02
_USUALLY_KNOWN = 0.95


def with_outcomes(
    config: Config, frozen: Populations, product_column: str | None, notes: Notes
) -> Populations:
    """Those that the populations have, as the config defines them, stay as they are."""
    populations, last_complete = dict(frozen), config.last_complete_month()
    for name, outcome in config.outcomes.items():
        lacking = [
            product for product in frozen if name in unfrozen_outcomes(config, product, frozen[product])
        ]
        for months, products in _by_window(populations, lacking).items():
            if months and not outcome.is_mature(months[-1], last_complete):
                ready = months[-1].shift(outcome.after_months + 1)
                notes.add(
                    f"not yet mature in the baseline. From {ready}, add it with `psi-monitor freeze "
                    "--outcomes`.",
                    name,
                )
                continue
            announce(f"Counting {name} in the baseline")
            some = {product: populations[product] for product in products}
            scores = {product: frozen_score(config, product, some[product]) for product in some}
            with _open_labelled(config, name, months, some, product_column) as sample:
                fitted = fit_outcome(name, outcome, some, scores, sample)
            for product in some:
                populations[product] = some[product].with_outcome(name, fitted.get(product))
                _remark_on_outcome(name, product, populations[product], notes)
    return populations


@contextmanager
def _open_labelled(
    config: Config, name: str, months: Sequence[Month], populations: Populations, product_column: str | None
) -> Iterator[LabelledSample]:
    """A modelling sample that lives apart serves if it has the outcome."""
    outcome, column = config.outcomes[name], config.outcomes[name].column or name

    def labelled(source: Source, selection: Selection, holds_every_loan: bool) -> LabelledSample:
        features = {feature for population in populations.values() for feature in population.features}
        scores = [frozen_score(config, product, population) for product, population in populations.items()]
        source.names.require([column, *dict.fromkeys(filter(None, scores))])
        by_product = product_column if product_column and product_column in source.names else None
        selection = replace(selection, product_column=by_product)

        def count(shapes: Mapping[str, Shape]) -> PeriodCounts:
            periods, census = source.count(selection, shapes)
            require_one_row_per_loan(source.description, census)
            return pool_periods(periods)

        read = partial(source.read, selection)
        return LabelledSample(source.names.present(features), by_product, read, count, holds_every_loan)

    if config.baseline.has_own_source:
        with open_sample(config, months) as (source, selection):
            if column in source.names or not months:
                yield labelled(source, selection, holds_every_loan=True)
                return
    if not months:
        raise InputError(f"'{name}' needs the baseline's own loans. Give `baseline` a `start` and an `end`.")
    with open_outcome(config, outcome, months) as (source, selection):
        is_same_book = all(population.scope in ("rows", "new_loans") for population in populations.values())
        yield labelled(source, selection, holds_every_loan=is_same_book)


def _remark_on_outcome(name: str, product: str, population: Population, notes: Notes) -> None:
    if not (outcome := population.frozen_outcomes.get(name)):
        notes.add(f"no baseline loans both good and bad on {name}, so it is not judged there.", product)
        return
    if outcome.cohort.known < _USUALLY_KNOWN * outcome.cohort.rows:
        notes.add(
            f"{name} is unknown for {1 - outcome.cohort.known / outcome.cohort.rows:.0%} of baseline loans.",
            product,
        )
    if not outcome.score:
        notes.add("no feature has `score: true`, so there is no Gini and no expected bad rate.", product)


def with_dimensions(
    config: Config, frozen: Populations, product_column: str | None, notes: Notes
) -> Populations:
    populations = dict(frozen)
    lacking = [product for product in frozen if coverage.unfrozen_dimensions(config, frozen[product])]
    for months, products in _by_window(frozen, lacking).items():
        if months or config.baseline.has_own_source:
            with open_sample(config, months) as (source, selection):
                some = {product: frozen[product] for product in products}
                populations |= _split(
                    config, some, source, replace(selection, product_column=product_column), notes
                )
    return populations


def _split(
    config: Config, frozen: Populations, source: Source, selection: Selection, notes: Notes
) -> Populations:
    wanted = [
        name for name in config.dimensions if name in source.names or not config.baseline.has_own_source
    ]
    source.names.require(wanted)
    if not wanted:
        return frozen
    plan = replace(
        config.binning_plan,
        features={},
        product_features={},
        dimensions=wanted,
        product_column=selection.product_column,
    )
    profile = Profile(plan, Scorecards(), text_may_be_numeric=source.text_may_be_numeric, bounded=True)
    profile.fill(partial(source.read, selection))

    def count(shapes: Mapping[str, Shape]) -> list[PeriodCounts]:
        def with_frozen_bins(product: str, shape: Shape) -> Shape:
            features = frozen[product].features if product in frozen else {}
            bins = {name: features[name].bins for name in source.names.present(features)}
            return Shape({**shape.features, **bins}, shape.dimensions)

        return source.count(
            selection, {name: with_frozen_bins(name, shape) for name, shape in shapes.items()}
        ).periods

    fitted, periods = freeze_populations(profile, [], count, Notes()) if profile.rows else ({}, [])
    counts, populations = pool_periods(periods), {}
    for product, population in frozen.items():
        counted = counts.get(product, PopulationCounts(0))
        if product not in fitted or abs(counted.rows / population.rows - 1) > _MOST_CHANGE_IN_ROWS:
            notes.add(
                f"its baseline rows have changed or gone, so it cannot be split by {listed(wanted)}.", product
            )
            continue
        new = {
            name: groups
            for name, groups in fitted[product].dimensions.items()
            if name in wanted and not is_among(name, population.dimensions)
        }
        features = dict(population.features)
        for name in features.keys() & counted.features.keys():
            groups = {
                dimension: rows
                for dimension, rows in counted.features[name].groups.items()
                if dimension in new
            }
            before = features[name].counts
            features[name] = replace(features[name], counts=replace(before, groups=before.groups | groups))
        populations[product] = replace(population, features=features, dimensions=population.dimensions | new)
    return populations


def _by_window(populations: Populations, products: Sequence[str]) -> dict[tuple[Month, ...], list[str]]:
    """A product that was renewed on its own has other months than the rest."""
    by_window: dict[tuple[Month, ...], list[str]] = {}
    for product in products:
        by_window.setdefault(tuple(sorted(populations[product].monthly_rows)), []).append(product)
    return by_window
