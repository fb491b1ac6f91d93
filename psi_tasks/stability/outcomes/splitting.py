"""An outcome is counted as one more dimension, whose groups are the bads and the goods."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from psi_tasks.errors import InputError
from psi_tasks.stability.baseline.frozen import FrozenOutcome, Population
from psi_tasks.stability.binning.bins import OTHER_BIN, Bins, Categories, Ranges
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.cohorts import Cohort, GoodsAndBads
from psi_tasks.stability.counting.counts import PopulationCounts
from psi_tasks.stability.outcomes.feeds import looks_broken


def outcome_shape(population: Population, outcome: FrozenOutcome, columns: Collection[str]) -> Shape:
    """`columns` are the features that the outcome's source has."""
    features: dict[str, Bins] = {
        name: frozen.bins for name, frozen in population.features.items() if name in columns
    }
    if outcome.score and outcome.score_cells:
        features[outcome.score] = outcome.score_cells
    return Shape({**features, outcome.column: _groups(outcome)}, {outcome.column: _groups(outcome)})


def cohort_of(
    population: Population, outcome: FrozenOutcome, counted: PopulationCounts, booked: int = 0
) -> Cohort:
    """From the counts of `outcome_shape`. `booked` is what the month was known to hold, if anything."""
    rows = max(counted.rows, booked)
    if not counted.rows:
        return Cohort(rows)
    groups, totals = _groups(outcome), counted.features[outcome.column]
    good = 1 if outcome.good_values else groups.size + OTHER_BIN
    features = {}
    for name, counts in counted.features.items():
        if name != outcome.column and not counts.is_retyped:
            by_group, none = counts.groups[outcome.column], (0,) * len(counts.bins)
            features[name] = GoodsAndBads(
                *(by_group.get(label(groups, [index]), none) for index in (good, 0))
            )
    unknown_values = totals.new_categories if outcome.good_values else {}
    cohort = Cohort(rows, totals.bins[good], totals.bins[0], features, unknown_values=unknown_values)
    if not (outcome.score and outcome.score_cells):
        return cohort
    if outcome.score not in features:
        return replace(cohort, has_broken_score=True)
    frozen, cells, counts = (
        population.features[outcome.score],
        features[outcome.score],
        counted.features[outcome.score],
    )
    goods, bads, every = (
        _folded(side, outcome.score_cells, frozen.bins) for side in (cells.goods, cells.bads, counts.bins)
    )
    return replace(
        cohort,
        features=features | {outcome.score: GoodsAndBads(goods, bads)},
        score_cells=cells,
        rows_by_cell=counts.bins,
        has_broken_score=looks_broken(frozen, replace(counts, bins=every), is_score=True),
    )


def require_goods_and_bads(name: str, outcome: FrozenOutcome, values: Mapping[str, int]) -> None:
    """`values` are the commonest that are not listed."""
    for kind, loans, listed in (
        ("bad", outcome.cohort.bads, outcome.bad),
        ("good", outcome.cohort.goods, outcome.good_values),
    ):
        if not loans:
            meant = f"is {' or '.join(map(repr, listed))}" if listed else "is anything but bad"
            found = f" It holds {', '.join(map(repr, values))}." if values else ""
            raise InputError(
                f"The baseline has no {kind} loan: '{outcome.column}' never {meant}.{found} "
                f"List the right values under `outcomes.{name}.{kind}`."
            )


def _groups(outcome: FrozenOutcome) -> Categories:
    return Categories(
        (outcome.bad, outcome.good_values) if outcome.good_values else (outcome.bad,), all_words=False
    )


def _folded(by_cell: tuple[int, ...], fine: Bins, coarse: Bins) -> tuple[int, ...]:
    if not (isinstance(fine, Ranges) and isinstance(coarse, Ranges)):
        return by_cell
    bin_of_cell = [
        *coarse.range_of(np.array([-np.inf, *fine.starts])),
        *range(coarse.range_count, coarse.size),
    ]
    return tuple(np.bincount(bin_of_cell, by_cell).astype(int).tolist())
