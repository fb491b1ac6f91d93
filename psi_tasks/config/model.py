"""The config as a whole."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from cronsim import CronSim
from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from psi_tasks import limits
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.cron import plain_cron
from psi_tasks.config.sources import BaselineSettings, Outcome, Scorecard, Warehouse
from psi_tasks.config.validation import KeyPath
from psi_tasks.months import DaySpan, Month, days_of
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.settings import (
    Binning,
    FeatureSpec,
    Name,
    PsiSettings,
    Settings,
    Several,
    Threshold,
    Thresholds,
)
from psi_tasks.stability.values.names import is_among, lookup, match_key


def _as_specs(given: Any) -> Any:
    """Features and dimensions may be a plain list of names, and a name needs no settings."""
    if isinstance(given, str):
        given = [name.strip() for name in given.split(",")]
    if isinstance(given, list):
        pairs = [
            pair
            for entry in given
            for pair in (entry.items() if isinstance(entry, dict) else [(str(entry), None)])
        ]
    elif isinstance(given, dict):
        pairs = list(given.items())
    else:
        return given
    if len(pairs) > limits.FEATURES:
        raise ValueError(f"there are more than {limits.FEATURES:,}. Split them between monitors")
    for name, times in Counter(match_key(str(name)) for name, _ in pairs).items():
        if times > 1:
            raise ValueError(f"'{name}' is listed twice")
    return {name: {} if spec is None else spec for name, spec in pairs}


Features = Annotated[
    dict[Name, FeatureSpec],
    BeforeValidator(_as_specs, json_schema_input_type=list[str | dict[str, FeatureSpec | None]]),
]


def _listed_days(text: str) -> list[date]:
    """The days of `2026-10-01`, or of `2026-02-15..2026-02-23` with both ends included."""
    try:
        ends = [date(*map(int, re.split("[-/]", end))) for end in re.split(r"\.\.+|~| to ", text, maxsplit=1)]
    except ValueError, TypeError:
        raise ValueError("should be a day or a range of days, such as 2026-02-15..2026-02-23") from None
    if not 0 <= (ends[-1] - ends[0]).days <= 366:
        raise ValueError("should end on or after its first day, and within a year of it")
    return days_of(DaySpan(ends[0], ends[-1]))


def _check_days(text: str) -> str:
    _listed_days(text)
    return text


Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
DayRange = Annotated[str, AfterValidator(_check_days)]


class Product(Settings):
    """What is particular to one product."""

    label: Name | None = None
    """The name shown in reports."""
    since: Month | None = Field(None, alias="from")
    """Not expected before this month."""
    until: Month | None = None
    """Retired: not expected after this month."""
    features: Features = {}
    """Its own features, and its own settings for shared ones."""
    scorecard: Scorecard | None = None
    baseline_from: Name | None = None
    """The product, or (all), whose bins and reference it borrows until it has its own."""
    window_months: int = Field(1, ge=1, le=12)
    """Judge this many months together."""

    def is_expected(self, month: Month) -> bool:
        return (self.since or month) <= month <= (self.until or month)


class Dimension(Settings):
    """The settings of one dimension."""

    label: Name | None = None
    """The name shown in reports."""


Dimensions = Annotated[
    dict[Name, Dimension],
    BeforeValidator(
        _as_specs,
        json_schema_input_type=str | list[str | dict[str, Dimension | None]] | dict[str, Dimension | None],
    ),
]


class Acknowledgement(Settings):
    """An alert that someone has accepted until a given month."""

    feature: Name
    product: Name | None = None
    """Every product, unless given."""
    owner: Name
    reason: str = Field(min_length=1, max_length=500)
    since: Month | None = Field(None, alias="from")
    """The first month that it covers. By default, the first that is run after it appears."""
    until: Month
    """The last month that it covers."""
    psi: Threshold
    """The PSI that was accepted. A quarter more, or a higher band, counts as worse."""

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.since and self.since > self.until:
            raise ValueError("`from` lies after `until`. Swap the two")
        return self


class Retry(Settings):
    """How often a flow tries a task again after a transient fault."""

    times: int = Field(2, ge=0, le=10)
    wait_seconds: float = Field(10, ge=0, le=3600)


class Config(BasicSettings):
    """The settings of one monitor."""

    schedule: str = "0 6 1 * *"
    """A cron expression, in `timezone`."""
    grace_days: int = Field(7, ge=0, le=27)
    """For how long a late load is tried again daily."""
    watch: Annotated[Literal[Weekday, "daily"], BeforeValidator(lambda day: str(day).lower())] | None = None
    """When the daily deployment judges the last seven days."""
    retry: Retry = Field(default_factory=Retry)
    closed: Several[DayRange] = Field([], max_length=limits.CLOSED_RANGES)
    """Days without business, each as 2026-10-01 or 2026-02-15..2026-02-23. Weekends are learned."""
    warehouse: Warehouse
    baseline: BaselineSettings
    binning: Binning = Field(default_factory=Binning)
    features: Features = Field(min_length=1)
    dimensions: Dimensions = Field({}, max_length=limits.DIMENSIONS)
    """Columns by which a shift is split into mix and change within groups."""
    outcomes: dict[Name, Outcome] = Field({}, max_length=limits.OUTCOMES)
    products: dict[Name, Product] = Field({}, max_length=limits.PRODUCTS)
    thresholds: Thresholds = Field(default_factory=Thresholds)
    psi: PsiSettings = Field(default_factory=PsiSettings)
    acknowledged: Several[Acknowledgement] = []

    @field_validator("schedule")
    @classmethod
    def _check_schedule(cls, cron: str) -> str:
        plain_cron(cron)
        return cron

    @model_validator(mode="after")
    def _check_across_sections(self) -> Self:
        if self.baseline.has_own_source and not (
            self.baseline.file or self.baseline.url or self.warehouse.url
        ):
            raise ValueError("baseline: its `table` or `query` needs a `url`")
        live_book = self.warehouse.snapshot == "last" and not self.warehouse.origination_column
        for name, outcome in self.outcomes.items():
            if outcome.has_own_source and not (outcome.file or outcome.url or self.warehouse.url):
                raise ValueError(f"outcomes.{name}: its `table` or `query` needs a `url`")
            if live_book and not outcome.has_own_source:
                raise ValueError(
                    f"outcomes.{name}: outcomes belong to the month of booking, which a live book does not "
                    "tell. Give it a `table` with a row for each loan, or set `warehouse.origination_column`"
                )
        for name, product in self.products.items():
            if product.baseline_from and is_among(name, [product.baseline_from]):
                raise ValueError(f"products.{name}.baseline_from: name another product, or (all)")
            if live_book and product.window_months > 1:
                raise ValueError(
                    f"products.{name}.window_months: months of a live book hold the same loans, so pooling "
                    "them would fake certainty. Remove it, or set `warehouse.origination_column`"
                )
        return self

    @property
    def baseline_folder(self) -> Path:
        return self.baseline.directory / self.name

    def baseline_path(self, version: int) -> Path:
        return self.baseline_folder / f"v{version}.json"

    @cached_property
    def closed_days(self) -> frozenset[date]:
        return frozenset(day for text in self.closed for day in _listed_days(text))

    @cached_property
    def binning_plan(self) -> BinningPlan:
        own = {name: product.features for name, product in self.products.items()}
        named = [name for _, name in self.product_references()]
        product_column = self.warehouse.product_column
        return BinningPlan(
            self.features, self.binning, own, product_column, list(self.dimensions), named_products=named
        )

    def product_references(self) -> Iterator[tuple[KeyPath, str]]:
        """Each place that names a product."""
        lists: list[tuple[KeyPath, Collection[str] | None]] = [
            (("products",), self.products),
            (("thresholds", "products"), self.thresholds.products),
            *((("products", name, "baseline_from"), [origin]) for name, origin in self.baseline_from.items()),
            (("acknowledged",), [entry.product for entry in self.acknowledged if entry.product]),
            *((("features", name, "products"), spec.products) for name, spec in self.features.items()),
            *((("email", "routes"), route.products) for route in (self.email.routes if self.email else [])),
            *((("chat",), chat.products) for chat in self.chat),
        ]
        for place, names in lists:
            for name in names or []:
                yield place, name

    def month_due(self, moment: datetime) -> Month:
        """The last month whose scheduled run has had a day to finish."""
        scheduled = next(
            CronSim(self.schedule, (moment - timedelta(days=1)).astimezone(self.zone), reverse=True)
        )
        return self.last_complete_month(scheduled)

    def is_watched_on(self, day: date) -> bool:
        return self.watch in ("daily", get_args(Weekday)[day.weekday()])

    @property
    def baseline_from(self) -> dict[str, str]:
        return {
            name: product.baseline_from for name, product in self.products.items() if product.baseline_from
        }

    def product(self, name: str) -> Product:
        return lookup(self.products, name) or Product()
