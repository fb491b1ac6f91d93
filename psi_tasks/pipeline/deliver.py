"""The third step: queue what is news to each recipient, then send all that is pending."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from psi_tasks.config.load import ConfigFile
from psi_tasks.delivery.outcome import Outcome
from psi_tasks.errors import DeliveryDelayedError, DeliveryError
from psi_tasks.history.connection import writing
from psi_tasks.history.outbox import Entry, Period
from psi_tasks.months import Month
from psi_tasks.pipeline.archive import Archive
from psi_tasks.pipeline.monitor import Monitor, Months, as_months, open_monitor
from psi_tasks.pipeline.progress import announce, observer
from psi_tasks.pipeline.recipients import Recipient, recipients_of
from psi_tasks.pipeline.report import as_mail, keep_message
from psi_tasks.pipeline.sending import addresses, open_channel
from psi_tasks.reporting import Notice, Renderer, Story
from psi_tasks.stability.names import digest

_PAUSES_SECONDS = (0, 1, 3)


class Sent(NamedTuple):
    period: str
    recipient: str
    correction: bool


class _Edition(NamedTuple):
    """Entries that agree on all this share one message."""

    period: Period
    products: frozenset[str] | None
    correction: bool
    notices: tuple[Notice, ...]
    chat: str | None


def deliver(
    config_file: ConfigFile, months: Months, *, resend: Months = (), as_digest: bool = False
) -> list[Sent]:
    """A provisional month is not mailed. With no months, only pending messages are sent.

    The months in `resend` go out even if they are no news.
    """
    with open_monitor(config_file) as monitor:
        with writing(monitor.history.connection):
            # Results are read under the lock, so a slower run cannot queue older ones over newer.
            office = _PostOffice(monitor)
            ended = [
                it for it in office.archive.require(months) if not office.archive.judgements[it].provisional
            ]
            periods = [Period.spanning(ended)] if as_digest and ended else list(map(Period, ended))
            pending = office.enqueue(periods, as_months(resend))
        return office.send(pending)


class _PostOffice:
    def __init__(self, monitor: Monitor) -> None:
        self.archive = Archive(monitor)
        self._config, self._outbox = monitor.config, monitor.outbox
        self._recipients = recipients_of(monitor.config)
        self._renderer = Renderer(monitor.config)
        self._story = cache(self.archive.story)

    def enqueue(self, periods: list[Period], resend: list[Month]) -> list[Entry]:
        for entry in self._outbox.entries(state="pending"):
            if entry.recipient not in self._recipients:
                self._outbox.cancel([entry])
            elif entry.period not in periods:
                self._offer(entry.period, entry.recipient, force=False)
        for period in periods:
            self._outbox.note_dispatch(period)
            for name in self._recipients:
                self._offer(period, name, force=period.months[-1] in resend)
        return self._outbox.entries(state="pending")

    def _offer(self, period: Period, name: str, *, force: bool) -> None:
        recipient = self._recipients[name]
        stories = self._stories(period, recipient.products)
        if not any(story.result.verdicts for story in stories):
            return
        due = any(
            audience.send_when == "always"
            or self._renderer.meets(story.only(audience.products), audience.send_when)
            for audience in recipient.audiences
            for story in map(self._story, self._months(period))
        )
        self._outbox.offer(period, name, _fingerprint(stories), due=due, force=force)

    def _months(self, period: Period) -> list[Month]:
        return [month for month in period.months if month in self.archive.judgements]

    def _stories(self, period: Period, products: frozenset[str] | None) -> list[Story]:
        return [self._story(month).only(products) for month in self._months(period)]

    def send(self, pending: list[Entry]) -> list[Sent]:
        log = self._outbox.entries()
        editions: dict[_Edition, list[Entry]] = {}
        for entry in sorted(pending, key=lambda it: it.period):
            recipient = self._recipients[entry.recipient]
            notices = tuple(_earlier_failures(log, entry.recipient, recipient))
            chat = entry.recipient if recipient.chat else None
            edition = _Edition(entry.period, recipient.products, entry.correction, notices, chat)
            editions.setdefault(edition, []).append(entry)
        outcomes: dict[Entry, Outcome] = {}
        errors: list[DeliveryError] = []
        mail_is_down = False
        for done, (edition, entries) in enumerate(editions.items()):
            announce("Sending", done, len(editions))
            try:
                if edition.chat or not mail_is_down:
                    self._send_edition(edition, entries, outcomes)
            except DeliveryError as error:
                errors.append(error)
                mail_is_down |= not edition.chat
        sent = [
            Sent(it.period, it.recipient, it.correction) for it in outcomes if outcomes[it].state == "sent"
        ]
        for message in sent:
            observer.get().sent(message)
        _raise_if_undelivered(outcomes, errors)
        return sent

    def _send_edition(self, edition: _Edition, entries: list[Entry], outcomes: dict[Entry, Outcome]) -> None:
        *earlier, story = self._stories(edition.period, edition.products)
        story = replace(story, notices=[*story.notices, *edition.notices])
        if edition.period.is_digest:
            letter = self._renderer.digest([*earlier, story], correction=edition.correction)
        else:
            letter = self._renderer.letter(story, correction=edition.correction)
        group = {entry.recipient: self._recipients[entry.recipient] for entry in entries}
        mail = b""
        if not edition.chat:
            attachment = edition.period.months[-1], self._renderer.attachment(story)
            mail = as_mail(self._config, addresses(group), letter, attachment)
            if edition.products is None:
                keep_message(self._config, edition.period, mail)
        for pause in _PAUSES_SECONDS:
            time.sleep(pause)
            with open_channel(self._config, group, letter, mail) as send:
                claimed = self._outbox.claim(entries)
                by_name = send([entry.recipient for entry in claimed]) if claimed else {}
                self._outbox.settle({entry: by_name[entry.recipient] for entry in claimed})
            for entry in entries:
                outcomes.pop(entry, None)
            outcomes |= {entry: by_name[entry.recipient] for entry in claimed}
            if not (entries := [entry for entry in claimed if outcomes[entry].state == "pending"]):
                return


def _fingerprint(stories: Sequence[Story]) -> str:
    """Statuses, counts and data problems: a message is news if any of them differs."""
    months = []
    for result in (story.result for story in stories):
        verdicts = [
            (it.product, it.feature, it.status, it.rows, () if it.psi is None else result.sides(it)[1].bins)
            for it in result.verdicts
        ]
        months.append(
            [sorted(verdicts), sorted((it.kind, it.product, it.feature or "") for it in result.problems)]
        )
    return digest(months)


def _earlier_failures(log: list[Entry], name: str, recipient: Recipient) -> Iterator[Notice]:
    """Since this recipient's last message. Those who see only some products hear only of their own."""
    since = max(
        (it.claimed_at or "" for it in log if it.recipient == name and it.state == "sent"), default=""
    )
    news = [
        it
        for it in log
        if (it.claimed_at or "") >= since and (recipient.products is None or it.recipient == name)
    ]
    for kind in ("refused", "unknown"):
        if names := tuple(dict.fromkeys(it.recipient for it in news if it.outcome == kind)):
            yield Notice(kind, names)


def _raise_if_undelivered(outcomes: dict[Entry, Outcome], errors: list[DeliveryError]) -> None:
    advice = {
        "pending": "It stays in the outbox, and the next run tries again.",
        "refused": "Correct or remove that recipient; `run --resend` sends again.",
        "unknown": "It may have arrived, so only `run --resend` sends it again.",
    }
    failed = {entry: outcome for entry, outcome in outcomes.items() if outcome.state != "sent"}
    lines = [f"{error} The message stays in the outbox for the next run." for error in errors] + [
        f"The message for {entry.period} to {entry.recipient} is {outcome.state}: {outcome.detail}. "
        + advice[outcome.state]
        for entry, outcome in failed.items()
    ]
    if lines:
        # A retry that then succeeded must not hide a refusal, so one final failure makes the whole final.
        may_pass = all(isinstance(it, DeliveryDelayedError) for it in errors)
        may_pass &= all(it.state == "pending" for it in failed.values())
        raise (DeliveryDelayedError if may_pass else DeliveryError)(
            "\n".join([*lines, "The results are stored."])
        )
