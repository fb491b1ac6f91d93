"""How a run calls its steps, which is all that differs between the command line and the flows."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from psi_tasks.errors import MonthsFailedError, PsiError
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.measure import Measured
from psi_tasks.pipeline.steps.progress import Summary, observer

Returned = TypeVar("Returned")


class StepRunner:
    """Calls each step as it is. The flows have one that makes each step a task."""

    def call(self, monitor: Monitor, name: str, step: Callable[[], Returned]) -> Returned:
        return step()

    def publish(self, monitor: Monitor, summaries: list[Summary]) -> None:
        observer.get().reported(summaries)


def measure_what_can_be(
    monitor: Monitor, runner: StepRunner, months: list[Month], forced: list[Month]
) -> tuple[dict[Month, Measured], dict[Month, PsiError]]:
    """What was measured, and why each of the other months was not."""
    measured: dict[Month, Measured] = {}
    failures: dict[Month, PsiError] = {}
    for some, force in (([month for month in months if month not in forced], False), (forced, True)):
        try:
            if some:
                measured |= runner.call(monitor, "measure", partial(monitor.measure, some, force=force))
        except MonthsFailedError as error:
            measured |= error.measured
            failures |= error.causes
    return measured, failures
