"""The rows of data below a header, without blank rows, repeated headers and totals."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from psi_tasks.sources.files.decimals import DecimalMarks
from psi_tasks.sources.files.header import Cells
from psi_tasks.stability.scorecards.notation import TOTAL

SIGN_OFF = re.compile(r"\s*[^\W\d][^\d:：]*[:：]")
# In so narrow a table, an empty row is more likely a loan whose values are missing.
_COLUMNS_THAT_MAY_ALL_BE_EMPTY = 2


def data_columns(
    text: Iterable[pa.RecordBatch],
    header: Sequence[str],
    places: Sequence[int],
    marks: DecimalMarks,
    is_dated: bool,
) -> Iterator[list[pa.Array]]:
    """Some columns of the rows of data, from batches of text in which empty cells are null."""
    for batch in _body(text, header, is_dated):
        columns = marks.with_points(batch, {place: header[place] for place in places})
        yield [columns[place] for place in places]


def _body(batches: Iterable[pa.RecordBatch], header: Cells, is_dated: bool) -> Iterator[pa.RecordBatch]:
    keeps_empty = len(header) <= _COLUMNS_THAT_MAY_ALL_BE_EMPTY and not is_dated
    held = None
    for batch in batches:
        batch = _without_rows_like(header, batch)
        batch = batch if keeps_empty else _without_rows_like([None] * len(header), batch)
        if batch.num_rows:
            if held is not None:
                yield held
            held = batch
    if held is not None:
        yield _without_footer(held)


def _without_rows_like(row: Cells, batch: pa.RecordBatch) -> pa.RecordBatch:
    """Blank rows, and the headers of files that were joined."""
    alike = np.ones(batch.num_rows, dtype=bool)
    for cell, column in zip(row, batch.columns, strict=True):
        text = pc.utf8_trim(column, " \t\ufeff")
        alike &= pc.equal(text, (cell or "").strip()).fill_null(not cell).to_numpy(zero_copy_only=False)
        if not alike.any():
            return batch
    return batch.filter(~alike)


def _without_footer(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Totals, and lines such as "Prepared by: Risk". Data that starts like that does so in other rows too."""
    while filled := [column for column in batch.columns if len(column) and column[-1].is_valid]:
        first, is_sparse = filled[0][-1].as_py(), 2 * len(filled) < batch.num_columns
        start = TOTAL.fullmatch(first) or (SIGN_OFF.match(first) if is_sparse else None)
        if not start or pc.sum(pc.starts_with(filled[0], start[0])).as_py() > 1:
            break
        batch = batch.slice(0, batch.num_rows - 1)
    return batch
