"""The pipeline's steps as tasks. Prefect stores parameters, logs and errors in clear, so it gets no data."""

import logging
from collections.abc import Callable
from typing import Any

from prefect import State, get_run_logger, task
from prefect.cache_policies import NO_CACHE

from psi_tasks.errors import PsiError, TransientError, describe_unexpected
from psi_tasks.flows.artifacts import publish_summary
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.runs.runner import StepRunner
from psi_tasks.pipeline.steps.progress import Summary


class TaskRunner(StepRunner):
    """Runs each step as a Prefect task, which is tried again after a transient fault."""

    has_retries = True

    def log(self, line: str) -> None:
        get_run_logger().info("%s", line)

    def call[Returned](self, monitor: Monitor, name: str, step: Callable[[], Returned]) -> Returned:
        @task(
            name=name,
            retries=monitor.config.retry.times,
            retry_delay_seconds=monitor.config.retry.wait_seconds,
            retry_condition_fn=_is_transient,
            cache_policy=NO_CACHE,
            persist_result=False,
        )
        def guarded() -> Returned:
            try:
                return step()
            except PsiError:
                raise
            except Exception as error:
                raise PsiError(describe_unexpected(error)) from None

        return guarded()

    def publish(self, monitor: Monitor, summaries: list[Summary]) -> None:
        publish_summary(monitor.config.name, summaries)
        super().publish(monitor, summaries)


def _is_transient(_task: Any, _run: Any, state: State[Any]) -> bool:
    return isinstance(state.result(raise_on_failure=False), TransientError)


def _without_traceback(record: logging.LogRecord) -> bool:
    """Our errors say what is wrong and what to do. A traceback would only bury that."""
    if record.exc_info and isinstance(record.exc_info[1], PsiError):
        record.exc_info = None
    return True


for _logger in ("prefect.flow_runs", "prefect.task_runs"):
    logging.getLogger(_logger).addFilter(_without_traceback)
