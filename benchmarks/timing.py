"""Timing, and the lines of the table."""

import time
from typing import Any, NamedTuple

_REPEATS = 5
_LEAST_SECONDS, _MOST_SECONDS = 3, 15


class Timed(NamedTuple):
    seconds: float
    result: Any = None


def timed(work, prepare=lambda: None):
    """The best of five runs: more if they take under 3 seconds in all, and fewer if over 15."""
    runs = []
    while sum(run.seconds for run in runs) < (_MOST_SECONDS if len(runs) < _REPEATS else _LEAST_SECONDS):
        prepare()
        start = time.perf_counter()
        result = work()
        runs.append(Timed(time.perf_counter() - start, result if not runs else None))
    return Timed(min(run.seconds for run in runs), runs[0].result)


def faster(work, ours, rival, theirs, target=None):
    ratio = theirs / ours
    return _line(
        work, ours, rival, theirs, f"{ratio:.1f}x faster", target and f"{target}x", ratio >= (target or 0)
    )


def within(work, ours, rival, theirs, target=None):
    ratio = ours / theirs
    return _line(
        work,
        ours,
        rival,
        theirs,
        f"{ratio:.2f}x the time",
        target and f"≤ {target}x",
        ratio <= (target or ratio),
    )


def under(work, figure, limit, unit):
    return (
        f"| {work} | {figure:.3g} {unit} | | | | < {limit} {unit}: {'met' if figure < limit else 'missed'} |"
    )


def _line(work, ours, rival, theirs, ratio, target, is_met):
    verdict = f"{target}: {'met' if is_met else 'missed'}" if target else ""
    return f"| {work} | {ours:.3g} s | {rival} | {theirs:.3g} s | {ratio} | {verdict} |"
