"""The pipeline's steps as tasks. Prefect stores parameters, logs and errors in clear, so it gets no data."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from prefect import State, task
from prefect.cache_policies import NO_CACHE

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.errors import PsiError, TransientError, describe_unexpected
from psi_tasks.flows.artifacts import publish_summary
from psi_tasks.pipeline.deliver import deliver
from psi_tasks.pipeline.measure import measure
from psi_tasks.pipeline.monitor import Months
from psi_tasks.pipeline.report import Summary, report
from psi_tasks.pipeline.run import Steps
from psi_tasks.pipeline.schedule import overdue

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def as_task(
    name: str, step: Callable[Arguments, Result], config_file: ConfigFile
) -> Callable[Arguments, Result]:
    @wraps(step)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return step(*args, **kwargs)
        except PsiError:
            raise
        except Exception as error:
            raise PsiError(describe_unexpected(error)) from None

    retry = load_config(config_file).retry
    decorate = task(
        name=name,
        retries=retry.times,
        retry_delay_seconds=retry.wait_seconds,
        retry_condition_fn=_may_pass,
        cache_policy=NO_CACHE,
        persist_result=False,
    )
    return decorate(guarded)


def task_steps(config_file: ConfigFile) -> Steps:
    return Steps(
        overdue=as_task("find-overdue-months", overdue, config_file),
        measure=as_task("measure", measure, config_file),
        report=as_task("report", _report_and_publish, config_file),
        deliver=as_task("deliver", deliver, config_file),
    )


def _report_and_publish(config_file: ConfigFile, months: Months) -> list[Summary]:
    summaries = report(config_file, months)
    publish_summary(load_config(config_file).name, summaries)
    return summaries


def _may_pass(_task: Any, _run: Any, state: State[Any]) -> bool:
    return isinstance(state.result(raise_on_failure=False), TransientError)


def _without_traceback(record: logging.LogRecord) -> bool:
    """Our errors say what is wrong and what to do. A traceback would only bury that."""
    if record.exc_info and isinstance(record.exc_info[1], PsiError):
        record.exc_info = None
    return True


for _logger in ("prefect.flow_runs", "prefect.task_runs"):
    logging.getLogger(_logger).addFilter(_without_traceback)
