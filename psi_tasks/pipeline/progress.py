"""How the steps tell whoever is watching where they stand, even from inside a flow."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from psi_tasks.pipeline.deliver import Sent
    from psi_tasks.pipeline.report import Summary

Item = TypeVar("Item")


class Observer:
    def progress(self, task: str, done: int, total: int | None) -> None:
        """`total` is None where it is not known."""

    def reported(self, summaries: list["Summary"]) -> None:
        """Comes before delivery, which may yet fail."""

    def sent(self, message: "Sent") -> None:
        """One recipient has their message."""


_NOBODY = Observer()
observer = ContextVar("observer", default=_NOBODY)


def announce(task: str, done: int = 0, total: int | None = None) -> None:
    observer.get().progress(task, done, total)


def tracked(task: str, items: Sequence[Item]) -> Iterator[Item]:
    for done, item in enumerate(items):
        announce(task, done, len(items))
        yield item
