"""The months whose latest read did not replace the stored one."""

from collections.abc import Iterable
from typing import NamedTuple

from psi_tasks.alerts.notices import Notice
from psi_tasks.history.records import Reading
from psi_tasks.months import Month


class RefusedReading(NamedTuple):
    """A month whose latest read did not replace the stored one."""

    notice: Notice
    since: str
    """When a read was first refused for this reason."""


def standing_refusals(readings: Iterable[Reading]) -> dict[Month, RefusedReading]:
    current: dict[Month, Reading] = {}
    first_refused: dict[tuple[Month, str], str] = {}
    standing: dict[Month, RefusedReading] = {}
    for reading in readings:
        month = reading.measurement.month
        if not reading.refusal:
            current[month] = reading
            standing.pop(month, None)
            first_refused = {key: since for key, since in first_refused.items() if key[0] != month}
        elif month in current:
            figures = (("rows", reading.measurement.rows), ("stored", current[month].measurement.rows))
            since = first_refused.setdefault((month, reading.refusal), reading.started_at)
            standing[month] = RefusedReading(Notice(reading.refusal, (month,), figures), since)
    return standing
