"""Telling each recipient once."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.notices import Notice
from psi_tasks.alerts.recipients import Recipient, recipients_of
from psi_tasks.alerts.urgency import Subject, ended, subjects_of, untold
from psi_tasks.errors import DeliveryError
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import channels
from psi_tasks.pipeline.steps.progress import Sent, observer
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.watching.evaluate import Days
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.values.names import ALL, is_among


def tell(state: MonitorState, days: Days, news: Result) -> None:
    """A message that does not leave is not queued. The next watch sends what is then still true."""
    last_day, faults = days.span.last_day, []

    def log(
        kind: Literal["watched", "ended"], subjects: Iterable[Subject], recipient: str | None = None
    ) -> None:
        causes = (json.dumps([str(last_day), *subject]) for subject in subjects)
        state.run_log.add(
            RunEvent(Month(last_day), kind, cause=cause, recipient=recipient) for cause in causes
        )

    # The lock keeps two watches at once from both telling it.
    with state.database.writing():
        told, latest_day = _told(state)
        if str(last_day) < latest_day:  # a look back at days that a later watch has overtaken
            return
        over = ended(set().union(*told.values()), days.result)
        log("ended", sorted(over))
        for name, recipient in recipients_of(state.config).items():
            theirs = untold(_visible(news, recipient), told.get(name, set()) - over)
            if not (subjects := subjects_of(theirs)):
                continue
            message = state.renderer.watch(with_caveats(theirs), days.span)
            receipt = channels.send_at_once(state.config, {name: recipient}, message)[name]
            faults += channels.faults_of({name: receipt})
            if receipt.state != "pending":
                log("watched", subjects, name)
            if receipt.state == "sent":
                observer.get().sent(Sent("{}..{}".format(*days.span), name, correction=False))
    if faults:
        raise DeliveryError("\n".join(dict.fromkeys(faults)))


def _visible(news: Result, recipient: Recipient) -> Result:
    """A silence of the whole book is every product's."""
    if (products := recipient.products) is None:
        return news
    return replace(
        news,
        verdicts=[verdict for verdict in news.verdicts if is_among(verdict.product, products)],
        problems=[
            problem
            for problem in news.problems
            if is_among(problem.product, products) or (problem.product, problem.kind) == (ALL, "silence")
        ],
    )


def with_caveats(news: Result) -> ReportContext:
    products = dict.fromkeys(
        verdict.product for verdict in news.verdicts if verdict.product in news.baseline.baseline_from
    )
    return ReportContext(news, notices=[Notice("borrowed", tuple(products))] if products else [])


def _told(state: MonitorState) -> tuple[dict[str, set[Subject]], str]:
    """By recipient, what they have heard of and has not ended since; and the last day on which that
    changed.
    """
    told: dict[str, set[Subject]] = {}
    latest_day = ""
    for event in state.run_log.events():
        if event.kind in ("watched", "ended"):
            latest_day, *fields = json.loads(str(event.cause))
            if event.recipient:
                told.setdefault(event.recipient, set()).add(Subject(*fields))
            else:
                told = {recipient: subjects - {Subject(*fields)} for recipient, subjects in told.items()}
    return told, latest_day
