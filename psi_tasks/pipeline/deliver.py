"""Delivery, as a function of a config path."""

from typing import Any

from psi_tasks.config.load import ConfigFile
from psi_tasks.months import Months
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.progress import Sent


def deliver(config_file: ConfigFile, months: Months, **options: Any) -> list[Sent]:
    """The options are those of `Monitor.deliver`."""
    with Monitor(config_file) as monitor:
        return monitor.deliver(months, **options)
