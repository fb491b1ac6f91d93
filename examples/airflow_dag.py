"""The monthly run as an Airflow DAG, over the three steps that the Prefect flow calls.

Copy it to your DAGs folder, and name the config in the variable PSI_CONFIG of Airflow's environment.
"""

import os
from datetime import datetime, timedelta

from airflow.sdk import CronTriggerTimetable, dag, task

from psi_tasks.config.load import load_config
from psi_tasks.errors import EmptyMonthError
from psi_tasks.months import Month

CONFIG_FILE = os.environ["PSI_CONFIG"]
config = load_config(CONFIG_FILE)


def is_last_try(task_instance) -> bool:
    return task_instance.try_number > config.retry.times


@dag(
    schedule=CronTriggerTimetable(config.schedule, timezone=config.timezone),
    start_date=datetime(2025, 1, 1, tzinfo=config.zone),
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
    def deliver(month: str, rows: int) -> None:
        from psi_tasks.pipeline.deliver import deliver

        deliver(CONFIG_FILE, month)
        if not rows:
            raise EmptyMonthError(f"{month} has no rows. Check the load.")

    measured = measure()
    report(measured["month"]) >> deliver(measured["month"], measured["rows"])


psi_monthly()
