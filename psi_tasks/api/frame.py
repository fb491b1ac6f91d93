"""A DataFrame, or columns by name, as the method reads it."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
import pyarrow as pa

from psi_tasks.errors import InputError
from psi_tasks.stability.values.arrays import to_arrow
from psi_tasks.stability.values.batch import Batch
from psi_tasks.stability.values.columns import ColumnNames
from psi_tasks.stability.values.parallel import in_parallel

if TYPE_CHECKING:
    from psi_tasks.sources.source import Source


class Frame:
    """A DataFrame, or columns by name, as one batch."""

    def __init__(self, data: pd.DataFrame | Mapping[str, Any]) -> None:
        if not isinstance(data, pd.DataFrame | Mapping):
            raise InputError(f"Expected a pandas DataFrame, not {type(data).__name__}.")
        self._columns = [_one_column(str(name), values) for name, values in data.items()]
        self.names = ColumnNames([str(name) for name in data], "the data")
        sizes = {len(column) for column in self._columns}
        if len(sizes) > 1:
            raise InputError("The columns differ in length. Give each a value for every row.")
        self._rows = max(sizes, default=0)

    def arrays(self, names: list[str]) -> dict[str, pa.Array]:
        arrays = in_parallel(to_arrow, [self._columns[self.names.index(name)] for name in names], self._rows)
        return dict(zip(names, arrays, strict=True))

    def read(self, names: list[str]) -> list[Batch]:
        return [Batch(self.arrays(names), np.zeros(self._rows, dtype=np.int16))]

    def as_source(self) -> Source:
        from psi_tasks.sources.files.frame import FrameSource

        return FrameSource(self.names, self.arrays)


def _one_column(name: str, values: Any) -> Any:
    if (
        isinstance(values, str | Mapping)
        or not isinstance(values, Iterable)
        or getattr(values, "ndim", 1) != 1
    ):
        raise InputError(f"'{name}' must be one column of values: a list, a NumPy array or a pandas Series.")
    if isinstance(getattr(getattr(values, "dtype", None), "categories", None), pd.IntervalIndex):
        # What pandas.cut makes. Arrow would turn each interval into a record.
        return pd.Series(list(values), dtype=object).map(str, na_action="ignore")
    if isinstance(getattr(values, "dtype", None), pd.DatetimeTZDtype):
        # A day is the one on the column's own clock.
        return pd.Series(values).dt.tz_localize(None)
    return values if hasattr(values, "dtype") or hasattr(values, "type") else list(values)
