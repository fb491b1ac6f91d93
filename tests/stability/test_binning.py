"""Each binning method, and what holds for all of them."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psi_tasks import Baseline
from psi_tasks.errors import InputError
from psi_tasks.stability.baseline import profile
from psi_tasks.stability.settings import FeatureSpec
from tests.support.figures import bins_of, card_line, details, freeze, psi, rng, rows, verdict

NORMAL = rng().normal(size=5000)

numbers = st.none() | st.floats() | st.integers(-2, 2).map(float) | st.sampled_from([0.1, 0.7, -999.0])
columns = st.lists(numbers, min_size=1, max_size=80)
words = st.lists(st.none() | st.text("aAb é", max_size=2), min_size=1, max_size=80)
methods = st.sampled_from(
    [
        {},
        {"method": "equal_width"},
        {"method": "quantile", "percentiles": [5, 50, 95]},
        {"edges": [0, 0.7], "closed": "right"},
        {"special_values": [-999], "empty_bins": "merge"},
    ]
)


@given(st.tuples(columns, columns, methods) | st.tuples(words, words, st.just({"type": "categorical"})))
def test_counts_sum_to_rows_and_psi_is_never_negative(case):
    before, after, settings = case
    bins = details(before, after, **settings)
    assert (bins.expected_count.sum(), bins.actual_count.sum()) == (len(before), len(after))
    assert (bins.psi_contribution >= 0).all() and np.isfinite(bins.psi_contribution).all()
    assert bins.index.is_unique


@given(columns, methods)
def test_psi_is_zero_on_itself(values, settings):
    assert psi(values, values * 2, **settings) == 0


@given(st.tuples(columns, columns) | st.tuples(words, words), st.randoms())
def test_row_order_is_irrelevant(sides, random):
    shuffled = [random.sample(side, len(side)) for side in sides]
    assert verdict(*shuffled).equals(verdict(*sides))
    assert bins_of(shuffled[0]) == bins_of(sides[0])


def test_equal_frequency_cuts_are_numpys_quantiles():
    assert bins_of(NORMAL).cuts == pytest.approx(np.quantile(NORMAL, np.linspace(0, 1, 11)[1:-1]), rel=1e-11)


def test_cuts_at_percentiles():
    cuts = bins_of(NORMAL, percentiles=[5, 50, 95]).cuts
    assert cuts == pytest.approx(np.percentile(NORMAL, [5, 50, 95]), rel=1e-11)


def test_equal_width_leaves_special_values_out_of_the_range():
    bins = bins_of([-999] * 50 + [*range(101)], method="equal_width", bins=5, special_values=[-999])
    assert (bins.cuts, bins.specials, bins.minimum) == ((20, 40, 60, 80), ((-999,),), 0)


def test_a_value_that_fills_a_bin_gets_its_own_and_the_rest_share_the_others():
    values = [0] * 920 + [*range(1, 82)]
    assert details(values, values).expected_count.tolist() == [0, 920] + [9] * 9


def test_a_tree_cuts_where_the_target_changes_and_keeps_its_limits():
    frame = pd.DataFrame({"x": np.arange(1000.0)})
    frame["bad"] = (frame.x >= 700) | (frame.x < 10)
    baseline = Baseline.freeze(frame, method="tree", target="bad", bins=3, min_leaf_share=0.1)
    assert baseline.details(frame).expected_count.tolist() == [100, 600, 300]


@pytest.mark.parametrize(("bins", "why"), [(3, "too few to show a shift"), (30, "noise inflates PSI")])
def test_an_unwise_number_of_bins_is_explained(bins, why):
    [note] = Baseline.freeze(pd.DataFrame({"x": NORMAL}), bins=bins).notes
    assert why in note


def test_a_small_product_gets_fewer_bins_and_a_note():
    frame = pd.DataFrame({"x": NORMAL, "product": ["tiny"] * 40 + ["big"] * 4960})
    baseline = Baseline.freeze(frame, product_column="product")
    assert baseline.frozen.populations["tiny"].features["x"].bins.range_count == 4
    assert [note.partition(" values")[0] for note in baseline.notes] == ["tiny: too few"]


def test_an_identifier_is_refused_by_name():
    with pytest.raises(InputError, match="'loan' looks like an identifier"):
        Baseline.freeze(pd.DataFrame({"loan": [f"L{index}" for index in range(500)]}))


@pytest.mark.parametrize(
    ("values", "each", "own_bins"), [(31, 300, 31), (31, 100, 20), (120, 100, 50), (500, 100, 20)]
)
def test_categories_past_the_twenty_commonest_get_bins_if_well_filled(values, each, own_bins):
    assert len(bins_of([f"c{index}" for index in range(values)] * each).groups) == own_bins


def test_only_unseen_categories_are_new():
    before = rows({f"c{index}": 50 - index for index in range(25)})
    bins = details(before, before + ["fresh"] * 10 + ["lone"] * 9)
    assert len(bins) == 21 and bins.new_categories["(other)"] == "fresh"


def test_spellings_are_merged_unless_case_matters():
    frame = pd.DataFrame({"x": rows({"Rent": 60, "rent ": 20, "own": 20})})
    assert Baseline.freeze(frame).notes == ("x: 'Rent', 'rent' are one category.",)
    assert len(bins_of(frame.x, case_sensitive=True).groups) == 3


def test_an_empty_range_is_smoothed_or_merged_and_marked():
    before, after = rows({1: 50, 2: 25, 3: 25}), rows({1: 50, 3: 50})
    assert details(before, after, edges=[2, 3]).mark.tolist() == ["", "smoothed", ""]
    merged = details(before, after, edges=[2, 3], empty_bins="merge")
    assert merged.mark.to_dict() == {"(-inf, 2)": "", "[2, inf)": "merged"}
    assert verdict(before, after, {"edges": [2, 3]}, empty_bins="merge")[
        ["status", "data_problem"]
    ].tolist() == ["inconclusive", "hidden"]


def test_past_the_sample_size_cuts_are_close_counts_exact_and_order_irrelevant(monkeypatch):
    monkeypatch.setattr(profile, "SAMPLE_ROWS", 2000)
    values = rng().lognormal(size=30_000)
    first, second = (
        freeze(["x"], *({"x": part} for part in np.array_split(order, parts))).populations["(all)"]
        for order, parts in ((values, 7), (np.sort(values), 20))
    )
    assert first == second and first.sampled_rows == 2000
    feature = first.features["x"]
    assert feature.counts.bins[:10] == tuple(np.histogram(values, [0, *feature.bins.cuts, np.inf])[0])
    assert feature.counts.bins[:10] == pytest.approx([3000] * 10, rel=0.25)


@pytest.mark.parametrize(("sentinels", "code"), [({-9999: 1}, -999), ({-999: 500}, -1), ({10**6: 1}, -999)])
def test_a_sentinel_in_the_baseline_does_not_widen_the_bin_of_the_zeros(sentinels, code):
    values = np.array(rows({0: 9200, 1: 600, 2: 199, **sentinels}))
    assert verdict(values, np.where(values == 0, code, values)).status == "critical"


def test_a_word_among_true_numbers_leaves_the_feature_numeric():
    before, after = rng(1).normal(650, 60, 3000).round(), rng(2).normal(610, 60, 3000).round()
    assert psi([*before.tolist(), "N/A"], after) == psi([*before, None], after) > 0.25


def test_bins_that_can_see_little_are_pointed_out():
    [note] = Baseline.freeze(pd.DataFrame({"x": NORMAL}), {"x": {"edges": [1.7]}}).notes
    assert "nearly all rows share one bin" in note


@pytest.mark.parametrize("value", [5, 1234.5678])
def test_a_constant_gets_no_note(value):
    assert Baseline.freeze(pd.DataFrame({"x": [value] * 5})).notes == ()


@pytest.mark.parametrize(
    ("values", "spec", "cause"),
    [
        (NORMAL, {"edges": [1000, 2000]}, "`edges`"),
        ([*NORMAL, 9_999_999], {"method": "equal_width"}, "equal-width bins"),
        ([0] * 50_000 + [*np.exp(NORMAL)], {"edges": [1000]}, "`edges`"),
    ],
)
def test_bins_that_can_see_nothing_are_refused(values, spec, cause):
    with pytest.raises(InputError, match=f"'x': .*{cause} leave practically every row"):
        bins_of(values, **spec)
    assert psi(values, values, **spec) == 0


def test_a_scorecard_in_the_wrong_unit_is_refused():
    card = {"(all)": {"x": [card_line(("[-inf, 1000)",)), card_line(("[1000, inf)",))]}}
    with pytest.raises(InputError, match="'x': the scorecard's ranges"):
        freeze(["x"], {"x": NORMAL}, scorecards=card)


@pytest.mark.parametrize(
    "values",
    [
        rows({0: 9990, 1: 10}),
        [0] * 50_000 + [*range(1, 200)],
        [0] * 5000 + [*np.exp(NORMAL) + 1],
        NORMAL[:50] - 9,
    ],
    ids=["rare flag", "mostly zero", "zero or an amount", "tiny sample"],
)
def test_one_full_range_can_be_meant(values):
    assert bins_of(values, edges=[1]).cuts == (1,)


def test_a_product_may_sit_in_one_range_of_shared_edges_but_not_of_its_own():
    table = {"x": [*NORMAL, *NORMAL + 100], "product": ["small"] * 5000 + ["large"] * 5000}
    assert freeze({"x": {"edges": [0, 1]}}, table, product_column="product").products == ["large", "small"]
    own = {"large": {"x": FeatureSpec(edges=[0, 2])}}
    with pytest.raises(InputError, match="every row of large"):
        freeze({"x": {"edges": [0, 1]}}, table, product_column="product", product_features=own)


@pytest.mark.parametrize(
    ("takeover", "status", "reason"),
    [(None, "stable", ""), ("UNKNOWN", "warning", "new_categories"), ("D999", "warning", "all_categories")],
)
def test_a_value_that_takes_over_the_bin_of_rare_categories_is_a_warning(takeover, status, reason):
    dealers = [f"D{index % 1000}" for index in range(30_000)]
    result = verdict(dealers, [takeover] * 3000 if takeover else dealers[:3000]).fillna("")
    assert (result.band, result.status, result.reason) == ("stable", status, reason)


@given(columns, columns, methods, st.sampled_from([1, 1000, 0.001]))
def test_a_label_never_contradicts_the_rows_in_its_bin(before, after, settings, scale):
    before = [value and value * scale for value in before] + [49 + 1000 * step for step in range(51)]
    cuts = details(before, before, **settings).bin_end.dropna()
    # The values most likely to be on the wrong side are the cuts themselves, as they would be typed.
    typed = [float(f"{cut:.{digits}g}") for cut in cuts for digits in (4, 8, 12, 17)]
    values = np.array([*after, *typed], dtype=float)
    values = values[np.isfinite(values) & ~np.isin(values, settings.get("special_values", []))]
    for label, rows_in_bin in details(before, [*values, None], **settings).actual_count.items():
        if ends := re.fullmatch(r"([\[(])(.+), (.+)([\])])", label):
            above_low = (values >= float(ends[2])) if ends[1] == "[" else (values > float(ends[2]))
            below_high = (values <= float(ends[3])) if ends[4] == "]" else (values < float(ends[3]))
            assert rows_in_bin == np.count_nonzero(above_low & below_high), label


def test_edges_may_include_infinities():
    assert bins_of(NORMAL, edges=[-np.inf, 0, 1, "inf"]).cuts == (0, 1)
