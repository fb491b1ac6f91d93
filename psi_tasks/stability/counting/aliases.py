"""Names for the categories that a baseline holds under an alias, once a month has enough rows of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from psi_tasks.stability.binning.bins import Bins, Categories
from psi_tasks.stability.values.arrays import Categorical
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.privacy import alias, may_be_named


class AliasedRows:
    """The whole book's rows of one column's aliased categories, by period."""

    def __init__(self, every_bins: Iterable[Bins]) -> None:
        # Populations that match spellings alike are served by one lookup.
        aliases: defaultdict[Categories, set[str]] = defaultdict(set)
        for bins in every_bins:
            if isinstance(bins, Categories) and bins.aliases:
                aliases[Categories((), bins.case_sensitive, keeps_zeros=bins.keeps_zeros)] |= bins.aliases
        self._lookups = [
            replace(matching, groups=(tuple(sorted(names)),)) for matching, names in aliases.items()
        ]
        self._rows: defaultdict[tuple[Categories, int], Counter[str]] = defaultdict(Counter)

    def __bool__(self) -> bool:
        return bool(self._lookups)

    def add(self, categorical: Categorical, batch: Batch) -> None:
        for lookup in self._lookups:
            raw_values = lookup.raw_values_of(categorical.raw_values, categorical.from_numbers)
            rows = np.flatnonzero((lookup.bins_of(raw_values) == 0)[categorical.codes])
            weights = None if batch.weights is None else batch.weights[rows]
            for code, period, count in categorical.take(rows).tally(batch.periods[rows], weights):
                self._rows[lookup, period][str(raw_values[code])] += count

    def names(self, period: int) -> dict[str, str]:
        """By alias."""
        return {
            alias(lookup.key(name)): name
            for lookup in self._lookups
            for name, rows in lookup.merged(self._rows[lookup, period]).items()
            if may_be_named(name, rows, ())
        }
