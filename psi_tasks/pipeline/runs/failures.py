"""Telling people that a run failed: once for each month and cause, and with as little as still works."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from urllib.parse import quote

from pydantic import SecretStr

from psi_tasks.alerts.recipients import Recipient, recipients_of
from psi_tasks.config.basics import BasicSettings
from psi_tasks.errors import PsiError
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.history.run_log import RunEvent, RunLog
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import channels
from psi_tasks.reporting.renderer import failure_message

_FALLBACK_LOG = ".runs.db"
"""In the reports' folder. It takes the run log's events while the history cannot."""


def tell_failure(
    settings: BasicSettings | None,
    month: Month | None,
    causes: str | Mapping[Month, str],
    *,
    enabled: bool = True,
    scheduled_for: datetime | None = None,
) -> list[str]:
    """The notice is never queued, since the history may be what failed. Returns why any did not leave."""
    if not settings:
        return []
    asked = month or settings.last_complete_month(scheduled_for)
    failures = {asked: causes} if isinstance(causes, str) else causes
    events = [RunEvent(failed_month, "failed", cause=cause) for failed_month, cause in failures.items()]
    known = fallback_events(settings)
    with closing(HistoryDatabase(settings.history.url)) as database:
        logs = [RunLog(database, settings.name)] if settings.has_usable_history else []
        with suppress(PsiError):
            known += [event for log in logs for event in log.events()]
        told, faults = _send_notices(settings, events, known) if enabled else ([], [])
        due = [RunEvent(asked, "due")] if month is None else []
        _record(settings, logs, [*due, *(event for event in events if not is_known(event, known)), *told])
    return faults


def is_known(failure: RunEvent, log: list[RunEvent]) -> bool:
    """A cause is the same whatever ports, times and counts its text has."""

    def identity(event: RunEvent) -> object:
        return event.month, event.recipient, re.sub(r"\d+", "", event.cause or "")

    return any(event.kind == "failed" and identity(event) == identity(failure) for event in log)


def fallback_events(settings: BasicSettings) -> list[RunEvent]:
    if (settings.report_folder / _FALLBACK_LOG).is_file():
        with suppress(PsiError), _fallback_log(settings) as log:
            return log.events()
    return []


@contextmanager
def _fallback_log(settings: BasicSettings) -> Iterator[RunLog]:
    url = SecretStr(f"sqlite:///{quote(str(settings.report_folder / _FALLBACK_LOG))}")
    with closing(HistoryDatabase(url)) as database:
        yield RunLog(database, settings.name)


def _record(settings: BasicSettings, logs: list[RunLog], events: list[RunEvent]) -> None:
    with _fallback_log(settings) as fallback:
        for log in [*logs, fallback]:
            with suppress(PsiError):
                return log.add(events)
    return None


def _send_notices(
    settings: BasicSettings, failures: list[RunEvent], known: list[RunEvent]
) -> tuple[list[RunEvent], list[str]]:
    groups: dict[tuple[object, tuple[RunEvent, ...]], dict[str, Recipient]] = {}
    for name, recipient in recipients_of(settings).items():
        news = tuple(event for event in failures if not is_known(event._replace(recipient=name), known))
        if recipient.products is not None:
            # They are not told the cause, so another cause is no news to them.
            heard = {event.month for event in known if event.recipient == name}
            news = tuple(event for event in news if event.month not in heard)
        if news:
            groups.setdefault((name if recipient.chat else recipient.products, news), {})[name] = recipient
    told, faults = [], []
    for (_, news), group in groups.items():
        sees_all = next(iter(group.values())).products is None
        causes = list(dict.fromkeys(str(event.cause) for event in news)) if sees_all else []
        message = failure_message(settings, [event.month for event in news], causes)
        receipts = channels.send_at_once(settings, group, message)
        faults += channels.faults_of(receipts)
        told += [
            event._replace(recipient=name)
            for name in receipts
            if receipts[name].state != "pending"
            for event in news
        ]
    return told, list(dict.fromkeys(faults))
