"""Whole runs, as functions of a config path."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from psi_tasks import clock
from psi_tasks.config.load import ConfigFile, load_valid_basics
from psi_tasks.errors import DeliveryError, EmptyMonthError, MonthsFailedError, PsiError, describe_unexpected
from psi_tasks.months import Month
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.runs.backfill import backfill
from psi_tasks.pipeline.runs.failures import tell_failure
from psi_tasks.pipeline.runs.monthly import MonthlyRun, run
from psi_tasks.pipeline.runs.runner import StepRunner
from psi_tasks.pipeline.steps.progress import Summary

_DIRECT = StepRunner()


def run_month(
    config_file: ConfigFile,
    month: str | int | None = None,
    *,
    scheduled_for: datetime | None = None,
    email: bool = True,
    resend: bool = False,
    force: bool = False,
    runner: StepRunner = _DIRECT,
) -> list[Summary]:
    """With no month: the last complete one at `scheduled_for` or now, and all that is owed before it."""
    options = MonthlyRun(
        None if month is None else Month(month), scheduled_for or clock.now(), email, resend, force
    )
    with (
        failure_notice(config_file, options.month, enabled=email, scheduled_for=options.scheduled_for),
        Monitor(config_file) as monitor,
    ):
        return run(monitor, options, runner)


def backfill_months(
    config_file: ConfigFile,
    start: str | int,
    end: str | int,
    *,
    email: bool = False,
    force: bool = False,
    replace: bool = False,
    runner: StepRunner = _DIRECT,
) -> list[Summary]:
    """`force` reads settled months again, and `replace` also stores whatever it finds."""
    with Monitor(config_file) as monitor:
        return backfill(monitor, start, end, runner, email=email, force=force, replace=replace)


@contextmanager
def failure_notice(
    config_file: ConfigFile,
    month: Month | None,
    *,
    enabled: bool = True,
    scheduled_for: datetime | None = None,
) -> Iterator[None]:
    """With no month, the run was due for the last complete one.

    An empty month has sent its report, and a failed delivery is named in the next one.
    """
    try:
        yield
    except EmptyMonthError, DeliveryError:
        raise
    except Exception as error:
        if isinstance(error, MonthsFailedError):
            causes: str | dict[Month, str] = {
                failed_month: str(cause) for failed_month, cause in error.causes.items()
            }
        else:
            causes = str(error) if isinstance(error, PsiError) else describe_unexpected(error)
        settings = load_valid_basics(config_file)
        for fault in tell_failure(settings, month, causes, enabled=enabled, scheduled_for=scheduled_for):
            error.add_note(f"The failure notice was not delivered: {fault}")
        raise
