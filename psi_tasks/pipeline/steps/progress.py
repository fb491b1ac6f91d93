"""How the steps tell whoever is watching where they stand, even from inside a flow."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from psi_tasks.months import Month
from psi_tasks.stability.drift.verdicts import Verdict


@dataclass(frozen=True)
class Summary:
    """What the command line and the flow's artifact say about a month."""

    month: Month
    path: Path
    headline: str
    remarks: list[str]
    """Data problems, notices, and alerts on outcomes."""
    verdicts: list[Verdict]
    problems: int
    provisional: bool
    levels_met: frozenset[str]
    alerts: list[Verdict]
    """Those that are not acknowledged, in the order of the email."""
    acknowledged: list[Verdict]
    status: str
    """The month's, as the report shows it."""


class Sent(NamedTuple):
    """A message that has reached one recipient's server."""

    period: str
    recipient: str
    correction: bool


class Observer:
    """Hears how a run goes. This one does nothing with it."""

    def progress(self, task: str, done: int, total: int | None) -> None:
        """`total` is None where it is not known."""

    def remark(self, text: str) -> None:
        """Something that whoever started the run should know."""

    def reported(self, summaries: list[Summary]) -> None:
        """Comes after delivery, even if that failed, so that printing can never hold up the mail."""

    def sent(self, message: Sent) -> None:
        """One recipient has their message."""


_NOBODY = Observer()
observer = ContextVar("observer", default=_NOBODY)


def announce(task: str, done: int = 0, total: int | None = None) -> None:
    observer.get().progress(task, done, total)


def tracked[Item](task: str, items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        announce(task, done, len(items))
        yield item
