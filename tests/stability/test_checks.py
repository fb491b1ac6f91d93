"""Shifts that the bins hide are warnings, and sound columns stay stable."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from psi_tasks import Baseline, calculate_psi
from psi_tasks.errors import PsiError
from psi_tasks.stability.baseline.frozen import FrozenFeature
from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.counting.counts import Counts, pool
from psi_tasks.stability.drift.all_categories import all_categories
from psi_tasks.stability.drift.checks import new_categories, out_of_range
from psi_tasks.stability.drift.verdicts import ALERTS, evaluate
from psi_tasks.stability.outcomes.feeds import looks_broken
from psi_tasks.stability.settings import FeatureSpec, PsiSettings, Thresholds
from tests.support.figures import (
    as_stored_by_0_1,
    card_line,
    compare,
    draw,
    freeze,
    freeze_as_format_1,
    from_counts,
    rng,
    rows,
    verdict,
    zipf,
)

BEFORE, MONTH = 9000, 3000
PROVINCES = np.array([4.0] * 20 + [1.8] * 11)
either_format = pytest.mark.parametrize("frozen", [freeze, freeze_as_format_1])


def provinces(random):
    after = np.concatenate([PROVINCES[:20], [0] * 8, [6.6] * 3])
    return draw(random, BEFORE, PROVINCES), draw(random, MONTH, after)


def postcodes(random):
    after = np.concatenate([zipf(20), np.zeros(268), [zipf(300)[20:].sum() / 12] * 12])
    return draw(random, BEFORE, zipf(300)), draw(random, MONTH, after)


def merchants(random):
    weights = np.concatenate([[0.35 / 20] * 20, [0.65 / 1500] * 1500])
    after = [name if int(name[1:]) < 20 else f"new {name}" for name in draw(random, MONTH, weights)]
    return draw(random, BEFORE, weights), after


def incomes(random):
    before, after = (random.lognormal(9, 0.5, size) for size in (BEFORE, MONTH))
    return before, np.where(after > np.quantile(before, 0.9), after * 100, after)


def scores(random):
    before, after = (random.normal(650, 50, size).round() for size in (BEFORE, MONTH))
    return before, np.where(after < np.quantile(after, 0.08), -999, after)


def judged(baseline, counts, **exempt):
    [result] = evaluate(baseline, {"(all)": counts}, {"(all)": ["x"]}, Thresholds(), PsiSettings(), **exempt)
    return result


def counted(baseline, values):
    return compare(baseline, {"x": values}).counts["(all)"]


def sides(baseline, values):
    return baseline.populations["(all)"].features["x"], counted(baseline, values).features["x"]


@either_format
@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (provinces, "all_categories"),
        (postcodes, "all_categories"),
        (merchants, "new_categories"),
        (incomes, "out_of_range"),
        (scores, "out_of_range"),
    ],
)
def test_a_shift_inside_a_bin_alerts(frozen, case, reason):
    for seed in range(3):
        before, after = case(rng(seed))
        [result] = compare(frozen(["x"], {"x": before}), {"x": after}).verdicts
        assert result.status in ALERTS
        assert result.reason == (reason if result.band == "stable" else None)
        assert result.band == "stable" or frozen is freeze


@either_format
@pytest.mark.parametrize(
    "weights", [PROVINCES, np.ones(500), zipf(500), zipf(5000), np.ones(3000)], ids=lambda values: len(values)
)
def test_an_undrifted_column_of_many_values_is_stable(frozen, weights):
    random = rng()
    baseline = frozen(["x"], {"x": draw(random, BEFORE, weights)})
    months = [counted(baseline, draw(random, MONTH, weights)) for _ in range(8)]
    old = [replace(month, features={"x": as_stored_by_0_1(month.features["x"])}) for month in months]
    pooled = [pool(months[:3]), pool(old[:3]), pool([months[0], old[1]])]
    assert {judged(baseline, month).status for month in [*months, *old, *pooled]} == {"stable"}


@pytest.mark.parametrize("case", [postcodes, merchants, scores])
def test_pooled_months_keep_a_hidden_shift(case):
    before, after = case(rng())
    baseline = freeze_as_format_1(["x"], {"x": before})
    pooled = pool([counted(baseline, after[start::3]) for start in range(3)])
    assert judged(baseline, pooled) == judged(baseline, counted(baseline, after))


@pytest.mark.parametrize(("value", "reason"), [("new", "new_categories"), ("v400", "all_categories")])
def test_counts_stored_by_0_1_show_one_value_taking_over(value, reason):
    before = draw(rng(), BEFORE, zipf(500))
    baseline = freeze_as_format_1(["x"], {"x": before})
    month = counted(baseline, [name if int(name[1:]) < 60 else value for name in before[:MONTH]])
    month.features["x"] = as_stored_by_0_1(month.features["x"])
    assert judged(baseline, month).reason == reason


def test_the_figures_for_each_sentence():
    before, after = scores(rng())
    outside = out_of_range(*sides(freeze(["x"], {"x": before}), after))
    assert (outside.below, outside.above) == pytest.approx((0.08, 0), abs=0.005)
    before, after = merchants(rng())
    new = new_categories(*sides(freeze(["x"], {"x": before}), after))
    assert (new.before, new.now) == pytest.approx((0.065, 0.65), abs=0.02)
    before, after = postcodes(rng())
    every = all_categories(*sides(freeze_as_format_1(["x"], {"x": before}), after))
    assert every.psi > 1


@pytest.mark.parametrize(("case", "sentinel"), [(scores, -999), (incomes, 99_999_999)])
@pytest.mark.parametrize("count", [1, 90])
def test_a_sentinel_in_the_baseline_does_not_widen_its_range(case, sentinel, count):
    before, after = case(rng())
    before[:count] = sentinel
    assert verdict(before, after).reason == "out_of_range"
    assert verdict(before, before[::3]).status == "stable"


def test_a_small_baselines_range_may_be_passed_by_chance():
    before = np.linspace(0, 1, 100)
    assert verdict(before, np.linspace(-0.03, 1.03, 5000)).status == "stable"


def test_a_decisive_check_overrules_too_few_rows():
    before = np.linspace(0, 1, 5000)
    after = np.linspace(0, 1, 60)
    assert verdict(before, after).reason == "few_rows"
    after[-6:] = 100
    assert verdict(before, after)[["status", "reason"]].tolist() == ["warning", "out_of_range"]


@pytest.mark.parametrize(
    ("takeover", "reason"), [(None, None), ("v30", "all_categories"), ("z", "new_categories")]
)
def test_categories_that_a_scorecard_lacks_are_checked_and_are_not_new(takeover, reason):
    random = rng()
    card = {"(all)": {"x": [card_line((f"v{index}",)) for index in range(5)]}}
    baseline = freeze(["x"], {"x": draw(random, BEFORE, zipf(40))}, scorecards=card)
    after = [name if int(name[1:]) < 5 else takeover or name for name in draw(random, MONTH, zipf(40))]
    [result] = compare(baseline, {"x": after}).verdicts
    assert (result.status, result.reason) == ("warning" if reason else "stable", reason)


def test_range_check_false_exempts_a_feature_in_the_api(tmp_path):
    before, after = (pd.DataFrame({"x": side, "y": side}) for side in scores(rng()))
    Baseline.freeze(before, {"x": {"range_check": False}, "y": None}).save(tmp_path / "baseline.json")
    baseline = Baseline.load(tmp_path / "baseline.json")
    assert baseline.compare(after).status.tolist() == ["stable", "warning"]
    assert baseline.compare(after, range_check={"x": True, "Y": False}).status.tolist() == [
        "warning",
        "stable",
    ]
    assert baseline.compare(after, range_check=False).status.tolist() == ["stable", "stable"]
    assert calculate_psi(before.x, after.x, range_check=False)[1].attrs["status"] == "stable"
    with pytest.raises(PsiError, match="no column 'z'"):
        baseline.compare(after, range_check={"z": False})


def test_range_check_is_inherited_by_products_and_needs_no_new_baseline():
    spec = FeatureSpec(range_check=False)
    own = {"a": {"x": FeatureSpec(bins=5)}, "b": {"x": FeatureSpec(range_check=True)}}
    exempt = BinningPlan({"x": spec}, product_features=own).range_exempt(["(all)", "a", "b"])
    assert exempt == {"(all)": ["x"], "a": ["x"]} and spec.signature() == {}
    before, after = scores(rng())
    baseline = freeze_as_format_1(["x"], {"x": before})
    assert judged(baseline, counted(baseline, after), range_exempt=exempt).status == "stable"


def test_counts_are_small_plain_json_and_the_same_in_any_order():
    values = [*draw(rng(), BEFORE, zipf(3000)), *rows({"Jane Roe": 3})]
    baseline = freeze(["x"], {"x": values[:5000]})
    assert freeze(["x"], {"x": values[3000:5000]}, {"x": values[:3000]}).populations == baseline.populations
    counts = counted(baseline, values).features["x"]
    text = json.dumps(vars(counts))
    assert replace(Counts(**json.loads(text)), bins=counts.bins) == counts
    assert counted(baseline, values[::-1]).features["x"] == counts
    assert len(text) < 1500 and "Jane" not in text


def test_merging_does_not_call_a_warning_stable():
    before, after = from_counts([200, 1800, 1500, 1500]), from_counts([0, 800, 600, 600])
    found = verdict(before, after, {"edges": [0.5, 1.5, 2.5], "type": "numeric"}, empty_bins="merge")
    assert (found.psi, found.status, found.reason) == (0, "inconclusive", "merged_away")


def test_missing_values_that_a_scorecard_counts_with_a_range_are_no_broken_feed():
    frozen = FrozenFeature(Ranges((5.0,)), Counts((500, 500, 0, 0)), missing_joins=0)
    assert not looks_broken(frozen, Counts((400, 500, 0, 100)))
