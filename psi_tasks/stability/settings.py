"""The settings of the method: how to bin a feature, how to compute PSI, and where the thresholds lie."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    field_validator,
    model_validator,
)

from psi_tasks import limits
from psi_tasks.stability.values.names import is_among, lookup, spell

Item = TypeVar("Item")
Several = Annotated[list[Item], BeforeValidator(lambda value: [value] if _is_single(value) else value)]
"""A list that may be written as its one item."""
Name = Annotated[str, Field(min_length=1, max_length=200)]
Threshold = Annotated[float, Field(gt=0)]

_METHOD_FIELDS = {"method", "edges", "percentiles", "target"}
_NUMERIC_FIELDS = _METHOD_FIELDS | {"bins", "closed", "min_leaf_share", "special_values", "special_bins"}
_OUTCOME_LEVELS = {"impact": (1.15, 1.3), "bad_rate": (1.2, 1.5), "gini_drop": (0.1, 0.2)}
_MOST_TIMES_THE_BAD_RATE = 10


def _is_single(value: Any) -> bool:
    return isinstance(value, str | int | float | dict)


class Settings(BaseModel):
    """A block of the config. It refuses keys that it does not know."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )


class Binning(Settings):
    """How a feature's values are put into bins."""

    method: Literal["equal_freq", "equal_width", "quantile", "tree"] = "equal_freq"
    """How cuts are learned from the baseline."""
    bins: int = Field(10, ge=2, le=limits.BINS)
    """How many ranges to aim for; for a tree, the most leaves."""
    percentiles: Several[Annotated[float, Field(gt=0, lt=100)]] | None = Field(
        None, min_length=1, max_length=limits.BINS - 1
    )
    """Where `quantile` cuts."""
    target: Name | None = None
    """The column that `tree` separates, such as an overdue flag."""
    min_leaf_share: float = Field(0.05, gt=0, le=0.5)
    """The smallest share of rows in a tree's leaf."""
    edges: Several[float] | None = Field(None, min_length=1, max_length=limits.BINS - 1)
    """Given cuts, in rising order."""
    closed: Literal["left", "right"] = "left"
    """Which end of a range between given edges belongs to it."""
    special_values: Several[float] = Field([], max_length=limits.SPECIAL_VALUES)
    """Codes such as -999, each of which gets its own bin."""
    special_bins: dict[Name, Several[float]] = Field({}, max_length=limits.SPECIAL_VALUES)
    """Codes that share a bin, under the name that the scorecard has for it."""

    @field_validator("edges", mode="before")
    @classmethod
    def _without_infinities(cls, given: Any) -> Any:
        """The outer ranges are open anyway."""
        if not isinstance(given, Iterable) or isinstance(given, str | dict):
            return given
        return [
            edge for edge in given if not re.fullmatch(r"[-+]?\.?(inf|infinity|∞)", str(edge), re.IGNORECASE)
        ]

    @property
    def special_groups(self) -> list[tuple[float, ...]]:
        """The codes of each special bin."""
        shared = [tuple(codes) for codes in self.special_bins.values() if codes]
        alone = sorted(set(self.special_values).difference(*shared))
        return [*((code,) for code in alone), *shared]

    @property
    def special_codes(self) -> list[float]:
        return [code for group in self.special_groups for code in group]

    @model_validator(mode="before")
    @classmethod
    def _imply_method(cls, given: Any) -> Any:
        if isinstance(given, dict) and "method" not in given:
            for field, method in (("percentiles", "quantile"), ("target", "tree")):
                if given.get(field) is not None:
                    return {**given, "method": method}
        return given

    @model_validator(mode="after")
    def _check_method(self) -> Self:
        for field, values in (("edges", self.edges), ("percentiles", self.percentiles)):
            if values and any(low >= high for low, high in pairwise(values)):
                raise ValueError(f"{field} must rise, without repeats: write {sorted(set(values))}")
        if not len(set(self.special_codes)) == len(self.special_codes) <= limits.SPECIAL_VALUES:
            raise ValueError(f"give each special value once, and at most {limits.SPECIAL_VALUES} in all")
        if self.percentiles and self.percentiles[-1] < 1:
            raise ValueError("percentiles run from 0 to 100: write 25 for a quarter, not 0.25")
        if self.edges and "method" in self.model_fields_set:
            raise ValueError("give `edges` or a `method`, not both")
        if self.percentiles and self.method != "quantile":
            raise ValueError("`percentiles` needs `method: quantile`")
        return self


class FeatureSpec(Binning):
    """The settings of one feature."""

    type: Literal["numeric", "categorical"] | None = None
    """Taken from the baseline's data unless given."""
    case_sensitive: bool = False
    """Keep categories apart that differ only in letter case."""
    label: Name | None = None
    """The name shown in reports."""
    score: bool = False
    """This is the model's score, so it is shown first."""
    products: Several[Name] | None = None
    """The only products that have this feature."""
    range_check: bool = True
    """Warn when 5% of rows lie outside the baseline's range. False suits a feature that grows with time."""
    _sets_own_cuts: bool = PrivateAttr(False)

    @model_validator(mode="after")
    def _check_type(self) -> Self:
        if self.type == "categorical" and (numeric := sorted(_NUMERIC_FIELDS & self.model_fields_set)):
            raise ValueError(f"`{numeric[0]}` is for numeric features; remove it or `type: categorical`")
        return self

    @property
    def overrides_scorecard(self) -> bool:
        """Whether the feature itself, rather than the default binning, says where to cut."""
        return self._sets_own_cuts

    def over(self, defaults: Binning) -> FeatureSpec:
        """These settings, with the gaps filled from `defaults`."""
        own = self.model_dump(exclude_unset=True)
        inherited = defaults.model_dump(exclude_unset=True)
        if self.type == "categorical":
            inherited = {key: value for key, value in inherited.items() if key not in _NUMERIC_FIELDS}
        elif _NUMERIC_FIELDS & own.keys():
            own["type"] = "numeric"
        if sets_cuts := bool(_METHOD_FIELDS & own.keys()):
            # A default target still serves a feature that asks for a tree.
            replaced = _METHOD_FIELDS - {"target"} if self.method == "tree" else _METHOD_FIELDS
            inherited = {key: value for key, value in inherited.items() if key not in replaced}
        merged = FeatureSpec.model_construct(**(inherited | own))
        merged._sets_own_cuts = sets_cuts or (isinstance(defaults, FeatureSpec) and defaults._sets_own_cuts)
        return merged

    def signature(self) -> dict[str, Any]:
        """What decides the bins, for noticing that a config has moved away from its baseline."""
        return self.model_dump(
            exclude={"label", "score", "products", "type", "range_check"}, exclude_defaults=True
        )


OutcomeValue = Annotated[Name, BeforeValidator(spell, json_schema_input_type=str | float | bool)]


class OutcomeSpec(Settings):
    """Which loans went bad."""

    column: Name | None = None
    """The outcome's name, unless given."""
    bad: Several[OutcomeValue] = Field(["1"], min_length=1, max_length=limits.BINS)
    """The default takes both 1 and true."""
    good: Several[OutcomeValue] = Field([], max_length=limits.BINS)
    """Every other value, unless given. NULL, and what is in neither list, is unknown."""
    after_months: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _check_overlap(self) -> Self:
        for value in self.bad:
            if is_among(value, self.good):
                raise ValueError(f"'{value}' is both bad and good. Keep it in one list")
        return self


class PsiSettings(Settings):
    """How PSI is smoothed, and when it counts as beyond chance."""

    empty_share: float = Field(0.0001, gt=0, le=0.01)
    """The share that stands in for zero."""
    empty_bins: Literal["smooth", "merge"] = "smooth"
    """Whether an empty range takes `empty_share` or joins its neighbour."""
    significance: Annotated[float, Field(ge=0.001, lt=1)] | None = 0.05
    """The chance of a false drift alert in a month, over all products; null gives the thresholds alone."""
    min_rows: int = Field(100, ge=0)
    """The fewest rows that can be called stable."""


class Levels(Settings):
    """The PSIs at which a warning and a critical alert begin."""

    warning: Threshold | None = None
    critical: Threshold | None = None


class OutcomeLevels(Settings):
    """The levels at which the figures on outcomes alert."""

    impact: Levels | None = None
    """The expected bad rate, as a multiple of the baseline's. This is the loss tolerance."""
    bad_rate: Levels | None = None
    """The actual bad rate, as a multiple of the expected one."""
    gini_drop: Levels | None = None
    """The share of the baseline's Gini that is lost."""

    @model_validator(mode="after")
    def _check_units(self) -> Self:
        for figure in _OUTCOME_LEVELS:
            levels = getattr(self, figure) or Levels()
            for level in filter(None, [levels.warning, levels.critical]):
                if figure == "gini_drop" and level > 1:
                    raise ValueError("gini_drop is a share: write 0.1 for a fall of 10%")
                if figure != "gini_drop" and not 1 < level <= _MOST_TIMES_THE_BAD_RATE:
                    raise ValueError(f"{figure} is a multiple: write 1.2 for a rise of 20%")
        return self


class ProductLevels(Levels, OutcomeLevels):
    """A product's own thresholds, and those of its features."""

    features: dict[Name, Levels] = {}


class Thresholds(OutcomeLevels):
    """The thresholds of the whole monitor, with exceptions by product and feature."""

    warning: Threshold = 0.10
    critical: Threshold = 0.25
    products: dict[Name, ProductLevels] = {}
    features: dict[Name, Levels] = {}

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        places = {"": self._resolve(Levels(), Levels(), Levels())}
        for name, levels in self.features.items():
            places[f"features.{name}: "] = self._resolve(Levels(), Levels(), levels)
        for name, product in self.products.items():
            places[f"products.{name}: "] = self._resolve(Levels(), product, Levels())
            for feature, own in product.features.items():
                shared = lookup(self.features, feature) or Levels()
                places[f"products.{name}.features.{feature}: "] = self._resolve(own, product, shared)
        for figure in _OUTCOME_LEVELS:
            places[f"{figure}: "] = self.outcome_levels("", figure)
            for name in self.products:
                places[f"products.{name}.{figure}: "] = self.outcome_levels(name, figure)
        for place, (warning, critical) in places.items():
            if warning > critical:
                raise ValueError(f"{place}warning {warning:g} lies above critical {critical:g}; set both")
        return self

    def levels(self, product: str, feature: str) -> tuple[float, float]:
        """Warning and critical."""
        of_product = lookup(self.products, product) or ProductLevels()
        own = lookup(of_product.features, feature) or Levels()
        warning, critical = self._resolve(own, of_product, lookup(self.features, feature) or Levels())
        return min(warning, critical), critical

    def outcome_levels(self, product: str, figure: str) -> tuple[float, float]:
        """Warning and critical."""
        warning, critical = _OUTCOME_LEVELS[figure]
        for block in (self, lookup(self.products, product)):
            if levels := getattr(block, figure, None):
                warning, critical = levels.warning or warning, levels.critical or critical
        return warning, critical

    def _resolve(self, own: Levels, product: Levels, feature: Levels) -> tuple[float, float]:
        def stricter(default: float, *levels: float | None) -> float:
            return min((level for level in levels if level), default=default)

        return (
            own.warning or stricter(self.warning, product.warning, feature.warning),
            own.critical or stricter(self.critical, product.critical, feature.critical),
        )
