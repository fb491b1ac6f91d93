"""Many counts as few sums, and back.

A sum takes several neighbouring cells. A row adds base^k for the k-th of them, so the total, written in that
base, has one count in each digit.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import batched, islice

import numpy as np

from psi_tasks.sources.dialects import Dialect, Row
from psi_tasks.sources.dialects.expressions import Column, SqlType, first_true
from psi_tasks.stability.values.arrays import Floats, Integers, single_precision
from psi_tasks.stability.values.batch import Tally


@dataclass(frozen=True)
class Packing:
    """The way that many counts share one SUM, as its digits."""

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

    def sum_count(self, cells: int) -> int:
        return -(-cells // self._cells_per_sum)

    def of_matches(self, conditions: Sequence[str]) -> list[str]:
        """Sums that count the rows of each condition. No row may meet two."""
        cases = (
            " ".join(map("WHEN {} THEN {}".format, *pack, strict=True)) for pack in self._packs(conditions)
        )
        return [f"SUM(CASE {case} ELSE 0 END)" for case in cases]

    def of_cells(self, number: Column, grid: Floats) -> list[str]:
        """The first digit of each sum also counts all lower cells, which saves a comparison."""
        packs = self._packs(self._conditions(number, grid))
        return [f"SUM({first_true(pack, [*weights, '0'])})" for pack, weights in packs]

    def cell_of(self, number: Column, grid: Floats) -> str:
        """Its place among the cells, or one past the last if it is no number."""
        return first_true(self._conditions(number, grid), list(map(str, range(len(grid) + 2))))

    def _conditions(self, number: Column, grid: Floats) -> list[str]:
        points = single_precision(grid) if number.kind is SqlType.REAL else grid
        # The last is false for NULL, and for NaN too, whether the engine sorts it last or compares it
        # with nothing.
        return [
            *(self.dialect.below(number, point) for point in points.tolist()),
            f"{number.sql} <= 0 OR -{number.sql} < 0",
        ]

    def digits(self, sums: Iterator[Row], cells: int) -> Integers:
        """Counts by group and cell, from as many of the next sums as hold them."""
        digits: list[object] = []
        for totals in islice(sums, self.sum_count(cells)):
            rest = np.array([int(total or 0) for total in totals], dtype=object)
            for _ in range(min(self._cells_per_sum, cells - len(digits))):
                digits.append(rest % self._base)
                rest //= self._base
        return np.array(digits, dtype=np.int64).T

    def tally(self, sums: Iterator[Row], grid: Floats, rows: Integers) -> Tally:
        """Reads what `of_cells` summed. `rows` has the size of every group."""
        cells = self.digits(sums, len(grid) + 1)
        for start in range(0, len(grid) + 1, self._cells_per_sum):
            cells[:, start] -= cells[:, :start].sum(axis=1)
        return Tally(grid, np.column_stack([cells, np.zeros_like(rows), rows - cells.sum(axis=1)]))

    def _packs(self, conditions: Sequence[str]) -> Iterator[tuple[Sequence[str], list[str]]]:
        for pack in batched(conditions, self._cells_per_sum, strict=False):
            yield pack, [self.dialect.weight(self._base, power) for power in range(len(pack))]
