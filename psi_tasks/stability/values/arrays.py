"""Columns of any origin, read as numbers or as labels. Arrow is the common form."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from psi_tasks.stability.values.names import spell
from psi_tasks.stability.values.numerals import parse_number

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
RowIndex = Integers | slice

_PLAIN_NUMBER = r"^-?[0-9]+(\.[0-9]+)?$"
_MOST_EXACT_POWER_OF_TEN = 22
_FIRST_TO_TRY = 64
_NUMBER_TYPES = int, float, Decimal, np.integer, np.floating
MIXED = pa.opaque(pa.string(), "numbers among text", "psi-monitor")
"""Text of which some came as true numbers, as it can from SQLite or a pandas object column."""
_NULL_TYPES = {"NAType", "NaTType", "MaskedConstant"}


class Numbers(NamedTuple):
    """Values with NaN where there is no number; `unreadable` marks those that held something else."""

    values: Floats
    unreadable: NDArray[np.bool_] | None = None

    def take(self, rows: RowIndex) -> Numbers:
        return Numbers(self.values[rows], None if self.unreadable is None else self.unreadable[rows])


class Categorical(NamedTuple):
    """Row i holds `raw_values[codes[i]]`."""

    codes: Integers
    raw_values: list[str | None]
    from_numbers: bool = False

    def take(self, rows: RowIndex) -> Categorical:
        return self._replace(codes=self.codes[rows])

    def rows_by_value(self) -> Counter[str]:
        """Of the values that occur, without the missing ones."""
        found = Counter[str]()
        for raw_value, rows in zip(self.raw_values, np.bincount(self.codes).tolist(), strict=False):
            if rows and raw_value is not None:
                found[raw_value] += rows
        return found

    def tally(self, periods: Integers, weights: Integers | None) -> Iterator[tuple[int, int, int]]:
        """Each code and period that occur together, and their rows."""
        width = int(periods.max(initial=0)) + 1
        rows = np.bincount(self.codes * width + periods, weights)
        for pair in np.flatnonzero(rows).tolist():
            yield pair // width, pair % width, int(rows[pair])


def to_arrow(values: Any) -> pa.Array:
    """A list, a NumPy array, a pandas column or an Arrow column as one Arrow array."""
    if isinstance(getattr(values, "dtype", None), np.dtype) and values.dtype.kind in "fiub":
        array = np.asanyarray(values)
        if array.dtype.char == "g" or not array.dtype.isnative:
            array = array.astype(np.float32 if array.dtype.char == "f" else np.float64)
        # Taken as they are: a search for NaN would cost as much as the counting.
        return pa.array(array)
    if not isinstance(values, pa.Array | pa.ChunkedArray):
        try:
            values = pa.array(values, from_pandas=True)
        except pa.ArrowException, OverflowError, TypeError:
            values = _from_mixed([None if type(value).__name__ in _NULL_TYPES else value for value in values])
    return values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values


def _from_mixed(values: list[Any]) -> pa.Array:
    text = pa.array([spell(value) for value in values], pa.string())
    kinds = set(map(type, values)) - {type(None)}
    numbers = {kind for kind in kinds - {bool} if issubclass(kind, _NUMBER_TYPES)}
    return text.cast(pa.float64()) if numbers == kinds else MIXED.wrap_array(text) if numbers else text


def holds_numbers(column: pa.Array) -> bool:
    kind = column.type
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind))


def holds_text(column: pa.Array) -> bool:
    return column.type in (pa.string(), pa.large_string(), pa.string_view())


def decoded(column: pa.Array) -> pa.Array:
    if column.type == MIXED:
        return column.storage
    return column.dictionary_decode() if pa.types.is_dictionary(column.type) else column


def read_numbers(column: pa.Array) -> Numbers:
    """Single precision is kept as it is; `as_typed` and `single_precision` bridge the gap."""
    column = decoded(column)
    if pa.types.is_decimal(column.type):
        return _read_decimals(column)
    if holds_text(column):
        return _parse_numbers(column.cast(pa.large_string()) if column.type == pa.string_view() else column)
    if column.type == pa.float16():
        # Through NumPy's shortest text, which is what was typed.
        return Numbers(column.to_numpy(zero_copy_only=False).astype(str).astype(float))
    if column.type == pa.float32():
        return Numbers(column.to_numpy(zero_copy_only=False))
    if holds_numbers(column) or column.type in (pa.bool_(), pa.null()):
        return Numbers(column.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False))
    return Numbers(np.full(len(column), np.nan), column.is_valid().to_numpy(zero_copy_only=False))


def _read_decimals(column: pa.Array) -> Numbers:
    """Arrow's direct cast can miss the nearest double, which matters for a value on a cut.

    Dividing one exact double by another cannot, and neither can reading the text, which is slower.
    """
    if pa.types.is_decimal128(column.type) and 0 <= column.type.scale <= _MOST_EXACT_POWER_OF_TEN:
        with suppress(pa.ArrowInvalid):
            digits = column.view(pa.decimal128(column.type.precision, 0)).cast(pa.int64()).cast(pa.float64())
            return Numbers(digits.to_numpy(zero_copy_only=False) / 10.0**column.type.scale)
    return _parse_numbers(column.cast(pa.string()))


def cast_if_all_fit(text: pa.Array, kind: pa.DataType) -> pa.Array | None:
    """Arrow words an error for every value that fails, which is slow, so a few are tried first."""
    with suppress(pa.ArrowInvalid):
        text[:_FIRST_TO_TRY].cast(kind)
        return text.cast(kind)
    return None


def _parse_numbers(text: pa.Array) -> Numbers:
    if (numbers := cast_if_all_fit(text, pa.float64())) is not None:
        return Numbers(numbers.to_numpy(zero_copy_only=False))
    plain = pc.match_substring_regex(text, _PLAIN_NUMBER)
    values = pc.if_else(plain, text, None).cast(pa.float64()).to_numpy(zero_copy_only=False, writable=True)
    rest = pc.indices_nonzero(pc.invert(plain))
    distinct = text.take(rest).dictionary_encode()
    parsed = [parse_number(value) for value in distinct.dictionary.to_pylist()]
    rows, codes = rest.to_numpy(), distinct.indices.to_numpy()
    values[rows] = np.array(parsed, dtype=float)[codes]
    unreadable = np.zeros(len(text), dtype=bool)
    unreadable[rows] = np.array([number is None for number in parsed], dtype=bool)[codes]
    return Numbers(values, unreadable if unreadable.any() else None)


def as_typed(values: Floats) -> Floats:
    """Doubles that hold what was typed: 0.7 for the single-precision 0.699999988."""
    if values.dtype != np.float32:
        return values
    typed: Floats = pa.array(values).cast(pa.string()).cast(pa.float64()).to_numpy()
    return typed


def single_precision(grid: Floats) -> Floats:
    """The grid on which single-precision values fall as they were typed."""
    with np.errstate(over="ignore"):
        nearest = grid.astype(np.float32)
        return np.where(as_typed(nearest) < grid, np.nextafter(nearest, np.float32(np.inf)), nearest)


def distinct_values(column: pa.Array) -> tuple[Integers, list[Any]]:
    """A code per row, and the value of each code; the last value is None."""
    if pa.types.is_null(column.type):
        return np.zeros(len(column), dtype=np.intp), [None]
    if pa.types.is_nested(column.type):
        column = pa.array([spell(value) for value in column.to_pylist()], pa.string())
    encoded = column if pa.types.is_dictionary(column.type) else decoded(column).dictionary_encode()
    values = encoded.dictionary
    if values.type in (pa.float16(), pa.float32()):
        values = pa.array(as_typed(read_numbers(values).values))
    return encoded.indices.cast(pa.int64()).fill_null(len(values)).to_numpy(), [*values.to_pylist(), None]


def read_categorical(column: pa.Array) -> Categorical:
    codes, values = distinct_values(column)
    from_numbers = isinstance(values[0], _NUMBER_TYPES)
    return Categorical(codes, [spell(value) for value in values], from_numbers)
