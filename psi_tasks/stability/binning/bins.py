"""The two kinds of bins. In both, the last bin takes missing values and the one before all other values."""

import math
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from psi_tasks.stability.values.arrays import Floats, Integers
from psi_tasks.stability.values.names import match_key, rows_by_name
from psi_tasks.stability.values.numerals import is_missing, is_numeral
from psi_tasks.stability.values.privacy import alias, is_alias

OTHER_BIN, MISSING_BIN = -2, -1
BUCKETS = 256
_MOST_TRAILING_ZEROS = 10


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
    bulk: tuple[float, float] | None = None
    """The minimum and maximum without the baseline's outliers, if it has any."""
    exact_labels: bool = False
    """Whether labels show every digit of the cuts. Those of format 1 are rounded, and stay as they were."""
    kind: Literal["numeric"] = "numeric"

    @property
    def bounds(self) -> tuple[float, float] | None:
        """The range outside which rows are counted as below or above."""
        return (
            None
            if self.minimum is None or self.maximum is None
            else self.bulk or (self.minimum, self.maximum)
        )

    @property
    def range_count(self) -> int:
        return len(self.cuts) + 1

    @property
    def special_values(self) -> list[float]:
        return [value for group in self.specials for value in group]

    @property
    def size(self) -> int:
        return self.range_count + len(self.specials) + 2

    @property
    def cell_count(self) -> int:
        return len(self.grid) + 3

    @cached_property
    def grid(self) -> Floats:
        points = list(self.starts)
        points += [edge for value in self.special_values for edge in (value, just_above(value))]
        if self.bounds:
            points += [self.bounds[0], just_above(self.bounds[1])]
        return np.array(sorted(set(points)), dtype=float)

    def range_of(self, values: Floats | float) -> Integers:
        return np.asarray(np.searchsorted(self.starts, values, side="right"))

    @cached_property
    def fold(self) -> Integers:
        """The matrix that turns cells into bins, followed by rows below and above the baseline's range."""
        lows = np.concatenate([[-np.inf], self.grid])
        bin_of_cell = self.range_of(lows)
        for index, group in enumerate(self.specials):
            bin_of_cell[np.isin(lows, group)] = self.range_count + index
        fold = np.zeros((self.cell_count, self.size + 2), dtype=np.int64)
        fold[np.arange(self.cell_count), [*bin_of_cell, self.size - 2, self.size - 1]] = 1
        if self.bounds:
            ordinary = bin_of_cell < self.range_count
            fold[:OTHER_BIN, -2] = ordinary & (lows < self.bounds[0])
            fold[:OTHER_BIN, -1] = ordinary & (lows > self.bounds[1])
        return fold

    @property
    def starts(self) -> list[float]:
        return [just_above(cut) if self.closed == "right" else cut for cut in self.cuts]


@dataclass(frozen=True)
class Categories:
    """Groups of categories; then all other categories; then missing. Here a cell is a bin."""

    groups: tuple[tuple[str, ...], ...]
    case_sensitive: bool = False
    rare: tuple[int, ...] = ()
    """Checksums of baseline categories that got no bin: enough to tell a new one, without naming them."""
    rare_rows: tuple[int, ...] = ()
    """The baseline's rows of each of `rare`. Format 1 lacks them."""
    keeps_zeros: bool = False
    """Whether "3.1" and "3.10" are two categories."""
    all_words: bool | None = None
    """Whether no baseline category is a number. Format 1 leaves that to be read from the names."""
    kind: Literal["categorical"] = "categorical"

    @property
    def size(self) -> int:
        return len(self.groups) + 2

    @property
    def cell_count(self) -> int:
        return self.size

    def key(self, name: str) -> str:
        return match_key(name, self.case_sensitive, self.keeps_zeros)

    def merged(self, rows: Mapping[str, int]) -> dict[str, int]:
        """Rows of each category under its commonest spelling, commonest first."""
        return rows_by_name(rows, self.key)

    def raw_values_of(self, raw_values: Sequence[str | None], from_numbers: bool) -> Sequence[str | None]:
        """A true number has no trailing zeros, so it takes those that the baseline's text had."""
        if not (self.keeps_zeros and from_numbers):
            return raw_values
        return [self._padded(name) if name and "." in name else name for name in raw_values]

    def bins_of(self, raw_values: Sequence[str | None]) -> Integers:
        missing = self.size + MISSING_BIN
        return np.array([missing if name is None else self._bin_of(name) for name in raw_values])

    def has_bin(self, name: str) -> bool:
        return self._bin_of(name) < len(self.groups)

    def is_new(self, other: str) -> bool:
        return checksum(self.key(other)) not in self._rare

    def bucket_of(self, code: int) -> int:
        """For the checksum of a category in `(other)`."""
        if code in self._rank_by_code:
            return self._rank_by_code[code] % BUCKETS
        # A CRC is linear, so it is multiplied first: similar names would otherwise share a few buckets.
        return (code * 0x9E3779B1 % 2**32) * BUCKETS >> 32

    @cached_property
    def _rank_by_code(self) -> dict[int, int]:
        """Format 1 only bounds a bucket's baseline rows, and the fewer share a bucket the tighter that is."""
        return {} if self.rare_rows else {code: rank for rank, code in enumerate(self.rare)}

    @cached_property
    def familiar(self) -> frozenset[int]:
        """The checksums in `rare`, less those known to have had a single row."""
        once = (code for code, rows in zip(self.rare, self.rare_rows, strict=False) if rows == 1)
        return self._rare.difference(once)

    @cached_property
    def aliases(self) -> frozenset[str]:
        return frozenset(name for group in self.groups for name in group if is_alias(name))

    @cached_property
    def holds_only_words(self) -> bool:
        if self.all_words is not None:
            return self.all_words
        return not self.rare and are_words([name for group in self.groups for name in group])

    def _bin_of(self, name: str) -> int:
        key, other = self.key(name), len(self.groups)
        if key not in self._bin_by_key and self.aliases:
            key = alias(key)
        # A word for missing is a category only where the baseline has it as one.
        return self._bin_by_key.get(key, other + (is_missing(name) and self.is_new(name)))

    def _padded(self, number: str) -> str:
        raw_values = (number + "0" * zeros for zeros in range(_MOST_TRAILING_ZEROS))
        return next((name for name in raw_values if self.has_bin(name) or not self.is_new(name)), number)

    @cached_property
    def _bin_by_key(self) -> dict[str, int]:
        return {self.key(name): index for index, group in enumerate(self.groups) for name in group}

    @cached_property
    def _rare(self) -> frozenset[int]:
        return frozenset(self.rare)


Bins = Ranges | Categories


def ordinary_count(bins: Bins) -> int:
    """The ranges or named categories, which come before the bins of special, other and missing values."""
    return bins.range_count if isinstance(bins, Ranges) else len(bins.groups)


def checksum(key: str) -> int:
    return zlib.crc32(key.encode())


def are_words(names: Collection[str]) -> bool:
    return bool(names) and not any(is_numeral(match_key(name)) for name in names)
