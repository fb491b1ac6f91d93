"""A bounded sample of rows that does not depend on the order in which they arrive."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psi_tasks.stability.values.arrays import Floats, Integers


class _Chunk(NamedTuple):
    columns: dict[str, Floats]
    rows: int
    hashes: NDArray[np.uint64] | None = None
    weights: Integers | None = None


class Sample:
    """Every row while they fit. Past that, the distinct rows with the lowest hashes, each with its count."""

    def __init__(self) -> None:
        self._chunks: list[_Chunk] = []
        self._highest_hash: np.uint64 | None = None

    @property
    def rows(self) -> int:
        return sum(chunk.rows for chunk in self._chunks)

    @property
    def is_partial(self) -> bool:
        return self._highest_hash is not None

    def add(self, columns: Mapping[str, Floats], rows: int) -> None:
        kept, hashes = np.arange(rows), None
        if self._highest_hash is not None:
            hashes = _hashes(_Chunk(dict(columns), rows))
            kept = np.flatnonzero(hashes <= self._highest_hash)
            hashes = hashes[kept]
        # Even all rows are copied, since a view would keep the source's whole batch alive.
        self._chunks.append(
            _Chunk({name: values[kept] for name, values in columns.items()}, len(kept), hashes)
        )

    def trim(self, most_rows: int) -> None:
        if self.rows <= most_rows:
            return
        every_hash = np.concatenate([_hashes(chunk) for chunk in self._chunks])
        hashes, first, codes = np.unique(every_hash, return_index=True, return_inverse=True)
        weights = np.bincount(codes, self.weights()).astype(np.int64)
        if len(hashes) > most_rows:
            hashes, first, weights = hashes[:most_rows], first[:most_rows], weights[:most_rows]
            self._highest_hash = hashes[-1]
        columns = {}
        for name in {name for chunk in self._chunks for name in chunk.columns}:
            columns[name] = self.column(name)[first]
            # Each is let go at once, or the sample would be in memory twice.
            for chunk in self._chunks:
                chunk.columns.pop(name, None)
        self._chunks = [_Chunk(columns, len(first), hashes, weights)]

    def column(self, name: str) -> Floats:
        return np.concatenate(
            [
                chunk.columns[name] if name in chunk.columns else np.full(chunk.rows, np.nan)
                for chunk in self._chunks
            ]
        )

    def weights(self) -> Integers | None:
        if all(chunk.weights is None for chunk in self._chunks):
            return None
        return np.concatenate(
            [
                np.ones(chunk.rows, dtype=np.int64) if chunk.weights is None else chunk.weights
                for chunk in self._chunks
            ]
        )


def _hashes(chunk: _Chunk) -> NDArray[np.uint64]:
    if chunk.hashes is not None:
        return chunk.hashes
    total = np.zeros(chunk.rows, dtype=np.uint64)
    for name, values in chunk.columns.items():
        # SplitMix64 of each value. Summing makes the order of columns, and empty ones, irrelevant.
        bits = (values + 0.0).view(np.uint64) + np.uint64(zlib.crc32(name.encode()))
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            bits ^= bits >> np.uint64(shift)
            bits *= np.uint64(factor)
        bits[np.isnan(values)] = 0
        total += bits
    return total
