"""The last step: queue what is news to each recipient, then send all that is pending."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.alerts.notices import Notice
from psi_tasks.alerts.recipients import recipients_of
from psi_tasks.delivery.receipt import Receipt
from psi_tasks.disk import write_whole
from psi_tasks.errors import DeliveryDelayedError, DeliveryError
from psi_tasks.history.outbox import Entry, MessageCopy, period_of
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import channels
from psi_tasks.pipeline.steps.delivering.queueing import DeliveryRequest, RecipientQueue
from psi_tasks.pipeline.steps.progress import Sent, announce, observer
from psi_tasks.pipeline.steps.refusals import standing_refusals
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.renderer import Message
from psi_tasks.stability.values.names import is_among

_PAUSES_SECONDS = (0, 1, 3)


def deliver(state: MonitorState, stored: StoredResults, request: DeliveryRequest) -> list[Sent]:
    """A provisional month is not mailed."""
    recipients = recipients_of(state.config)
    with state.database.writing():
        # Results are read under the lock, so a slower run cannot queue older ones over newer.
        stored.refresh()
        evaluations = [stored.evaluations[month] for month in stored.require(request.months)]
        state.outbox.cancel(
            entry for entry in state.outbox.entries(state="pending") if entry.recipient not in recipients
        )
        for name, recipient in recipients.items():
            RecipientQueue(state, stored, name, recipient).update(request)
        state.run_log.add(
            RunEvent(evaluation.measurement.month, "delivered", evaluation.id)
            for evaluation in evaluations
            if not evaluation.provisional
        )
        entries = state.outbox.entries()
    return _Dispatcher(state, stored, entries, request.retry).send_pending()


class _Content(NamedTuple):
    """Entries that agree on all this share one message."""

    months: tuple[Month, ...]
    products: frozenset[str] | None
    correction: bool
    requested: bool
    notices: tuple[Notice, ...]
    chat: str | None


class _Dispatcher:
    def __init__(self, state: MonitorState, stored: StoredResults, entries: list[Entry], retry: bool) -> None:
        self._pauses = _PAUSES_SECONDS if retry else _PAUSES_SECONDS[:1]
        self._state, self._stored, self._entries = state, stored, entries
        self._recipients = recipients_of(state.config)
        self._receipts: dict[Entry, Receipt] = {}

    def send_pending(self) -> list[Sent]:
        messages = self._messages()
        errors: list[DeliveryError] = []
        mail_is_down = False
        for done, (content, entries) in enumerate(messages.items()):
            announce("Sending", done, len(messages))
            try:
                if content.chat or not mail_is_down:
                    self._send(content, entries)
            except DeliveryError as error:
                errors.append(error)
                mail_is_down |= not content.chat
        sent = [
            Sent(entry.period, entry.recipient, entry.correction)
            for entry, receipt in self._receipts.items()
            if receipt.state == "sent"
        ]
        for message in sent:
            observer.get().sent(message)
        _raise_if_undelivered(self._receipts, errors)
        return sent

    def _messages(self) -> dict[_Content, list[Entry]]:
        pending = sorted(
            (entry for entry in self._entries if entry.state == "pending"), key=lambda entry: entry.months[-1]
        )
        last_of = {entry.recipient: entry for entry in pending}
        messages: dict[_Content, list[Entry]] = {}
        for entry in pending:
            recipient = self._recipients[entry.recipient]
            notices = (
                tuple(self._notices(entry.recipient, entry)) if last_of[entry.recipient] is entry else ()
            )
            chat = entry.recipient if recipient.chat else None
            content = _Content(
                tuple(entry.months), recipient.products, entry.correction, entry.requested, notices, chat
            )
            messages.setdefault(content, []).append(entry)
        return messages

    def _notices(self, name: str, waiting: Entry) -> Iterator[Notice]:
        """What went wrong or was renewed since their last message.

        Those who see some products hear only their own.
        """
        sees_all = self._recipients[name].products is None
        theirs = [entry for entry in self._entries if entry.recipient == name and entry.state == "sent"]
        since = max((entry.claimed_at or "" for entry in theirs), default="")
        recent = [
            entry
            for entry in self._entries
            if (entry.claimed_at or "") >= since and (sees_all or entry.recipient == name)
        ]
        for kind in ("refused", "unknown"):
            if names := tuple(
                dict.fromkeys(entry.recipient for entry in recent if entry.delivery_state == kind)
            ):
                yield Notice(kind, names)
        yield from self._renewals(theirs[-1:], waiting)
        if sees_all:
            refusals = standing_refusals(self._state.history.all_readings()).values()
            yield from (refused.notice for refused in refusals if refused.since >= since)

    def _renewals(self, last_sent: list[Entry], waiting: Entry) -> Iterator[Notice]:
        copies, products = self._state.outbox.copies(), self._recipients[waiting.recipient].products
        stored, first = (
            self._stored,
            min(entry.months[0] for entry in self._entries if entry.recipient == waiting.recipient),
        )
        month = (
            last_sent[0].months[-1]
            if last_sent
            else max((month for month in stored.evaluations if month < first), default=first)
        )
        known = stored.evaluations[month].measurement.baseline_version
        if last_sent and (copy := copies.get(last_sent[0].message_id or 0)):
            known = copy.baseline_version
        for baseline in self._state.baseline_files:
            notice = Notice.of_renewal(baseline)
            names = tuple(name for name in notice.names if products is None or is_among(name, products))
            if baseline.version > known and names:
                yield notice._replace(names=names)

    def _send(self, content: _Content, entries: list[Entry]) -> None:
        config, renderer = self._state.config, self._state.renderer
        *earlier, context = [self._stored.context(month).only(content.products) for month in content.months]
        if content.notices:
            context = replace(context, notices=list(dict.fromkeys([*content.notices, *context.notices])))
        if earlier:
            message = renderer.digest([*earlier, context], correction=content.correction)
        else:
            message = renderer.message(context, correction=content.correction)
        mail = b""
        if not content.chat:
            to = channels.addresses({entry.recipient: self._recipients[entry.recipient] for entry in entries})
            mail = channels.as_mail(
                config, to, message, (f"{config.name}-{content.months[-1]}", renderer.report(context))
            )

        for pause in self._pauses:
            if waiting := self._state.outbox.still_pending(entries):
                time.sleep(pause)
                self._try(content, waiting, message, mail)
        has_left = any(
            self._receipts[entry].state in ("sent", "unknown") for entry in entries if entry in self._receipts
        )
        if mail and has_left and content.products is None:
            period = period_of(content.months) if content.requested else content.months[-1]
            write_whole(channels.message_path(config, period), mail)

    def _try(self, content: _Content, entries: list[Entry], message: Message, mail: bytes) -> None:
        """Entries are claimed only as the message leaves, so a run that is stopped sooner loses none."""
        outbox, by_name = self._state.outbox, {entry.recipient: entry for entry in entries}
        evaluations = {month: self._stored.evaluations[month].id for month in content.months}
        version = max((baseline.version for baseline in self._state.baseline_files), default=1)
        body, claimed = mail or message.chat.encode(), dict[str, MessageCopy]()

        def claim(names: list[str]) -> bool:
            copy = MessageCopy(
                clock.timestamp(),
                period_of(content.months),
                "mail" if mail else "chat",
                message.subject,
                version,
            )
            if kept := outbox.claim([by_name[name] for name in names], evaluations, copy, body):
                claimed.update(dict.fromkeys(names, kept))
            return bool(claimed)

        recipients = {name: self._recipients[name] for name in by_name}
        receipts = channels.send(self._state.config, recipients, message, mail, claim)
        with self._state.database.writing():
            for name, entry in by_name.items():
                self._receipts.pop(entry, None)
                if receipt := receipts.get(name):
                    outbox.settle(entry, "sending" if name in claimed else "pending", *receipt)
                    self._receipts[entry] = receipt
        for copy in {copy for name, copy in claimed.items() if receipts[name].state in ("sent", "unknown")}:
            channels.write_copy(self._state.config.report_folder / "sent", copy, body)


def _raise_if_undelivered(receipts: dict[Entry, Receipt], errors: list[DeliveryError]) -> None:
    advice = {
        "pending": "It stays in the outbox, and the next run tries again.",
        "refused": "Correct or remove that recipient; `run --resend` sends again.",
        "unknown": "It may have arrived, so only `run --resend` sends it again.",
    }
    failed = {entry: receipt for entry, receipt in receipts.items() if receipt.state != "sent"}
    lines = [f"{error} The message stays in the outbox for the next run." for error in errors] + [
        f"The message for {entry.period} to {entry.recipient} is {receipt.state}: {receipt.detail}. "
        + advice[receipt.state]
        for entry, receipt in failed.items()
    ]
    if lines:
        # A retry that then succeeded must not hide a refusal, so one final failure makes the whole final.
        is_transient = all(isinstance(error, DeliveryDelayedError) for error in errors)
        is_transient &= all(receipt.state == "pending" for receipt in failed.values())
        raise (DeliveryDelayedError if is_transient else DeliveryError)(
            "\n".join([*lines, "The results are stored."])
        )
