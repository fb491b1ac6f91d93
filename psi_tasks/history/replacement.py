"""A stored month is evidence. This rule alone decides whether a later read replaces it."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from psi_tasks.history.records import Measurement, Reading, Refusal, is_settled
from psi_tasks.stability.counts import PeriodCounts
from psi_tasks.stability.names import ALL
from psi_tasks.stability.problems import COLUMN_FAULTS, Problem

_SHARE_OF_ROWS_TO_KEEP = 0.98
_HOST = re.compile(r"^\w+://[^/,]*")


class Evidence(NamedTuple):
    """A reading, with its counts and the data problems that they show."""

    reading: Reading
    counts: PeriodCounts
    problems: list[Problem]

    @property
    def is_settled(self) -> bool:
        return is_settled(self.reading.provisional, self.problems)


def decide(stored: Evidence | None, read: Evidence) -> Reading:
    """The new reading, marked as refused unless it is to replace the stored one."""
    rows = read.reading.measurement.rows
    if stored is None or read.reading.forced or _gives_way(stored, read):
        return replace(read.reading, most_rows=rows)
    return replace(
        read.reading, refusal=_refusal(stored, read), most_rows=max(rows, stored.reading.most_rows)
    )


def _gives_way(stored: Evidence, read: Evidence) -> bool:
    old, new = stored.reading.measurement, read.reading.measurement
    if stored.is_settled:
        return False
    if new.rows > old.rows:
        return True
    is_sound = not any(problem.is_load_problem for problem in read.problems)
    was_busy = any(problem.kind == "high_volume" for problem in stored.problems)
    return is_sound and not (was_busy and _has_lost_its_first_days(old, new))


def _has_lost_its_first_days(old: Measurement, new: Measurement) -> bool:
    """A rolling purge brings a busy month down to the usual volume just as mending a double load does."""
    before, after = (measurement.facts.rows_by_day.get(ALL, []) for measurement in (old, new))
    first_full_day = next((day for day, rows in enumerate(after) if 10 * rows > max(after)), 0)
    lost = sum(before[:first_full_day]) - 2 * sum(after[:first_full_day])
    return not new.facts.is_snapshot and lost > (1 - _SHARE_OF_ROWS_TO_KEEP) * old.rows


def _refusal(stored: Evidence, read: Evidence) -> Refusal | None:
    old, new = stored.reading.measurement, read.reading.measurement
    if _bins(stored.counts) == _bins(read.counts):
        return None
    if not _is_same_source(old, new):
        return "other_source"
    if new.rows < _SHARE_OF_ROWS_TO_KEEP * stored.reading.most_rows:
        return "fewer_rows"
    return "lost_feature" if lost_features(stored.problems, read.problems) else None


def lost_features(stored: Collection[Problem], read: Collection[Problem]) -> set[str]:
    before, after = (
        {problem.place for problem in problems if problem.kind in COLUMN_FAULTS}
        for problems in (stored, read)
    )
    return {str(feature) for _, feature in after - before}


def _is_same_source(old: Measurement, new: Measurement) -> bool:
    if old.source_path and new.source_path and old.source_path != new.source_path:
        return False
    return _HOST.sub("", old.source) == _HOST.sub("", new.source)


def _bins(counts: PeriodCounts) -> dict[str, object]:
    return {
        name: (population.rows, {feature: counted.bins for feature, counted in population.features.items()})
        for name, population in counts.items()
    }
