"""Inputs that PSI tools in use get wrong, and figures that others have published."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from psi_tasks import Baseline, calculate_psi
from psi_tasks.errors import InputError
from psi_tasks.stability.drift.p_values import noise_level
from tests.support.figures import compare, details, freeze_as_format_1, from_counts, psi, rng, rows, verdict

HUNDRED = list(range(1, 101))


def mostly_zeros(share, seed, size=20_000):
    values = rng(seed).lognormal(size=size)
    values[: round(share * size)] = 0
    return values


@pytest.mark.parametrize(
    ("expected", "actual", "right"),
    [
        (HUNDRED, range(51, 151), 4.346),
        (HUNDRED, HUNDRED + [None] * 100, 4.604),
        (rows({"a": 50, "b": 50}), rows({"a": 35, "b": 35, "c": 30}), 2.508),
        (["a"] * 500, ["b"] * 500, 18.419),
        (rows({0: 950, 1: 50}), rows({0: 400, 1: 600}), 1.842),
        ([5] * 100, [5] * 100, 0),
        ([5] * 100, rows({5: 50, 6: 50}), 4.604),
        ([5] * 100, rows({5: 50, 4: 50}), 4.604),
        (rows({"a": 100, "b": 500}), rows({"a": 50, "b": 250}), 0),
    ],
)
def test_known_values(expected, actual, right):
    assert psi(expected, actual) == pytest.approx(right, abs=5e-4)
    assert verdict(expected, actual).psi == pytest.approx(right, abs=5e-4)


def test_rows_past_the_maximum_stay_in_the_top_range():
    assert details(HUNDRED, range(51, 151)).actual_count.tolist() == [0] * 5 + [10] * 4 + [60]


def test_the_missing_bin_is_the_cause_when_nulls_arrive():
    assert details(HUNDRED, HUNDRED + [None] * 100).psi_contribution.idxmax() == "(missing)"


def test_a_nan_does_not_spoil_the_cuts():
    value, bins = calculate_psi([*HUNDRED, np.nan], range(51, 151))
    assert value > 4
    assert bins.bin_end[:9].tolist() == pytest.approx(
        np.quantile(HUNDRED, np.linspace(0, 1, 11)[1:-1]), rel=1e-11
    )


def test_a_new_category_is_named():
    bins = details(rows({"a": 50, "b": 50}), rows({"a": 35, "b": 35, "c": 30}))
    assert bins.new_categories["(other)"] == "c"


def test_fewer_zeros_show():
    assert psi(mostly_zeros(0.92, 1), mostly_zeros(0.6, 2)) == pytest.approx(0.65, abs=0.02)


def test_a_shift_among_the_few_values_that_are_not_zero_shows():
    values = mostly_zeros(0.9, 1)
    assert psi(values, values * 5) > 0.1


def test_a_rare_flag_that_changes_its_code_shows():
    assert psi(rows({0: 950, 1: 50}), rows({0: 950, 2: 50})) > 0.25


def test_zeros_that_become_a_sentinel_are_critical():
    values = mostly_zeros(0.92, 1)
    assert verdict(values, np.where(values == 0, -999, values)).status == "critical"


def test_an_outlier_changes_nothing():
    before, after = rng(1).normal(size=50_000), rng(2).normal(0.6, size=50_000)
    assert psi(before, after) == pytest.approx(0.35, abs=0.02)
    assert psi(before, [*after, 999_999]) == pytest.approx(psi(before, after), abs=1e-4)


def test_a_single_row_that_is_gone_is_stable():
    result = verdict(from_counts([1, 6216, 2775]), from_counts([0, 6257, 2733]), {"type": "categorical"})
    assert (result.status, result.psi) == ("stable", pytest.approx(0.0001, abs=5e-5))


def test_nulls_in_one_feature_drop_no_rows_of_another():
    frame = pd.DataFrame({"x": [None] * 10 + [*range(10)], "y": [*range(10)] + [None] * 10})
    bins = Baseline.freeze(frame).details(frame).groupby("feature")
    assert bins.expected_count.sum().tolist() == bins.actual_count.sum().tolist() == [20, 20]


@pytest.mark.parametrize("values", [HUNDRED, ["a", "b"] * 50], ids=["numbers", "text"])
@pytest.mark.parametrize("null", [None, np.nan])
def test_an_all_null_column_is_measured_and_is_a_data_problem(values, null):
    full = pd.DataFrame({"x": values, "y": HUNDRED})
    empty = full.assign(x=null)
    for before, after, problem in [(full, empty, "all_null"), (empty, full, "null_baseline")]:
        results = Baseline.freeze(before).compare(after)
        assert results.status.tolist() == ["critical", "stable"]
        assert results.data_problem.fillna("").tolist() == [problem, ""]


def test_a_column_that_is_null_on_both_sides_is_never_stable():
    result = verdict([None] * 200, [None] * 200)
    assert (result.status, result.reason) == ("inconclusive", "null_baseline")


def test_no_rows_is_no_data():
    result = verdict(HUNDRED, [])
    assert result.status == "no_data"
    assert np.isnan(result.psi)
    assert np.isnan(psi(HUNDRED, []))


@pytest.mark.parametrize("actual", [[36.0, 60.0], ["36 ", "60"], ["36.0", " 60.00"]])
def test_a_number_is_one_category_however_it_is_written(actual):
    assert psi([36, 60] * 50, actual * 50, type="categorical") == 0


def test_text_codes_that_differ_in_a_trailing_zero_are_two_categories():
    before, after = rows({"3.1": 900, "3.10": 100}), rows({"3.1": 100, "3.10": 900})
    assert psi(before, after, type="categorical") == pytest.approx(3.516, abs=5e-4)
    assert verdict(["3.1"] * 200, ["3.10"] * 200, {"type": "categorical"}).status == "critical"


@pytest.mark.parametrize("numbers", [[3.1, 0.25], [Decimal("3.10"), Decimal("0.25")]])
@pytest.mark.parametrize("text", [["3.1", "0.25"], ["3.10", "0.250"]])
def test_a_true_number_matches_its_text_with_any_trailing_zeros(numbers, text):
    assert psi(numbers * 50, text * 50, type="categorical") == 0
    assert psi(text * 50, numbers * 50, type="categorical") == 0


def test_a_format_1_baseline_still_ignores_trailing_zeros():
    baseline = freeze_as_format_1(["x"], {"x": ["3.1", "4.2"] * 100})
    [result] = compare(baseline, {"x": ["3.10", "3.1", "4.20", "4.20"] * 50}).verdicts
    assert (result.status, result.psi) == ("stable", 0)


def test_falling_edges_are_refused_by_feature():
    with pytest.raises(InputError, match=r"ratio: edges must rise"):
        Baseline.freeze(pd.DataFrame({"ratio": HUNDRED}), {"ratio": {"edges": [28, 22, 16]}})


def test_close_edges_get_labels_that_differ():
    assert details([0.01], [0.01], edges=[0.0100905, 0.0101155, 0.0101325]).index.tolist() == [
        "(-inf, 0.0100905)",
        "[0.0100905, 0.0101155)",
        "[0.0101155, 0.0101325)",
        "[0.0101325, inf)",
    ]


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64", "Float32", "float32[pyarrow]"])
@pytest.mark.parametrize("edge", [0.1, 0.7])
def test_a_value_on_an_edge_counts_as_typed_at_any_precision(dtype, edge):
    values = pd.Series([edge], dtype=dtype)
    assert details(values, values, edges=[edge]).actual_count.tolist() == [0, 1]
    assert details(values, values, edges=[edge], closed="right").actual_count.tolist() == [1, 0]


@pytest.mark.parametrize(
    ("expected", "actual", "published", "tolerance"),
    [
        ([2000] * 5, [1800, 2100, 2200, 1900, 2000], 0.005, 5e-5),
        ([253, 302, 204, 134, 72, 26, 8], [177, 262, 285, 158, 88, 25, 6], 0.068, 5e-4),
        (
            [565, 803, 807, 729, 1015, 565, 417, 752, 823, 845],
            [236, 334, 331, 310, 416, 269, 185, 298, 407, 352],
            0.004776,
            5e-7,
        ),
        ([144, 112, 105, 139], [149, 86, 108, 157], 0.018630024627491467, 1e-12),
        ([50] * 10, [0] * 9 + [500], 8.283089355027482, 1e-12),
    ],
    ids=["worked example", "Yurdakul and Naranjo", "optbinning", "toad", "feature-engine"],
)
def test_published_values(expected, actual, published, tolerance):
    value = psi(from_counts(expected), from_counts(actual), edges=np.arange(1, len(expected)))
    assert value == pytest.approx(published, abs=tolerance)


@pytest.mark.parametrize(
    ("n", "m", "bins", "published"),
    [
        *[(100, 100, 10, 0.338), (200, 200, 10, 0.169), (400, 400, 10, 0.085), (1000, 1000, 10, 0.034)],
        *[(100, 1000, 10, 0.186), (100, 100, 20, 0.603), (400, 400, 20, 0.151), (1000, 1000, 20, 0.06)],
    ],
)
def test_critical_values_of_yurdakul_and_naranjo(n, m, bins, published):
    assert noise_level(n, m, bins) == pytest.approx(published, abs=5e-4)
    if n == m >= 10 * bins:  # thinner bins are simulated instead
        reported = verdict(np.arange(n) / n, np.arange(m) / m, {"bins": bins}).noise_level
        assert reported == pytest.approx(published, abs=5e-4)


@pytest.mark.parametrize(("ours", "theirs"), [("equal_freq", "equal_frequency"), ("equal_width",) * 2])
def test_clean_continuous_data_gives_what_feature_engine_gives(ours, theirs):
    from feature_engine.selection import DropHighPSIFeatures

    random = rng()
    before = pd.DataFrame({"normal": random.normal(size=5000), "skewed": random.lognormal(size=5000)})
    after = before.sample(frac=1, random_state=1) * 1.1 + random.normal(0.1, 0.1, size=(5000, 2))
    both = pd.concat([before, after], ignore_index=True)
    peer = DropHighPSIFeatures(cut_off=4999, strategy=theirs).fit(both).psi_values_
    results = Baseline.freeze(before, method=ours).compare(after)
    assert dict(zip(results.feature, results.psi, strict=True)) == pytest.approx(peer, abs=1e-9)
