"""Scorecards as teams keep them: every line is understood, or refused by its line and label."""

import json
import pickle
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.errors import InputError
from psi_tasks.sources.scorecards.reader import read_scorecard
from psi_tasks.stability.binning.labels import label as bin_label
from psi_tasks.stability.scorecards.given_bins import given_bins
from psi_tasks.stability.scorecards.lines import Line, Scorecards
from psi_tasks.stability.scorecards.notation import split_members
from psi_tasks.stability.settings import FeatureSpec
from tests.support.installs import DATA
from tests.support.sites import during, loans

CASES = DATA / "inputs"


def case(site, name, config="config.yaml"):
    shutil.copytree(CASES / name, site.folder, dirs_exist_ok=True)
    site.settings = yaml.safe_load(Path(config).read_text())
    return site.configure()


def february(site):
    for command in (["check"], ["freeze"], ["run", "--month", "2025-02"]):
        site.ok(*command)
    [verdict] = site.results()
    bins = [(line["bin"], line["baseline_count"], line["current_count"]) for line in site.results("--bins")]
    return round(verdict["psi"], 4), bins


@pytest.mark.parametrize("word", ["NA", ".", "N/A", "#N/A", "None", "\\N", "<NA>", "缺失"])
def test_any_word_for_missing_is_the_missing_bin(site, word):
    case(site, "card-na-line-negative-psi")
    Path("card.csv").write_text(Path("card.csv").read_text().replace("NA", word), "utf-8")
    assert february(site) == (1.3013, [("(-inf, 25]", 20, 120), ("(25, inf)", 180, 80)])


@pytest.mark.parametrize("config", ["total.yaml", "zh.yaml"])
def test_a_total_is_no_category_and_missing_may_be_chinese(site, config):
    psi, bins = february(case(site, "card-total-and-missing-lines", config))
    assert (psi, [line[:2] for line in bins]) == (0, [("OWN", 600), ("RENT", 300), ("(missing)", 100)])


def test_typed_ranges_are_never_taken_for_special_codes(site):
    assert february(case(site, "card-words-taken-as-special-codes"))[0] == 1.3878


@pytest.mark.parametrize("config", ["window.yaml", "counts.yaml"])
def test_ranges_of_whole_numbers(site, config):
    psi, bins = february(case(site, "card-typed-ranges-refused", config))
    assert psi == 1.3878 and [line[0] for line in bins] == ["(-inf, 26)", "[26, 31)", "[31, inf)"]


def test_a_column_headed_value_keeps_its_thousands(site):
    case(site, "card-typed-ranges-refused", "value.yaml")
    assert [line[0] for line in february(site)[1]] == ["(-inf, 1000)", "[1000, inf)"]


@pytest.mark.parametrize(("file", "kind"), [("card.pmml", "PMML"), ("card.bin", "a pickle")])
def test_a_model_is_refused_as_what_it_is(site, file, kind):
    case(site, "card-typed-ranges-refused", "pmml.yaml").configure(baseline={"scorecard": file})
    Path("card.bin").write_bytes(pickle.dumps({}))
    assert all(f"is {kind}" in site.fails(2, command) for command in ("check", "freeze"))


def test_other_headings_are_known_or_can_be_named(site):
    assert february(case(site, "card-feature-column-not-recognised"))[0] == 1.3013
    Path("card.csv").write_text(Path("card.csv").read_text().replace("Characteristic", "Item"))
    site.configure(name="other")
    assert all("no listed feature" in site.fails(2, command) for command in ("check", "freeze"))
    site.configure(baseline={"scorecard": {"file": "card.csv", "columns": {"feature": "Item"}}})
    assert february(site)[0] == 1.3013


def test_codes_below_a_lone_range_leave_it_its_own_label(site):
    assert "share one bin" not in case(site, "small-things").ok("freeze").err
    site.run("2025-01")
    held = {line["bin"]: line["baseline_count"] for line in site.results("--bins") if line["baseline_count"]}
    assert list(held) == ["[2, inf)", "0", "1"]


def test_a_cut_on_a_value_is_that_value(site):
    file = CASES / "small-things/a.csv"
    bins = json.loads(site.ok("compare", file, file, "--bins", "--format", "json").out)
    assert {line["bin"]: line["baseline_count"] for line in bins}["[20049, 30049)"] == 10


BY_COUNTS = {"start": None, "end": None, "scorecard": "card.csv"}
RIGHT = [("(-inf, 26)", 20, 120), ("[26, 31)", 80, 50), ("[31, inf)", 100, 30)]


def card_of_ages(site, text, **baseline):
    case(site, "card-na-line-negative-psi").configure(baseline=BY_COUNTS | baseline)
    Path("card.csv").write_text(text, "utf-8")
    return site


@pytest.mark.parametrize(
    "text",
    [
        "feature,lower,upper,count\nage,,26,20\nage,26,31,80\nage,31,,100\n",
        "feature,bin,min,max,count\nage,1,18,25,20\nage,2,26,30,80\nage,3,31,inf,100\n",
        "变量,分箱,样本数\nage,25及以下,20\n,26~30,80\n,31岁及以上,100\n,合计,200\n",
        "feature,bin,share,count\nage,<26,10%,\nage,26-30,40%,\nage,31+,50%,\nage,Total,100%,200\n",
        "feature;bin;share;total\nage;<26;0,1;200\nage;26-30;0,4;200\nage;31+;0,5;200\n",
        "Age card\n\nfeature,bin,points,count\nbase points,,600,\nage,,,\n,<26,1,20\n,26-30,2,80\n"
        ",31+,3,100\nNote: v2\n",
    ],
    ids=[
        "bounds",
        "inclusive bounds",
        "Chinese",
        "shares and a total line",
        "a column of totals",
        "as laid out",
    ],
)
def test_forms_of_one_card(site, text):
    assert february(card_of_ages(site, text))[1] == RIGHT


def test_shares_take_their_total_from_the_config(site):
    card_of_ages(site, "feature,bin,pct\nage,<26,10\nage,26-30,40\nage,31+,50\n")
    assert "Give the total" in site.fails(2, "check")
    assert february(site.configure(baseline={"scorecard": {"file": "card.csv", "total": 200}}))[1] == RIGHT


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("age,<26,20\nage,>=26,80\nage,,100", "line 4: 'age' has a count but no bin"),
        ("age,<26,-20\nage,>=26,80", "line 2: the count of the bin '<26'"),
        ("age,<26,20\nage,>=26,80\nage,Total,200", "line 4: the bin 'Total' of 'age' has 200 rows"),
        ("age,<26,20\nage,>=26,", "line 3: the bin '>=26' of 'age' has no count"),
        ("age,young,20\nage,old,80", "line 2: the bin 'young' of 'age' is not a range"),
        ("age,<26,20\nage,[26, 31),80\nage,>=31,5", "line 3 has more fields"),
    ],
)
def test_check_and_freeze_refuse_by_line_and_label(site, lines, message):
    card_of_ages(site, f"feature,bin,count\n{lines}\n")
    assert all(message in site.fails(2, command) for command in ("check", "freeze"))


def from_counts(site, card, **changes):
    pd.DataFrame(card[1:], columns=card[0]).to_csv("card.csv", index=False)
    return site.load(loans()).configure(baseline=BY_COUNTS, **changes)


def test_counts_of_two_features_must_be_of_the_same_rows(site):
    card = [
        ("feature", "bin", "count"),
        ("ratio", "<0.4", 50),
        ("ratio", ">=0.4", 50),
        ("channel", "app", 90),
    ]
    assert "ratio 100, channel 90" in from_counts(site, card, features=["ratio", "channel"]).fails(
        2, "freeze"
    )


def test_a_card_may_have_a_column_of_products(site):
    card = [("product", "feature", "bin", "count")]
    card += [
        (name, "ratio", f"{sign}{edge}", 500)
        for name, edge in (("Card", 0.4), ("cash", 0.2))
        for sign in ("<", ">=")
    ]
    from_counts(site, card, features=["ratio"]).ok("freeze")
    site.run("2025-04")
    assert {found["product"]: found["status"] for found in site.results()} == {
        "Card": "stable",
        "cash": "critical",
    }


def test_a_card_in_the_warehouse(site):
    card = pd.DataFrame({"var": "ratio", "lo": [0.4, None], "hi": [None, 0.4], "points": [10, 30]})
    columns = {"feature": "var", "lower": "lo", "upper": "hi"}
    site.load(card, "card").frozen(baseline={"scorecard": {"table": "card", "columns": columns}}).run(
        "2025-04"
    )
    assert {line["bin"] for line in site.results("--bins") if line["feature"] == "ratio"} == {
        "(-inf, 0.4)",
        "[0.4, inf)",
    }


@pytest.mark.parametrize(
    ("label", "spec"),
    [
        ("No hit (-1, -999)", {}),
        ("-1, -999", {}),
        ("No hit", {"special_bins": {"no hit": [-1, -999]}}),
        ("Special", {"special_values": [-1, -999]}),
    ],
)
def test_several_codes_share_a_named_bin(label, spec):
    assert read(["< 5", ">= 5", label], **spec).specials in (((-1, -999),), ((-999, -1),))


def test_bands_that_the_data_holds_as_text_are_categories(site):
    Path("card.csv").write_text("feature,bin\nband,18-25\nband,26+\nband,NONE\nband,missing\n")
    book = loans().assign(band=["18-25", "26+", "NONE", None, "N/A", "26+"] * 600)
    site.frozen(book, features=["band"], baseline={"scorecard": "card.csv"}).run("2025-04")
    found = {
        line["bin"]: line["current_count"] for line in site.results("--bins") if line["product"] == "(all)"
    }
    assert [found[name] for name in ("18-25", "26+", "NONE", "(missing)")] == [100, 200, 100, 200]


POINTS = """feature,bin,points
ratio,<0.4,30
ratio,>=0.4,10
channel,app,5
channel,else,0
product,card,8
product,cash,0
"""


def test_the_total_shift_in_score_needs_every_variable(site):
    Path("card.csv").write_text(POINTS)
    book = loans()
    site.frozen(book, features=["income", "ratio"], baseline={"scorecard": "card.csv"}).run("2025-04")
    assert {line.points for line in site.overview("2025-04").products} == {None}
    assert "not counted with its points: channel" in site.page("2025-04")

    site.configure(name="whole", features=["ratio", "channel"]).ok("freeze")
    site.run("2025-04")
    score = np.where(book.ratio < 0.4, 30, 10) + 5 * (book.channel == "app") + 8 * (book["product"] == "card")
    for line in site.overview("2025-04").products:
        own = book["product"] == line.name if line.name != "(all)" else True
        change = score[own & during(book, "2025-04")].mean() - score[own & (book.day < "2025-04")].mean()
        assert line.points == pytest.approx(change)


def test_init_takes_the_features_from_a_card(site):
    Path("card.csv").write_text(POINTS + "age,>0,1\n")
    assert "lacks: age" in site.load(loans()).ok("init", "warehouse.db", "--scorecard", "card.csv").err
    config = yaml.safe_load(site.config.read_text())
    assert (config["features"], config["baseline"]["scorecard"]) == (["ratio", "channel"], "card.csv")
    site.ok("freeze")


def read(labels, **spec):
    lines = [Line(split_members(label), "line", "x") for label in labels]
    return given_bins(Scorecards({"(all)": {"x": lines}}), "(all)", {"x": FeatureSpec(**spec)})["x"].bins


def card_in(folder, text, **settings):
    (folder / "card.csv").write_text(text + "\n", "utf-8")
    return read_scorecard(ScorecardSettings(file=folder / "card.csv", **settings), None)


def points_by_bin(folder, text, **settings):
    found = given_bins(Scorecards(card_in(folder, text, **settings)), "(all)", {"x": FeatureSpec()})["x"]
    return {bin_label(found.bins, [index]): line.points for index, line in found.lines.items()}


CARD, GERMAN = "feature,bin,points\n", "feature;bin;points\n"
COUNTED = "feature,bin,points,count\n"
NUMBERED = "feature,bin,lower,upper,points\nx,1,.,5,1\nx,2,5,9,2\nx,3,9,.,3\n"
THIRDS = {"(-inf, 5)": 1, "[5, 9)": 2, "[9, inf)": 3}


def halves(edge, low=1, high=2):
    return {f"(-inf, {edge})": low, f"[{edge}, inf)": high}


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (CARD + "x,AVG,1\nx,SUM,2\nx,Total,3", {"AVG": 1, "SUM": 2, "Total": 3}),
        ("feature,bin\nx,AVG\nx,SUM", {"AVG": None, "SUM": None}),
        (COUNTED + "x,AVG,1,50\nx,['SUM'],2,50\nx,Total,,100", {"AVG": 1, "SUM": 2}),
        (CARD + "x,<5,1\nx,>=5,2\nx,Total,3", halves(5)),
        (CARD + "x,a,1\nx,b,2\ntotal,c,3\ntotal,d,4", {"a": 1, "b": 2}),
        (CARD + 'x,<=0,1\nx,"1,2",2\nx,>2,3', {"(-inf, 0]": 1, "1 | 2": 2, "(2, inf)": 3}),
        (CARD + "x,<=0,1\nx,1,2\nx,2,3\nx,3+,4", {"(-inf, 0]": 1, "1": 2, "2": 3, "[3, inf)": 4}),
        (CARD + "x,<1,1\nx,1,2\nx,>=2,3", {"(-inf, 1)": 1, "1": 2, "[2, inf)": 3}),
        (GERMAN + "x;< 1.000;1,5\nx;>= 1.000;2", halves(1000, 1.5)),
        (GERMAN + "x;< 1.000;1.5\nx;>= 1.000;2", halves(1, 1.5)),
        (GERMAN + "x;[-inf,0.125);1,5\nx;[0.125,inf);2", halves(0.125, 1.5)),
        (GERMAN + "x;<0,5;1\nx;>=0,5;2\nx;9,9;3", halves(0.5) | {"9.9": 3}),
        ("feature;lower;upper;points\nx;;1,125;1,5\nx;1,125;;2", halves(1.125, 1.5)),
        (NUMBERED + "x,4,.,.,4", THIRDS | {"(missing)": 4}),
        (NUMBERED + "x,-999,.,.,4", THIRDS | {"-999": 4}),
        ("feature,bin,Scorecard Points\nx,<5,1\nx,>=5,2", halves(5)),
        ("变量,分箱,评分\nx,<5,1\nx,>=5,2", halves(5)),
        (CARD + "x,0-0.10,1\nx,0.11-0.30,2", halves(0.11)),
        (CARD + "x,18.0-25.0,1\nx,26.0-40.0,2", halves(26)),
        (COUNTED + "x,Type: A,,\n,Type: B,,\nNote: v2", {"Type: A": None, "Type: B": None}),
        (CARD + "x,30 > x,1\nx,30<= x,2", halves(30)),
        (CARD + "x,low-<30,1\nx,30 - <high,2", halves(30)),
        (CARD + "x,<30%,1\nx,30-50%,2", halves(0.3)),
        (CARD + "x,1万以下,1\nx,1万及以上,2", halves(10000)),
        (CARD + "x,<1.5万,1\nx,1.5-3万元,2", halves(15000)),
        (CARD + "x,<5k,1\nx,5000-1万,2", halves(5000)),
    ],
)
def test_each_line_keeps_its_meaning_and_points(tmp_path, text, points):
    assert points_by_bin(tmp_path, text) == points


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (COUNTED + "x,AVG,1,50\nx,SUM,2,50", "line 3: the bin 'SUM' of 'x' is named like a total"),
        (COUNTED + "x,AVG,,50\nx,SUM,,20", "write it as ['SUM']"),
        ("feature,bin,share\nx,AVG,99.9%\nx,SUM,0.1%", "line 3: the bin 'SUM' of 'x' has a share"),
        (GERMAN + "x;<=0;1,5\nx;1,2;2\nx;>2;3", "line 3: the bin '1,2' of 'x' may be one number or several"),
        (CARD + 'x,<5,1\nx,"998,999",2', "line 3: the bin '998,999' of 'x' may be one number or several"),
        (GERMAN + "x;< 1.000;1\nx;>= 1.000;2", "line 2: the bin '< 1.000' of 'x' can be read in two ways"),
        (NUMBERED + "x,4,,,4", "line 5: the bin '4' has a number but no bounds"),
        (NUMBERED + "x,99,.,.,4", "line 5: the bin '99' has a number but no bounds"),
        ("feature,bin,Final points\nx,<5,1\nx,>=5,2", "'Final points' of card.csv may hold the points"),
        (CARD + "x,0-0.10,1\nx,0.20-0.30,2", "do not meet at 0.1"),
        (CARD + "x,0-10%,1\nx,20-30%,2", "do not meet at 0.1"),
        (CARD + "x,a,1\nBureau: grade,,\n,b,2", "line 4: the feature is blank"),
        (CARD + "x,a,1\nsum,,\n,b,2", "line 4: the feature is blank"),
        (CARD + "x,a,1\nx,,2", "line 3: 'x' has points but no bin"),
    ],
)
def test_a_line_with_two_meanings_or_none_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        points_by_bin(tmp_path, text)


def test_the_decimal_setting_reaches_the_bins(tmp_path):
    assert points_by_bin(tmp_path, GERMAN + "x;< 1.000;1\nx;>= 1.000;2", decimal=",") == halves(1000)


@pytest.mark.parametrize("line", ["basepoints,NA,500", "基础分,-,500", "(Intercept),all,500"])
def test_base_points_are_no_variable(tmp_path, line):
    assert list(card_in(tmp_path, f"{CARD}{line}\noffset,<5,1\noffset,>=5,2")["(all)"]) == ["offset"]


def test_codes_between_ranges_leave_each_its_label_and_rows(site):
    card = [("feature", "bin", "points", "count")]
    card += [("arrears", label, points, 900) for points, label in enumerate(["<=0", "1", "2", ">2"])]
    from_counts(site, card, features=["arrears"]).load(loans().assign(arrears=[0, 1, 2, 3] * 900))
    site.ok("freeze")
    site.run("2025-04")
    assert {found["psi"] for found in site.results()} == {0}
    rows = {line["bin"]: line["current_count"] for line in site.results("--bins")}
    assert rows == {"(-inf, 0]": 150, "(0, 2]": 0, "1": 150, "2": 150, "(2, inf)": 150}
    assert 0 in {line.points for line in site.overview("2025-04").products}


# The first, a middle and the last range. `low` and `high` are the first and last value that it holds, `under`
# the value below and `over` the value above.
NOTATIONS = [
    ("(-inf, {over})", "[{low}, {over})", "[{low}, inf)"),
    ("(-inf, {high}]", "({under}, {high}]", "({under}, inf)"),
    ("[-inf ~ {over})", "[{low} ~ {over})", "[{low} ~ inf)"),
    ("01.(-∞;{high}]", "02.（{under}；{high}］", "03.({under};+∞)"),
    ("<{over}", "{low}<=x<{over}", ">={low}"),
    ("age ≤ {high}", "{under} < age ≤ {high}", "age > {under}"),
    ("under {over}", ">={low} and <{over}", "{low} or more"),
    ("<={high}", "{low}-{high}", "{low}+"),
    ("{high} or less", "{low} to {high}", "over {under}"),
    ("{high}及以下", "{low}~{high}", "{low}以上"),
    ("{over}以下", "{low}至{high}", "{low}及以上"),
    ("小于{over}", "{low} – {high}", "大于等于{low}"),
    ("low-<{over}", "{low}-<{over}", "{low}-high"),
    ("<={high}", "{under}-{high}", ">{under}"),
]


@given(
    st.sets(st.integers(-40, 4000).map(lambda step: 3 * step), min_size=2, max_size=6),
    st.sampled_from(NOTATIONS),
    st.sampled_from(["{:d}", "{:,d}"]),
    st.randoms(),
)
def test_random_bins_read_back_in_every_notation(starts, notation, form, random):
    starts = sorted(starts)
    labels = []
    for index, (low, over) in enumerate(zip([0, *starts], [*starts, 0], strict=True)):
        pattern = notation[0 if index == 0 else 2 if index == len(starts) else 1]
        ends = {"low": low, "under": low - 1, "high": over - 1, "over": over}
        labels.append(pattern.format(**{name: form.format(end) for name, end in ends.items()}))
    values = np.array([start + step for start in starts for step in (-1, 0, 1)], dtype=float)
    bins = read(random.sample(labels, len(labels)))
    assert bins.range_of(values).tolist() == np.searchsorted(starts, values, side="right").tolist(), labels


def test_a_range_that_holds_both_its_ends_keeps_them_from_the_open_ones():
    bins = read(["0以下", "0至2", "3至5", "5以上"])
    assert bins.range_of(np.array([-1, 0, 2, 3, 5, 6])).tolist() == [0, 1, 1, 2, 2, 3]


def card_of(*labels):
    return Scorecards({"(all)": {"x": [Line(split_members(text), "card.csv", "x") for text in labels]}})


@pytest.mark.parametrize("text", ["branch | else", "else | branch"])
def test_all_other_values_share_no_line(text):
    with pytest.raises(InputError, match="joins all other values"):
        given_bins(card_of("app", text), "(all)", {"x": FeatureSpec(type="categorical")})


def test_a_named_special_bin_keeps_the_codes_beside_it():
    spec = FeatureSpec(type="numeric", special_bins={"No hit": [-9]})
    assert given_bins(card_of("< 5", ">= 5", "No hit | -7"), "(all)", {"x": spec})["x"].bins.specials == (
        (-9, -7),
    )
