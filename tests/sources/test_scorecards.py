"""Bins that a team already has. The libraries' files in `scorecards/` are their real output."""

import json

import numpy as np
import pandas as pd
import pytest

from tests.support.installs import DATA

EXPORTS = DATA / "scorecards"
SAMPLE = pd.read_csv(EXPORTS / "sample.csv")
CODES = {"income": {}, "arrears": {"special_values": [-999, -1]}, "home": {}}
PLAIN = pd.DataFrame(
    [
        *(("income", "< 5000", 10), ("income", "[5000, 8000)", 20), ("income", ">= 8000", 35)),
        *(("Income ", "missing", 15), ("home", "own | mortgage", 30), ("home", "(other)", 5)),
    ],
    columns=["feature", "bin", "points"],
)


def monitor(
    site, scorecard, features=("income", "arrears", "home"), current=SAMPLE, sample=EXPORTS / "sample.csv"
):
    baseline = {"start": None, "end": None, "file": sample and str(sample), "scorecard": str(scorecard)}
    site.settings["features"] = features if isinstance(features, dict) else list(features)
    return site.load(current.assign(day="2025-04-30")).configure(
        warehouse={"product_column": None}, baseline=baseline
    )


def counted(site, side="current_count"):
    site.ok("freeze")
    site.run("2025-04")
    bins = pd.DataFrame(site.results("--bins"))
    return {
        name: sorted(count for count in counts if count) for name, counts in bins.groupby("feature")[side]
    }


def their_counts(table):
    table = table.rename(columns=str.lower)
    return {
        name: sorted(count for count in counts if count)
        for name, counts in table.groupby("variable")["count"]
    }


@pytest.mark.parametrize("file", ["toad.json", "toad-card.json", "toad-card.csv"])
def test_toads_bins_hold_the_rows_that_toad_puts_in_them(site, file):
    theirs = json.loads((EXPORTS / "toad-counts.json").read_text())
    assert counted(monitor(site, EXPORTS / file)) == {name: sorted(counts) for name, counts in theirs.items()}


@pytest.mark.parametrize("file", ["optbinning-card.csv", "optbinning/*.csv"])
def test_optbinnings_bins_hold_its_counts(site, file):
    theirs = their_counts(pd.read_csv(EXPORTS / "optbinning-card.csv"))
    assert counted(monitor(site, EXPORTS / file, CODES)) == theirs


def test_optbinnings_special_bin_needs_its_codes(site):
    assert "special_values" in monitor(site, EXPORTS / "optbinning-card.csv").fails(2, "freeze")


def test_scorecardpys_bins_hold_its_counts(site):
    file = EXPORTS / "scorecardpy.csv"
    assert counted(monitor(site, file)) == their_counts(pd.read_csv(file))


@pytest.mark.parametrize("file", ["scorecardpy.csv", "optbinning-card.csv"])
def test_a_table_with_counts_needs_no_modelling_sample(site, file):
    monitor(site, EXPORTS / file, CODES, sample=None)
    assert counted(site, "baseline_count") == their_counts(pd.read_csv(EXPORTS / file))
    assert {record["psi"] for record in site.results()} == {0}


@pytest.mark.parametrize("file", ["card.csv", "card.xlsx"])
def test_the_points_shift_is_the_change_in_mean_score(site, file):
    (PLAIN.to_csv if file.endswith("csv") else PLAIN.to_excel)(file, index=False)

    def score(book):
        income = np.select([book.income.isna(), book.income < 5000, book.income < 8000], [15, 10, 20], 35)
        return np.mean(income + np.where(book.home.isin(["own", "mortgage"]), 30, 5))

    current = SAMPLE[SAMPLE.home != "own"].assign(income=SAMPLE.income * 0.7)
    counted(monitor(site, file, ["income", "home"], current))
    [line] = site.overview("2025-04").products
    assert line.points == pytest.approx(score(current) - score(SAMPLE), abs=1e-9)
    assert f"−{-line.points:.1f}" in site.page("2025-04")


@pytest.mark.parametrize(
    ("bins", "message"),
    [
        (["(-inf, 5000)", "[6000, inf)"], "do not meet at 5000"),
        (["(-inf, 5000]", "[5000, inf)"], "do not meet at 5000"),
        (["(-inf, 5000)", "lots"], "'lots' of 'income' is not a range"),
        (["-1 | -2", "-2", "> 0"], "one that another line has"),
        (["NA", "missing", "> 0"], "a second bin for missing values"),
        (["< 1", "2-Jan", "> 2"], "A spreadsheet makes one"),
        (["0-5000", "5000-9000"], "does not say where 5000 belongs"),
        (["18-25", "27-40"], "do not meet at 25"),
    ],
)
def test_bins_that_do_not_add_up_are_refused_by_feature(site, bins, message):
    pd.DataFrame({"feature": "income", "bin": bins}).to_csv("card.csv", index=False)
    error = monitor(site, "card.csv", ["income"]).fails(2, "freeze")
    assert message in error and "'income'" in error and "card.csv, line 3" in error


def test_a_category_that_no_row_has_is_pointed_out(site):
    pd.DataFrame({"feature": "home", "bin": ["own, mortgage", "rent"]}).to_csv("card.csv", index=False)
    assert (
        "no row is in the scorecard's 'own, mortgage'" in monitor(site, "card.csv", ["home"]).ok("freeze").err
    )
