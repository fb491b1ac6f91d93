"""The NumPy counter: values into the cells of a grid, and cells into counts by slot."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Ranges
from psi_tasks.stability.values.arrays import Floats, Integers, Numbers, single_precision

# A block and its comparisons stay in the processor's cache while every cut is tried.
_BLOCK_ROWS = 65_536


class RowCounter:
    """Adds some rows to counts by slot and cell. A row is counted once for each list of slots."""

    def __init__(self, slots: Sequence[Integers], weights: Integers | None) -> None:
        self._slots, self.weights = slots, weights
        self._first_cells = cache(lambda width: [of_rows * width for of_rows in slots])
        self._shares_one_slot = weights is None and all(
            len(of_rows) and of_rows.min() == of_rows.max() for of_rows in slots
        )

    def add_cells(self, counts: Integers, cells: Integers) -> None:
        for first in self._first_cells(counts.shape[1]):
            np.add.at(counts.reshape(-1), first + cells, 1 if self.weights is None else self.weights)

    def add_numbers(self, counts: Integers, numbers: Numbers, grid: Floats) -> None:
        if self._shares_one_slot:
            counts[[of_rows[0] for of_rows in self._slots]] += _cell_totals(numbers, grid)
        else:
            self.add_cells(counts, _cell_of_each(numbers, grid))

    def add_tallies(self, counts: Integers, cells: Integers, fine: Floats, grid: Floats) -> None:
        """Each row has its own counts, on a grid that has every point of `grid`."""
        starts = [0, *(np.searchsorted(fine, grid) + 1), len(fine) + 1, len(fine) + 2]
        for of_rows in self._slots:
            np.add.at(counts, of_rows, np.add.reduceat(cells, starts, axis=1))


def bins_of_numbers(numbers: Numbers, bins: Ranges) -> Integers:
    bin_of_each: Integers = bins.fold[:, : bins.size].argmax(axis=1)[_cell_of_each(numbers, bins.grid)]
    return bin_of_each


def _comparisons(values: Floats, grid: Floats) -> Iterator[NDArray[np.bool_]]:
    """For each block of rows: whether they are numbers, and whether they reach each point of the grid."""
    points = np.empty((len(grid) + 1, 1), dtype=values.dtype)
    points[0], points[1:, 0] = -np.inf, single_precision(grid) if values.dtype == np.float32 else grid
    for start in range(0, max(len(values), 1), _BLOCK_ROWS):
        yield values[start : start + _BLOCK_ROWS] >= points


def _cell_totals(numbers: Numbers, grid: Floats) -> Integers:
    at_least = np.zeros(len(grid) + 1, dtype=np.int64)
    for reached in _comparisons(numbers.values, grid):
        at_least += [np.count_nonzero(row) for row in reached]
    unreadable = 0 if numbers.unreadable is None else np.count_nonzero(numbers.unreadable)
    missing = len(numbers.values) - at_least[0] - unreadable
    return np.array([*(at_least[:-1] - at_least[1:]), at_least[-1], unreadable, missing])


def _cell_of_each(numbers: Numbers, grid: Floats) -> Integers:
    width = len(grid) + 3
    small = np.min_scalar_type(width)
    blocks = _comparisons(numbers.values, grid)
    reached = np.concatenate([np.add.reduce(block.view(np.uint8), dtype=small) for block in blocks])
    # NaN reaches no point, and one less than none wraps round to the type's largest value.
    cells: Integers = np.minimum(reached - 1, width + MISSING_BIN)
    if numbers.unreadable is not None:
        cells[numbers.unreadable] = width + OTHER_BIN
    return cells
