"""The day on which a shift began."""

import numpy as np
from scipy.special import xlogy

from psi_tasks.stability.drift.p_values import chi_square_p_value, noise_level
from psi_tasks.stability.drift.psi import psi_with_half_rows
from psi_tasks.stability.values.arrays import Integers

_FEWEST_ROWS_BEFORE = 50
_MOST_OF_THE_SHIFT_BEFORE = 0.1
_CHANCE_OF_A_FALSE_ONSET = 0.001


def find_onset(reference: Integers, by_day: Integers) -> int | None:
    """The place of the day that best parts rows like the reference from a shifted rest.

    None if there is no step.
    """
    used = (reference + by_day.sum(axis=0)) > 0
    reference, by_day = reference[used], by_day[:, used]
    shares = (reference + 0.5) / (reference + 0.5).sum()
    starts = [
        day
        for day in np.flatnonzero(by_day.sum(axis=1)).tolist()
        if by_day[:day].sum() >= _FEWEST_ROWS_BEFORE
    ]
    if not starts:
        return None

    def log_likelihood_ratio(day: int) -> float:
        since = by_day[day:].sum(axis=0)
        return float(xlogy(since, since / since.sum() / shares).sum())

    onset: int = max(starts, key=log_likelihood_ratio)
    before, since = by_day[:onset].sum(axis=0), by_day[onset:].sum(axis=0)
    noise = noise_level(int(reference.sum()), int(before.sum()), len(reference))
    was_quiet = psi_with_half_rows(reference, before) <= max(
        noise, _MOST_OF_THE_SHIFT_BEFORE * psi_with_half_rows(reference, since)
    )
    seen = (before + since) > 0
    is_a_step = chi_square_p_value(before[seen], since[seen]) < _CHANCE_OF_A_FALSE_ONSET / len(starts)
    return onset if was_quiet and is_a_step else None
