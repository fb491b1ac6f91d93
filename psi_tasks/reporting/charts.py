"""The geometry of the trend chart and the cells of the heat map."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from psi_tasks.alerts.assessment import display_status
from psi_tasks.reporting.words import level_text, psi_text
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import Verdict

LEFT, RIGHT, TOP, BOTTOM = 34, 292, 8, 96
_LABEL_HEIGHT = 10

Point = tuple[int, int] | None
"""None lifts the pen."""


class Trend(NamedTuple):
    """The drawing of a PSI over the months."""

    line: str
    noise: str
    levels: list[tuple[str, int, str]]
    """Kind, height and label."""
    renewals: list[tuple[int, int]]
    """Where a baseline version begins, and which."""
    first: str
    last: str
    end: Point


def trend(verdict: Verdict, months: Sequence[PastMonth]) -> Trend | None:
    first, last = months[0].month, months[-1].month
    if not (first and last and first < last):
        return None
    verdicts = [month.verdicts.get((verdict.product, verdict.feature)) for month in months]
    highest = max(max(verdict.psi or 0, verdict.noise_level or 0) for verdict in verdicts if verdict)
    ceiling = 1.1 * max(highest, verdict.critical if highest >= verdict.warning else verdict.warning)
    step = (RIGHT - LEFT) / (last.ordinal - first.ordinal)

    def height(psi: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * psi / ceiling)

    line: list[Point] = []
    noise: list[Point] = []
    renewals, before = [], (first.ordinal - 1, months[0].frozen_in.get(verdict.product))
    for month, past in zip(months, verdicts, strict=True):
        ordinal, version = (month.month or first).ordinal, month.frozen_in.get(verdict.product)
        x = round(LEFT + step * (ordinal - first.ordinal))
        if version and before[1] and version != before[1]:
            renewals.append((round(x - step / 2), version))
        if before != (ordinal - 1, version) or not past or past.psi is None:
            line.append(None)
            noise.append(None)
        if past and past.psi is not None:
            line.append((x, height(past.psi)))
            noise.append((x, height(past.noise_level or 0)))
        before = ordinal, version
    levels = _levels(
        [("warning", verdict.warning), ("critical", verdict.critical), ("top", highest)], ceiling
    )
    placed = [(kind, height(level), text) for kind, level, text in levels]
    return Trend(path(line), path(noise), placed, renewals, first, last, line[-1])


def _levels(wanted: list[tuple[str, float]], ceiling: float) -> list[tuple[str, float, str]]:
    """A label that would overlap an earlier one is left out."""
    gap = ceiling * _LABEL_HEIGHT / (BOTTOM - TOP)
    labelled: list[float] = []
    levels = []
    for kind, level in wanted:
        is_clear = all(abs(level - other) >= gap for other in labelled)
        if level <= ceiling and (kind != "top" or (is_clear and level > max(labelled))):
            labelled += [level] if is_clear else []
            levels.append(
                (kind, level, level_text(round(level, 2 if kind == "top" else 6)) if is_clear else "")
            )
    return levels


def path(points: Iterable[Point]) -> str:
    """Each stretch starts with a step of no length, which shows a lone month as a dot."""
    steps, before = [], None
    for point in points:
        if point:
            steps.append(
                f"l{point[0] - before[0]} {point[1] - before[1]}" if before else "M{} {}h0".format(*point)
            )
        before = point
    return "".join(steps)


def heat_cells(verdict: Verdict, months: Sequence[PastMonth]) -> list[tuple[str, str]]:
    """A style and a text for each month."""
    key = verdict.product, verdict.feature
    return [
        _heat_cell(past, month) if (past := month.verdicts.get(key)) else ("none", "") for month in months
    ]


def _heat_cell(verdict: Verdict, month: PastMonth) -> tuple[str, str]:
    status, psi = display_status(verdict, month), verdict.psi
    if psi is None:
        return status, ""
    text = psi_text(psi, verdict.warning, verdict.critical, digits=2).removeprefix("0")
    return "near" if status == "stable" and 2 * psi >= verdict.warning else status, text
