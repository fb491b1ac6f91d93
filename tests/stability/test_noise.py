"""Seeded simulations: few false alarms, and real shifts caught. `pytest -s` prints the rates."""

import os

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from psi_tasks import Baseline
from psi_tasks.stability.drift.p_values import assess, log_chance_of_gain
from psi_tasks.stability.drift.results import PastMonth
from psi_tasks.stability.drift.significance import PValues, benjamini_hochberg, beyond_noise
from psi_tasks.stability.drift.tuning import suggest
from psi_tasks.stability.drift.verdicts import Verdict
from tests.support.figures import draw, from_counts, rng, rows, verdict, zipf

ALERTS = ["warning", "critical"]
STRICT = {"warning": 0.05}
MONTHS = 200
# A month of ten products takes longer. More months give closer rates.
PRODUCT_MONTHS = int(os.environ.get("PSI_SIMULATED_MONTHS", "40"))


def book(random, size, shift=0.0):
    """Forty features: normal, skewed, mostly zero, counts, and with nulls. The first may be shifted."""
    z = random.normal(size=(40, size))
    z[0] += shift
    z[20:28] = np.exp(z[20:28])
    z[28:32] = np.where(z[28:32] > 1.3, np.exp(z[28:32]), 0)
    z[32:36] = random.poisson(0.7, size=(4, size))
    z[36:][random.random((4, size)) < 0.03] = np.nan
    return pd.DataFrame(z.T).add_prefix("f")


def months(size, shift=0.0, **settings):
    """Whether each feature alerts, by month. The baseline is drawn anew too, being a sample itself."""
    random = rng(size)
    alerts = []
    for _ in range(10):
        baseline = Baseline.freeze(book(random, 5000))
        for _ in range(MONTHS // 10):
            results = baseline.compare(book(random, size, shift), thresholds=STRICT, **settings)
            alerts.append(results.status.isin(ALERTS))
    return np.array(alerts)


@pytest.mark.parametrize("size", [40, 100, 300])
def test_about_one_undrifted_month_in_twenty_raises_any_alert(size):
    rate = months(size).any(axis=1).mean()
    print(f"{size} rows, no drift: {rate:.1%} of months alert")
    assert rate <= 0.05 + 2 * np.sqrt(0.05 * 0.95 / MONTHS)


@pytest.mark.parametrize(("size", "shift", "least"), [(300, 0.5, 0.95), (40, 1.0, 0.8)])
def test_a_real_shift_is_caught(size, shift, least):
    rate = months(size, shift)[:, 0].mean()
    print(f"{size} rows, {shift} sigma: caught in {rate:.1%} of months")
    assert rate >= least


def product(random, name, size, shift=0.0):
    return pd.DataFrame(
        {
            "product": name,
            "score": random.normal(shift, size=size),
            "income": random.lognormal(min(shift, 0.15), size=size),
            "province": draw(random, size, np.ones(31)),
            "merchant": draw(random, size, zipf(300)),
        }
    )


def product_months(count, first=(100, 0.0), large_rows=0):
    """Results by month for ten products with six-month baselines. The first has its own size and shift."""
    random = rng(large_rows)
    sizes = {f"p{index}": (100, 0.0) for index in range(10)} | {"p0": first, "large": (large_rows, 0.15)}
    for month in range(count):
        if month % 5 == 0:
            before = [product(random, name, 6 * size) for name, (size, _) in sizes.items()]
            baseline = Baseline.freeze(pd.concat(before), product_column="product")
        yield baseline.compare(pd.concat(product(random, name, *size) for name, size in sizes.items()))


@pytest.mark.parametrize("large_rows", [0, 3000])
def test_about_one_month_in_twenty_alerts_in_any_of_ten_small_products(large_rows):
    results = product_months(PRODUCT_MONTHS, large_rows=large_rows)
    rate = np.mean([month.status.isin(ALERTS).any() for month in results])
    print(f"ten products beside {large_rows} rows: {rate:.1%} of months alert")
    assert rate <= 0.05 + 2 * np.sqrt(0.05 * 0.95 / PRODUCT_MONTHS)


def test_half_a_sigma_in_one_product_among_ten_is_caught():
    results = (
        month.set_index(["product", "feature"]) for month in product_months(PRODUCT_MONTHS, (300, 0.5))
    )
    rate = np.mean([month.status["p0", "score"] in ALERTS for month in results])
    print(f"half a sigma in one product of ten: caught in {rate:.1%} of months")
    assert rate >= 0.95


def test_the_commonest_of_many_thin_categories_falling_back_is_no_drift():
    random = rng()
    results = [verdict(draw(random, 600, np.ones(100)), draw(random, 600, np.ones(100))) for _ in range(40)]
    assert sum(result.status in ALERTS for result in results) <= 4


@pytest.mark.parametrize(("others", "alerts"), [(0, 1), (20, 0)])
def test_suggested_thresholds_correct_noise_across_products_too(others, alerts):
    figures = {"small": (0.12, 0.01)} | {f"large {index}": (0.02, 1e-30) for index in range(others)}
    verdicts = {
        (name, "x"): Verdict(name, "x", "inconclusive", 0.1, 0.25, 100, psi=psi, p_value=p_value)
        for name, (psi, p_value) in figures.items()
    }
    assert suggest([PastMonth(None, {}, verdicts, [])])[0].alerts_by_level[0.1] == alerts


def test_thresholds_alone_alert_every_month():
    random = rng()
    baseline = Baseline.freeze(book(random, 5000))
    for _ in range(10):
        results = baseline.compare(book(random, 100), thresholds=STRICT, significance=None)
        assert results.status.isin(ALERTS).any()
        assert results.status.tolist() == results.band.tolist()


def test_one_shifted_feature_among_500_alerts():
    random = rng()
    before, after = (pd.DataFrame(random.normal(size=(size, 500))) for size in (5000, 300))
    after[7] += 1
    results = Baseline.freeze(before).compare(after)
    assert results.feature[results.status.isin(ALERTS)].tolist() == ["7"]


def test_a_simulated_p_value_can_survive_the_correction_across_500_features():
    before = pd.DataFrame(np.tile(np.arange(1000.0)[:, None], 500))
    after = before[::25].copy()
    after[7] += 500
    results = Baseline.freeze(before).compare(after)
    assert results.feature[results.status.isin(ALERTS)].tolist() == ["7"]


def test_well_filled_bins_follow_the_chi_square_law():
    expected, actual = np.array([500, 300, 200]), np.array([130, 110, 60])
    right = stats.chi2_contingency([expected, actual]).pvalue
    assert assess(expected, actual, 1e-4, 1000).p_value == pytest.approx(right, rel=1e-9)


def test_thin_bins_agree_with_fishers_exact_test():
    expected, actual = np.array([950, 50]), np.array([35, 5])
    right = stats.fisher_exact([expected, actual]).pvalue
    assert assess(expected, actual, 1e-4, 20_000).p_value == pytest.approx(right, rel=0.2)


def test_chance_exceeds_the_noise_level_one_time_in_twenty():
    random = rng()
    before, after = (pd.DataFrame(random.normal(size=(size, 600))) for size in (2000, 60))
    results = Baseline.freeze(before).compare(after)
    assert 0.02 < (results.psi > results.noise_level).mean() < 0.08


def test_the_correction_is_benjamini_hochberg():
    p_values = rng().random(200) ** 4
    significant = p_values <= benjamini_hochberg(p_values, 0.05)
    assert significant.tolist() == (stats.false_discovery_control(p_values) <= 0.05).tolist()


def test_real_shifts_under_their_thresholds_loosen_the_test_for_no_other_result():
    doubtful = PValues(0.01, is_over_threshold=True)
    assert beyond_noise([doubtful], 0.05)[0].psi
    assert not any(map(any, beyond_noise([doubtful, *[PValues(1e-30)] * 20], 0.05)))


@pytest.mark.parametrize("table", [(3, 1000, 9, 200), (0, 50, 4, 50), (5000, 10**6, 5300, 10**6)])
def test_the_chance_of_a_gain_is_fishers(table):
    held, before, holds, now = table
    right = stats.fisher_exact([[held, before - held], [holds, now - holds]], "less").pvalue
    assert np.exp(log_chance_of_gain(*table)) == pytest.approx(right, rel=1e-6)


def test_over_a_threshold_but_within_noise_is_inconclusive():
    result = verdict(from_counts([100] * 5), from_counts([4, 8, 8, 8, 12]))
    assert (result.band, result.status, result.reason) == ("warning", "inconclusive", "noise")


@pytest.mark.parametrize("significance", [0.05, None])
@pytest.mark.parametrize(("before", "after"), [(500, 49), (49, 500)])
def test_too_few_rows_on_either_side_are_never_stable(before, after, significance):
    result = verdict([0, 1] * before, [0, 1] * after, significance=significance)
    assert (result.band, result.status, result.reason) == ("stable", "inconclusive", "few_rows")
    assert verdict([0, 1] * before, [0, 1] * after, min_rows=98).status == "stable"


def test_a_critical_result_that_rests_on_an_empty_bin_is_a_warning():
    result = verdict(rows({"a": 940, "b": 60}), ["a"] * 200)
    assert (result.band, result.status, result.reason) == ("critical", "warning", "empty_bins")
