"""What a reader should know about the monitor itself."""

from typing import Literal, NamedTuple

from psi_tasks.stability.baseline.frozen import FrozenBaseline

ABOUT_PRODUCTS = ("scope_changed", "own_window", "new_level", "borrowed", "renewed")
"""The kinds whose names are those of products."""


class Notice(NamedTuple):
    """Something to know about the monitor itself."""

    kind: Literal[
        "scope_changed",
        "binning_changed",
        "outcomes_unfrozen",
        "dimensions_unfrozen",
        "borrowed",
        "left_out",
        "unknown_product",
        "refused",
        "unknown",
        "window_changed",
        "own_window",
        "verdict_kept",
        "new_level",
        "other_source",
        "fewer_rows",
        "lost_feature",
        "stale_copy",
        "renewed",
    ]
    names: tuple[str, ...]
    figures: tuple[tuple[str, int | str], ...] = ()

    @classmethod
    def of_renewal(cls, baseline: FrozenBaseline) -> Notice:
        """It names nothing if the version renewed nothing."""
        given = {
            "version": baseline.version,
            "month": baseline.effective,
            "reason": baseline.reason,
            "approver": baseline.approved_by,
        }
        figures = tuple((name, value or "") for name, value in given.items())
        return cls("renewed", tuple(baseline.renewed if baseline.version > 1 else ()), figures)
