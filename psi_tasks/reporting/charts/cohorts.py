"""The geometry of the charts by month of booking."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from psi_tasks.reporting.charts.trend import (
    BOTTOM,
    TOP,
    MonthAxis,
    Point,
    month_axis,
    path,
    x_of,
)
from psi_tasks.reporting.text.words import percent
from psi_tasks.stability.outcomes.performance import Performance
from psi_tasks.stability.outcomes.records import OutcomeResult


class CohortChart(NamedTuple):
    """A figure of each mature month, against what it should have been."""

    kind: str
    line: str
    reference: str
    intervals: str
    ticks: list[tuple[int, str]]
    axis: MonthAxis


class _Plotted(NamedTuple):
    value: float
    reference: float
    interval: tuple[float, ...] = ()


def gini_chart(cohorts: Sequence[OutcomeResult]) -> CohortChart | None:
    def read(performance: Performance) -> _Plotted | None:
        gini, before = performance.gini, performance.baseline_gini
        return _Plotted(gini.value, before.value, gini.interval) if gini and before else None

    return _chart("gini", cohorts, read, "{:.2f}".format)


def bad_rate_chart(cohorts: Sequence[OutcomeResult]) -> CohortChart | None:
    def read(performance: Performance) -> _Plotted | None:
        actual, expected = performance.bad_rate, performance.expected_bad_rate
        return None if actual is None or expected is None else _Plotted(actual, expected)

    return _chart("bad_rate", cohorts, read, percent)


def _chart(
    kind: str,
    cohorts: Sequence[OutcomeResult],
    read: Callable[[Performance], _Plotted | None],
    as_text: Callable[[float], str],
) -> CohortChart | None:
    months = {cohort.month.ordinal: cohort.month for cohort in cohorts if cohort.month}
    readings = {
        cohort.month.ordinal: reading
        for cohort in cohorts
        if cohort.month and cohort.performance and (reading := read(cohort.performance))
    }
    if len(months) < 2 or not readings:
        return None
    figures = [
        figure for value, reference, interval in readings.values() for figure in (value, reference, *interval)
    ]
    floor, ceiling, first, last = min(0, *figures), max(0.001, *figures), min(months), max(months)

    def height(figure: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (figure - floor) / (ceiling - floor))

    line: list[Point] = []
    references: list[Point] = []
    intervals = []
    for ordinal in range(first, last + 1):
        x, reading = (
            x_of(months[first].shift(ordinal - first), months[first], months[last]),
            readings.get(ordinal),
        )
        line.append((x, height(reading.value)) if reading else None)
        references.append((x, height(reading.reference)) if reading else None)
        if reading and reading.interval:
            intervals.append("M{} {}V{}".format(x, *map(height, reading.interval)))
    ticks = [(height(figure), as_text(figure)) for figure in (floor, (floor + ceiling) / 2, ceiling)]
    return CohortChart(
        kind, path(line), path(references), "".join(intervals), ticks, month_axis(months[first], months[last])
    )
