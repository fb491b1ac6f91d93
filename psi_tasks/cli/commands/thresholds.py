"""The command `thresholds suggest`."""

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption
from psi_tasks.errors import PsiError


def suggest(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Propose a warning level for each product, from its stored history and sample size."""
    from psi_tasks.cli.console import show, show_table
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.stability.drift import tuning

    with Monitor(config) as monitor:
        monitor.stored.refresh()
        months = [monitor.stored.past(month) for month in monitor.stored.evaluations]
    suggestions = tuning.suggest(months, monitor.config.psi.significance)
    if not suggestions:
        raise PsiError("There is no history to learn from. Run `psi-monitor backfill START END` first.")
    show_table(
        [
            "Product",
            "Months",
            "Typical rows",
            "Noise level",
            "Current",
            "Suggested",
            "Past alerts at each level",
        ],
        [
            (
                *(
                    suggestion.product,
                    suggestion.months,
                    suggestion.typical_rows,
                    suggestion.noise_level,
                    f"{suggestion.current:g}",
                    f"{suggestion.suggested:g}",
                ),
                ", ".join(f"{level:g}: {alerts}" for level, alerts in suggestion.alerts_by_level.items()),
            )
            for suggestion in suggestions
        ],
    )
    show("Set a level under `thresholds.products`; a backfill then judges stored months afresh.")
