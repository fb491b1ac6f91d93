"""The command `thresholds suggest`."""

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption
from psi_tasks.errors import PsiError


def suggest(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Propose a warning level for each product, from its stored history and sample size."""
    from psi_tasks.cli.console import say, show, show_table
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.pipeline.monitor import Monitor
    from psi_tasks.stability.drift import tuning

    with Monitor(config) as monitor:
        monitor.stored.refresh()
        months = [monitor.stored.past(month) for month in monitor.stored.evaluations]
        if not tuning.suggest(months):
            raise PsiError("There is no history to learn from. Run `psi-monitor backfill START END` first.")
        try:
            with showing_progress():
                baseline_months = monitor.freeze(dry_run=True).months
        except PsiError as error:
            say(f"Only the baseline's months that are stored could be allowed for. {error}", "yellow")
            baseline_months = []
    suggestions = tuning.suggest(months, monitor.config.psi.significance, baseline_months)
    show_table(
        [
            "Product",
            "Months",
            "Typical rows",
            "Noise level",
            "Quiet baseline",
            "Last used",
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
                    suggestion.baseline_psi,
                    f"{suggestion.current:g}",
                    f"{suggestion.suggested:g}" if suggestion.suggested else "none",
                ),
                ", ".join(f"{level:g}: {alerts}" for level, alerts in suggestion.alerts_by_level.items()),
            )
            for suggestion in suggestions
        ],
    )
    if not all(suggestion.suggested for suggestion in suggestions):
        show("With none, quiet months reach even the critical level. Pool months with `window_months`.")
    show("Set a level under `thresholds.products`; a backfill then judges stored months afresh.")
