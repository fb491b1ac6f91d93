"""What was found of one shift."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.causes.what_ifs import Cause, GroupPart, Spread
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.drift.psi import Comparison
from psi_tasks.stability.drift.results import Record

Form = Literal["causes", "column", "time"]
FIELDS: dict[Form, tuple[str, ...]] = {
    "causes": ("column", "kind", "group", "psi_without"),
    "column": GroupPart._fields,
    "time": ("group", "rows", "psi"),
}


@dataclass(frozen=True)
class Search:
    """As much as a report tells, and history keeps."""

    product: str
    feature: str
    columns_tried: int
    causes: list[Cause]
    spread: Spread
    onset: date | None = None


class TimePart(NamedTuple):
    """A day or a week against the whole reference."""

    group: str
    rows: int
    psi: float
    noise_level: float


@dataclass(frozen=True)
class Explanation:
    """A shift, with the causes that were found or the split that was asked for."""

    search: Search
    frozen: FrozenFeature
    counts: Counts
    comparison: Comparison
    form: Form = "causes"
    column: str | None = None
    """That of `groups`: the one asked for, or else the best cause's."""
    groups: list[GroupPart] = field(default_factory=list)
    times: list[TimePart] = field(default_factory=list)
    reference_has_changed: bool = False
    """The source no longer has just the rows that the baseline was frozen from."""

    def records(self) -> list[Record]:
        parts = {"causes": self.search.causes, "column": self.groups, "time": self.times}[self.form]
        assert isinstance(parts, list)
        return [{name: getattr(part, name) for name in FIELDS[self.form]} for part in parts]
