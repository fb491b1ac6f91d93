"""Telling each recipient once."""

import json
from dataclasses import replace

from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.recipients import Recipient, recipients_of
from psi_tasks.alerts.urgency import Subject, has_ended, subject_of, untold
from psi_tasks.errors import DeliveryError, PsiError
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import channels
from psi_tasks.pipeline.steps.progress import Sent, observer
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.watching.judge import Days
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.values.names import ALL, is_among


def tell(state: MonitorState, days: Days, news: Result) -> None:
    """A message that does not leave is not queued. The next watch sends what is then still true."""
    month, faults = Month(days.span.last_day), []
    # The lock keeps two watches at once from both telling it.
    with state.database.writing():
        told = _told(state)
        ended = {
            subject for subjects in told.values() for subject in subjects if has_ended(subject, days.result)
        }
        state.run_log.add(RunEvent(month, "ended", cause=json.dumps(subject)) for subject in sorted(ended))
        for name, recipient in recipients_of(state.config).items():
            theirs = untold(_visible(news, recipient), told.get(name, set()) - ended)
            subjects = dict.fromkeys([*map(subject_of, theirs.verdicts), *map(subject_of, theirs.problems)])
            if not subjects:
                continue
            message = state.renderer.watch(ReportContext(theirs), days.span)
            try:
                mail = channels.as_mail(state.config, channels.addresses({name: recipient}), message)
                receipt = channels.send(state.config, {name: recipient}, message, mail)[name]
            except PsiError as error:
                faults.append(str(error))
                continue
            if receipt.state != "pending":
                state.run_log.add(
                    RunEvent(month, "watched", cause=json.dumps(subject), recipient=name)
                    for subject in subjects
                )
            if receipt.state == "sent":
                observer.get().sent(Sent("{}..{}".format(*days.span), name, correction=False))
            else:
                faults.append(f"{name}: {receipt.detail}")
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


def _told(state: MonitorState) -> dict[str, set[Subject]]:
    """By recipient, what they have heard of and has not ended since."""
    told: dict[str, set[Subject]] = {}
    for event in state.run_log.events():
        if event.kind in ("watched", "ended"):
            product, name = json.loads(str(event.cause))
            if event.recipient:
                told.setdefault(event.recipient, set()).add((product, name))
            else:
                told = {recipient: subjects - {(product, name)} for recipient, subjects in told.items()}
    return told
