"""Seeded simulations: few false alarms, and real shifts caught. `pytest -s` prints the rates."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from psi_tasks import Baseline
from psi_tasks.stability.noise import assess, survivors
from tests.figures import from_counts, rng, rows, verdict

ALERTS = ["warning", "critical"]
STRICT = {"warning": 0.05}
MONTHS = 200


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
    assert survivors(p_values, 0.05) == (stats.false_discovery_control(p_values) <= 0.05).tolist()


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
