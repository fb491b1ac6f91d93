"""Was each month loaded whole, and once? Each is judged against the sound months before it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from psi_tasks.months import Month, days_of
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.loads.census import LoadFacts, last_snapshot, snapshots
from psi_tasks.stability.loads.gaps import MonthOfDays, find_gap
from psi_tasks.stability.loads.volume import MonthVolume, VolumeNorm
from psi_tasks.stability.values.names import ALL, is_among

MONTHS_TO_LOOK_BACK = 6

DAYS_SHORT = 7
_ROWS_TO_EXPECT_EVERY_WEEK = 100
_LEAST_OPEN_SHARE = 0.2


@dataclass(frozen=True)
class Load:
    """The rows that a source held for one month that has ended."""

    month: Month
    rows: Mapping[str, int]
    """By population."""
    facts: LoadFacts = field(default_factory=LoadFacts)
    is_in_baseline: bool = False
    """The team chose this month to build on, so it sets a norm whatever its volume."""

    def without(self, products: Collection[str]) -> Load:
        theirs = sum(rows for name, rows in self.rows.items() if name != ALL and is_among(name, products))
        return replace(self, rows={ALL: self.rows[ALL] - theirs})


@dataclass(frozen=True)
class LoadCheck:
    """What one month's load shows."""

    problems: list[Problem] = field(default_factory=list)
    usual_rows: dict[str, int] = field(default_factory=dict)
    """By population, where that is known."""
    new_levels: list[str] = field(default_factory=list)
    """The populations whose volume, flagged for three months, is from now on taken as usual."""


def check_loads(
    loads: Sequence[Load], closed: Collection[date], *, is_live_book: bool
) -> dict[Month, LoadCheck]:
    """`loads` come oldest first."""
    checker = _LoadChecker(closed, is_live_book)
    return {load.month: checker.check(load) for load in loads}


def faults_of_any_month(facts: LoadFacts) -> list[Problem]:
    """Those that need no norm, and so apply to a month that has not ended too."""
    problems = [Problem("repeated", figures={"rows": facts.repeated_rows})] if facts.repeated_rows else []
    return problems + ([Problem("stale_copy")] if facts.copies_last_month else [])


class _LoadChecker:
    def __init__(self, closed: Collection[date], is_live_book: bool) -> None:
        self._closed, self._is_live_book = closed, is_live_book
        self._norms: dict[str, VolumeNorm] = {}
        self._earlier: list[Load] = []

    def check(self, load: Load) -> LoadCheck:
        usual_rows = {name: round(norm.usual) for name, norm in self._norms.items()}
        if not load.rows.get(ALL):
            return LoadCheck(usual_rows=usual_rows)
        faults = [*faults_of_any_month(load.facts), *self._date_problems(load)]
        result = LoadCheck(list(faults), usual_rows)
        for name, rows in load.rows.items():
            if rows:
                is_faulty = any(problem.product in (ALL, name) for problem in faults)
                self._check_volume(load, name, is_faulty, result)
        self._earlier = [*self._earlier, load][-MONTHS_TO_LOOK_BACK:]
        return result

    def _check_volume(self, load: Load, name: str, is_faulty: bool, result: LoadCheck) -> None:
        is_first_month = name not in self._norms
        norm = self._norms.setdefault(
            name, VolumeNorm(is_live_book=self._is_live_book, is_whole_book=name == ALL)
        )
        rows = load.rows[name]
        level = MonthVolume(load.month.ordinal, rows)
        check = norm.check(level)
        if check.is_flagged and rows < (check.usual or 0) and (open_share := self._open_share(load)) < 1:
            # Closed days excuse a fall, but need not cause one: business may have moved to the other days.
            level = level._replace(rows=min(rows / open_share, check.usual or 0))
            check = norm.check(level)

        if check.is_flagged and check.usual:
            figures: dict[str, int | str] = {"rows": rows, "usual": round(check.usual)}
            result.problems.append(
                Problem("low_volume" if rows < check.usual else "high_volume", name, None, figures)
            )
        if load.is_in_baseline:
            norm.learn(level, check._replace(is_flagged=False))
        elif is_faulty:
            norm.pass_over(level)
        elif is_first_month and self._earlier:
            norm.first_month = level
        else:
            norm.learn(level, check)
            result.new_levels.extend([name] if check.is_new_level else [])

    def _open_share(self, load: Load) -> float:
        days = load.month.last_day.day
        closed = sum(day in self._closed for day in days_of(load.month))
        return 1 if self._is_live_book else max(1 - closed / days, _LEAST_OPEN_SHARE)

    def _date_problems(self, load: Load) -> list[Problem]:
        if load.facts.is_snapshot and load.facts.rows_by_day:
            return self._snapshot_problems(load)
        if not load.facts.rows_by_day:
            is_large = load.rows[ALL] >= _ROWS_TO_EXPECT_EVERY_WEEK
            return list(self._stops_early(load, ALL)) if is_large else []
        if problems := list(self._gap(load, ALL)):
            return problems
        established = [
            name for name in load.facts.rows_by_day if self._earlier and name in self._earlier[-1].rows
        ]
        return [problem for name in established for problem in self._gap(load, name)]

    def _gap(self, load: Load, name: str) -> Iterator[Problem]:
        earlier: list[MonthOfDays] = [
            (month.month, days) for month in self._earlier if (days := month.facts.rows_by_day.get(name))
        ]
        if gap := find_gap((load.month, load.facts.rows_by_day[name]), earlier, self._closed):
            length = (gap.last - gap.first).days + 1
            figures: dict[str, int | str] = {"first": str(gap.first), "last": str(gap.last), "days": length}
            yield Problem("stops_early" if gap.last == load.month.last_day else "gap", name, None, figures)

    def _snapshot_problems(self, load: Load) -> list[Problem]:
        problems: list[Problem] = []
        last = snapshots(load.facts.rows_by_day)
        for name, (day, unfinished_day) in last.items():
            if unfinished_day is None:
                problems += self._stops_early(load, name)
                continue
            rows = load.facts.rows_by_day[name]
            figures: dict[str, int | str] = {
                "rows": rows[unfinished_day],
                "usual": rows[day],
                "first": str(load.month.first_day + timedelta(days=day)),
                "last": str(load.month.first_day + timedelta(days=unfinished_day)),
            }
            problems.append(Problem("partial_snapshot", name, None, figures))
        stops_everywhere = [problem.kind for problem in problems] == ["stops_early"] * len(last)
        return [replace(problems[0], product=ALL)] if stops_everywhere else problems

    def _stops_early(self, load: Load, name: str) -> Iterator[Problem]:
        usual = [days for month in self._earlier if (days := _days_short(month, name)) is not None]
        days = _days_short(load, name)
        if usual and days is not None and days > min(usual) + DAYS_SHORT:
            last = load.month.last_day
            missed = (last - timedelta(days=index) for index in range(days))
            if sum(day not in self._closed for day in missed) > min(usual) + DAYS_SHORT:
                yield Problem("stops_early", name, figures={"days": days})


def _days_short(load: Load, name: str) -> int | None:
    if name == ALL:
        return load.facts.days_short
    days = load.facts.rows_by_day.get(name)
    return len(days) - 1 - last_snapshot(days).day if days else None
