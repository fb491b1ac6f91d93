"""The frozen baseline and its file format."""

import json
import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from psi_tasks.errors import PsiError
from psi_tasks.months import Month
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.counting.cohorts import Cohort
from psi_tasks.stability.counting.counts import Counts
from psi_tasks.stability.settings import OutcomeSpec
from psi_tasks.stability.values.digests import digest
from psi_tasks.stability.values.names import ALL, match_key

FORMAT_VERSION = 2
# JSON text cannot hold a raw line break, so this never matches inside a name.
_LIST_OF_NUMBERS = re.compile(r"\[\n\s*((?:(?:[-+.\de]+|null),?\n\s*)+)\]")


@dataclass(frozen=True)
class FrozenFeature:
    """A feature's bins, with the modelling sample's rows in each."""

    bins: Annotated[Bins, Field(discriminator="kind")]
    counts: Counts
    binning: dict[str, Any] = field(default_factory=dict)
    """The settings that the bins were made with."""
    points: tuple[float | None, ...] | None = None
    missing_joins: int | None = None
    """The bin whose count includes the missing values, where a scorecard's counts came that way."""

    @property
    def is_unsound(self) -> bool:
        specials = self.bins.special_values if isinstance(self.bins, Ranges) else []
        return min(self.counts.bins) < 0 or any(map(math.isnan, specials))

    def with_names(self, counts: Counts) -> FrozenFeature:
        """For labels: with the names that these counts carry in place of their aliases."""
        if not isinstance(self.bins, Categories) or not counts.names:
            return self
        groups = tuple(tuple(counts.names.get(name, name) for name in group) for group in self.bins.groups)
        return replace(self, bins=replace(self.bins, groups=groups))


@dataclass(frozen=True)
class FrozenOutcome:
    """What counts as bad, and how the modelling sample's loans turned out."""

    column: str
    bad: tuple[str, ...]
    good: tuple[str, ...]
    """Empty for every other value."""
    after_months: int = 0
    only_good: str | None = None
    """The one other value of a flag. Any further value is then unknown, and not good."""
    score: str | None = None
    score_cells: Annotated[Bins, Field(discriminator="kind")] | None = None
    safest_first: tuple[int, ...] = ()
    """The score's cells that have a rank."""
    cohort: Cohort = field(default_factory=lambda: Cohort(0))

    @property
    def good_values(self) -> tuple[str, ...]:
        return (self.only_good,) if self.only_good else self.good

    def is_defined_by(self, name: str, spec: OutcomeSpec) -> bool:
        ours, theirs = ([self.column], self.bad, self.good), ([spec.column or name], spec.bad, spec.good)
        return self.after_months == spec.after_months and all(
            set(map(match_key, frozen)) == set(map(match_key, given))
            for frozen, given in zip(ours, theirs, strict=True)
        )


@dataclass(frozen=True)
class Population:
    """The whole book or one product, as the baseline has it."""

    rows: int
    features: dict[str, FrozenFeature]
    frozen_in: int = 1
    """The version in which these bins were made. Nothing is pooled or compared across a change."""
    monthly_rows: dict[Month, int] = field(default_factory=dict)
    """The window, with the rows of each month; empty if the sample had no dates."""
    sampled_rows: int | None = None
    """The size of the sample that the cuts came from, if not from every row."""
    dimensions: dict[str, Categories] = field(default_factory=dict)
    scope: str | None = None
    """Which of the warehouse's rows were counted; None for a sample that lives apart."""
    days_short: int | None = None
    """How near to their ends the window's last months have dates."""

    score_variables: tuple[str, ...] | None = None
    """Every variable of its scorecard that has points, monitored or not. Format 1 does not know them."""
    outcomes: dict[str, FrozenOutcome] | None = None

    @property
    def frozen_outcomes(self) -> dict[str, FrozenOutcome]:
        return self.outcomes or {}

    def with_outcome(self, name: str, outcome: FrozenOutcome | None) -> Population:
        others = {other: frozen for other, frozen in self.frozen_outcomes.items() if other != name}
        return replace(self, outcomes=(others | {name: outcome} if outcome else others) or None)

    def shape(self, features: Collection[str], columns: Collection[str]) -> Shape:
        """What to count for these features, given the columns that the data has."""
        for name in (
            name for name, frozen in self.features.items() if name in features and frozen.is_unsound
        ):
            raise PsiError(
                f"The baseline's bins for '{name}' are unsound: a scorecard's line for missing values was "
                "taken for a code. Renew it with `psi-monitor freeze --new-version --effective YYYY-MM`."
            )
        return Shape(
            {
                name: feature.bins
                for name, feature in self.features.items()
                if name in features and name in columns
            },
            {name: groups for name, groups in self.dimensions.items() if name in columns},
        )


@dataclass(frozen=True, kw_only=True)
class FrozenBaseline:
    """One version of the baseline, as it is written to its file."""

    name: str
    version: int = 1
    effective: Month | None = None
    frozen_at: str
    source: str
    reason: str | None = None
    approved_by: str | None = None
    code_version: str
    product_column: str | None = None
    range_exempt: tuple[str, ...] | None = None
    """Features with `range_check: false`, if frozen by the Python API, which has no config to hold that."""
    scores: tuple[str, ...] | None = None
    """Likewise, those with `score: true`."""
    populations: dict[str, Population]

    @property
    def products(self) -> list[str]:
        return [name for name in self.populations if name != ALL]

    @property
    def renewed(self) -> list[str]:
        """The populations whose bins were made for this version."""
        return [name for name, population in self.populations.items() if population.frozen_in == self.version]

    @cached_property
    def baseline_from(self) -> Mapping[str, str]:
        """For each population that is only borrowed, whose it is."""
        return {}

    def shared(self, baseline_from: Mapping[str, str]) -> FrozenBaseline:
        """With borrowed populations for the products that have none. It is still the same file."""
        own = {match_key(name): name for name in self.populations}
        baseline_from = {
            product: own[match_key(origin)]
            for product, origin in baseline_from.items()
            if self.product_column and match_key(product) not in own and match_key(origin) in own
        }
        if not baseline_from:
            return self
        borrowed = {
            product: self._to_share(self.populations[origin]) for product, origin in baseline_from.items()
        }
        baseline = replace(self, populations=self.populations | borrowed)
        vars(baseline).update(_content=self._content, baseline_from=baseline_from)
        return baseline

    def _to_share(self, population: Population) -> Population:
        features = {
            name: frozen for name, frozen in population.features.items() if name != self.product_column
        }
        dimensions = {
            name: groups for name, groups in population.dimensions.items() if name != self.product_column
        }
        return replace(population, features=features, dimensions=dimensions, monthly_rows={}, outcomes=None)

    def has_bins_of(self, other: FrozenBaseline) -> bool:
        """Whether the two differ at most in outcomes and dimensions."""
        ours, theirs = (
            {name: population.frozen_in for name, population in baseline.populations.items()}
            for baseline in (self, other)
        )
        return ours == theirs

    @property
    def columns(self) -> list[str]:
        """Every column that the baseline counts or counts by."""
        names = [
            name
            for population in self.populations.values()
            for name in (*population.features, *population.dimensions)
        ]
        return list(dict.fromkeys([*names, *filter(None, [self.product_column])]))

    @cached_property
    def hash(self) -> str:
        return digest(self._content)

    def to_json(self) -> str:
        text = json.dumps({"hash": self.hash, **self._content}, indent=1, ensure_ascii=False)
        return _LIST_OF_NUMBERS.sub(lambda match: f"[{' '.join(match[1].split())}]", text) + "\n"

    @cached_property
    def _content(self) -> dict[str, Any]:
        fields = _adapter().dump_python(self, mode="json", exclude_none=True)
        return {"format_version": FORMAT_VERSION, **fields}

    @staticmethod
    def from_json(text: str | bytes, origin: object) -> FrozenBaseline:
        advice = "Restore it from version control, or with `psi-monitor freeze --restore`."
        try:
            content = json.loads(text)
            stated_hash, format_version = content.pop("hash"), content["format_version"]
            if format_version > FORMAT_VERSION:
                raise PsiError(
                    f"{origin} has format version {format_version}, and this psi-monitor reads up to "
                    f"{FORMAT_VERSION}. Upgrade psi-monitor."
                )
            if digest(content) != stated_hash:
                raise PsiError(f"{origin} was changed after it was frozen: its hash fails. {advice}")
            baseline = _adapter().validate_python(content)
        except ValueError, ValidationError, KeyError, TypeError, AttributeError:
            raise PsiError(f"{origin} is damaged, or is not a baseline. {advice}") from None
        # The hash belongs to the file as it was written, whatever fields later releases add.
        vars(baseline)["_content"] = content
        return baseline

    @staticmethod
    def read(path: Path) -> FrozenBaseline:
        try:
            return FrozenBaseline.from_json(path.read_bytes(), path)
        except OSError as error:
            raise PsiError(f"Cannot read the baseline {path}: {error.strerror}.") from None


@cache
def _adapter() -> TypeAdapter[FrozenBaseline]:
    return TypeAdapter(FrozenBaseline)


def in_force(versions: Sequence[FrozenBaseline], month: Month) -> FrozenBaseline:
    """The newest version that has taken effect; the first also covers all earlier months."""
    return next(
        (version for version in reversed(versions) if (version.effective or "") <= month), versions[0]
    )
