"""Which of a column's categories get bins, and what a baseline keeps of the rest."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from psi_tasks.stability.binning.bins import Categories, are_words, checksum
from psi_tasks.stability.values.names import match_key
from psi_tasks.stability.values.numerals import is_missing
from psi_tasks.stability.values.privacy import alias, may_be_named

COMMONEST_CATEGORIES = 20
MOST_CATEGORIES = 50
# Each bin adds noise to the PSI, and a small baseline means small months.
_BASELINE_ROWS_PER_BIN = 200
WELL_FILLED_ROWS, _WELL_FILLED_SHARE = 50, 0.005


def fit_categories(rows: Mapping[str, int], matching: Categories, most_bins: int) -> Categories:
    """`matching` has no groups yet, and says which spellings are one category."""
    merged = matching.merged(rows)
    total = sum(merged.values())
    well_filled = max(WELL_FILLED_ROWS, _WELL_FILLED_SHARE * total)
    most_bins = min(most_bins, total // _BASELINE_ROWS_PER_BIN)
    own = [
        name
        for rank, (name, count) in enumerate(merged.items())
        if rank < COMMONEST_CATEGORIES or (rank < most_bins and count >= well_filled)
    ]
    bins = replace(
        matching,
        groups=tuple((name,) for name in sorted(own, key=_natural_order)),
        all_words=are_words(merged),
    )
    return with_rare(bins, rows)


def with_rare(bins: Categories, rows: Mapping[str, int]) -> Categories:
    """The bins, knowing the baseline's categories that have none."""
    merged = bins.merged(rows)
    rare = sorted(
        (checksum(bins.key(name)), count)
        for name, count in merged.items()
        if not bins.has_bin(name) and not is_missing(name)
    )
    return replace(
        bins,
        rare=tuple(code for code, _ in rare),
        rare_rows=tuple(count for _, count in rare),
        all_words=bins.holds_only_words,
    )


def without_rare_names(bins: Categories, book_rows: Mapping[str, int], given: Collection[str]) -> Categories:
    """Learned bins, with an alias for each category that may not be named."""
    rows = {bins.key(name): count for name, count in bins.merged(book_rows).items()}
    names = [
        name if may_be_named(name, rows.get(bins.key(name), 0), given) else alias(bins.key(name))
        for (name,) in bins.groups
    ]
    return replace(bins, groups=tuple((name,) for name in dict.fromkeys(names)))


def _natural_order(name: str) -> tuple[int, str]:
    """2 years before 10 years."""
    return len(name) - len(name.lstrip("0123456789")), match_key(name)
