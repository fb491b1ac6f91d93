"""Ranges that put nearly all of a feature's rows together, so that its PSI stays near zero."""

from typing import NamedTuple

import numpy as np

from psi_tasks.errors import InputError
from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.binning.cuts import Distribution
from psi_tasks.stability.binning.labels import span

_NEARLY_ALL, _PRACTICALLY_ALL = 0.9, 0.99
_MANY_VALUES = 20
_ROWS_TO_TELL = 100


class FullestRange(NamedTuple):
    """The range that holds most of a feature's rows."""

    place: int
    is_coarse: bool
    """It holds nearly all rows, and more than one value."""
    is_useless: bool
    """It holds practically all rows, of many values."""


def fullest_range(bins: Ranges, sample: Distribution, special_rows: int) -> FullestRange:
    starts = np.searchsorted(sample.values, bins.starts).tolist()
    stretches = [sample[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
    totals = [stretch.total for stretch in stretches]
    place = int(np.argmax(totals))
    inside, total, values = totals[place], sum(totals), len(stretches[place].values)
    # The zeros of a mostly-zero feature fill their range under any cuts, so only its other rows can tell.
    tied = int(stretches[place].rows.max(initial=0))
    is_useless = values > _MANY_VALUES and inside - tied >= max(
        _PRACTICALLY_ALL * (total - tied), _ROWS_TO_TELL
    )
    return FullestRange(
        place, values > 1 and inside > _NEARLY_ALL * (total + special_rows), is_useless and bool(bins.cuts)
    )


def useless_bins_error(feature: str, population: str, bins: Ranges, place: int, origin: str) -> InputError:
    """`origin` is `scorecard`, `edges` or `equal_width`."""
    cause, advice = {
        "scorecard": ("the scorecard's ranges", "Check that they are in the column's unit."),
        "edges": ("its `edges`", "Check that they are in the column's unit, or remove them to learn cuts."),
        "equal_width": (
            "equal-width bins",
            "A few extreme values stretch them: list those under `special_values`, or use `equal_freq`.",
        ),
    }[origin]
    return InputError(
        f"'{feature}': {cause} leave practically every row of {population} in one range, "
        f"{span(bins, place, place)}, so no shift would show. {advice}"
    )
