"""Deciding which messages each recipient is due, and putting them in the outbox."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.news import Statement, is_news
from psi_tasks.alerts.recipients import Recipient
from psi_tasks.history.outbox import Entry
from psi_tasks.history.records import Evaluation
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults


class DeliveryRequest(NamedTuple):
    """What to deliver. With no months, only pending messages are sent."""

    months: Sequence[Month]
    together: bool
    """New months, pending ones too, share one message, and so do corrections."""
    corrections: Sequence[Month]
    """These go only to those who have had them before."""
    resend: Sequence[Month]
    """These go out even if they are no news."""
    as_digest: bool
    """One message of all the months, even of those that were sent before."""
    requested_at: datetime | None
    """Another try of the same request resends nothing that was queued since."""
    retry: bool
    """Try twice more if a server is busy. A caller that has retries of its own turns this off."""


class _DueMessage(NamedTuple):
    months: tuple[Month, ...]
    correction: bool
    requested: bool = False


class RecipientQueue:
    """One recipient's part of the outbox."""

    def __init__(self, state: MonitorState, stored: StoredResults, name: str, recipient: Recipient) -> None:
        self._state, self._stored, self._name, self._recipient = state, stored, name, recipient
        entries = state.outbox.entries(recipient=name)
        self._entries = [entry for entry in entries if entry.state != "cancelled"]
        self._pending = [entry for entry in entries if entry.state == "pending"]

    def update(self, request: DeliveryRequest) -> None:
        """Afterwards, just what they are due is pending."""
        waiting = {
            _DueMessage(tuple(entry.months), entry.correction, entry.requested): entry
            for entry in self._pending
        }
        requested = [*(message for message in waiting if message.requested), *self._requested(request)]
        covered = {month for message in requested for month in message.months}
        due = dict.fromkeys([*requested, *self._news(request, covered)])
        self._state.outbox.cancel(entry for message, entry in waiting.items() if message not in due)
        for months, correction, is_requested in (message for message in due if message not in waiting):
            evaluations = {month: self._stored.evaluations[month].id for month in months}
            self._state.outbox.queue(self._name, evaluations, correction=correction, requested=is_requested)

    def _requested(self, request: DeliveryRequest) -> Iterator[_DueMessage]:
        since = clock.timestamp(request.requested_at) if request.requested_at else None
        for month in filter(self._concerns_them, request.resend):
            entries = [entry for entry in self._entries if month in entry.evaluations]
            if not any(since and entry.queued_at >= since for entry in entries):
                yield _DueMessage((month,), self._corrects(month), requested=True)
        if request.as_digest and (months := list(filter(self._concerns_them, request.months))):
            earlier = [entry for entry in self._entries if entry.months == months][-1:]
            has_changed = any(self._differs(entry, month) for entry in earlier for month in months)
            if has_changed or (not earlier and any(map(self._meets_their_level, months))):
                yield _DueMessage(tuple(months), has_changed and earlier[0].may_have_arrived, requested=True)

    def _news(self, request: DeliveryRequest, covered: set[Month]) -> Iterator[_DueMessage]:
        groups = [entry.months for entry in self._pending if not entry.requested]
        offered = {*request.months, *(month for group in groups for month in group)}
        loose = sorted({*request.months, *request.corrections}.difference(*groups))
        groups += [] if request.as_digest else [[month] for month in loose]
        if request.together:
            groups = [sorted(month for group in groups for month in group)]
        for group in groups:
            months = [month for month in group if month not in covered and self._concerns_them(month)]
            first_time = [month for month in months if month in offered and self._is_first_news(month)]
            for some, correction in ((list(filter(self._corrects, months)), True), (first_time, False)):
                if some:
                    yield _DueMessage(tuple(some), correction)

    def _told(self, month: Month) -> list[Entry]:
        return [entry for entry in self._entries if month in entry.evaluations and entry.state != "pending"]

    def _corrects(self, month: Month) -> bool:
        """A correction is due whatever its severity."""
        told = self._told(month)
        heard = [entry for entry in told if entry.may_have_arrived]
        return bool(heard) and self._differs(heard[-1], month) and self._differs(told[-1], month)

    def _is_first_news(self, month: Month) -> bool:
        told = self._told(month)
        if any(entry.may_have_arrived for entry in told):
            return False
        return (not told or self._differs(told[-1], month)) and self._meets_their_level(month)

    def _differs(self, entry: Entry, month: Month) -> bool:
        told, now = self._stored.by_id[entry.evaluations[month]], self._stored.evaluations[month]
        return told.id != now.id and is_news(
            self._statement(told), self._statement(now), sees_all=self._recipient.products is None
        )

    def _statement(self, evaluation: Evaluation) -> Statement:
        result = self._stored.result_of(evaluation.id)
        whole = ReportContext(result, risk=self._stored.outcomes.risk(evaluation, result))
        visible = whole.only(self._recipient.products)
        return Statement(
            visible.result, self._stored.counts(evaluation.measurement.id), visible.risk.statuses
        )

    def _concerns_them(self, month: Month) -> bool:
        context = self._stored.context(month).only(self._recipient.products)
        return bool(context.result.verdicts or context.risk.matured) and not context.result.provisional

    def _meets_their_level(self, month: Month) -> bool:
        return self._recipient.is_due(self._stored.context(month))
