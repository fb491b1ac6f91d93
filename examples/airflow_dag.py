"""The monthly run as an Airflow DAG, over the three steps that the Prefect flow calls.

Copy it to your DAGs folder, and name the config in the variable PSI_CONFIG of Airflow's environment.
It runs on Airflow 3.2 and 3.4. Versions 2.11, 3.0 and 3.3 do not install beside psi-monitor.
"""

import os
from datetime import datetime, time, timedelta

from airflow.sdk import CronTriggerTimetable, dag, task

from psi_tasks.config.load import load_config
from psi_tasks.errors import EmptyMonthError
from psi_tasks.months import Month

CONFIG_FILE = os.environ["PSI_CONFIG"]
config = load_config(CONFIG_FILE)
# Airflow catches up every month from the baseline's end.
FIRST_MONTH = (config.baseline.end or Month("2024-11")).shift(1)
START = datetime.combine(FIRST_MONTH.shift(1).first_day, time(), config.zone)


def is_last_try(task_instance) -> bool:
    return task_instance.try_number > config.retry.times


@dag(
    schedule=CronTriggerTimetable(config.schedule, timezone=config.timezone),
    start_date=START,
    catchup=True,
    max_active_runs=1,
    default_args={"retries": config.retry.times, "retry_delay": timedelta(seconds=config.retry.wait_seconds)},
)
def psi_monthly():
    # The steps are imported inside the tasks, because Airflow parses this file all day.

    @task
    def measure(dag_run=None, ti=None) -> dict:
        from psi_tasks.pipeline.measure import measure
        from psi_tasks.pipeline.run import failure_notice

        month = Month.last_complete(dag_run.logical_date or dag_run.run_after, config.zone)
        with failure_notice(CONFIG_FILE, month, enabled=is_last_try(ti)):
            return {"month": str(month), "rows": measure(CONFIG_FILE, month)[month]}

    @task
    def report(month: str, ti=None) -> str:
        from psi_tasks.pipeline.report import report
        from psi_tasks.pipeline.run import failure_notice

        with failure_notice(CONFIG_FILE, Month(month), enabled=is_last_try(ti)):
            return str(report(CONFIG_FILE, month)[0].path)

    @task
    def deliver(month: str, rows: int, dag_run=None) -> None:
        from psi_tasks import Monitor

        with Monitor(CONFIG_FILE) as monitor:
            # Months that were due before the monitor existed are stored, but are no news to anyone.
            frozen_at = datetime.fromisoformat(monitor.state.baseline_files[0].frozen_at)
            if dag_run.run_type == "scheduled" and dag_run.logical_date < frozen_at:
                return
            monitor.deliver(month, retry=False)
        if not rows:
            raise EmptyMonthError(f"{month} has no rows. Check the load.")

    measured = measure()
    report(measured["month"]) >> deliver(measured["month"], measured["rows"])


psi_monthly()
