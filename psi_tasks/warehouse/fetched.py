"""What a driver fetched, as Arrow arrays."""

from collections.abc import Sequence

import pyarrow as pa
from pyarrow import csv

from psi_tasks.stability.columns import to_arrow
from psi_tasks.warehouse.sql import Kind

_TYPES = {
    Kind.INTEGER: pa.int64(),
    Kind.REAL: pa.float32(),
    Kind.DOUBLE: pa.float64(),
    Kind.BOOLEAN: pa.bool_(),
}


def as_array(values: Sequence[object], kind: Kind) -> pa.Array:
    """Single-precision values arrive as doubles, and must be narrowed again to count as they were typed."""
    array = to_arrow(values)
    return array.cast(pa.float32()) if kind is Kind.REAL else array


def parse_copy(lines: bytes, kinds: Sequence[Kind]) -> list[pa.Array]:
    """Whole lines of PostgreSQL's COPY in CSV format."""
    types = {str(index): _TYPES.get(kind, pa.string()) for index, kind in enumerate(kinds)}
    table = csv.read_csv(
        pa.BufferReader(lines),
        csv.ReadOptions(column_names=list(types), block_size=len(lines) + 1),
        csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        csv.ConvertOptions(
            column_types=types,
            null_values=[""],
            true_values=["t"],
            false_values=["f"],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    return [
        _parse_decimals(column.chunk(0)) if kind is Kind.DECIMAL else column.chunk(0)
        for column, kind in zip(table.columns, kinds, strict=True)
    ]


def _parse_decimals(text: pa.Array) -> pa.Array:
    """Whole numbers may be codes, which need every digit."""
    try:
        return text.cast(pa.decimal128(38, 0))
    except pa.ArrowInvalid:
        return text.cast(pa.float64())
