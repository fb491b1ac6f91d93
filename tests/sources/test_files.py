"""Files as people save them give the clean file's result, or a message that names the cause."""

import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet

from psi_tasks import limits
from tests.support.sites import Site, drifted, during, loans

BOOK = drifted(loans(last="2025-04", rows=200), "2025-04").drop(columns="loan_id")
BOOK = BOOK.assign(ratio=BOOK.ratio.mask(BOOK.index % 9 == 0), channel=BOOK.channel.replace("branch", "网点"))
CLEAN = BOOK.to_csv(index=False)


def from_file(site, file, **settings):
    return site.configure(warehouse={"url": None, "table": None, "file": file, **settings})


def bins(site):
    site.ok("freeze")
    site.run("2025-04")
    return [record | {"monitor": ""} for record in site.results("--bins")], site.problems("2025-04")


@pytest.fixture(scope="module")
def right(tmp_path_factory):
    """The same rows in a database."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("clean"))
        return bins(Site(folder).load(BOOK).configure())


def written(**columns):
    return BOOK.assign(**columns).to_csv(index=False)


def dated(form):
    return written(day=pd.to_datetime(BOOK.day).map(form))


def days_since(epoch):
    return dated(lambda day: (day - pd.Timestamp(epoch)).days)


TEXTS = {
    "clean": CLEAN,
    "tabs": BOOK.to_csv(index=False, sep="\t"),
    "semicolons and decimal commas": BOOK.to_csv(index=False, sep=";", decimal=","),
    "quoted decimal commas": BOOK.to_csv(index=False, decimal=","),
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "title": f"Post-loan book, 2025\nExported 2025-05-02\n\n{CLEAN}",
    "title padded by Excel": f"Post-loan book,,,,\n,,,,\n{CLEAN}",
    "blank rows": CLEAN.replace("\n2025-02", "\n\n,,,,\n2025-02", 3) + "\n\n",
    "totals": f"{CLEAN}Total,,123456.5,,\n",
    "Chinese totals": f"{CLEAN}合计,,123456.5,,\n",
    "totals and a sign-off": f"{CLEAN}合计,,123456.5,,\n\n制表人：风险部,,,Checked by: Audit,\n",
    "joined files": CLEAN.replace("\n2025-03", f"\n{CLEAN.splitlines()[0]}\n2025-03", 1),
    "headers in another case": CLEAN.replace("day,product,income", " Day,PRODUCT , Income", 1),
    "full-width letters": CLEAN.replace("ratio", "ｒａｔｉｏ").replace(",cash,", ",ｃａｓｈ,", 9),
    "an index column": BOOK.to_csv(),
    "percent": written(ratio=BOOK.ratio.map(lambda share: f"{share:.2%}", na_action="ignore")),
    "thousands": written(income=BOOK.income.map("{:,.2f}".format)),
    "currency": written(income=BOOK.income.map("${:,.2f}".format)),
    **{f"{null} for null": BOOK.to_csv(index=False, na_rep=null) for null in ("NULL", "N/A", "\\N")},
    "timestamps": dated("{:%Y-%m-%d} 00:00:00".format),
    "zoned timestamps": dated("{:%Y-%m-%d}T08:00:00+08:00".format),
    "slashes": dated(lambda day: f"{day.year}/{day.month}/{day.day} 0:00"),
    "month names": dated("{:%b-%Y}".format),
    "Chinese months": dated(lambda day: f"{day.year}年{day.month}月"),
    "yyyymm": dated("{:%Y%m}".format),
    "yyyymmdd": dated("{:%Y%m%d}".format),
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_text_as_it_is_saved(site, right, text):
    Path("loans.csv").write_bytes(text.encode())
    assert bins(from_file(site, "loans.csv")) == right


@pytest.mark.parametrize(
    ("data", "setting"),
    [
        (CLEAN.encode("gbk"), {"encoding": "gbk"}),
        (CLEAN.encode("utf-16"), {"encoding": "utf-16"}),
        (dated("{:%d/%m/%Y}".format).encode(), {"date_format": "%d/%m/%Y"}),
        (dated("{:%m/%d/%y}".format).encode(), {"date_format": "%m/%d/%y"}),
        (days_since("1899-12-30").encode(), {"date_format": "excel"}),
        (days_since("1960-01-01").encode(), {"date_format": "sas"}),
    ],
    ids=["gbk", "utf-16", "day first", "month first", "excel", "sas"],
)
def test_what_cannot_be_known_is_asked_for_by_its_setting(site, right, data, setting):
    Path("loans.csv").write_bytes(data)
    assert f"`{next(iter(setting))}`" in from_file(site, "loans.csv").fails(2, "freeze")
    assert bins(site.configure(warehouse=setting)) == right


@pytest.mark.parametrize("suffix", ["gz", "bz2", "xz", "zip"])
def test_compressed_text(site, right, suffix):
    BOOK.to_csv(f"loans.csv.{suffix}", index=False)
    assert bins(from_file(site, f"loans.csv.{suffix}")) == right


@pytest.mark.parametrize("zone", [None, "Asia/Shanghai"])
def test_parquet(site, right, zone):
    days = pd.to_datetime(BOOK.day).dt.tz_localize(zone)
    BOOK.assign(day=days.dt.tz_convert("UTC") if zone else days).to_parquet(
        "loans.parquet", row_group_size=70
    )
    assert bins(from_file(site, "loans.parquet").configure(timezone=zone)) == right


def test_parquet_partitioned_by_month(site, right):
    BOOK.assign(day=BOOK.day.str[:7]).to_parquet("loans", partition_cols=["day"])
    assert bins(from_file(site, "loans/*/*.parquet")) == right


def test_a_glob_of_monthly_files_whose_columns_differ_in_order(site, right):
    for index, (month, rows) in enumerate(BOOK.groupby(BOOK.day.str[:7])):
        rows.sample(frac=1, axis=1, random_state=index).to_csv(f"loans-{month}.csv", index=False)
    assert bins(from_file(site, "loans-*.csv")) == right


def test_a_workbook_with_a_title_totals_and_notes(site, right):
    with pd.ExcelWriter("loans.xlsx", engine="xlsxwriter") as book:
        BOOK.assign(day=pd.to_datetime(BOOK.day)).to_excel(book, sheet_name="Loans", index=False, startrow=2)
        book.sheets["Loans"].merge_range("A1:E1", "Post-loan book")
        book.sheets["Loans"].write_row(len(BOOK) + 4, 0, ["Total", None, 123456.5])
        book.book.add_worksheet("Notes").write("A1", "Exported monthly")
    assert bins(from_file(site, "loans.xlsx")) == right

    with pd.ExcelWriter("loans.xlsx", "openpyxl", mode="a") as book:
        BOOK[:5].to_excel(book, sheet_name="Extract")
    assert "`sheet`" in site.configure(name="two-tables").fails(2, "freeze")
    assert bins(site.configure(warehouse={"sheet": "loans"})) == right


@pytest.mark.parametrize(
    "file", ["loans.csv", "loans.csv.gz", "loans.csv.zip", "loans.parquet", "loans.xlsx"]
)
def test_a_file_that_is_cut_off_is_refused(site, file):
    writer = {"parquet": BOOK.to_parquet, "xlsx": BOOK.to_excel}.get(file.partition(".")[2], BOOK.to_csv)
    writer(file, index=False)
    Path(file).write_bytes(Path(file).read_bytes()[:-20])
    assert "cut off" in from_file(site, file).fails(2, "freeze")
    assert not (site.folder / "baselines").exists()


def test_text_in_a_numeric_feature_is_counted_and_reported(site):
    Path("loans.csv").write_text(
        written(income=BOOK.income.astype(object).mask(BOOK.index >= 797, "ask Li")), "utf-8"
    )
    found, problems = bins(from_file(site, "loans.csv"))
    others = [
        record["current_count"]
        for record in found
        if (record["product"], record["bin"]) == ("(all)", "(not a number)")
    ]
    assert (others, problems) == ([3], {"unreadable"})
    assert "ask Li" not in site.message("2025-04").everything


def test_a_number_that_reads_two_ways_is_never_guessed(site):
    Path("a.csv").write_text("amount;kind\n" + "1,500;a\n2,250;b\n" * 60)
    assert "`decimal`" in site.fails(2, "compare", "a.csv", "a.csv")
    assert "[1125, 1875)" in site.ok("compare", "a.csv", "a.csv", "--decimal", ".", "--bins").out


def test_a_workbook_past_the_limit_is_refused(site, monkeypatch):
    BOOK.to_excel("loans.xlsx")
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1000)
    assert "Save it as CSV" in from_file(site, "loans.xlsx").fails(2, "freeze")


def test_compare_gives_the_pipelines_figures_for_the_shared_features(site, right):
    book = BOOK.assign(loan_id=[f"L{index}" for index in BOOK.index])
    book[~during(book, "2025-04")].assign(is_bad=0).to_excel("before.xlsx", index=False)
    book[during(book, "2025-04")].rename(columns=str.upper).to_parquet("after.parquet")
    outcome = site.ok("compare", "before.xlsx", "after.parquet", "--format", "json", "--html", "report.html")
    whole = pd.DataFrame(right[0]).query("product == '(all)'").groupby("feature").contribution.sum()
    found = {record["feature"]: record["psi"] for record in json.loads(outcome.out)}
    assert found == pytest.approx(whole.to_dict() | {"is_bad": None})
    assert "has no column is_bad" in outcome.err
    assert all(name in outcome.err for name in ("loan_id", "day", "is_bad"))
    assert "not compared: day, loan_id." in Path("report.html").read_text("utf-8")
    assert f"{whole['income']:.3f}" in Path("report.html").read_text("utf-8")
    site.fails(3, "compare", "before.xlsx", "after.parquet", "--fail-on", "warning")


@pytest.mark.parametrize(
    ("text", "code", "message"), [("", 2, "is empty"), ("x\n", 1, "no rows"), ("y\n1\n", 2, "share no")]
)
def test_compare_says_why_it_cannot(site, text, code, message):
    Path("a.csv").write_text("x\n1\n2\n")
    Path("b.csv").write_text(text)
    assert message in site.fails(code, "compare", "a.csv", "b.csv")


def test_amounts_are_not_taken_for_dates_or_phones_and_names_are_never_features(site):
    amounts = dict.fromkeys(
        ["income_per_month", "balance_at_origination", "mobile_spend"], range(20_000, 60_000, 200)
    )
    others = {
        "booked_on": range(45_000, 45_200),
        "mobile": range(13_800_000_000, 13_800_000_200),
        "姓名": ["甲", "乙"] * 100,
    }
    pd.DataFrame(amounts | others).to_csv("a.csv", index=False)
    results = json.loads(site.ok("compare", "a.csv", "a.csv", "--format", "json").out)
    assert [record["feature"] for record in results] == list(amounts)


def test_a_number_in_a_workbook_is_the_same_category_as_in_a_text_file(site):
    codes = pd.DataFrame({"day": "2025-01-15", "code": [1.234, 2.5] * 100})
    codes.to_excel("sample.xlsx", index=False)
    codes.assign(day="2025-04-15").to_csv("loans.csv", index=False)
    from_file(site, "loans.csv", product_column=None).configure(
        baseline={"file": "sample.xlsx"}, features={"code": {"type": "categorical"}}
    )
    assert [(line["bin"], line["current_count"]) for line in bins(site)[0]] == [("1.234", 100), ("2.5", 100)]


def test_sparks_times_are_utc_and_its_default_partition_is_missing(site):
    moments = pd.to_datetime(["2025-01-15"] * 200 + ["2025-01-31 17:00"] * 120, format="ISO8601")
    table = pa.table({"day": moments.to_numpy(), "income": np.arange(320.0) % 50})
    for product in ("card", "__HIVE_DEFAULT_PARTITION__"):
        (folder := site.folder / f"loans/product={product}").mkdir(parents=True)
        parquet.write_table(
            table, folder / "part-0.parquet", use_deprecated_int96_timestamps=True, store_schema=False
        )
    site.configure(warehouse={"url": None, "table": None, "file": "loans/*/*.parquet"}, features=["income"])
    site.configure(timezone="Asia/Shanghai", baseline={"end": "2025-01"}).ok("freeze")
    site.run("2025-02")
    assert {product: found["rows"] for (product, _), found in site.verdicts("2025-02").items()} == {
        "(all)": 240,
        "card": 120,
        "(missing)": 120,
    }


def test_a_zip_with_a_password_says_so(site):
    with zipfile.ZipFile("loans.zip", "w") as archive:
        archive.writestr("loans.csv", "day,income\n2025-01-01,1\n")
        archive.infolist()[0].flag_bits |= 1
    assert "has a password" in site.fails(2, "init", "loans.zip")


def test_freezing_needs_no_hard_links(site, monkeypatch):
    monkeypatch.delattr(os, "link")
    assert "never overwritten" in site.frozen().fails(2, "freeze")
