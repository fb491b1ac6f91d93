"""The two kinds of bins. In both, the last bin takes missing values and the one before takes strays."""

import math
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from psi_tasks.stability.columns import Floats, Integers
from psi_tasks.stability.names import match_key, rows_by_name

STRAY_BIN, MISSING_BIN = -2, -1
COMMONEST_CATEGORIES = 20


def just_above(value: float) -> float:
    return math.nextafter(value, math.inf)


@dataclass(frozen=True)
class Ranges:
    """Ranges between cuts, open at both ends; then groups of special values, non-numbers and missing.

    Counters know nothing of this. They count *cells*: the stretches [a, b) between the points of `grid`,
    then non-numbers, then missing. The grid is fine enough to tell every bin apart, and also the rows that
    lie outside the baseline's range.
    """

    cuts: tuple[float, ...]
    closed: Literal["left", "right"] = "left"
    specials: tuple[tuple[float, ...], ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    lone_values: tuple[float, ...] = ()
    """Baseline values that have a range to themselves."""
    kind: Literal["numeric"] = "numeric"

    @property
    def range_count(self) -> int:
        return len(self.cuts) + 1

    @property
    def size(self) -> int:
        return self.range_count + len(self.specials) + 2

    @property
    def cell_count(self) -> int:
        return len(self.grid) + 3

    @cached_property
    def grid(self) -> Floats:
        points = list(self._starts)
        points += [edge for group in self.specials for value in group for edge in (value, just_above(value))]
        if self.minimum is not None and self.maximum is not None:
            points += [self.minimum, just_above(self.maximum)]
        return np.array(sorted(set(points)), dtype=float)

    def range_of(self, values: Floats | float) -> Integers:
        return np.asarray(np.searchsorted(self._starts, values, side="right"))

    @cached_property
    def fold(self) -> Integers:
        """The matrix that turns cells into bins, followed by rows below and above the baseline's range."""
        lows = np.concatenate([[-np.inf], self.grid])
        bin_of_cell = self.range_of(lows)
        for index, group in enumerate(self.specials):
            bin_of_cell[np.isin(lows, group)] = self.range_count + index
        fold = np.zeros((self.cell_count, self.size + 2), dtype=np.int64)
        fold[np.arange(self.cell_count), [*bin_of_cell, self.size - 2, self.size - 1]] = 1
        if self.minimum is not None and self.maximum is not None:
            ordinary = bin_of_cell < self.range_count
            fold[:STRAY_BIN, -2] = ordinary & (lows < self.minimum)
            fold[:STRAY_BIN, -1] = ordinary & (lows > self.maximum)
        return fold

    @property
    def _starts(self) -> list[float]:
        return [just_above(cut) if self.closed == "right" else cut for cut in self.cuts]


@dataclass(frozen=True)
class Categories:
    """Groups of categories; then all other categories; then missing. Here a cell is a bin."""

    groups: tuple[tuple[str, ...], ...]
    case_sensitive: bool = False
    rare: tuple[int, ...] = ()
    """Checksums of baseline categories that got no bin: enough to tell a new one, without naming them."""
    kind: Literal["categorical"] = "categorical"

    @classmethod
    def learn(cls, rows: Mapping[str, int], case_sensitive: bool = False) -> "Categories":
        names = list(rows_by_name(rows, case_sensitive))
        common, rare = names[:COMMONEST_CATEGORIES], names[COMMONEST_CATEGORIES:]
        return cls(
            groups=tuple((name,) for name in sorted(common, key=_natural_order)),
            case_sensitive=case_sensitive,
            rare=tuple(sorted(_checksum(match_key(name, case_sensitive)) for name in rare)),
        )

    @property
    def size(self) -> int:
        return len(self.groups) + 2

    @property
    def cell_count(self) -> int:
        return self.size

    def bins_of(self, spellings: Sequence[str | None]) -> Integers:
        stray, missing = self.size + STRAY_BIN, self.size + MISSING_BIN
        return np.array(
            [
                missing if name is None else self._bin_by_key.get(match_key(name, self.case_sensitive), stray)
                for name in spellings
            ]
        )

    def is_new(self, stray: str) -> bool:
        return _checksum(match_key(stray, self.case_sensitive)) not in self._rare

    @cached_property
    def _bin_by_key(self) -> dict[str, int]:
        return {
            match_key(name, self.case_sensitive): index
            for index, group in enumerate(self.groups)
            for name in group
        }

    @cached_property
    def _rare(self) -> frozenset[int]:
        return frozenset(self.rare)


Bins = Ranges | Categories


def _checksum(key: str) -> int:
    return zlib.crc32(key.encode())


def _natural_order(name: str) -> tuple[int, str]:
    """2 years before 10 years."""
    return len(name) - len(name.lstrip("0123456789")), match_key(name)
