"""The command that freezes a baseline."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from psi_tasks.cli.options import DEFAULT_CONFIG, ConfigOption
from psi_tasks.errors import InputError, listed

if TYPE_CHECKING:
    from psi_tasks.pipeline.steps.freezing.freeze import Frozen


def freeze(
    config: ConfigOption = DEFAULT_CONFIG,
    new_version: Annotated[
        bool, Option("--new-version", help="Renew the baseline. Needs --effective.")
    ] = False,
    effective: Annotated[
        str | None, Option(help="The first month that the new version judges, YYYY-MM.")
    ] = None,
    product: Annotated[list[str] | None, Option(help="Renew only this product. May be repeated.")] = None,
    reason: Annotated[str | None, Option(help="Recorded in the baseline.")] = None,
    approved_by: Annotated[str | None, Option(help="Recorded in the baseline.")] = None,
    additions: Annotated[
        bool,
        Option(
            "--outcomes", "--dimensions", help="Add the config's new outcomes and dimensions. The bins stay."
        ),
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the bins, and write nothing.")] = False,
    restore: Annotated[
        bool, Option("--restore", help="Write lost baseline files again from history.")
    ] = False,
) -> None:
    """Learn the bins from the modelling sample, and freeze them."""
    from psi_tasks.cli.console import show
    from psi_tasks.cli.progress import showing_progress
    from psi_tasks.pipeline.monitor import Monitor

    is_new = dry_run or new_version or effective or product or reason or approved_by
    if sum(map(bool, [is_new, restore, additions])) > 1:
        raise InputError(
            "Restoring or adding is no renewal. Give --restore, --outcomes or --dimensions alone."
        )
    with Monitor(config) as monitor, showing_progress():
        if restore:
            show(
                "\n".join(f"Restored {path}" for path in monitor.restore()) or "No baseline needs restoring."
            )
            return
        frozen = (
            monitor.add_to_baseline()
            if additions
            else monitor.freeze(
                new_version=new_version,
                effective=effective,
                products=product or [],
                reason=reason,
                approved_by=approved_by,
                dry_run=dry_run,
            )
        )
    if dry_run:
        _show_bins(frozen)
    _show(frozen)
    show("Nothing was written." if dry_run else f"Baseline: {frozen.path}")


def _show(frozen: Frozen) -> None:
    from psi_tasks.cli.console import say, show, show_table

    populations = frozen.baseline.populations.items()
    show_table(
        ["Population", "Rows", "Features", "Frozen in"],
        [
            (name, population.rows, len(population.features), f"v{population.frozen_in}")
            for name, population in populations
        ],
    )
    if outcomes := [
        (product, name, outcome.cohort.known, outcome.cohort.bads, f"{outcome.cohort.bad_rate:.2%}")
        for product, population in populations
        for name, outcome in population.frozen_outcomes.items()
    ]:
        show_table(["Population", "Outcome", "Known", "Bads", "Bad rate"], outcomes)
    if len(frozen.months) > 1:
        show("\nEach baseline month against the whole:")
        rows = []
        for month, count, shifts in frozen.months:
            unsteady = [shift for shift in shifts if shift.unsteady]
            # A tiny product's chance swings would otherwise top every month.
            largest = [shift for shift in shifts if shift.rows == count]
            top = largest[0] if largest else None
            names = listed((f"{entry.feature} in {entry.product} ({entry.psi:.2f})" for entry in unsteady), 3)
            rows.append((month, count, top and top.psi, top and top.feature, names))
        show_table(["Month", "Rows", "Highest PSI", "Feature", "Unsteady"], rows)
        if any(row[-1] for row in rows):
            say("Some features move within the baseline itself. Consider a steadier window.", "yellow")
    for note in frozen.notes:
        say(note, "yellow")


def _show_bins(frozen: Frozen) -> None:
    from psi_tasks.cli.console import show_table
    from psi_tasks.stability.binning.labels import label

    rows = [
        (
            product,
            name,
            label(feature.bins, [index]),
            count,
            f"{count / feature.counts.rows:.1%}",
            feature.points and feature.points[index],
        )
        for product, population in frozen.baseline.populations.items()
        if population.frozen_in == frozen.baseline.version
        for name, feature in population.features.items()
        for index, count in enumerate(feature.counts.bins)
        if count or index < feature.bins.size - 2
    ]
    show_table(["Population", "Feature", "Bin", "Rows", "Share", "Points"], rows)
