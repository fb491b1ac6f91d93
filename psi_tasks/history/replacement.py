"""A stored month is evidence. This rule alone decides whether a later read replaces it."""

import re
from dataclasses import replace
from typing import NamedTuple

from psi_tasks.history.records import Measurement, Reading, Refusal, is_settled
from psi_tasks.stability.counting.counts import PeriodCounts
from psi_tasks.stability.drift.problems import COLUMN_FAULTS, Problem
from psi_tasks.stability.values.names import ALL

SHARE_OF_ROWS_TO_KEEP = 0.98
_NEAR_THE_USUAL = 1.25
_HOST = re.compile(r"^\w+://[^/,]*")


class CheckedReading(NamedTuple):
    """A reading, with its counts and the data problems that they show."""

    reading: Reading
    counts: PeriodCounts
    problems: list[Problem]

    @property
    def is_settled(self) -> bool:
        return is_settled(self.reading.provisional, self.problems)


def decide(stored: CheckedReading | None, read: CheckedReading) -> Reading:
    """The new reading, marked as refused unless it is to replace the stored one."""
    rows = read.reading.measurement.rows
    if stored is None or read.reading.forced:
        return replace(read.reading, most_rows=rows)
    old = stored.reading
    # A settled month that a double load has unsettled must not lose its protection by that.
    settled_rows = max(old.settled_rows, old.measurement.rows if stored.is_settled else 0)
    if _is_superseded(stored, read) and rows >= SHARE_OF_ROWS_TO_KEEP * settled_rows:
        return replace(read.reading, most_rows=max(rows, settled_rows), settled_rows=settled_rows)
    most_rows = max(rows, old.most_rows)
    return replace(
        read.reading, refusal=_refusal(stored, read), most_rows=most_rows, settled_rows=settled_rows
    )


def _is_superseded(stored: CheckedReading, read: CheckedReading) -> bool:
    old, new = stored.reading.measurement, read.reading.measurement
    if stored.is_settled:
        return False
    if new.rows > old.rows:
        # A late row or two does not make up for a column.
        return SHARE_OF_ROWS_TO_KEEP * new.rows > old.rows or not _has_lost_a_part(stored, read)
    is_sound = not any(problem.is_load_problem for problem in read.problems)
    return is_sound and not _is_a_busy_month_being_purged(stored, new)


def _is_a_busy_month_being_purged(stored: CheckedReading, new: Measurement) -> bool:
    """Mending a double load brings a month back to the usual volume, and leaves it all its days."""
    high = [problem for problem in stored.problems if (problem.kind, problem.product) == ("high_volume", ALL)]
    if not high or stored.reading.measurement.facts.repeated_rows:
        return False
    old = stored.reading.measurement
    is_still_busy = new.rows > max(_NEAR_THE_USUAL * int(high[0].figures["usual"]), old.rows / 2)
    return is_still_busy or _has_lost_its_first_days(old, new)


def _has_lost_its_first_days(old: Measurement, new: Measurement) -> bool:
    before, after = (measurement.facts.rows_by_day.get(ALL, []) for measurement in (old, new))
    first_full_day = next((day for day, rows in enumerate(after) if 10 * rows > max(after)), 0)
    lost = sum(before[:first_full_day]) - 2 * sum(after[:first_full_day])
    return not new.facts.is_snapshot and lost > (1 - SHARE_OF_ROWS_TO_KEEP) * old.rows


def _refusal(stored: CheckedReading, read: CheckedReading) -> Refusal | None:
    old, new = stored.reading.measurement, read.reading.measurement
    if _bins(stored.counts) == _bins(read.counts):
        return None
    if not _is_same_source(old, new):
        return "other_source"
    if new.rows < SHARE_OF_ROWS_TO_KEEP * stored.reading.most_rows:
        return "fewer_rows"
    if _has_lost_a_part(stored, read):
        return "lost_feature"
    return "stale_copy" if new.facts.copies_last_month and not old.facts.copies_last_month else None


def _has_lost_a_part(stored: CheckedReading, read: CheckedReading) -> bool:
    """A feature or a product."""
    before, after = (
        {problem.place for problem in side.problems if problem.kind in (*COLUMN_FAULTS, "vanished")}
        for side in (stored, read)
    )
    return bool(after - before)


def _is_same_source(old: Measurement, new: Measurement) -> bool:
    if old.source_path and new.source_path and old.source_path != new.source_path:
        return False
    return without_host(old.source) == without_host(new.source)


def without_host(source: str) -> str:
    return _HOST.sub("", source)


def _bins(counts: PeriodCounts) -> dict[str, object]:
    return {
        name: (population.rows, {feature: counted.bins for feature, counted in population.features.items()})
        for name, population in counts.items()
    }
