"""Timing, and the lines of the table."""

import time
from typing import Any, NamedTuple

_REPEATS = 3
_LEAST_SECONDS, _MOST_SECONDS = 2, 8


class Timed(NamedTuple):
    seconds: float
    result: Any = None


def timed(work, prepare=lambda: None):
    """The best of three runs: more if they take under 2 seconds in all, and fewer if over 8."""
    runs = []
    while sum(run.seconds for run in runs) < (_MOST_SECONDS if len(runs) < _REPEATS else _LEAST_SECONDS):
        prepare()
        start = time.perf_counter()
        result = work()
        runs.append(Timed(time.perf_counter() - start, result if not runs else None))
    return Timed(min(run.seconds for run in runs), runs[0].result)


def faster(work, ours, rival, theirs):
    return f"| {work} | {ours:.3g} s | {rival} | {theirs:.3g} s | {theirs / ours:.1f}x the speed |"


def within(work, ours, rival, theirs):
    return f"| {work} | {ours:.3g} s | {rival} | {theirs:.3g} s | {ours / theirs:.2f}x the time |"


def alone(work, figure, unit):
    return f"| {work} | {figure:.3g} {unit} | | | |"
