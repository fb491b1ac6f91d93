"""What an unattended run still owes: missed months, late loads and changed months."""

from datetime import datetime, timedelta

from cronsim import CronSim

from psi_tasks.config.load import ConfigFile
from psi_tasks.config.model import Config
from psi_tasks.months import Month
from psi_tasks.pipeline import coverage
from psi_tasks.pipeline.monitor import Monitor, open_monitor
from psi_tasks.stability.ledger import Ledger
from psi_tasks.stability.names import ALL
from psi_tasks.stability.problems import RECENT_MONTHS
from psi_tasks.warehouse import open_source

CATCH_UP_MONTHS = 12
_HALF_A_DAY = timedelta(hours=12)


def next_run(config: Config, moment: datetime) -> datetime:
    return next(CronSim(config.schedule, moment.astimezone(config.zone)))


def daily_schedule(config: Config) -> str:
    """Every day, at the time of day of the monthly run."""
    run = next_run(config, datetime.now(config.zone))
    return f"{run.minute} {run.hour} * * *"


def overdue(config_file: ConfigFile, month: Month) -> dict[Month, bool]:
    """The months before `month` to measure again, each with whether it is also to be mailed."""
    with open_monitor(config_file) as monitor:
        first_run, owed = monitor.outbox.first_run(), unfinished(monitor, month.shift(-1))
        months = sorted({*owed, *_changed(monitor, month, owed)})
        return {it: first_run is not None and it >= first_run for it in months}


def awaited_run(config_file: ConfigFile, moment: datetime) -> datetime | None:
    """The time of the last scheduled run, if its month is still unfinished and within its days of grace."""
    with open_monitor(config_file) as monitor:
        config = monitor.config
        # Starting half a day back leaves today's scheduled run to itself.
        scheduled = next(
            CronSim(config.schedule, (moment - _HALF_A_DAY).astimezone(config.zone), reverse=True)
        )
        month = Month.last_complete(scheduled, config.zone)
        in_grace = moment - scheduled <= timedelta(days=config.grace_days) + _HALF_A_DAY
        return scheduled if in_grace and month not in _finished(monitor) else None


def _finished(monitor: Monitor) -> set[Month]:
    settled = {month for month, judgement in monitor.history.judgements().items() if judgement.is_settled}
    return settled & monitor.outbox.dispatched_months()


def unfinished(monitor: Monitor, last: Month) -> list[Month]:
    """Months since the first run that were missed or are unsettled."""
    first_run = monitor.outbox.first_run()
    if first_run is None or first_run > last:
        return []
    finished = _finished(monitor)
    return [
        month
        for month in max(first_run, last.shift(1 - CATCH_UP_MONTHS)).through(last)
        if month not in finished
    ]


def _changed(monitor: Monitor, month: Month, known: list[Month]) -> list[Month]:
    stored = {
        it: judgement.measurement.rows
        for it, judgement in monitor.history.judgements().items()
        if 0 < month.ordinal - it.ordinal <= RECENT_MONTHS and it not in known
    }
    if not stored:
        return []
    months = min(stored).shift(-1).through(max(stored))
    census = Ledger({}, len(months), None)
    with open_source(monitor.config.warehouse) as source:
        source.count(coverage.warehouse_selection(monitor.config, months), census)
    rows = {it: counts[ALL].rows for it, counts in zip(months, census.totals(), strict=True)}

    def is_being_purged(it: Month) -> bool:
        return rows[it] < stored[it] and not (rows[it] and rows[it.shift(-1)])

    return [it for it in stored if rows[it] != stored[it] and not is_being_purged(it)]
