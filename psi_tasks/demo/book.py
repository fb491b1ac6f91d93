"""A loan book with a steady baseline year, and a year in which a few things go wrong."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import as_file, files
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.months import Month
from psi_tasks.sources.scorecards.reader import read_scorecard
from psi_tasks.stability.binning.bins import MISSING_BIN, Ranges
from psi_tasks.stability.scorecards.given_bins import GivenBins, given_bins
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.arrays import Floats
from psi_tasks.stability.values.names import ALL

BASELINE_MONTHS = MONITORED_MONTHS = 12
_MONTHS_TO_MATURE = 3
_BASE_POINTS, _POINTS_TO_HALVE_THE_ODDS = 480, 20
_NEVER_LATE = -999


class _LoanProduct(NamedTuple):
    name: str
    loans_a_month: int
    income: float
    score: float
    """About its mean in the baseline."""
    bad_rate: float
    channels: tuple[float, float, float]


_CHANNELS = ("app", "branch", "partner")
_PRODUCTS = (
    _LoanProduct("cash_loan", 3000, 7500, 640, 0.09, (0.50, 0.20, 0.30)),
    _LoanProduct("credit_card", 2200, 9500, 645, 0.06, (0.60, 0.30, 0.10)),
    _LoanProduct("mortgage", 700, 16000, 655, 0.03, (0.10, 0.70, 0.20)),
)


def synthetic_book(first_month: Month) -> pa.Table:
    generator = np.random.default_rng(2026)
    parts = [
        pa.table(_loans(generator, product, first_month.shift(index), index + 1 - BASELINE_MONTHS))
        for index in range(BASELINE_MONTHS + MONITORED_MONTHS)
        for product in _PRODUCTS
    ]
    book = pa.concat_tables(parts)
    return book.add_column(0, "loan_id", pa.array(np.arange(book.num_rows) + 100_001))


def _loans(
    random: np.random.Generator, product: _LoanProduct, month: Month, months_live: int
) -> dict[str, Any]:
    count = round(product.loans_a_month * random.uniform(0.93, 1.07))
    channel = random.choice(_CHANNELS, count, p=product.channels)
    standing = random.normal(size=count)

    def linked(strength: float) -> Any:
        return strength * standing + np.sqrt(1 - strength**2) * random.normal(size=count)

    # Among cash loans, debt creeps up all year.
    creep = 0.0042 * max(months_live, 0) * (product.name == "cash_loan")
    # In the ninth month, a new partner starts to send cash loans from much lower incomes.
    jump = np.where((channel == "partner") & (product.name == "cash_loan") & (months_live >= 9), 0.45, 1)
    # From the fourth, a campaign brings much younger mortgage borrowers, who repay just as well.
    youth = 0.55 if product.name == "mortgage" and months_live >= 4 else 1
    # In the last two months, the bureau's feed for mortgages starts to fail.
    outage = {11: 0.11, 12: 0.34}.get(months_live, 0.02) if product.name == "mortgage" else 0.02
    never_late = random.random(count) < 0.62
    loans = {
        "booked_on": np.datetime64(month.first_day)
        + random.integers(0, month.last_day.day, count).astype("m8[D]"),
        "product": [product.name] * count,
        "channel": channel,
        "region": random.choice(["east", "north", "south", "west"], count, p=[0.38, 0.22, 0.27, 0.13]),
        "monthly_income": np.round(product.income * jump * np.exp(0.45 * linked(0.5)), -1),
        "debt_ratio": np.round(np.clip(0.34 + creep - 0.12 * linked(0.4), 0.01, 0.95), 3),
        "utilisation": pa.array(np.round(random.beta(2, 3, count), 3), mask=random.random(count) < outage),
        "months_since_arrears": np.where(never_late, _NEVER_LATE, random.integers(1, 60, count)),
        "enquiries": random.poisson(1.1, count),
        "age": np.clip(np.round(youth * random.gamma(5, 3.6, count)) + 20, 20, 70).astype(int),
        "employment": random.choice(["salaried", "self-employed", "retired"], count, p=[0.72, 0.21, 0.07]),
        "loan_to_value": pa.array(
            np.round(random.beta(9, 4, count), 3), mask=np.full(count, product.name != "mortgage")
        ),
    }
    score = _BASE_POINTS + np.sum([_points(name, pa.array(loans[name])) for name in _scorecard()], axis=0)
    # Card applicants learn to game the score. No distribution moves, so PSI cannot see it.
    signal = np.interp(months_live, [2, 8], [1, 0.5]) if product.name == "credit_card" else 1
    merit = signal * (score - product.score) + np.sqrt(1 - signal**2) * score.std() * random.normal(
        size=count
    )
    odds = product.bad_rate * 2 ** (-merit / _POINTS_TO_HALVE_THE_ODDS)
    is_known = months_live <= MONITORED_MONTHS - _MONTHS_TO_MATURE
    went_bad = pa.array(
        (random.random(count) < odds / (1 + odds)).astype(int), mask=np.full(count, not is_known)
    )
    return loans | {"credit_score": score, "ever_30_in_3": went_bad}


@cache
def _scorecard() -> Mapping[str, GivenBins]:
    with as_file(files(__package__).joinpath("scorecard.csv")) as path:
        cards = Scorecards(read_scorecard(ScorecardSettings(file=path), None))
    return given_bins(cards, ALL, dict.fromkeys(cards.by_population[ALL], FeatureSpec(type="numeric")))


def _points(feature: str, column: pa.Array) -> Floats:
    given, values = _scorecard()[feature], column.to_numpy(zero_copy_only=False).astype(float)
    assert isinstance(given.bins, Ranges)
    places = np.where(values == _NEVER_LATE, given.bins.range_count, given.bins.range_of(values))
    points: Floats = np.array(given.points, dtype=float)[np.where(np.isnan(values), MISSING_BIN, places)]
    return points
