"""Rare values keep their figures without their names."""

import json

import pandas as pd
import pytest

from psi_tasks import Baseline
from psi_tasks.stability.adhoc import freeze_rows
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.drift.attribution import splits
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.privacy import may_be_named
from tests.support.figures import bins_of, card_line, compare, freeze, reader, rows
from tests.support.installs import DATA


def book(rare_rows):
    return {
        "product": rows({"card": 150, "cash": 150, "Jane Roe": rare_rows}),
        "home": ["own", "rent"] * 150 + (["Elm Street", "ELM STREET"] * rare_rows)[:rare_rows],
        "channel": ["app", "web"] * 150 + ["555-0100"] * rare_rows,
    }


def frozen(table, **binning_plan):
    return freeze(["home"], table, product_column="product", dimensions=["channel"], **binning_plan)


@pytest.mark.parametrize(
    ("name", "count", "allowed"),
    [("a", 10, True), ("a", 9, False), ("Card ", 0, True), ("(missing)", 1, True)],
)
def test_a_name_needs_ten_rows_or_to_be_given(name, count, allowed):
    assert may_be_named(name, count, ["card"]) is allowed


def test_no_rare_value_is_in_the_baseline_the_notes_or_the_counts():
    binning_plan, notes = (
        BinningPlan({"home": FeatureSpec()}, product_column="product", dimensions=["channel"]),
        Notes(),
    )
    profile = Profile(binning_plan, Scorecards(), text_may_be_numeric=False, bounded=True)
    baseline = freeze_rows(profile, reader(book(9)), "test", notes)
    result = compare(baseline, book(9))
    text = " ".join([baseline.to_json(), *notes, str(result.counts["(all)"]), str([*result.bin_records()])])
    assert not [secret for secret in ("jane", "elm", "555-") if secret in text.lower()]
    assert baseline.products == ["card", "cash"] and "under 10 baseline rows" in text
    for feature in baseline.populations["(all)"].features.values():
        assert sorted(feature.counts.bins) == [0, 0, 9, 150, 150]
    assert {verdict.psi for verdict in result.verdicts if verdict.product == "(all)"} == {0}


def test_a_name_comes_back_in_a_month_that_has_ten_rows_of_it():
    result = compare(frozen(book(3)), book(99))
    verdict = result.verdicts[0]
    feature, counts = result.sides(verdict)
    assert feature.with_names(counts).bins.groups == (("Elm Street",), ("own",), ("rent",))
    drivers = [split.driver for split in splits(feature, counts, result.comparison(verdict))]
    assert drivers == ["Jane Roe", "555-0100"]


def test_rows_in_the_whole_book_name_a_category_in_each_product():
    table = {"product": ["a", "b"] * 50, "home": rows({"boat": 10, "own": 90})}
    baseline = freeze(["home"], table, product_column="product")
    assert baseline.populations["a"].features["home"].bins.groups == (("boat",), ("own",))


def test_the_config_a_scorecard_and_the_api_keep_rare_names():
    assert "Jane Roe" in frozen(book(1), named_products=["jane roe"]).products
    card = {"card": {"home": [card_line(("own", "rent")), card_line(("elm street",))]}}
    assert ("Elm Street",) in frozen(book(1), scorecards=card).populations["(all)"].features[
        "home"
    ].bins.groups
    baseline = Baseline.freeze(pd.DataFrame(book(1)), product_column="product").frozen
    assert "Jane Roe" in baseline.products and "unnamed" not in baseline.to_json()


@pytest.mark.parametrize(
    ("values", "stored"),
    [([1638.16, 34106.74], (1630, 34200)), ([-0.012345, -0.0011], (-0.0124, -0.0011)), ([0, 0.7], (0, 0.7))],
)
def test_extremes_are_rounded_outward(values, stored):
    bins = bins_of(values)
    assert (bins.minimum, bins.maximum) == stored


def test_new_baselines_are_format_2_and_format_1_is_written_back_as_it_was():
    assert json.loads(frozen(book(1)).to_json())["format_version"] == 2
    path = DATA / "released/0.1.0/baselines/loans/v1.json"
    assert FrozenBaseline.read(path).to_json() == path.read_text()
