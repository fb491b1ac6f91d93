"""The last days against the baseline."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from psi_tasks import clock
from psi_tasks.config.model import Config
from psi_tasks.errors import InputError
from psi_tasks.months import DaySpan, Month, days_of, length_of
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.sources import open_source
from psi_tasks.sources.source import Source
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import PeriodCounts, PopulationCounts
from psi_tasks.stability.drift.problems import Problem, find_problems
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import Verdict, evaluate
from psi_tasks.stability.loads.census import DailyRows
from psi_tasks.stability.loads.silence import silent_since
from psi_tasks.stability.values.names import ALL, lookup
from psi_tasks.stability.values.privacy import may_be_named

MOST_DAYS = 27
# A year shows the holidays on which nothing is booked.
_DAYS_TO_LOOK_BACK = 380
_FEWEST_DATES_A_MONTH = 3
_CHANCE_OF_ONLY_NULLS = 1e-6
_CANNOT_WAIT = ("absent", "retyped", "unreadable", "new_product")
_ONE_DAY = timedelta(days=1)


class Days(NamedTuple):
    """Some days, as they were judged."""

    span: DaySpan
    result: Result
    same_days_last_month: list[Verdict]


def evaluate_days(state: MonitorState, through: date | None, days: int) -> Days:
    config = state.config
    yesterday = clock.now().astimezone(config.zone).date() - _ONE_DAY
    if not 1 <= days <= MOST_DAYS:
        raise InputError(f"Watch between 1 and {MOST_DAYS} days. For more, use `psi-monitor run`.")
    if through and not date(1902, 1, 1) <= through <= yesterday + _ONE_DAY:
        raise InputError(f"{through} has not come yet, or is too long ago. Check --through.")
    year = DaySpan((through or yesterday) - timedelta(days=_DAYS_TO_LOOK_BACK), through or yesterday)
    with open_source(config.warehouse) as source:
        rows_by_day = _rows_by_day(config, source, year)
        last = through or max(day for day, rows in zip(days_of(year), rows_by_day[ALL], strict=True) if rows)
        span, month = DaySpan(last - timedelta(days=days - 1), last), Month(last)
        baseline = state.baselines_for([month])[month]
        selection = coverage.warehouse_selection(config, [_a_month_before(span), span])
        (last_month, counts), census = coverage.count(config, baseline, source, selection)
        single_days = [DaySpan(day, day) for day in (last - timedelta(weeks=1), last)]
        selection = replace(selection.without_ids(), periods=single_days, needs_census=False)
        (week_before, last_day), _ = coverage.count(config, baseline, source, selection)
    repeated = census.repeated_rows.get(span, 0)

    runs_a_year = 365 if config.watch == "daily" else 52 if config.watch else 365 // days
    significance = (config.psi.significance or 0.05) / runs_a_year
    settings = config.psi.model_copy(update={"significance": significance})
    rows = {
        name: counted.rows
        for name, counted in counts.items()
        if name in baseline.populations or may_be_named(name, counted.rows, ())
    }
    monitored = coverage.monitored(config, baseline, state.baseline_files[-1], month, rows)
    exempt = config.binning_plan.range_exempt(monitored)
    verdicts = evaluate(baseline, counts, monitored, config.thresholds, settings, exempt)
    problems = [
        *_silences(config, baseline, year, rows_by_day),
        *([Problem("repeated", figures={"rows": repeated})] if repeated else []),
        *(problem for problem in find_problems(baseline, counts, verdicts) if problem.kind in _CANNOT_WAIT),
        *_gone_null(baseline, counts, {} if last in config.closed_days else last_day, week_before),
    ]
    result = Result(
        month=month,
        baseline=baseline,
        counts=counts,
        settings=settings,
        verdicts=verdicts,
        problems=problems,
        source=source.description,
    )
    bands_only = config.psi.model_copy(update={"significance": None})
    return Days(
        span, result, evaluate(baseline, last_month, monitored, config.thresholds, bands_only, exempt)
    )


def _rows_by_day(config: Config, source: Source, year: DaySpan) -> DailyRows:
    selection = replace(coverage.warehouse_selection(config, [year]), origination_column=None)
    rows_by_day = source.census(selection.without_ids()).rows_by_day.get(year)
    if not rows_by_day:
        raise InputError(
            f"There are no rows in the year to {year.last_day}. Check the load, or give --through."
        )
    dates = [day for day, rows in zip(days_of(year), rows_by_day[ALL], strict=True) if rows]
    months = len(set(map(Month, dates)))
    if len(dates) < _FEWEST_DATES_A_MONTH * (months - 1):
        raise InputError(
            "The table is dated by month, so it has no last days to watch. Use `psi-monitor run`."
        )
    return rows_by_day


def _a_month_before(span: DaySpan) -> DaySpan:
    back = timedelta(days=length_of(Month(span.last_day).shift(-1)))
    return DaySpan(span.first_day - back, span.last_day - back)


def _silences(
    config: Config, baseline: FrozenBaseline, year: DaySpan, rows_by_day: DailyRows
) -> Iterator[Problem]:
    month = Month(year.last_day)
    for name in baseline.populations:
        rows, product = lookup(rows_by_day, name), config.product(name)
        is_running = product.is_expected(month) and product.until != month
        if rows and is_running and (since := silent_since(days_of(year), rows, config.closed_days)):
            yield Problem("silence", name, figures={"first": str(since)})
            if name == ALL:
                return


def _gone_null(
    baseline: FrozenBaseline, counts: PeriodCounts, last_day: PeriodCounts, week_before: PeriodCounts
) -> Iterator[Problem]:
    """A feed that broke yesterday hardly moves the week.

    But a few loans, or every Sunday's, may lack a value.
    """
    for product, population in baseline.populations.items():
        for name, frozen in population.features.items():
            every_day, last, usual = (
                side.get(product, PopulationCounts(0)).features.get(name)
                for side in (counts, last_day, week_before)
            )
            shares = [(side.missing + 1) / (side.rows + 1) if side else 0 for side in (frozen.counts, usual)]
            if any(
                side and side.is_all_null and share**side.rows < _CHANCE_OF_ONLY_NULLS
                for side, share in ((every_day, shares[0]), (last, max(shares)))
            ):
                yield Problem("gone_null", product, name)
