"""What a driver fetched, as Arrow arrays."""

from collections.abc import Sequence

import pyarrow as pa

from psi_tasks.sources.dialects.expressions import SqlType
from psi_tasks.stability.values.arrays import to_arrow


def as_array(values: Sequence[object], kind: SqlType) -> pa.Array:
    """Single-precision values arrive as doubles, and must be narrowed again to count as they were typed."""
    array = to_arrow(values)
    return array.cast(pa.float32()) if kind is SqlType.REAL else array
