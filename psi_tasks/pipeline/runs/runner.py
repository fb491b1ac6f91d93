"""How a run calls its steps, which is all that differs between the command line and the flows."""

from collections.abc import Callable
from functools import partial
from itertools import batched
from typing import Any

from psi_tasks.errors import MonthsFailedError, PsiError, listed
from psi_tasks.history.outbox import period_of
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.measure import MONTHS_PER_SCAN, Measured
from psi_tasks.pipeline.steps.progress import Summary, observer


class StepRunner:
    """Calls each step as it is. The flows have one that makes each step a task."""

    has_retries = False

    def log(self, line: str) -> None:
        """What a step came to, for a log that is kept."""

    def call[Returned](self, monitor: Monitor, name: str, step: Callable[[], Returned]) -> Returned:
        return step()

    def publish(self, monitor: Monitor, summaries: list[Summary]) -> None:
        observer.get().reported(summaries)


def measure_what_can_be(
    monitor: Monitor, runner: StepRunner, months: list[Month], forced: list[Month]
) -> tuple[dict[Month, Measured], dict[Month, PsiError]]:
    """What was measured, and why each of the other months was not."""
    measured: dict[Month, Measured] = {}
    failures: dict[Month, PsiError] = {}
    lots = [
        (list(lot), force, lot[-1] != some[-1])
        for some, force in (([month for month in months if month not in forced], False), (forced, True))
        for lot in batched(some, MONTHS_PER_SCAN, strict=False)
    ]

    def measure(some: list[Month], force: bool, more_follow: bool) -> dict[Month, Measured]:
        found = monitor.measure(some, force=force, more_follow=more_follow)
        runner.log(f"Counted {sum(month.rows for month in found.values()):,} rows in {period_of(some)}.")
        return found

    for lot in lots:
        try:
            measured |= runner.call(monitor, "measure", partial(measure, *lot))
        except MonthsFailedError as error:
            measured |= error.measured
            failures |= error.causes
    return measured, failures


def evaluate(monitor: Monitor, runner: StepRunner, months: list[Month]) -> list[Month]:
    def step() -> list[Month]:
        revised = monitor.evaluate(months)
        runner.log(f"New results for {listed(revised)}." if revised else "No result has changed.")
        return revised

    return runner.call(monitor, "evaluate", step)


def deliver(monitor: Monitor, runner: StepRunner, months: list[Month], **options: Any) -> None:
    def step() -> None:
        sent = monitor.deliver(months, retry=not runner.has_retries, **options)
        runner.log(f"Messages sent: {len(sent)}.")

    runner.call(monitor, "deliver", step)
