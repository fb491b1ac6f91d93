"""One feature in one product, bin by bin."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from psi_tasks.reporting.charts.shares import Distribution, distribution
from psi_tasks.reporting.charts.trend import BAR_MONTHS, Trend, trend
from psi_tasks.reporting.month.findings import Finding
from psi_tasks.reporting.month.overview import Overview
from psi_tasks.reporting.text.words import percent, points_text, psi_text
from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.binning.labels import label
from psi_tasks.stability.causes.score_shift import score_shift
from psi_tasks.stability.drift.attribution import Split, splits
from psi_tasks.stability.drift.psi import compare

_BAR_PIXELS = 140
_PART_THAT_STANDS_OUT = 0.25


class BinRow(NamedTuple):
    """One bin's line in a feature's table."""

    label: str
    expected: int
    actual: int
    expected_share: str
    actual_share: str
    expected_bar: int
    actual_bar: int
    contribution: float
    mark: str
    stands_out: bool


class Detail:
    """Only for a finding that has a PSI."""

    def __init__(self, overview: Overview, finding: Finding) -> None:
        self._overview, self._finding, self._verdict = overview, finding, finding.verdict
        self._frozen, self._counts = finding.sides
        self._lines = finding.comparison

    @cached_property
    def rows(self) -> list[BinRow]:
        lines = self._lines
        sides = lines.expected_shares.tolist(), lines.actual_shares.tolist()
        scale = _BAR_PIXELS / max(*sides[0], *sides[1])
        parts = lines.contributions.tolist()
        large = _PART_THAT_STANDS_OUT * lines.psi if self._verdict.band != "stable" else float("inf")
        return list(
            map(
                BinRow,
                [self._overview.say.name(label(self._frozen.bins, members)) for members in lines.members],
                lines.expected.tolist(),
                lines.actual.tolist(),
                *(map(percent, side) for side in sides),
                *([max(round(share * scale), int(share > 0)) for share in side] for side in sides),
                parts,
                lines.marks,
                [part >= large for part in parts],
                strict=True,
            )
        )

    @property
    def marks(self) -> list[str]:
        return sorted(filter(None, set(self._lines.marks)))

    @property
    def trend(self) -> Trend | None:
        return trend(self._verdict, self._overview.context.recent_months)

    @property
    def distribution(self) -> Distribution | None:
        """Of the last year's months that have these bins."""
        context, say, product = self._overview.context, self._overview.say, self._verdict.product
        *past, now = context.months
        earlier = {
            month.month: context.bins_in(month.month, product).get(self._verdict.feature, ())
            for month in past
            if now.month
            and month.month
            and month.month > now.month.shift(-BAR_MONTHS)
            and month.frozen_in.get(product) == now.frozen_in.get(product)
        }
        if not (earlier and now.month):
            return None
        earlier[now.month] = context.bins_in(now.month, product).get(self._verdict.feature, ())
        columns = {month[5:]: earlier.get(month, ()) for month in min(earlier).through(now.month)}
        columns = {say("chart.base"): self._frozen.counts.bins, **columns}
        return distribution(say, self._frozen.bins, self._lines, self._finding.moves, columns)

    @property
    def splits(self) -> list[Split]:
        """A shift that is slight, or that chance could have made, has no cause worth looking for."""
        floor = max(self._verdict.noise_level or 0, self._verdict.warning / 2)
        is_real = self._finding.is_alert or self._lines.psi > floor
        return splits(self._frozen, self._counts, self._lines) if is_real else []

    def facts(self) -> Iterator[tuple[str, str]]:
        say, verdict, counts, before = self._overview.say, self._verdict, self._counts, self._frozen.counts
        p_value = verdict.p_value or 0
        yield say("fact.noise"), psi_text(verdict.noise_level)
        yield say("fact.p_value"), "<0.001" if p_value < 0.001 else f"{p_value:.3f}"
        if (against_last := self._against_last_month()) is not None:
            yield say("fact.last_month"), psi_text(against_last)
        shares = (percent(side.missing / side.rows) for side in (before, counts))
        yield say("fact.missing"), " → ".join(shares)
        if isinstance(self._frozen.bins, Ranges) and self._frozen.bins.minimum is not None:
            yield say("fact.outside"), say("fact.below_above", below=counts.below, above=counts.above)
        if counts.new_categories:
            yield (
                say("fact.new"),
                say.listed(f"{name} ({rows:,})" for name, rows in counts.new_categories.items()),
            )
        if shift := score_shift(self._frozen, counts):
            yield say("fact.points"), points_text(shift.points)
            if shift.unscored_share:
                yield say("fact.unscored"), percent(shift.unscored_share)

    def _against_last_month(self) -> float | None:
        previous = (self._overview.context.previous or {}).get(self._verdict.product)
        counts = previous.features.get(self._verdict.feature) if previous else None
        # Pooled counts include last month.
        if not counts or counts.is_retyped or self._overview.result.counts[self._verdict.product].months > 1:
            return None
        return compare(self._frozen.bins, counts, self._counts, self._overview.result.settings).psi
