"""What is counted of the categories that share the bin `(other)`."""

from collections import Counter
from dataclasses import replace

from psi_tasks import limits
from psi_tasks.stability.binning.bins import BUCKETS, Categories, checksum
from psi_tasks.stability.counting.counts import Counts, nameable
from psi_tasks.stability.values.numerals import is_numeral


class OtherValues:
    """Of one feature, population and period."""

    def __init__(self, bins: Categories) -> None:
        self._bins = bins
        self._rows = Counter[str]()
        self._buckets = [0] * BUCKETS if bins.rare else []
        self._unseen = self._numerals = 0

    def add(self, raw_value: str, rows: int) -> None:
        code = checksum(self._bins.key(raw_value))
        if self._buckets:
            self._buckets[self._bins.bucket_of(code)] += rows
        if code not in self._bins.familiar:
            self._unseen += rows
        if self._bins.holds_only_words and is_numeral(raw_value):
            self._numerals += rows
        self._rows[raw_value] += rows
        if len(self._rows) > 2 * limits.CATEGORIES:
            # The column has turned into an identifier. Only the commonest values can ever be named.
            self._rows = Counter(dict(self._rows.most_common(limits.CATEGORIES)))

    def added_to(self, counts: Counts) -> Counts:
        merged = self._bins.merged(self._rows)
        new = Counter({name: rows for name, rows in merged.items() if self._bins.is_new(name)})
        return replace(
            counts,
            mistyped=self._numerals,
            new_categories=nameable(new),
            commonest_stray=max(merged.values(), default=0),
            unseen=self._unseen,
            buckets=list(self._buckets),
        )
