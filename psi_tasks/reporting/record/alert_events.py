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

ResultKey = tuple[str, str]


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
        self._open: dict[Month, dict[ResultKey, _Standing]] = {}
        self._accepted: Sequence[Acceptance] = ()
        self._events: list[tuple[ResultKey, Event]] = []

    def events(self) -> Iterator[Event]:
        """Each bears on every month for which its alert then stayed open."""
        months = sorted(self._open)
        for place, event in self._events:
            for month in months[months.index(Month(event.last)) :]:
                if place not in self._open[month]:
                    break
                event = event._replace(last=month)
            yield event

    def judged(self, at: str, past: PastMonth) -> None:
        if past.month and not past.provisional:
            self._months[past.month] = past
            self._changes(at, past.month)

    def acknowledged(self, at: str, accepted: Sequence[Acceptance], first: Month) -> None:
        self._accepted = accepted
        for month in sorted(month for month in self._months if month >= first):
            self._changes(at, month, only_acceptance=True)

    def _changes(self, at: str, month: Month, only_acceptance: bool = False) -> None:
        known = sorted(earlier for earlier in self._months if earlier <= month)
        months, is_again = [self._months[earlier] for earlier in known], month in self._open
        last_month = self._open[known[-2]] if known[1:] else {}
        before, verdicts = self._open.get(month, last_month), months[-1].verdicts
        now = self._open[month] = dict(before) if only_acceptance else {}
        for place in dict.fromkeys(
            [*before, *(place for place in verdicts if verdicts[place].status in ALERTS)]
        ):
            was, verdict = before.get(place), verdicts.get(place)
            assessment = Assessment(verdict, months, self._accepted) if verdict else None
            if assessment and assessment.is_alert:
                terms = assessment.acknowledgement
                now[place] = _Standing(
                    assessment.status, assessment.since or month, terms_text(terms) if terms else None
                )
            elif was and assessment and assessment.lifecycle == "uncleared" and not only_acceptance:
                now[place] = last_month.get(place, was)
            if was and assessment and assessment.alerting_since:
                was = was._replace(since=assessment.alerting_since)
            versions = {past.frozen_in.get(place[0]) for past in months[-2:]}
            if was and len(versions) > 1 and not is_again:
                steps = [*_steps(was, None, "the baseline was renewed"), *_steps(None, now.get(place), "")]
            else:
                steps = list(
                    _steps(was, now.get(place), verdict.status if verdict else "no longer monitored")
                )
            figure = (
                f" (PSI {psi_text(verdict.psi, verdict.warning, verdict.critical)})"
                if verdict and verdict.psi is not None
                else ""
            )
            again = "judged again, and " if is_again and not only_acceptance else ""
            since = min([month, *(standing.since for standing in (was, now.get(place)) if standing)])
            for step in steps:
                detail = f"{place[1]} in {place[0]}, {month}{figure}: {again}{step}."
                self._events.append((place, Event(at, "alert", since, month, detail, month)))


def _steps(was: _Standing | None, now: _Standing | None, cause: str) -> Iterator[str]:
    if not now:
        yield from [f"closed ({cause}), having been open since {was.since}"] if was else []
        return
    if not was:
        yield f"opened as {now.status}, since {now.since}"
    elif now.status != was.status:
        way = "escalated" if SEVERITY[now.status] > SEVERITY[was.status] else "eased"
        yield f"{way} from {was.status} to {now.status}, open since {now.since}"
    if now.accepted != (was and was.accepted):
        yield f"acknowledged by {now.accepted}" if now.accepted else "no longer acknowledged"
