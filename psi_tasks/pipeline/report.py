"""Reporting, as a function of a config path."""

from psi_tasks.config.load import ConfigFile
from psi_tasks.months import Months
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.progress import Summary


def report(config_file: ConfigFile, months: Months) -> list[Summary]:
    with Monitor(config_file) as monitor:
        return monitor.report(months)
