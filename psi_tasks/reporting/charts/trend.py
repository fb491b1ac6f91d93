"""A PSI over the months: as a line, as bars, and as the cells of the heat map."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from psi_tasks.alerts.assessment import display_status
from psi_tasks.months import Month
from psi_tasks.reporting.text.words import level_text, psi_text
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.verdicts import Verdict

LEFT, RIGHT, TOP, BOTTOM = 34, 284, 8, 96
BAR_MONTHS = 12
_BAR_PIXELS = 48
_AT_WARNING, _AT_CRITICAL = 0.3, 0.75
_MOST_MONTH_LABELS = 5
Point = tuple[int, int] | None
"""None lifts the pen."""


class MonthAxis(NamedTuple):
    """A tick for each month, and the names of some."""

    ticks: str
    labels: list[tuple[int, str]]


class Trend(NamedTuple):
    """The drawing of a PSI over the months."""

    line: str
    noise: str
    levels: list[tuple[str, int, str]]
    """Kind, height and label."""
    renewals: list[tuple[int, int]]
    """Where a baseline version begins, and which."""
    axis: MonthAxis
    end: Point


class MonthBar(NamedTuple):
    """One month's PSI as a bar."""

    month: Month
    status: str
    height: int
    psi: str


def scale(verdict: Verdict, highest: float) -> Callable[[float], float]:
    """From a PSI to a share of the height.

    Each threshold has a fixed place and what lies above them is compressed, so no spike can flatten them.
    """
    warning, critical = verdict.warning, verdict.critical
    beyond = math.log(max(highest / critical, 1.5))

    def share(psi: float) -> float:
        if psi <= warning:
            return _AT_WARNING * psi / warning
        if psi <= critical:
            return _AT_WARNING + (_AT_CRITICAL - _AT_WARNING) * (psi - warning) / (critical - warning)
        floor = _AT_CRITICAL if critical > warning else _AT_WARNING
        return min(floor + (1 - floor) * math.log(psi / critical) / beyond, 1)

    return share


@lru_cache(maxsize=1024)
def x_of(month: Month, first: Month, last: Month) -> int:
    return round(
        LEFT + 6 + (RIGHT - LEFT - 6) * (month.ordinal - first.ordinal) / (last.ordinal - first.ordinal)
    )


@lru_cache(maxsize=64)
def month_axis(first: Month, last: Month) -> MonthAxis:
    months = first.through(last)
    named = months[:: -math.ceil(len(months) / _MOST_MONTH_LABELS)]
    ticks = "".join(f"M{x_of(month, first, last)} {BOTTOM}v{2 + 3 * (month in named)}" for month in months)
    return MonthAxis(ticks, [(x_of(month, first, last), month) for month in named])


def trend(verdict: Verdict, months: Sequence[PastMonth]) -> Trend | None:
    first, last = months[0].month, months[-1].month
    if not (first and last and first < last):
        return None
    verdicts = [month.verdicts.get((verdict.product, verdict.feature)) for month in months]
    highest = max(past.psi or 0 for past in verdicts if past)
    share = scale(verdict, highest)

    def height(psi: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * share(psi))

    line: list[Point] = []
    noise: list[Point] = []
    renewals, before = [], (first.ordinal - 1, months[0].frozen_in.get(verdict.product))
    for month, past in zip(months, verdicts, strict=True):
        ordinal, version = (month.month or first).ordinal, month.frozen_in.get(verdict.product)
        x = x_of(month.month or first, first, last)
        if version and before[1] and version != before[1]:
            renewals.append((x - 4, version))
        if before != (ordinal - 1, version) or not past or past.psi is None:
            line.append(None)
            noise.append(None)
        if past and past.psi is not None:
            line.append((x, height(past.psi)))
            noise.append((x, height(past.noise_level or 0)))
        before = ordinal, version
    levels = {level: kind for kind, level in (("warning", verdict.warning), ("critical", verdict.critical))}
    placed = [(kind, height(level), level_text(level)) for level, kind in levels.items()]
    placed += [("top", TOP, psi_text(highest, digits=2))] if share(highest) == 1 else []
    return Trend(path(line), path(noise), placed, renewals, month_axis(first, last), line[-1])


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


def month_bars(verdict: Verdict, months: Sequence[PastMonth]) -> list[MonthBar]:
    """The last year, from its first month that was measured. One month alone makes no chart."""
    key, last = (verdict.product, verdict.feature), months[-1].month
    measured = {
        month.month: (display_status(past, month), past)
        for month in months
        if last
        and month.month
        and month.month > last.shift(-BAR_MONTHS)
        and (past := month.verdicts.get(key))
        and past.psi is not None
    }
    if not last or len(measured) < 2:
        return []
    share = scale(verdict, max(past.psi or 0 for _, past in measured.values()))
    bars = {
        month: MonthBar(month, status, max(round(_BAR_PIXELS * share(past.psi or 0)), 1), _short(past))
        for month, (status, past) in measured.items()
    }
    return [bars.get(month, MonthBar(month, "none", 0, "–")) for month in min(bars).through(last)]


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
    return "near" if status == "stable" and 2 * psi >= verdict.warning else status, _short(verdict)


def _short(verdict: Verdict) -> str:
    digits = 2 if (verdict.psi or 0) < 1 else 1
    return psi_text(verdict.psi, verdict.warning, verdict.critical, digits=digits).removeprefix("0")
