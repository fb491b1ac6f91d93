"""A grid's cells as few sums as possible, and back.

A sum takes several neighbouring cells. A row adds base^k for the k-th of them, so the total, written in that
base, has one count in each digit. The first digit also counts all lower cells, which saves a comparison.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psi_tasks.stability.columns import Floats, Integers, Tally, single_precision
from psi_tasks.warehouse.dialects import Dialect
from psi_tasks.warehouse.sql import Column, Kind, first_true


@dataclass(frozen=True)
class Packing:
    dialect: Dialect
    most_rows: int
    """In any one group."""

    @cached_property
    def _base(self) -> int:
        return self.dialect.packing_base(max(self.most_rows, 1))

    @cached_property
    def _cells_per_sum(self) -> int:
        cells, room = 1, (self.dialect.sum_limit or 0) // self._base
        while room := room // self._base:
            cells += 1
        return cells

    def sum_count(self, grid: Floats) -> int:
        return len(grid) // self._cells_per_sum + 1

    def sums(self, number: Column, grid: Floats) -> list[str]:
        points = single_precision(grid) if number.kind is Kind.REAL else grid
        conditions = [self.dialect.below(number, point) for point in points.tolist()]
        # False for NULL, and for NaN too, whether the engine sorts it last or compares it with nothing.
        conditions.append(f"{number.sql} <= 0 OR -{number.sql} < 0")
        sums = []
        for start in range(0, len(conditions), self._cells_per_sum):
            pack = conditions[start : start + self._cells_per_sum]
            weights = [self.dialect.weight(self._base, power) for power in range(len(pack))]
            sums.append(f"SUM({first_true(pack, [*weights, '0'])})")
        return sums

    def unpack(self, sums: Sequence[Sequence[int]], grid: Floats, rows: Integers) -> Tally:
        """Each sum comes with a value for every group, and `rows` has the size of every group."""
        cells = np.zeros((len(rows), len(grid) + 3), dtype=np.int64)
        for index, totals in enumerate(sums):
            start = index * self._cells_per_sum
            rest = np.array([int(total or 0) for total in totals], dtype=object)
            for cell in range(start, min(start + self._cells_per_sum, len(grid) + 1)):
                cells[:, cell] = rest % self._base
                rest //= self._base
            cells[:, start] -= cells[:, :start].sum(axis=1)
        cells[:, -1] = rows - cells.sum(axis=1)
        return Tally(grid, cells)
