"""The queries with which a server counts, and how to read their results. None is run here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from psi_tasks.sources.dialects import Row
from psi_tasks.sources.dialects.expressions import Column, RowSet, alias
from psi_tasks.sources.dialects.standard import as_array
from psi_tasks.sources.sql.packing import Packing
from psi_tasks.stability.values.arrays import Floats, Integers
from psi_tasks.stability.values.batch import Batch

Grids = dict[str, Floats]


@dataclass(frozen=True)
class _GroupedQuery:
    """Groups rows by period and the raw values of `keys`."""

    rows: RowSet
    columns: Mapping[str, Column]
    keys: Sequence[str]
    packing: Packing
    key_grids: Grids = field(default_factory=dict, kw_only=True)
    """Keys that are grouped by their cell on a grid, and come back as that cell's lowest value."""

    def _sql(self, inputs: Sequence[str], sums: Sequence[str]) -> str:
        return self.rows.by_period(
            [key for name in self.keys for key in self._keys(name)], inputs, ["COUNT(*)", *sums]
        )

    def _keys(self, name: str) -> list[str]:
        dialect, column = self.packing.dialect, self.columns[name]
        if (grid := self.key_grids.get(name)) is None:
            return [dialect.exact(column)]
        cell = self.packing.cell_of(Column(dialect.number(column), column.kind), grid)
        return dialect.code_keys(cell, len(grid) + 2)

    def _key_values(self, name: str, outputs: Iterator[Row]) -> pa.Array:
        if (grid := self.key_grids.get(name)) is None:
            return as_array(next(outputs), self.columns[name].kind)
        cells = sum(np.array(next(outputs), dtype=np.intp) << place for place in range(len(self._keys(name))))
        return pa.array(np.array([-np.inf, *grid, np.nan])[cells])

    def _read(self, groups: Sequence[Row]) -> tuple[Integers, dict[str, pa.Array], Integers, Iterator[Row]]:
        """The groups' periods, keys and sizes, and then each sum in turn."""
        outputs = zip(*groups, strict=True)
        periods = np.array(next(outputs) if self.rows.period else [0] * len(groups), dtype=np.intp)
        keys = {name: self._key_values(name, outputs) for name in self.keys}
        return periods, keys, np.array(next(outputs), dtype=np.int64), outputs


@dataclass(frozen=True)
class CountQuery(_GroupedQuery):
    """Counts the cells of `grids` in each group."""

    features: Sequence[str]
    """Those that this query settles."""
    grids: Grids = field(default_factory=dict)

    @property
    def width(self) -> int:
        return len(self.keys) + 2 + sum(len(grid) + 3 for grid in self.grids.values())

    @property
    def sql(self) -> str:
        sums = []
        for index, (name, grid) in enumerate(self.grids.items()):
            sums += self.packing.of_cells(Column(alias(index), self.columns[name].kind), grid)
        return self._sql([self.packing.dialect.number(self.columns[name]) for name in self.grids], sums)

    def batch(self, groups: Sequence[Row]) -> Batch:
        periods, keys, rows, sums = self._read(groups)
        tallies = {name: self.packing.tally(sums, grid, rows) for name, grid in self.grids.items()}
        return Batch(keys, periods, rows, tallies)


@dataclass(frozen=True)
class KnownValuesQuery(_GroupedQuery):
    """Counts the rows of text features that are null, or are spelt just as in the baseline."""

    raw_values: Mapping[str, Sequence[str]]

    @property
    def sql(self) -> str:
        dialect, sums = self.packing.dialect, []
        for index, raw_values in enumerate(self.raw_values.values()):
            matches = [f"{alias(index)} = {dialect.text(raw_value)}" for raw_value in raw_values]
            sums += self.packing.of_matches([*matches, f"{alias(index)} IS NULL"])
        return self._sql([dialect.exact(self.columns[name]) for name in self.raw_values], sums)

    def batches(self, groups: Sequence[Row]) -> Iterator[tuple[str, Batch]]:
        """Only for the features in which no row held anything else."""
        if not groups:
            return
        periods, keys, rows, sums = self._read(groups)
        for name, raw_values in self.raw_values.items():
            counts = self.packing.digits(sums, len(raw_values) + 1)
            if counts.sum() == rows.sum():
                group, place = np.nonzero(counts)
                columns = {key: values.take(group) for key, values in keys.items()}
                columns[name] = pa.array([*raw_values, None], pa.string()).take(place)
                yield name, Batch(columns, periods[group], counts[group, place])
