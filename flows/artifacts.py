"""What a flow run leaves in Prefect: its name, its verdict, artifacts, and events for automations."""

import re
from collections.abc import Sequence
from typing import cast

from prefect import get_client
from prefect.artifacts import create_markdown_artifact, create_table_artifact
from prefect.events import emit_event
from prefect.runtime import flow_run
from prefect.states import Completed

from psi_tasks.config.load import load_valid_basics
from psi_tasks.pipeline.steps.progress import Summary
from psi_tasks.stability.values.digests import digest

_MOST_ALERTS = 50
_STATE_NAMES = {
    "problem": "Data problem",
    "critical": "Critical",
    "warning": "Warning",
    "inconclusive": "No alerts",
    "provisional": "Provisional",
    "stable": "Stable",
}
"""Worst first."""


def tags_of(monitor: str) -> list[str]:
    return ["psi-monitor", monitor]


def name_the_run(config_path: str, period: str | int | None = None) -> None:
    """With no period, the run is for the month before its scheduled time.

    A faulty config still has a name.
    """
    if basics := load_valid_basics(config_path):
        period = period or basics.last_complete_month(flow_run.scheduled_start_time)
        tags = list(dict.fromkeys([*flow_run.tags, *tags_of(basics.name)]))
        with get_client(sync_client=True) as client:
            client.update_flow_run(flow_run.id, name=f"{basics.name} {period}", tags=tags)


def completed(summaries: list[Summary]) -> list[Summary]:
    """A state that is named for the worst verdict. Whoever calls the flow still gets the summaries."""
    order = list(_STATE_NAMES)
    if not (worst := min(reversed(summaries), key=lambda summary: order.index(summary.status), default=None)):
        return summaries
    return cast(
        "list[Summary]", Completed(name=_STATE_NAMES[worst.status], message=worst.headline, data=summaries)
    )


def publish_summary(monitor: str, summaries: Sequence[Summary]) -> None:
    last, key = summaries[-1], _key(monitor)
    lines = [f"- {_text(summary.headline)}" for summary in summaries]
    lines += ["", *(f"> {_text(remark)}\n" for remark in last.remarks), f"Report: {_text(str(last.path))}"]
    create_markdown_artifact("\n".join(lines), key=key, description="PSI summary")
    alerts = [(alert, False) for alert in last.alerts] + [(alert, True) for alert in last.acknowledged]
    table = [
        {"month": last.month, "product": alert.product, "feature": alert.feature, "status": alert.status}
        | {"psi": round(alert.psi or 0, 4), "rows": alert.rows, "acknowledged": is_acknowledged}
        for alert, is_acknowledged in alerts[:_MOST_ALERTS]
    ]
    create_table_artifact(
        table or [{"month": last.month, "status": last.status}],
        key=f"{key}-alerts",
        description=_text(last.headline),
    )
    for summary in summaries:
        emit_event(
            f"psi-monitor.month.{summary.status}",
            {"prefect.resource.id": f"psi-monitor.{monitor}", "prefect.resource.name": monitor},
            payload={
                "month": summary.month,
                "headline": summary.headline,
                "alerts": len(summary.alerts),
                "data_problems": summary.problems,
            },
        )


def _key(monitor: str) -> str:
    """Keys hold only lower-case letters, digits and dashes."""
    return f"psi-{monitor if re.fullmatch('[a-z0-9-]+', monitor) else digest(monitor)[:8]}"


def _text(words: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&!#~:])", r"\\\1", " ".join(words.split()))
