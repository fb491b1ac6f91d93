"""The steps in their order. The command line and the flows differ only in how they call each step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.errors import DeliveryError, EmptyMonthError, InputError, PsiError, describe_unexpected
from psi_tasks.months import Month
from psi_tasks.pipeline.deliver import Sent, deliver
from psi_tasks.pipeline.measure import measure
from psi_tasks.pipeline.report import Summary, report
from psi_tasks.pipeline.schedule import overdue
from psi_tasks.pipeline.sending import notify_failure


@dataclass(frozen=True)
class Steps:
    overdue: Callable[..., dict[Month, bool]] = overdue
    measure: Callable[..., dict[Month, int]] = measure
    report: Callable[..., list[Summary]] = report
    deliver: Callable[..., list[Sent]] = deliver


_DIRECT = Steps()


def run_month(
    config_file: ConfigFile,
    month: str | int | None = None,
    *,
    scheduled_for: datetime | None = None,
    email: bool = True,
    resend: bool = False,
    force: bool = False,
    steps: Steps = _DIRECT,
) -> list[Summary]:
    """With no month: the last complete one at `scheduled_for` or now, after any that are overdue."""
    asked = month_to_run(config_file, month, scheduled_for)
    with failure_notice(config_file, asked, enabled=email):
        earlier = steps.overdue(config_file, asked) if month is None else {}
        rows = steps.measure(config_file, [*earlier, asked], force=force)
        summaries = steps.report(config_file, [*earlier, asked])
        if not rows[asked] and any(verdict.rows for verdict in summaries[-1].verdicts):
            raise PsiError(
                f"{asked} now has no rows, so its stored results were kept. "
                "Check the warehouse, or replace them with --force."
            )
        if email:
            to_mail = [it for it, is_mailed in earlier.items() if is_mailed and rows[it]]
            steps.deliver(config_file, [*to_mail, asked], resend=[asked] if resend else [])
        if not rows[asked]:
            raise EmptyMonthError(f"{asked} has no rows. Check the load, or name another month with --month.")
    return summaries


def backfill_months(
    config_file: ConfigFile,
    start: str | int,
    end: str | int,
    *,
    email: bool = False,
    force: bool = False,
    steps: Steps = _DIRECT,
) -> list[Summary]:
    months = months_to_backfill(config_file, start, end)
    steps.measure(config_file, months, force=force, skip_settled=True)
    summaries = steps.report(config_file, months)
    if email:
        steps.deliver(config_file, months, as_digest=True)
    return summaries


def month_to_run(config_file: ConfigFile, month: str | int | None, moment: datetime | None = None) -> Month:
    zone = load_config(config_file).zone
    return Month.last_complete(moment or datetime.now(UTC), zone) if month is None else Month(month)


def months_to_backfill(config_file: ConfigFile, start: str | int, end: str | int) -> list[Month]:
    months = Month(start).through(Month(end))
    # Months that have not begun would be stored as empty.
    begun = Month(datetime.now(load_config(config_file).zone))
    if not (months := [month for month in months if month <= begun]):
        raise InputError(f"{Month(start)} has not begun. Start the backfill at {begun} or earlier.")
    return months


@contextmanager
def failure_notice(config_file: ConfigFile, month: Month, *, enabled: bool = True) -> Iterator[None]:
    """An empty month has sent its report, and a failed delivery is named in the next one."""
    try:
        yield
    except (EmptyMonthError, DeliveryError):
        raise
    except Exception as error:
        if enabled:
            reason = str(error) if isinstance(error, PsiError) else describe_unexpected(error)
            for fault in notify_failure(config_file, month, reason):
                error.add_note(f"The failure notice was not delivered: {fault}")
        raise
