"""A row for each bin, as a notebook gets it."""

from typing import Any

import numpy as np

from psi_tasks.stability.binning.bins import OTHER_BIN, Ranges
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.drift.verdicts import Verdict

DETAIL_FIELDS = (
    *("bin", "bin_start", "bin_end", "expected_count", "actual_count", "expected_pct", "actual_pct"),
    *("psi_contribution", "mark", "new_categories"),
)


def bin_rows(result: Result, verdict: Verdict) -> list[tuple[Any, ...]]:
    if verdict.psi is None:
        return []
    (frozen, counts), lines = result.sides(verdict), result.comparison(verdict)
    bins = frozen.bins
    edges = [-np.inf, *bins.cuts, np.inf] if isinstance(bins, Ranges) else []
    figures = lines.expected, lines.actual, lines.expected_shares, lines.actual_shares, lines.contributions
    rows = []
    for members, *line, mark in zip(lines.members, *figures, lines.marks, strict=True):
        ranges = [index for index in members if index < len(edges) - 1]
        ends = (edges[ranges[0]], edges[ranges[-1] + 1]) if ranges else (np.nan, np.nan)
        new = ", ".join(counts.new_categories) if members == [bins.size + OTHER_BIN] else ""
        rows.append((label(bins, members), *ends, *line, mark, new))
    return rows
