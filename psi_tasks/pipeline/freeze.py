"""Freezing, as a function of a config path."""

from typing import Any

from psi_tasks.config.load import ConfigFile
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.steps.freezing.freeze import Frozen


def freeze(config_file: ConfigFile, **options: Any) -> Frozen:
    """The options are those of `Monitor.freeze`."""
    with Monitor(config_file) as monitor:
        return monitor.freeze(**options)
