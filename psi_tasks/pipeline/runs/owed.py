"""What a monitor owes, as a pure function of its run log and its stored months."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from psi_tasks import limits
from psi_tasks.history.records import Evaluation
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month

MONTHS_TO_KEEP_TRYING = 12


class Owed(NamedTuple):
    """The months that the next plain run takes up."""

    to_measure: list[Month]
    to_deliver: list[Month]


def due_months(log: Sequence[RunEvent], last: Month) -> list[Month]:
    """From the first month that a scheduled or plain run was due for, whether or not the later ones ran."""
    first = min((event.month for event in log if event.kind == "due"), default=None)
    if first is None or first > last:
        return []
    return [last.shift(step) for step in range(max(first.ordinal - last.ordinal, -limits.MONTHS), 1)]


def owed(log: Sequence[RunEvent], evaluations: Mapping[Month, Evaluation], last: Month) -> Owed:
    failed = {event.month for event in log if event.kind == "failed" and event.recipient}
    delivered = {event.month: event.evaluation_id for event in log if event.kind == "delivered"}
    latest_events = {event.month: event.kind for event in log if event.kind in ("due", "delivered")}
    to_measure, to_deliver = [], []
    for month in due_months(log, last):
        stored = evaluations.get(month)
        is_recent = last.ordinal - month.ordinal <= MONTHS_TO_KEEP_TRYING
        if stored is None or stored.provisional:
            if is_recent or month not in failed:
                to_measure.append(month)
            continue
        if is_recent and not stored.is_settled:
            to_measure.append(month)
        # A month that a backfill judged again was not due again, so that alone sends nothing.
        if latest_events.get(month) != "delivered" and delivered.get(month) != stored.id:
            to_deliver.append(month)
    return Owed(to_measure, to_deliver)
