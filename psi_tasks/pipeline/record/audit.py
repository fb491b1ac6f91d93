"""The audit trail, gathered from a monitor's history."""

from collections.abc import Iterator
from pathlib import Path

from psi_tasks import clock
from psi_tasks.alerts.acknowledgements import acceptances
from psi_tasks.history.outbox import Entry
from psi_tasks.history.records import Evaluation
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.channels import write_copy
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.record import audit
from psi_tasks.reporting.record.alert_events import AlertTrail
from psi_tasks.reporting.record.audit import Event
from psi_tasks.stability.drift.results import Record
from psi_tasks.stability.drift.verdicts import ALERTS

_STATES = {"sent": "was sent to", "refused": "was refused for", "pending": "is waiting for"}
_LOGGED = {"failed": "A failure notice", "watched": "A watch's message", "summarised": "A summary"}


def events(state: MonitorState, stored: StoredResults) -> Iterator[Event]:
    stored.refresh()
    yield from audit.baseline_events(state.baseline_versions())
    yield from _of_settings(list(stored.by_id.values()))
    yield from _of_results(state, stored)
    yield from _of_outcomes(state, stored)
    for reading in state.history.all_readings():
        if reading.refusal:
            month, rows = reading.measurement.month, reading.measurement.rows
            detail = f"A read of {rows:,} rows was refused ({reading.refusal}), and the stored result stands."
            yield Event(reading.started_at, "measurement", month, month, detail)
    yield from _of_messages(state)


def write_messages(state: MonitorState, folder: Path, start: Month | None, end: Month | None) -> list[Path]:
    return [
        write_copy(folder, copy, state.outbox.content(copy))
        for copy in state.outbox.copies().values()
        if (start or "") <= copy.period[-7:] and copy.period[:7] <= (end or copy.period)
    ]


def _of_settings(evaluations: list[Evaluation]) -> Iterator[Event]:
    """A month that is judged again by the settings that it had is no change of them."""
    adopted, of_month = None, dict[Month, Record]()
    changes: list[tuple[Evaluation, str]] = []
    months: list[list[Month]] = []
    for evaluation in evaluations:
        month, settings = evaluation.measurement.month, evaluation.thresholds | {"psi": evaluation.settings}
        if settings != of_month.get(month):
            if settings != adopted:
                changes.append((evaluation, audit.changes_of(adopted, settings)))
                months.append([])
            months[-1].append(month)
            adopted = of_month[month] = settings
    for index, ((evaluation, text), judged) in enumerate(zip(changes, months, strict=True)):
        month = evaluation.measurement.month
        detail = f"{'Changed' if index else 'In force'} when {month} was judged: {text}."
        yield Event(evaluation.judged_at, "thresholds", min(judged), max(judged), detail, month)


def _of_results(state: MonitorState, stored: StoredResults) -> Iterator[Event]:
    log, trail, latest = state.acknowledgements.events(), AlertTrail(), dict[Month, Evaluation]()
    steps = [(event.at, False, index) for index, event in enumerate(log)]
    steps += [(evaluation.judged_at, True, evaluation.id) for evaluation in stored.by_id.values()]
    for at, is_evaluation, index in sorted(steps):
        if not is_evaluation:
            yield audit.acknowledgement_event(log[index])
            trail.acknowledged(at, acceptances(log[: index + 1]), log[index].month)
            continue
        evaluation, past = stored.by_id[index], stored.past_of(index)
        measurement, month = evaluation.measurement, evaluation.measurement.month
        parts = [
            f"{measurement.rows:,} rows of {measurement.source}, against baseline "
            f"v{measurement.baseline_version}.",
            "The month had not ended." if evaluation.provisional else "",
            audit.results_text(past),
            f"This supersedes the result of {latest[month].judged_at}." if month in latest else "",
        ]
        latest[month] = evaluation
        yield Event(at, "measurement", month, month, " ".join(filter(None, parts)))
        trail.judged(at, past)
    yield from trail.events()


def _of_outcomes(state: MonitorState, stored: StoredResults) -> Iterator[Event]:
    """One that is judged again keeps the time of its count, so it is dated by the first month that told
    of it.
    """
    told_at = {
        told: evaluation.judged_at
        for evaluation in reversed(stored.by_id.values())
        for told in evaluation.risk.cohorts
    }
    counted = set()
    for reading in state.cohorts.readings().values():
        figures = [
            f"{performance.product} {performance.status}"
            + (f", {performance.bad_rate:.2%} bad" if performance.bad_rate is not None else "")
            + (f", Gini {performance.gini.value:.2f}" if performance.gini else "")
            for index, performance in enumerate(reading.performances)
            if not index or performance.status in (*ALERTS, "error")
        ]
        count = reading.key, reading.started_at
        if at := told_at.get(reading.id) if count in counted else reading.started_at:
            again = ", judged again" if count in counted else ""
            yield Event(
                at,
                "outcome",
                reading.month,
                reading.month,
                f"{reading.outcome}{again}: {'; '.join(figures)}.",
            )
        counted.add(count)


def _of_messages(state: MonitorState) -> Iterator[Event]:
    copies, alike = state.outbox.copies(), dict[object, list[Entry]]()
    for entry in state.outbox.entries():
        if entry.state != "cancelled" and (entry.claimed_at or entry.queued_at):
            alike.setdefault(
                (entry.message_id or entry.id, bool(entry.message_id), entry.delivery_state), []
            ).append(entry)
    for entries in alike.values():
        entry, copy = entries[0], copies.get(entries[0].message_id or 0)
        what = f"{'A correction' if entry.correction else 'The message'} for {entry.period}"
        names = ", ".join(entry.recipient for entry in entries)
        detail = f"{what} {_STATES.get(entry.delivery_state, 'may have reached')} {names}."
        detail += f" Subject: “{copy.subject}”. Copy: {copy.name}." if copy else ""
        yield Event(
            entry.claimed_at or entry.queued_at,
            "message",
            entry.period[:7],
            entry.period[-7:],
            detail,
            entry.period[-7:],
        )
    told = set()
    for at, event in state.run_log.timed_events():
        key = clock.to_seconds(at), event.kind, event.month, event.recipient
        if event.kind == "failed" and not event.recipient:
            yield Event(at, "failure", event.month, event.month, str(event.cause))
        elif event.kind in _LOGGED and key not in told:
            told.add(key)
            subject = f" Subject: “{event.cause}”." if event.kind == "summarised" else ""
            detail = f"{_LOGGED[event.kind]} was sent to {event.recipient}.{subject}"
            yield Event(
                at,
                "message",
                event.month,
                event.month,
                detail,
            )
