"""Each alert's life, told as it was known at the time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psi_tasks.alerts.acknowledgements import Acceptance
from psi_tasks.alerts.assessment import Assessment
from psi_tasks.months import Month
from psi_tasks.reporting.record.audit import Event, terms_text
from psi_tasks.reporting.text.words import psi_text
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import ALERTS, SEVERITY

Place = tuple[str, str]


class _Standing(NamedTuple):
    status: str
    since: Month
    accepted: str | None


class AlertTrail:
    """Takes results and acknowledgements in the order in which they came, so no later one changes an
    event.
    """

    def __init__(self) -> None:
        self._months: dict[Month, PastMonth] = {}
        self._open: dict[Month, dict[Place, _Standing]] = {}
        self._accepted: Sequence[Acceptance] = ()

    def judged(self, at: str, past: PastMonth) -> Iterator[Event]:
        if past.month and not past.provisional:
            self._months[past.month] = past
            yield from self._changes(at, past.month)

    def acknowledged(self, at: str, accepted: Sequence[Acceptance], first: Month) -> Iterator[Event]:
        self._accepted = accepted
        for month in sorted(month for month in self._months if month >= first):
            yield from self._changes(at, month, only_acceptance=True)

    def _changes(self, at: str, month: Month, only_acceptance: bool = False) -> Iterator[Event]:
        months = [self._months[earlier] for earlier in sorted(self._months) if earlier <= month]
        is_again, last = month in self._open, months[-2].month if months[1:] else None
        before = self._open.get(month if is_again or not last else last, {})
        verdicts, now = months[-1].verdicts, dict(before) if only_acceptance else {}
        for place in dict.fromkeys(
            [*before, *(place for place in verdicts if verdicts[place].status in ALERTS)]
        ):
            was, verdict = before.get(place), verdicts.get(place)
            assessment = verdict and Assessment(verdict, months, self._accepted)
            if assessment and assessment.is_alert:
                terms = assessment.acknowledgement
                now[place] = _Standing(
                    assessment.status, assessment.since or month, terms_text(terms) if terms else None
                )
            elif was and assessment and assessment.lifecycle == "uncleared" and not only_acceptance:
                now[place] = self._open.get(last or month, {}).get(place, was)
            is_renewed = bool(months[1:]) and months[-2].frozen_in.get(place[0]) != months[-1].frozen_in.get(
                place[0]
            )
            figure = f" (PSI {psi_text(verdict.psi)})" if verdict and verdict.psi is not None else ""
            cause = (
                "the baseline was renewed"
                if is_renewed and not is_again
                else verdict.status
                if verdict
                else "no longer monitored"
            )
            for step in _steps(was, now.get(place), cause, is_again):
                since = (now.get(place) or was or _Standing("", month, None)).since
                yield Event(
                    at,
                    "alert",
                    min(since, month),
                    month,
                    f"{place[1]} in {place[0]}, {month}{figure}: {step}.",
                    month,
                )
        self._open[month] = now


def _steps(was: _Standing | None, now: _Standing | None, cause: str, is_again: bool) -> Iterator[str]:
    again = "judged again, and " if is_again else ""
    if was and (not now or (now.since != was.since and not is_again)):
        yield f"{again}{'withdrawn' if is_again else 'closed'} ({cause}), having been open since {was.since}"
        was = None
    if not now:
        return
    if not was:
        yield f"{again}opened as {now.status}" + (f", since {now.since}" if is_again else "")
    elif now.status != was.status:
        way = "escalated" if SEVERITY[now.status] > SEVERITY[was.status] else "eased"
        yield f"{again}{way} from {was.status} to {now.status}, open since {now.since}"
    if now.accepted != (was and was.accepted):
        yield f"acknowledged by {now.accepted}" if now.accepted else "no longer acknowledged"
