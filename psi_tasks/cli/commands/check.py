"""The command `check`."""

from typer import Exit

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption


def check(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Try everything that a run needs, and list all problems. Nothing is sent."""
    from psi_tasks.cli.console import say, show
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.onboarding.check import check as check_all

    with showing_progress():
        findings = check_all(config)
    for area, text, exit_code in findings:
        if exit_code:
            say(f"problem  {area:<10} {text}", "red")
        else:
            show(f"ok       {area:<10} {text}")
    raise Exit(max(finding.exit_code for finding in findings))
