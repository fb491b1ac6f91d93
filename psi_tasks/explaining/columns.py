"""Which columns a shift is split by, and into which groups."""

import math
from collections.abc import Collection, Mapping

from psi_tasks.errors import InputError
from psi_tasks.sources.roles.column_sample import REASONS, ColumnSample, sample_columns
from psi_tasks.sources.roles.outcomes import is_outcome
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.frozen import Population
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
from psi_tasks.stability.binning.cuts import Distribution, equal_frequency
from psi_tasks.stability.values.arrays import as_typed, read_numbers
from psi_tasks.stability.values.names import is_among
from psi_tasks.stability.values.privacy import ROWS_TO_BE_NAMED, is_alias, may_be_named

_SAMPLE_VALUES, _FEWEST_SAMPLE_ROWS = 50_000, 5_000
_FEW_NUMBERS, _FEW_CATEGORIES = 20, 200
_RANGES, _MOST_RANGES = 5, 7


def frozen_groups(population: Population) -> dict[str, Bins]:
    """Its dimensions and features. Categories that have no name are left among the others."""
    every = {**population.dimensions, **{name: frozen.bins for name, frozen in population.features.items()}}
    return {name: _named_only(bins) if isinstance(bins, Categories) else bins for name, bins in every.items()}


def coarse(bins: Bins) -> Bins:
    """Neighbouring ranges are joined, since a cause seldom lies in one tenth of a scale alone."""
    if not isinstance(bins, Ranges):
        return bins
    step = math.ceil(bins.range_count / _MOST_RANGES)
    return Ranges(bins.cuts[step - 1 :: step], bins.closed, bins.specials, exact_labels=bins.exact_labels)


def other_groups(source: Source, selection: Selection, names: Collection[str]) -> dict[str, Bins]:
    """Of those columns that have few values, and are neither personal details nor outcomes."""
    return {
        column.name: _categories(column)
        for column in _sample(source, selection, names)
        if not column.has_more_values_than(
            {"numeric": _FEW_NUMBERS, "categorical": _FEW_CATEGORIES}.get(column.role, -1)
        )
        and not is_outcome(column)
    }


def groups_of(source: Source, selection: Selection, name: str, frozen: Mapping[str, Bins]) -> dict[str, Bins]:
    """Of one column that was asked for."""
    source.names.require([name])
    if known := {column: bins for column, bins in frozen.items() if is_among(column, [name])}:
        return known
    [column] = _sample(source, selection, [name])
    if column.role in ("personal", "identifier", "date"):
        raise InputError(
            f"'{name}' holds {REASONS[column.role]}. Split by another column, or by day or week."
        )
    if column.role != "numeric" or not column.has_more_values_than(_FEW_NUMBERS):
        return {name: _categories(column)}
    values = as_typed(read_numbers(column.values).values)
    cuts = equal_frequency(Distribution.of(values), _RANGES, ROWS_TO_BE_NAMED)
    return {name: Ranges(tuple(sorted(cuts)))}


def _sample(source: Source, selection: Selection, names: Collection[str]) -> list[ColumnSample]:
    values = max(_SAMPLE_VALUES, _FEWEST_SAMPLE_ROWS * len(names))
    return sample_columns(source, only=names, selection=selection, most_values=values) if names else []


def _categories(column: ColumnSample) -> Categories:
    rows = Categories(()).merged(column.rows_by_value)
    names = [name for name, count in rows.items() if may_be_named(name, count, ())][:_FEW_CATEGORIES]
    return Categories(tuple((name,) for name in sorted(names)), all_words=False)


def _named_only(bins: Categories) -> Categories:
    groups = tuple(group for group in bins.groups if not any(map(is_alias, group)))
    return Categories(groups, bins.case_sensitive, keeps_zeros=bins.keeps_zeros, all_words=False)
