"""A loan book with a steady baseline year, and a year in which a few things go wrong."""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from psi_tasks.months import Month

BASELINE_MONTHS = MONITORED_MONTHS = 12


class _LoanProduct(NamedTuple):
    name: str
    loans_a_month: int
    income: float
    score: float
    channels: tuple[float, float, float]


_CHANNELS = ("app", "branch", "partner")
_PRODUCTS = (
    _LoanProduct("cash_loan", 3000, 7500, 640, (0.50, 0.20, 0.30)),
    _LoanProduct("credit_card", 2200, 9500, 680, (0.60, 0.30, 0.10)),
    _LoanProduct("mortgage", 700, 16000, 720, (0.10, 0.70, 0.20)),
)


def synthetic_book(first_month: Month, scale: float = 1) -> pa.Table:
    generator = np.random.default_rng(2026)
    parts = [
        pa.table(_loans(generator, product, first_month.shift(index), index + 1 - BASELINE_MONTHS, scale))
        for index in range(BASELINE_MONTHS + MONITORED_MONTHS)
        for product in _PRODUCTS
    ]
    book = pa.concat_tables(parts)
    return book.add_column(0, "loan_id", pa.array(np.arange(book.num_rows) + 100_001))


def _loans(
    random: np.random.Generator, product: _LoanProduct, month: Month, months_live: int, scale: float
) -> dict[str, Any]:
    count = round(product.loans_a_month * scale * random.uniform(0.93, 1.07))
    channel = random.choice(_CHANNELS, count, p=product.channels)
    standing = random.normal(size=count)

    def linked(strength: float) -> Any:
        return strength * standing + np.sqrt(1 - strength**2) * random.normal(size=count)

    # Debt creeps up all year, except among mortgages.
    creep = max(months_live, 0) * {"cash_loan": 0.0042, "credit_card": 0.0022}.get(product.name, 0)
    # In the ninth month, a new partner starts to send cash loans from much lower incomes.
    jump = np.where((channel == "partner") & (product.name == "cash_loan") & (months_live >= 9), 0.45, 1)
    # In the last two months, the bureau's feed for cards starts to fail.
    outage = {11: 0.11, 12: 0.34}.get(months_live, 0.02) if product.name == "credit_card" else 0.02
    never_late = random.random(count) < 0.62
    return {
        "booked_on": np.datetime64(month.first_day) + random.integers(0, month.last_day.day, count),
        "product": [product.name] * count,
        "channel": channel,
        "region": random.choice(["east", "north", "south", "west"], count, p=[0.38, 0.22, 0.27, 0.13]),
        "credit_score": np.round(product.score + 55 * linked(0.8) - 90 * creep).astype(int),
        "monthly_income": np.round(product.income * jump * np.exp(0.45 * linked(0.5)), -1),
        "debt_ratio": np.round(np.clip(0.34 + creep - 0.12 * linked(0.4), 0.01, 0.95), 3),
        "utilisation": pa.array(np.round(random.beta(2, 3, count), 3), mask=random.random(count) < outage),
        "months_since_arrears": np.where(never_late, -999, random.integers(1, 60, count)),
        "enquiries": random.poisson(1.1, count),
        "age": np.clip(np.round(random.gamma(5, 3.6, count)) + 20, 20, 70).astype(int),
        "employment": random.choice(["salaried", "self-employed", "retired"], count, p=[0.72, 0.21, 0.07]),
        "loan_to_value": pa.array(
            np.round(random.beta(9, 4, count), 3), mask=np.full(count, product.name != "mortgage")
        ),
    }
