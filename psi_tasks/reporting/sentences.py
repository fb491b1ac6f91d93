"""Plain sentences: what moved, why, and what is wrong with the data."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from psi_tasks.alerts.context import Notice
from psi_tasks.reporting.words import Words, percent, percents
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Bins, Ranges
from psi_tasks.stability.binning.labels import label, numeral, span
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.all_categories import all_categories
from psi_tasks.stability.drift.attribution import Split
from psi_tasks.stability.drift.checks import new_categories, out_of_range
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.values.names import ALL

# A fall here is a rise there, and the rise is usually the easier to act on.
_WEIGHT_OF_A_FALL = 0.7
_MOSTLY = 0.5
_TIMES_ITS_SHARE = 1.3
_LEAST_SHARE = 0.002
_PART_WORTH_TELLING = 0.2


class _Move(NamedTuple):
    members: list[int]
    before: float
    now: float

    @property
    def weight(self) -> float:
        """The PSI of these bins against all the others."""
        before, now = (min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE) for share in (self.before, self.now))
        psi = (now - before) * math.log(now * (1 - before) / (before * (1 - now)))
        return psi if now > before else psi * _WEIGHT_OF_A_FALL


def what_moved(say: Words, feature: str, bins: Bins, counts: Counts, lines: Comparison) -> str:
    move = max(_moves(bins, lines), key=lambda move: move.weight)
    if move.now == move.before:
        return say("move.none")
    part = _part(say, feature, bins, counts, move.members)
    return say("move.rose" if move.now > move.before else "move.fell", part=part, **percents(*move[1:]))


def _moves(bins: Bins, lines: Comparison) -> Iterator[_Move]:
    """Each bin, and each run of ranges from either end."""
    single = list(map(_Move, lines.members, lines.expected_shares.tolist(), lines.actual_shares.tolist()))
    yield from single
    ranges = [move for move in single if isinstance(bins, Ranges) and move.members[0] < bins.range_count]
    for from_an_end in (ranges[:-1], ranges[:0:-1]):
        yield from accumulate(
            from_an_end, lambda a, b: _Move(sorted(a.members + b.members), a.before + b.before, a.now + b.now)
        )


def _part(say: Words, feature: str, bins: Bins, counts: Counts, members: list[int]) -> str:
    if members == [bins.size + MISSING_BIN]:
        return say("part.missing", feature=feature)
    if members == [bins.size + OTHER_BIN]:
        kind = "unreadable" if isinstance(bins, Ranges) else "new" if counts.new_categories else "other"
        return say(f"part.{kind}", feature=feature, names=say.listed(counts.new_categories))
    if not isinstance(bins, Ranges):
        return say("part.category", feature=feature, value=label(bins, members))
    if not (ranges := [index for index in members if index < bins.range_count]):
        return say("part.equal", feature=feature, value=label(bins, members))
    low, high, includes_low, includes_high = span(bins, ranges[0], ranges[-1], rounded=True)
    if low and high:
        lone = [value for value in bins.lone_values if [bins.range_of(value)] == ranges]
        if lone:
            return say("part.equal", feature=feature, value=_grouped(numeral(lone[0])))
        return say("part.between", feature=feature, low=_grouped(low), high=_grouped(high))
    if high:
        return say("part.at_most" if includes_high else "part.under", feature=feature, value=_grouped(high))
    if low:
        return say("part.at_least" if includes_low else "part.over", feature=feature, value=_grouped(low))
    return say("part.present", feature=feature)


def _grouped(number: str) -> str:
    return re.sub(r"(?<![.\d])\d{4,}", lambda digits: f"{int(digits[0]):,}", number)


def what_the_bins_hide(say: Words, feature: str, check: str, frozen: FrozenFeature, counts: Counts) -> str:
    parts = []
    if check == "out_of_range" and (outside := out_of_range(frozen, counts)):
        ends = {"below": (outside.below, outside.low), "above": (outside.above, outside.high)}
        parts += [
            say(f"check.{end}", feature=feature, share=percent(share), value=_grouped(numeral(bound)))
            for end, (share, bound) in ends.items()
            if share >= _PART_WORTH_TELLING * (outside.below + outside.above)
        ]
    elif check == "new_categories" and (new := new_categories(frozen, counts)):
        parts.append(say("check.new_categories", feature=feature, **percents(new.before, new.now)))
    elif every := all_categories(frozen, counts):
        parts.append(
            say("check.all_categories", feature=feature, psi=f"{math.floor(100 * every.psi) / 100:.2f}")
        )
    if counts.new_categories and check == "new_categories":
        parts.append(say("check.commonest", names=say.listed(counts.new_categories)))
    return say("gap").join([*parts, say("check.hidden")])


def why_it_moved(say: Words, splits: Sequence[Split], psi: float, name_of: Callable[[str], str]) -> str:
    """Mix, if that explains most of it; else a group that moved by more than its size would give."""
    if not splits or not psi:
        return ""
    by_mix = max(splits, key=lambda split: split.mix)
    if by_mix.mix > _MOSTLY * psi:
        shares = percents(by_mix.driver_share_before, by_mix.driver_share_now)
        return say("why.mix", dimension=name_of(by_mix.dimension), group=by_mix.driver, **shares)
    within = max(splits, key=lambda split: split.driver_part / psi - split.driver_share_now)
    part = within.driver_part / psi
    if part < max(_MOSTLY, min(_TIMES_ITS_SHARE * within.driver_share_now, 0.95)):
        return ""
    return say(
        "why.within",
        dimension=name_of(within.dimension),
        group=within.driver,
        part=f"{min(part, 1):.0%}",
        share=percent(within.driver_share_now, 0),
    )


def data_problems(say: Words, problems: Sequence[Problem], name_of: Callable[[str], str]) -> list[str]:
    """One sentence for a column that has the same fault in several products."""
    alike: dict[tuple[str, ...], list[Problem]] = {}
    for problem in problems:
        subject = (problem.feature,) if problem.feature else ("", problem.product)
        alike.setdefault((problem.kind, *subject), []).append(problem)
    sentences = []
    for first, *others in alike.values():
        products = [problem.product for problem in (first, *others)]
        whole = first.product == ALL and first.kind != "unreadable"
        counted = [first] if first.product == ALL else [first, *others]
        rows = sum(int(problem.figures.get("rows", 0)) for problem in counted)
        place = (
            say("whole_book")
            if whole or products == [ALL]
            else say.listed(product for product in products if product != ALL)
        )
        figures = first.figures | {"count": rows}
        sentence = say(f"problem.{first.kind}", place=place, feature=name_of(first.feature or ""), **figures)
        may_be_closure = first.kind in ("gap", "stops_early") and "first" in figures
        sentences.append(
            sentence + say("gap") + say("problem.closed", **figures) if may_be_closure else sentence
        )
    return sentences


def notice(say: Words, about: Notice) -> str:
    names = [say("whole_book") if name == ALL else name for name in about.names]
    return say(f"notice.{about.kind}", names=say.listed(names), **dict(about.figures))
