"""The monthly run as an Airflow DAG. It calls what the Prefect flow calls.

Copy it to your DAGs folder, and name the config in the variable PSI_CONFIG of Airflow's environment.
It runs on Airflow 3.4, which needs Python 3.14.
"""

import os
from datetime import datetime, time, timedelta

from airflow.sdk import CronTriggerTimetable, dag, task

from psi_tasks.config.load import load_config
from psi_tasks.months import Month

CONFIG_FILE = os.environ["PSI_CONFIG"]
config = load_config(CONFIG_FILE)
# Airflow catches up every month from the baseline's end.
FIRST_MONTH = (config.baseline.end or Month("2024-11")).shift(1)
START = datetime.combine(FIRST_MONTH.shift(1).first_day, time(), config.zone)


@dag(
    schedule=CronTriggerTimetable(config.schedule, timezone=config.timezone),
    start_date=START,
    catchup=True,
    max_active_runs=1,
    default_args={"retries": config.retry.times, "retry_delay": timedelta(seconds=config.retry.wait_seconds)},
)
def psi_monthly():
    @task
    def run_month(dag_run=None, ti=None) -> None:
        # Imported here, because Airflow parses this file all day.
        from psi_tasks import Monitor
        from psi_tasks.pipeline.run import failure_notice
        from psi_tasks.pipeline.runs.monthly import MonthlyRun, run
        from psi_tasks.pipeline.runs.runner import StepRunner

        due = dag_run.logical_date or dag_run.run_after
        month, is_last_try = config.last_complete_month(due), ti.try_number > config.retry.times
        with failure_notice(CONFIG_FILE, month, enabled=is_last_try), Monitor(CONFIG_FILE) as monitor:
            # Months that were due before the monitor existed are stored, but are no news to anyone.
            frozen_at = [datetime.fromisoformat(file.frozen_at) for file in monitor.state.baseline_files]
            is_news = dag_run.run_type != "scheduled" or due >= min(frozen_at, default=due)
            run(monitor, MonthlyRun(month, due, email=is_news, resend=False, force=False), StepRunner())

    run_month()


psi_monthly()
