"""The summary that a flow run leaves in Prefect's UI."""

import re
from collections.abc import Sequence

from prefect.artifacts import create_markdown_artifact

from psi_tasks.pipeline.steps.progress import Summary
from psi_tasks.stability.values.names import digest

_MOST_ALERTS = 50


def publish_summary(monitor: str, summaries: Sequence[Summary]) -> None:
    lines = [f"- {_text(summary.headline)}" for summary in summaries]
    last = summaries[-1]
    lines += [
        "",
        *(f"> {_text(remark)}\n" for remark in last.remarks),
        f"Report: {_text(str(last.path))}",
        "",
    ]
    if last.alerts:
        lines += ["| Product | Feature | PSI | Warning | Status |", "| --- | --- | --: | --: | --- |"]
        lines += [
            f"| {_text(alert.product)} | {_text(alert.feature)} | {alert.psi:.4f} | {alert.warning:g} | "
            f"{alert.status} |"
            for alert in last.alerts[:_MOST_ALERTS]
        ]
    create_markdown_artifact("\n".join(lines), key=_key(monitor), description="PSI summary")


def _key(monitor: str) -> str:
    """Keys hold only lower-case letters, digits and dashes."""
    return f"psi-{monitor if re.fullmatch('[a-z0-9-]+', monitor) else digest(monitor)[:8]}"


def _text(words: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&!#~:])", r"\\\1", " ".join(words.split()))
