"""From what the config accepts today to what was accepted in each month."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from psi_tasks.config.model import Acknowledgement
from psi_tasks.months import Month


class AcknowledgementEvent(NamedTuple):
    """An acknowledgement appeared in the config, or left it."""

    at: str
    kind: Literal["given", "withdrawn"]
    month: Month
    """The first that this holds for."""
    terms: Acknowledgement


class Acceptance(NamedTuple):
    """An acknowledgement with the months that it covers."""

    terms: Acknowledgement
    first: str
    last: str

    @classmethod
    def of(cls, terms: Acknowledgement) -> Acceptance:
        """Just as the config has it."""
        return cls(terms, terms.since or "", terms.until)

    def covers(self, month: Month) -> bool:
        return self.first <= month <= self.last


def acceptances(log: Sequence[AcknowledgementEvent]) -> list[Acceptance]:
    found: list[Acceptance] = []
    for event in log:
        if event.kind == "given":
            found.append(Acceptance(event.terms, event.month, event.terms.until))
        else:
            found = [
                earlier._replace(last=min(earlier.last, event.month.shift(-1)))
                if earlier.terms == event.terms
                else earlier
                for earlier in found
            ]
    return found


def new_events(
    log: Sequence[AcknowledgementEvent],
    configured: Sequence[Acknowledgement],
    months_run: Collection[Month],
    latest_stored: Month | None,
    now: str,
) -> list[AcknowledgementEvent]:
    """A change holds from the first month that is then run, but never from before the latest stored one.

    So neither a backfill nor a rerun of an old month can rewrite who had accepted it.
    """
    first = min((month for month in months_run if month >= (latest_stored or month)), default=None)
    latest = {event.terms: event.kind for event in log}
    standing = [terms for terms, kind in latest.items() if kind == "given"]
    withdrawn = [
        AcknowledgementEvent(now, "withdrawn", first, terms)
        for terms in standing
        if first and terms not in configured
    ]
    # One that takes another's place, or has an earlier one's `from`, is a change, and so is not backdated.
    replaced = {(terms.feature, terms.product) for terms in standing if terms not in configured}
    known = {(terms.feature, terms.product, terms.since) for terms in latest}
    given = []
    for terms in (terms for terms in dict.fromkeys(configured) if terms not in standing):
        is_change = (terms.feature, terms.product, terms.since) in known
        is_change |= (terms.feature, terms.product) in replaced
        month = first and max(first, terms.since or first) if is_change or not terms.since else terms.since
        if month and month <= terms.until:
            given.append(AcknowledgementEvent(now, "given", month, terms))
    return withdrawn + given
