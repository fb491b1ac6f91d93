"""The NumPy counter: values into the cells of a grid."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Ranges
from psi_tasks.stability.values.arrays import Floats, Integers, Numbers, single_precision

# A block and its comparisons stay in the processor's cache while every cut is tried.
_BLOCK_ROWS = 65_536
_ROWS_PER_COMBINATION = 20


class Slots:
    """Where rows are to be counted: each row has one slot per split, out of `size` slots."""

    def __init__(self, splits: Sequence[Integers], size: int, weights: Integers | None) -> None:
        self.splits, self.size, self.weights = splits, size, weights
        self.joint: list[_Joint] = []
        """Where their combinations are few, one count of the rows serves several splits."""
        most = len(splits[0]) // _ROWS_PER_COMBINATION
        for split in splits:
            low, high = (int(split.min()), int(split.max())) if len(split) else (0, 0)
            span, known = high - low + 1, _Joint(np.zeros(len(split), dtype=np.uint8), [], [])
            if self.joint and (span == 1 or self.joint[-1].size * span <= most):
                known = self.joint.pop()
            places = known.places
            if span > 1:
                places = (places.astype(np.intp) * span + split - low).astype(
                    np.min_scalar_type(known.size * span)
                )
            self.joint.append(_Joint(places, [*known.lows, low], [*known.spans, span]))

    def spread(self, totals: Sequence[Integers]) -> Integers:
        """By slot and code, from counts by code and combination for each of `joint`."""
        counts = np.zeros((len(totals[0]), self.size), dtype=np.int64)
        for (_, lows, spans), table in zip(self.joint, totals, strict=True):
            for axis, (low, span) in enumerate(zip(lows, spans, strict=True)):
                by_split = table.reshape(len(table), math.prod(spans[:axis]), span, -1)
                counts[:, low : low + span] += np.einsum("cbsa->cs", by_split)
        return counts.T


class _Joint(NamedTuple):
    places: Integers
    lows: list[int]
    spans: list[int]

    @property
    def size(self) -> int:
        return math.prod(self.spans)


def count_codes(codes: Integers, width: int, slots: Slots) -> Integers:
    """Rows by slot and code."""
    totals = []
    for joint in slots.joint:
        cells = width * joint.size
        places = (
            np.multiply(codes, joint.size, dtype=np.min_scalar_type(cells), casting="unsafe") + joint.places
        )
        totals.append(
            np.bincount(places, slots.weights, cells).astype(np.int64, copy=False).reshape(width, -1)
        )
    return slots.spread(totals)


def count_cells(numbers: Numbers, grid: Floats, slots: Slots) -> Integers:
    """Rows by slot and cell."""
    if numbers.values.dtype == np.float32:
        grid = single_precision(grid)
    width = len(grid) + 3
    if slots.joint[-1].size > 1 or slots.joint[1:] or slots.weights is not None:
        return count_codes(_cell_of_each(numbers, grid), width, slots)
    return slots.spread([_cell_totals(numbers, grid)])


def bins_of_numbers(numbers: Numbers, bins: Ranges) -> Integers:
    grid = single_precision(bins.grid) if numbers.values.dtype == np.float32 else bins.grid
    bin_of_each: Integers = bins.fold[:, : bins.size].argmax(axis=1)[_cell_of_each(numbers, grid)]
    return bin_of_each


def coarsen(cells: Integers, fine: Floats, coarse: Floats) -> Integers:
    """Counts on a grid, summed to a grid that has only some of its points."""
    starts = [0, *(np.searchsorted(fine, coarse) + 1), len(fine) + 1, len(fine) + 2]
    return np.add.reduceat(cells, starts, axis=1)


def _comparisons(values: Floats, grid: Floats) -> Iterator[NDArray[np.bool_]]:
    """For each block of rows: whether they reach each point of the grid, and last, whether they are NaN."""
    space = np.empty((len(grid) + 1, min(len(values), _BLOCK_ROWS)), dtype=bool)
    for start in range(0, len(values), _BLOCK_ROWS):
        block = values[start : start + _BLOCK_ROWS]
        reached = space[:, : len(block)]
        np.greater_equal(block, grid[:, None], out=reached[:-1])
        np.not_equal(block, block, out=reached[-1])
        yield reached


def _cell_totals(numbers: Numbers, grid: Floats) -> Integers:
    totals = np.zeros(len(grid) + 1, dtype=np.int64)
    for reached in _comparisons(numbers.values, grid):
        totals += [np.count_nonzero(row) for row in reached]
    no_number = totals[-1]
    unreadable = 0 if numbers.unreadable is None else np.count_nonzero(numbers.unreadable)
    at_least = np.concatenate([[len(numbers.values) - no_number], totals[:-1], [0]])
    return np.concatenate([-np.diff(at_least), [unreadable, no_number - unreadable]])


def _cell_of_each(numbers: Numbers, grid: Floats) -> Integers:
    width = len(grid) + 3
    small = np.min_scalar_type(width)
    blocks = [np.zeros(0, dtype=small)]
    for reached in _comparisons(numbers.values, grid):
        flags = reached.view(np.uint8)
        blocks.append(flags[:-1].sum(axis=0, dtype=small) + flags[-1] * small.type(width + MISSING_BIN))
    cells = np.concatenate(blocks)
    if numbers.unreadable is not None:
        cells[numbers.unreadable] = width + OTHER_BIN
    return cells
