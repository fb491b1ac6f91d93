"""Which figures on outcomes are beyond noise. They are a family apart from drift."""

from collections.abc import Sequence
from typing import NamedTuple

from psi_tasks.stability.drift.significance import benjamini_hochberg
from psi_tasks.stability.drift.verdicts import Band, band_of

FEWEST_BADS = 10
UNRATED_SHARE = 0.05
# The chance of a false alert is divided between this month's scores and the mature months.
SHARE_OF_IMPACT, SHARE_OF_COHORTS = 0.2, 0.8


class LevelTest(NamedTuple):
    """One figure against its levels."""

    band: Band = "stable"
    p_value: float = 1.0

    @classmethod
    def of(cls, figure: float, levels: tuple[float, float], p_value: float) -> LevelTest:
        return cls(band_of(figure, *levels), p_value)


def are_alerts(tests: Sequence[LevelTest], significance: float | None, share: float) -> list[bool]:
    """Benjamini-Hochberg, which a figure under its level enters with p = 1."""
    if significance is None:
        return [test.band != "stable" for test in tests]
    p_values = [1.0 if test.band == "stable" else test.p_value for test in tests]
    cutoff = benjamini_hochberg(p_values, significance * share)
    return [p_value <= cutoff for p_value in p_values]
