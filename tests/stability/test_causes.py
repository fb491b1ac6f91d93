"""The search for causes, in simulation and in a notebook."""

import numpy as np
import pandas as pd
import pytest

from psi_tasks import Baseline
from tests.support.sites import loans

TRIES = 100
DEALERS = [f"D{number}" for number in range(8)]


def book(random, rows, d4_share=0.125):
    unrelated = {f"c{index}": random.integers(2 + index % 9, size=rows) for index in range(30)}
    shares = [d4_share if dealer == "D4" else (1 - d4_share) / 7 for dealer in DEALERS]
    return pd.DataFrame(
        {"x": random.normal(size=rows), "dealer": random.choice(DEALERS, rows, p=shares), **unrelated}
    )


def lower_at_d4(loans, by=2.0):
    return loans.assign(x=loans.x - by * (loans.dealer == "D4"))


@pytest.mark.parametrize("case", ["group", "mix", "even", "even and small"])
def test_a_planted_cause_comes_first_and_an_even_shift_has_none(case):
    random, found = np.random.default_rng(0), []
    for _ in range(TRIES):
        before = book(random, 5000)
        now = book(random, 200 if "small" in case else 1500, 0.45 if case == "mix" else 0.125)
        before = lower_at_d4(before) if case == "mix" else before
        now = now.assign(x=now.x - 0.4) if "even" in case else lower_at_d4(now, 2 if case == "mix" else 3)
        records = Baseline.freeze(before, ["x"]).explain(now, "x").records
        found.append(records and tuple(records[0][name] for name in ("column", "kind", "group")))
    rate = np.mean([bool(first) if "even" in case else first == ("dealer", case, "D4") for first in found])
    print(f"\n{case}: {rate:.0%}")
    assert rate <= 0.05 if "even" in case else rate >= 0.95


@pytest.mark.parametrize("by", ["dealer", "c3", "amount"])
def test_the_parts_sum_to_the_psi(by):
    random = np.random.default_rng(1)
    before, now = (book(random, 2000, share).assign(amount=random.random(2000)) for share in (0.1, 0.3))
    baseline, now = Baseline.freeze(before, ["x"]), lower_at_d4(now)
    parts = pd.DataFrame(baseline.explain(now, "x", by=by).records)
    assert parts.mix.sum() + parts.within.sum() == pytest.approx(baseline.compare(now).psi[0])
    assert parts.rows.sum() == parts.baseline_rows.sum() == 2000


def test_a_step_has_an_onset_and_a_whole_month_has_none():
    before, now = loans(last="2025-03"), loans("2025-09", "2025-09", rows=3000, seed=1)
    baseline = Baseline.freeze(before, ["income"])
    step = now.assign(income=now.income.mask(now.day >= "2025-09-16", now.income * 2))
    assert "It began around 16 September." in str(baseline.explain(step, "income", date_column="day"))
    assert "began" not in str(
        baseline.explain(now.assign(income=now.income * 2), "income", date_column="day")
    )
    weeks = baseline.explain(step, "income", by="week", date_column="day").records
    assert [week["group"][5:] for week in weeks] == ["09-01", "09-08", "09-15", "09-22", "09-29"]


def test_a_score_an_outcome_and_a_personal_detail_are_never_offered():
    def with_derived(loans):
        low = loans.x < -1
        return loans[["x"]].assign(
            score=low * 100,
            is_bad=low * 1,
            last_name=np.where(low, "Wu", "Li"),
            contact=np.where(low, "wu@example.com", "li@example.com"),
        )

    random = np.random.default_rng(2)
    baseline = Baseline.freeze(with_derived(book(random, 3000)), {"x": {}, "score": {"score": True}})
    now = with_derived(lower_at_d4(book(random, 3000), 3))
    assert baseline.explain(now, "x").records == []
    with pytest.raises(ValueError, match="personal details"):
        baseline.explain(now, "x", by="last_name")


def test_a_notebook_takes_a_scorecard_and_dimensions_and_shows_the_report():
    before = loans()
    card = pd.DataFrame({"variable": "income", "bin": ["[-inf,8000)", "[8000,inf)"], "points": [10, 30]})
    baseline = Baseline.freeze(before, scorecard=card, dimensions="channel")
    now = before.assign(income=before.income.mask(before.channel == "app", 100))
    assert baseline.details(now).bin.tolist() == ["(-inf, 8000)", "[8000, inf)"]
    page = baseline.report(now)
    assert "Driven by channel “app”" in page.html and "Score shift" in page.html
    assert page._repr_html_().startswith("<iframe sandbox")


@pytest.mark.parametrize("moved", [DEALERS[:5], DEALERS[:3], DEALERS])
def test_only_an_even_shift_is_across_the_book(moved):
    random = np.random.default_rng(3)
    before, now = book(random, 8000), book(random, 4000)
    answer = str(Baseline.freeze(before, ["x"]).explain(now.assign(x=now.x - now.dealer.isin(moved)), "x"))
    assert ("across the book" in answer) == (moved == DEALERS)
    assert moved == DEALERS or "dealer" in answer


def test_a_group_that_has_left_is_named():
    random = np.random.default_rng(4)
    before, now = lower_at_d4(book(random, 5000, 0.35)), book(random, 2000, 0)
    assert "“D4”, from 36% to 0%" in str(Baseline.freeze(before, ["x"]).explain(now, "x"))


def test_days_are_those_of_the_columns_own_zone():
    now = loans("2025-05", "2025-05").assign(
        day=lambda loans: pd.to_datetime(loans.day).dt.tz_localize("Asia/Shanghai")
    )
    days = Baseline.freeze(loans(), ["income"]).explain(now, "income", by="day", date_column="day").records
    assert days[0]["group"] == "2025-05-01"
