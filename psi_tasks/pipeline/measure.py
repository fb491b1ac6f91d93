"""Measuring and evaluating, as a function of a config path."""

from psi_tasks.config.load import ConfigFile
from psi_tasks.months import Month, Months, as_months
from psi_tasks.pipeline.monitor import Monitor


def measure(config_file: ConfigFile, months: Months, *, force: bool = False) -> dict[Month, int]:
    """Returns the rows found in each month."""
    asked = as_months(months)
    with Monitor(config_file) as monitor:
        try:
            measured = monitor.measure(asked, force=force)
            monitor.measure_outcomes(asked, reread=asked, force=force)
        finally:
            monitor.evaluate(asked)
    return {month: found.rows for month, found in measured.items()}
