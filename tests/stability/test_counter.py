"""The counter's shortcuts give what plain arithmetic does."""

from decimal import Decimal

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from psi_tasks.stability.counting.counter import RowCounter
from psi_tasks.stability.counting.slots import SlotLayout
from psi_tasks.stability.values.arrays import Numbers, read_numbers


@given(
    st.lists(st.none() | st.integers(-(10**9), 10**9) | st.integers(-(10**30), 10**30)), st.integers(0, 30)
)
def test_a_decimal_is_read_as_its_nearest_double(digits, scale):
    values = [None if whole is None else Decimal(f"{whole}e-{scale}") for whole in digits]
    read = read_numbers(pa.array([None, *values], pa.decimal128(38, scale))[1:]).values
    np.testing.assert_array_equal(read, [np.nan if value is None else float(value) for value in values])


@given(
    st.lists(st.integers(1, 12), max_size=4),
    st.integers(1, 3),
    st.integers(0, 500),
    st.sampled_from([1, 50, 4096]),
    st.booleans(),
)
def test_dimensions_that_are_counted_jointly_are_as_if_counted_apart(sizes, periods, rows, most, is_weighted):
    random, layout = np.random.default_rng(rows), SlotLayout(periods, sizes, most)
    period, cells, *groups = (random.integers(size, size=rows) for size in (periods, 5, *sizes))
    weights = random.integers(9, size=rows) if is_weighted else None
    counts = np.zeros((layout.size, 5), dtype=int)
    RowCounter(layout.slots(period, groups), weights).add_cells(counts, cells)
    members = [
        True,
        *(of_rows == group for of_rows, size in zip(groups, sizes, strict=True) for group in range(size)),
    ]
    for index in range(periods):
        taken = (period == index) * (1 if weights is None else weights)
        expected = [np.bincount(cells, taken * member, 5) for member in members]
        np.testing.assert_array_equal(layout.totals(counts, index), expected)


@given(
    st.lists(st.floats(), min_size=1),
    st.sets(st.floats(allow_nan=False), max_size=9),
    st.sampled_from([0, 250, 251, 252, 253, 254, 255]),
    st.integers(1, 2),
)
def test_a_number_is_counted_in_the_cell_that_a_search_finds(values, points, more_points, slot_count):
    values, grid = np.array([*values, *points]), np.array(sorted({*points, *range(more_points)}), dtype=float)
    counts, slots = np.zeros((slot_count, len(grid) + 3), dtype=int), np.arange(len(values)) % slot_count
    RowCounter([slots], None).add_numbers(counts, Numbers(values), grid)
    cells = np.where(np.isnan(values), len(grid) + 2, np.searchsorted(grid, values, "right"))
    np.testing.assert_array_equal(counts.sum(axis=0), np.bincount(cells, minlength=len(grid) + 3))
