"""Plain sentences: what moved, why, and what is wrong with the data."""

import math
from collections.abc import Sequence

from psi_tasks.alerts.notices import ABOUT_PRODUCTS, Notice
from psi_tasks.reporting.text.labels import Labels
from psi_tasks.reporting.text.words import Words, grouped, percent, percents
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import MISSING_BIN, OTHER_BIN, Bins, Ranges
from psi_tasks.stability.binning.labels import label, numeral, span
from psi_tasks.stability.causes.moves import MOST_OF_THE_PSI, Move, main_moves
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.all_categories import all_categories
from psi_tasks.stability.drift.checks import new_categories, out_of_range
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.values.names import ALL

_PART_WORTH_TELLING = 0.2


def what_moved(say: Words, feature: str, bins: Bins, counts: Counts, lines: Comparison) -> str:
    if not (moves := main_moves(bins, lines)):
        return say("move.none")
    clauses = [
        say(
            f"move.{'rose' if move.rose else 'fell'}{'_too' if index else ''}",
            part=_part(
                say, "" if index and _is_range(bins, move) else feature, bins, counts, move, lines
            ).lstrip(),
            **percents(move.before, move.now),
        )
        for index, move in enumerate(moves)
    ]
    is_spread = (
        sum(move.contribution for move in moves) < MOST_OF_THE_PSI * lines.psi and len(lines.members) > 2
    )
    return say.joined(
        say("sentence", text=say("separator").join(clauses)),
        is_spread and len(moves) > 1 and say("move.spread"),
    )


def _is_range(bins: Bins, move: Move) -> bool:
    return isinstance(bins, Ranges) and move.members[0] < bins.range_count


def _part(say: Words, feature: str, bins: Bins, counts: Counts, move: Move, lines: Comparison) -> str:
    members = move.members
    if members == [bins.size + MISSING_BIN]:
        return say("part.missing", feature=feature)
    if members == [bins.size + OTHER_BIN]:
        kind = "unreadable" if isinstance(bins, Ranges) else "new" if counts.new_categories else "other"
        return say(f"part.{kind}", feature=feature, names=say.listed(counts.new_categories))
    if not isinstance(bins, Ranges):
        names = [f"“{say.name(label(bins, lines.members[line]))}”" for line in move.lines]
        return say("part.category", feature=feature, value=say("or").join(names))
    if not (ranges := [index for index in members if index < bins.range_count]):
        return say("part.equal", feature=feature, value=say.name(label(bins, members)))
    low, high, includes_low, includes_high = span(bins, ranges[0], ranges[-1], rounded=True)
    if low and high:
        lone = [value for value in bins.lone_values if [bins.range_of(value)] == ranges]
        if lone:
            return say(
                "part.equal" if feature else "part.just", feature=feature, value=grouped(numeral(lone[0]))
            )
        return say("part.between", feature=feature, low=grouped(low), high=grouped(high))
    if high:
        return say("part.at_most" if includes_high else "part.under", feature=feature, value=grouped(high))
    if low:
        return say("part.at_least" if includes_low else "part.over", feature=feature, value=grouped(low))
    return say("part.present", feature=feature)


def failed_check(say: Words, feature: str, check: str, frozen: FrozenFeature, counts: Counts) -> str:
    parts = []
    if check == "out_of_range" and (outside := out_of_range(frozen, counts)):
        ends = {"below": (outside.below, outside.low), "above": (outside.above, outside.high)}
        parts += [
            say(f"check.{end}", feature=feature, share=percent(share), value=grouped(numeral(bound)))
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
    return say.joined(*parts)


def data_problems(labels: Labels, problems: Sequence[Problem]) -> list[str]:
    """One sentence for a column that has the same fault in several products."""
    say = labels.say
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
            else say.listed(labels.product(product) for product in products if product != ALL)
        )
        figures = first.figures | {"count": rows}
        sentence = say(
            f"problem.{first.kind}", place=place, feature=labels.feature(first.feature or ""), **figures
        )
        may_be_closure = first.kind in ("gap", "stops_early") and "first" in figures
        sentences.append(
            sentence + say("gap") + say("problem.closed", **figures) if may_be_closure else sentence
        )
    return sentences


def notice(labels: Labels, about: Notice) -> str:
    say, name_of = labels.say, labels.product if about.kind in ABOUT_PRODUCTS else str
    names = [say("whole_book") if name == ALL else name_of(name) for name in about.names]
    figures = dict(about.figures)
    given = [say(f"notice.{name}", **figures) for name in ("reason", "approver") if figures.get(name)]
    return say.joined(say(f"notice.{about.kind}", names=say.listed(names), **figures), *given)
