"""Where a population's rows are counted: a slot for each period and combination of groups."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from psi_tasks.stability.values.arrays import Integers


class SlotLayout:
    """Dimensions share a table of slots while it is small, so that one count of the rows serves them all."""

    def __init__(self, periods: int, group_counts: Sequence[int], most_slots: int) -> None:
        self._shapes = [[periods]]
        for groups in group_counts:
            if self._shapes[-1][1:] and math.prod(self._shapes[-1]) * groups > most_slots:
                self._shapes.append([periods])
            self._shapes[-1].append(groups)
        *self._starts, self.size = accumulate(map(math.prod, self._shapes), initial=0)

    def slots(self, periods: Integers, groups: Sequence[Integers]) -> list[Integers]:
        """Each row's slot in each table, from its group in each dimension."""
        found: list[Integers] = []
        remaining = iter(groups)
        for start, shape in zip(self._starts, self._shapes, strict=True):
            slots = periods.astype(np.intp)
            for size in shape[1:]:
                slots = slots * size + next(remaining)
            found.append(start + slots)
        return found

    def totals(self, counts: Integers, period: int) -> Integers:
        """From counts by slot and cell: a row for all rows, and then one for each group of each dimension."""
        tables = [
            counts[start : start + math.prod(shape)].reshape(*shape, -1)[period]
            for start, shape in zip(self._starts, self._shapes, strict=True)
        ]
        by_group = [
            table.sum(axis=tuple(other for other in range(table.ndim - 1) if other != axis))
            for table in tables
            for axis in range(table.ndim - 1)
        ]
        return np.vstack([by_group[0].sum(axis=0) if by_group else tables[0], *by_group])
