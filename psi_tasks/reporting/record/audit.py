"""The events of the audit trail, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from psi_tasks import clock
from psi_tasks.alerts.acknowledgements import AcknowledgementEvent
from psi_tasks.config.model import Acknowledgement
from psi_tasks.errors import listed
from psi_tasks.months import Month
from psi_tasks.reporting.text.words import psi_text
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.drift.results import PastMonth, Record
from psi_tasks.stability.drift.verdicts import ALERTS, SEVERITY

AUDIT_FIELDS = ("at", "kind", "month", "detail")
ALWAYS = "", "9999"
_MOST_ALERTS = 12


class Event(NamedTuple):
    """Something that happened, and the months that it bears on."""

    at: str
    kind: str
    first: str
    last: str
    detail: str
    month: str | None = None
    """The one to list it under, if not the first."""


def records_between(events: Iterable[Event], start: Month | None, end: Month | None) -> list[Record]:
    """Oldest first. One that began or came outside the period is listed under its nearest month."""
    first, last = start or ALWAYS[0], end or ALWAYS[1]
    return [
        {
            "at": clock.to_seconds(event.at),
            "kind": event.kind,
            "month": min(max(event.month or event.first, first), last) or None,
            "detail": event.detail,
        }
        for event in sorted(events, key=lambda event: clock.to_seconds(event.at))
        if event.first <= last and first <= event.last
    ]


def baseline_events(versions: list[FrozenBaseline]) -> Iterator[Event]:
    for baseline, later in zip(versions, [*versions[1:], None], strict=False):
        months = [
            month
            for population in baseline.populations.values()
            if population.frozen_in == baseline.version
            for month in population.monthly_rows
        ]
        what = f"renewed {listed(baseline.renewed)}" if baseline.renewed else "added outcomes or dimensions"
        parts = [
            f"Version {baseline.version} {what if baseline.version > 1 else 'was frozen'}",
            months and f"from the loans of {min(months)} to {max(months)}",
            baseline.effective and f"in force from {baseline.effective}",
        ]
        given = {"Reason": baseline.reason, "Approved by": baseline.approved_by, "Hash": baseline.hash[:12]}
        detail = (
            ", ".join(map(str, filter(None, parts)))
            + "."
            + "".join(f" {name}: {text}." for name, text in given.items() if text)
        )
        # A month keeps the version that judged it, so an older one bears on its successor's first month too.
        last = later.effective if later and later.effective and later.renewed else ALWAYS[1]
        yield Event(baseline.frozen_at, "baseline", baseline.effective or "", last, detail)


def terms_text(terms: Acknowledgement) -> str:
    return f"{terms.owner}, up to a PSI of {terms.psi:g}, until {terms.until}: {terms.reason.rstrip('.')}"


def acknowledgement_event(event: AcknowledgementEvent) -> Event:
    terms = event.terms
    verb = "accepted by" if event.kind == "given" else "no longer accepted. It had been by"
    subject = f"{terms.feature} in {terms.product or 'every product'}"
    detail = f"From {event.month}, {subject} is {verb} {terms_text(terms)}."
    return Event(event.at, "acknowledgement", event.month, max(terms.until, event.month), detail)


def changes_of(before: Mapping[str, Any] | None, now: Mapping[str, Any]) -> str:
    """Each setting that differs; at first, all of them."""
    old, new = dict(_flat(before or {})), dict(_flat(now))
    return "; ".join(
        f"{key} {new[key]}"
        if before is None
        else f"{key} from {old.get(key, 'unset')} to {new.get(key, 'unset')}"
        for key in dict.fromkeys([*new, *old])
        if old.get(key) != new.get(key)
    )


def _flat(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        elif value is not None:
            yield prefix + key, value


def results_text(past: PastMonth) -> str:
    verdicts = sorted(past.verdicts.values(), key=lambda verdict: -SEVERITY.get(verdict.status, 0))
    tally = Counter(verdict.status for verdict in verdicts)
    alerts = [
        f"{verdict.feature} in {verdict.product} ({verdict.status}, "
        f"PSI {psi_text(verdict.psi, verdict.warning, verdict.critical)})"
        for verdict in verdicts
        if verdict.status in ALERTS
    ]
    lists: dict[str, list[str]] = {
        "Results": [f"{count} {status}" for status, count in tally.items()],
        "Alerts": alerts,
        "Data problems": list(dict.fromkeys(problem.kind for problem in past.problems)),
        "On outcomes": list(
            dict.fromkeys(
                f"{product} {status}" for product, status in past.risk if status in (*ALERTS, "error")
            )
        ),
    }
    return " ".join(f"{name}: {listed(items, _MOST_ALERTS)}." for name, items in lists.items() if items)
