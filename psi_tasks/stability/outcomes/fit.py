"""Adding an outcome to frozen populations. Their bins and counts stay as they are."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from psi_tasks.errors import InputError
from psi_tasks.stability.baseline.frozen import FrozenOutcome, Population
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.bins import OTHER_BIN, Bins, Categories, Ranges, ordinary_count
from psi_tasks.stability.binning.cuts import Distribution, equal_frequency
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.counts import PeriodCounts, PopulationCounts
from psi_tasks.stability.outcomes.figures import Estimate, Ranking, contradicts, safest_first
from psi_tasks.stability.outcomes.splitting import cohort_of, outcome_shape, require_goods_and_bads
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec, OutcomeSpec
from psi_tasks.stability.values.batch import Reader
from psi_tasks.stability.values.names import ALL, lookup

_SCORE_CELLS = 100
_FEWEST_ROWS_PER_CELL = 10


@dataclass(frozen=True)
class LabelledSample:
    """The baseline's loans in a source that has their outcome."""

    columns: Collection[str]
    """Those of the baseline's features that it has."""
    product_column: str | None
    read: Reader
    count: Callable[[Mapping[str, Shape]], PeriodCounts]
    holds_every_loan: bool = True
    """Whether it should have a row for each that the populations were frozen from."""


def fit_outcome(
    name: str,
    spec: OutcomeSpec,
    populations: Mapping[str, Population],
    scores: Mapping[str, str | None],
    sample: LabelledSample,
) -> dict[str, FrozenOutcome]:
    """For each population that has both goods and bads. `scores` names each one's score."""
    column = spec.column or name
    if any(lookup(population.features, column) for population in populations.values()):
        raise InputError(f"'{column}' is both an outcome and a feature. Take it out of `features`.")
    cells = _score_cells(populations, scores, sample)
    blanks = {
        product: FrozenOutcome(
            column,
            tuple(spec.bad),
            tuple(spec.good),
            spec.after_months,
            score=scores[product],
            score_cells=cells.get(product),
        )
        for product in populations
        if product == ALL or sample.product_column
    }
    counts = sample.count(
        {product: outcome_shape(populations[product], blanks[product], sample.columns) for product in blanks}
    )
    fitted, only_good = {}, None if spec.good else _only_other_value(counts, column)
    for product, blank in blanks.items():
        population, counted = populations[product], counts.get(product, PopulationCounts(0))
        cohort = cohort_of(population, blank, counted, population.rows if sample.holds_every_loan else 0)
        outcome = replace(blank, cohort=cohort, only_good=only_good)
        if product == ALL:
            require_goods_and_bads(
                name, outcome, counted.features[column].new_categories if counted.rows else {}
            )
        if cohort.goods and cohort.bads:
            fitted[product] = outcome
    return {
        product: replace(outcome, safest_first=_safest_first(outcome, fitted.get(ALL)))
        for product, outcome in fitted.items()
    }


def _score_cells(
    populations: Mapping[str, Population], scores: Mapping[str, str | None], sample: LabelledSample
) -> dict[str, Bins]:
    """Percentiles of the score, cut again at its bins' own edges so that cells add up to bins."""
    scored = {product: score for product, score in scores.items() if score}
    cells = {product: populations[product].features[score].bins for product, score in scored.items()}
    numeric = {product: bins for product, bins in cells.items() if isinstance(bins, Ranges)}
    if not numeric:
        return cells
    specs = {scored[product]: FeatureSpec(type="numeric") for product in numeric}
    plan = BinningPlan(specs, product_column=sample.product_column, keeps_every_name=True)
    profile = Profile(plan, Scorecards(), text_may_be_numeric=True, bounded=True)
    profile.fill(sample.read)
    seen = profile.populations() if profile.rows else {}
    for product, bins in numeric.items():
        if of_product := lookup(seen, product):
            values, weights = of_product.sample.column(scored[product]), of_product.sample.weights()
            distribution = Distribution.of(values, weights, bins.special_values)
            has_spread = len(distribution.values) > 1
            cuts = equal_frequency(distribution, _SCORE_CELLS, _FEWEST_ROWS_PER_CELL) if has_spread else ()
            cells[product] = replace(bins, cuts=tuple(sorted({*cuts, *bins.cuts})), lone_values=())
    return cells


def _only_other_value(counts: PeriodCounts, column: str) -> str | None:
    totals = [counted.features[column] for counted in counts.values() if counted.features]
    widest = max(totals, key=lambda total: total.rows, default=None)
    if not widest or list(widest.new_categories.values()) != [widest.bins[OTHER_BIN]]:
        return None
    return next(iter(widest.new_categories))


def _safest_first(outcome: FrozenOutcome, whole_book: FrozenOutcome | None) -> tuple[int, ...]:
    """Loans with a missing or special score have no rank, and are left out."""
    if not (counts := outcome.cohort.score_cells):
        return ()
    trend = _trend(outcome)
    # A small product's few bads could point the wrong way. Where they are unclear, the whole book decides.
    if not trend.is_clear and whole_book and whole_book.score == outcome.score:
        trend = _trend(whole_book)
    ranked = _ranked_cells(outcome)
    order = tuple(ranked if trend.value > 0 else reversed(ranked))
    # Ranking grades by their own bad rates would flatter the baseline, so their names do it where they can.
    if isinstance(outcome.score_cells, Categories) and contradicts(counts.taken(order)):
        return tuple(index for index in safest_first(counts) if index in ranked)
    return order


def _ranked_cells(outcome: FrozenOutcome) -> range:
    return range(ordinary_count(outcome.score_cells) if outcome.score_cells else 0)


def _trend(outcome: FrozenOutcome) -> Estimate:
    """Above 0 if risk rises with the score."""
    ranking = Ranking.of(outcome.cohort.score_cells, _ranked_cells(outcome))
    return ranking.gini if ranking else Estimate(0, 1)
