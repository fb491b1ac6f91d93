"""The counter's shortcuts give what plain arithmetic does."""

from decimal import Decimal

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from psi_tasks.stability.counting.counter import Slots, count_codes
from psi_tasks.stability.values.arrays import read_numbers


@given(
    st.lists(st.none() | st.integers(-(10**9), 10**9) | st.integers(-(10**30), 10**30)), st.integers(0, 30)
)
def test_a_decimal_is_read_as_its_nearest_double(digits, scale):
    values = [None if whole is None else Decimal(f"{whole}e-{scale}") for whole in digits]
    read = read_numbers(pa.array([None, *values], pa.decimal128(38, scale))[1:]).values
    np.testing.assert_array_equal(read, [np.nan if value is None else float(value) for value in values])


@given(
    st.lists(st.integers(1, 40), min_size=1, max_size=4),
    st.integers(1, 5000),
    st.integers(1, 300),
    st.booleans(),
)
def test_splits_that_are_counted_jointly_are_as_if_counted_apart(spans, rows, width, is_weighted):
    random, starts = np.random.default_rng(rows), np.cumsum([0, *spans])
    splits = [start + random.integers(span, size=rows) for start, span in zip(starts, spans, strict=False)]
    codes, weights = random.integers(width, size=rows), random.integers(9, size=rows) if is_weighted else None
    expected = np.zeros((starts[-1], width), dtype=int)
    for split in splits:
        np.add.at(expected, (split, codes), 1 if weights is None else weights)
    np.testing.assert_array_equal(count_codes(codes, width, Slots(splits, starts[-1], weights)), expected)
