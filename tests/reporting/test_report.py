"""What the email and the report say."""

import csv
import io
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from string import Formatter

import numpy as np
import openpyxl
import pandas as pd
import pytest

from psi_tasks import Baseline
from psi_tasks.reporting import renderer
from tests.support.installs import ROOT
from tests.support.sites import drifted, during, loans

MARKUP = '<img src=x onerror="alert(1)">'


def test_an_alert_has_its_figure_its_course_a_sentence_and_advice(site):
    book = drifted(loans(last="2025-07"), "2025-05", "2025-06", by=0.5)
    site.frozen(book, features={"income": {"edges": [5000]}}).ok("backfill", "2025-04", "2025-07")
    cash = book[book["product"] == "cash"]
    before, now = (
        (part.income < 5000).mean() for part in (cash[cash.day < "2025-04"], cash[during(cash, "2025-05")])
    )
    psi, text = site.verdicts("2025-05")["cash", "income"]["psi"], site.message("2025-05").text
    assert f"CRITICAL · cash · PSI {psi:.3f} · threshold 0.25 · new" in text
    assert f"income under 5,000 rose from {before:.0%} to {now:.0%} of loans." in text
    assert "Review the model if it uses this feature" in text
    assert "critical since 2025-05, about as in 2025-05" in site.message("2025-06").text
    assert re.search("Recovered.*income in cash", site.message("2025-07").text)
    assert "Keep monitoring" in site.message("2025-04").text


def test_email_report_and_command_line_show_the_same_numbers(site):
    printed = site.frozen(drifted(loans(), "2025-05")).run("2025-05").out
    exported = pd.read_csv(io.StringIO(site.ok("results", "--format", "csv").out))
    assert exported.psi.tolist() == pytest.approx([record["psi"] for record in site.results()], abs=1e-15)
    page, message = site.page("2025-05"), site.message("2025-05")
    assert all(f">{psi:.3f}<" in page for psi in exported.psi)
    for psi in exported.psi[exported.status == "critical"]:
        assert f"{psi:.4f}" in printed and f"{psi:.3f}" in message.html and f"{psi:.3f}" in message.text


@pytest.mark.parametrize(
    ("changes", "holds"),
    [({}, True), ({"until": "2025-04"}, False), ({"psi": 0.26}, False), ({"product": "card"}, False)],
)
def test_acknowledged_drift_stays_visible_and_leads_again_when_it_expires_or_worsens(site, changes, holds):
    known = {"feature": "income", "owner": "Pricing", "reason": "New floor", "until": "2025-05", "psi": 2}
    site.frozen(drifted(loans(), "2025-05"), acknowledged=known | changes).run("2025-05")
    message = site.message("2025-05")
    assert ("no new alerts; 2 acknowledged" in message.subject) == holds
    assert ("Pricing, until 2025-05: New floor" in message.html) == holds
    assert site.verdicts("2025-05")["cash", "income"]["status"] == "critical"


def split_of(site, book):
    site.frozen(book, dimensions=["channel"]).run("2025-04")
    detail = site.detail("2025-04", "cash", "income")
    [split] = detail.splits
    assert split.mix + split.within == pytest.approx(
        site.verdicts("2025-04")["cash", "income"]["psi"], abs=1e-12
    )
    return split


def test_a_pure_change_of_mix_is_reported_as_mix(site):
    book = loans(last="2025-04", rows=9000)
    book.loc[during(book, "2025-04") & (book.index % 4 > 0), "channel"] = "partner"
    split = split_of(site, book.assign(income=book.income * np.where(book.channel == "partner", 0.4, 1)))
    assert split.driver == "partner" and abs(split.within) < 0.05 * split.mix
    assert "Mostly a change of mix by channel: “partner”" in site.message("2025-04").text


def test_a_shift_inside_one_channel_names_that_channel(site):
    book = loans(last="2025-04", rows=9000)
    book.loc[during(book, "2025-04") & (book.channel == "branch"), "income"] *= 0.3
    split = split_of(site, book)
    assert split.driver == "branch" and abs(split.mix) < 0.05 * split.within
    assert "Driven by channel “branch”" in site.message("2025-04").text


def test_a_feature_shows_its_facts(site):
    book = loans()
    june = book.index[during(book, "2025-06", product="cash")]
    book.loc[june[:12], ["income", "channel"]] = 1e7, "kiosk"
    book.loc[june[12:15], ["income", "channel"]] = None, "one-off"
    site.frozen(book).ok("backfill", "2025-05", "2025-06")
    income, channel = (
        dict(site.detail("2025-06", "cash", feature).facts()) for feature in ("income", "channel")
    )
    assert (
        income["Outside baseline range"].endswith("12 above") and float(income["PSI against last month"]) > 0
    )
    assert income["Missing"] == f"0.0% → {3 / len(june):.1%}"
    assert channel["New categories"] == "kiosk (12)" and "one-off" not in site.page("2025-06")


def test_the_score_is_shown_first(site):
    site.frozen(features={"income": {}, "ratio": {"score": True}}).run("2025-04")
    assert site.page("2025-04").index(">ratio<") < site.page("2025-04").index(">income<")


@pytest.fixture
def marked_up(site):
    book = drifted(loans(), "2025-05").replace({"cash": f"={MARKUP}", "app": f"=1+1{MARKUP}"})
    features = {"income": {"label": f"{MARKUP}{{{{ 7 * 7 }}}}"}, "channel": {}}
    site.frozen(book, features=features, dimensions=["channel"]).ok("backfill", "2025-04", "2025-05")
    return site


def test_markup_stays_text_in_every_page(marked_up):
    index = (marked_up.month_folder("2025-05").parent / "index.html").read_text("utf-8")
    for page in (marked_up.page("2025-05"), marked_up.message("2025-05").html, index):
        assert "<img" not in page and "&lt;img" in page
    assert "{{ 7 * 7 }}" in marked_up.page("2025-05")


def test_a_leading_equals_sign_stays_text_in_csv_and_xlsx(marked_up):
    table = list(csv.reader(io.StringIO(marked_up.ok("results", "--bins", "--format", "csv").out)))
    cells = [cell for row in table for cell in row]
    assert f"'=1+1{MARKUP}" in cells and not any(cell.startswith("=") for cell in cells)
    marked_up.ok("results", "-o", "results.xlsx")
    cells = [cell for sheet in openpyxl.load_workbook("results.xlsx") for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if MARKUP in str(cell.value)} == {"s"}


def test_a_spreadsheet_program_recomputes_every_psi(site):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    site.frozen(drifted(loans(), "2025-05", by=20)).ok("backfill", "2025-04", "2025-05")
    site.ok("results", "-o", "results.xlsx")
    openpyxl.load_workbook("results.xlsx").save("formulas.xlsx")  # which drops the stored values
    profile = f"-env:UserInstallation={(site.folder / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "csv", "formulas.xlsx"], check=True)
    recomputed = pd.read_csv("formulas.csv").recomputed_psi
    assert recomputed.tolist() == pytest.approx([record["psi"] for record in site.results()], abs=1e-10)


def test_a_users_template_replaces_a_partial_and_a_broken_one_is_named(site):
    own = Path("mine/partials/header.html.j2")
    own.parent.mkdir(parents=True)
    own.write_text("<h1>Our bank: {{ view.verdict }}</h1>")
    site.frozen(reports={"templates": "mine"}).run("2025-04")
    assert "<h1>Our bank: all stable</h1>" in site.page("2025-04")
    own.with_name("overview.html.j2").write_text("\n{{ nothing.here }}")
    shutil.move("mine", "broken")
    assert "overview.html.j2, line 2" in site.configure(reports={"templates": "broken"}).fails(
        2, "run", "--month", "2025-04"
    )


def test_chinese_has_every_text_with_the_same_blanks(site):
    def blanks(language):
        catalogue = tomllib.loads((ROOT / f"templates/translations/{language}.toml").read_text("utf-8"))
        return {
            (section, key): {name for _, name, _, _ in Formatter().parse(text) if name}
            for section, texts in catalogue.items()
            for key, text in texts.items()
            if not key.endswith("_one") and section != "files"
        }

    assert blanks("zh") == blanks("en")
    site.frozen(drifted(loans(), "2025-05"), language="zh").run("2025-05")
    assert "严重" in site.message("2025-05").subject and "请复核模型" in site.page("2025-05")


def test_two_hundred_features_keep_the_email_and_the_report_small(site, monkeypatch):
    random, months = np.random.default_rng(0), pd.period_range("2023-01", "2025-01", freq="M")
    shift = np.repeat(np.arange(len(months)) / 20, 2000)[:, None] * (np.arange(200) % 3 == 0)
    book = pd.DataFrame(random.normal(size=shift.shape) + shift).add_prefix("a_rather_long_feature_name_")
    features = list(book)
    book.assign(day=np.repeat(months.astype(str), 2000), product=list("abcd") * 12_500).to_parquet(
        "loans.parquet"
    )
    site.configure(warehouse={"url": None, "table": None, "file": "loans.parquet"}, features=features)
    site.configure(baseline={"start": "2023-01", "end": "2023-01"}).ok("freeze")
    site.measure(months[1:].astype(str)).run("2025-01")

    message, page = site.message("2025-01"), site.page("2025-01")
    assert len(message.message.get_body(("related", "html")).as_bytes()) + len(message.text.encode()) < 80_000
    assert "more features have alerts, in the attached report" in message.text
    assert not re.search("<(script|svg|img|style)", message.html)
    assert len(page.encode()) < 5_000_000 and page.count("<details") == 1001

    monkeypatch.setattr(renderer, "_REPORT_BYTES", 2_500_000)
    site.run("2025-01")
    alerts = sum(record["status"] in ("warning", "critical") for record in site.verdicts("2025-01").values())
    page = site.page("2025-01")
    assert page.count("<details open") == alerts and len(page.encode()) < 2_500_000
    assert page.split('id="overview"')[1].split("</section>")[0].count("<td class=") == 1001


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_shift_that_the_bins_hide_is_told_in_a_sentence(site, language):
    book, random = loans(rows=3000), np.random.default_rng(0)
    april = during(book, "2025-04")
    book["postcode"] = [f"P{code}" for code in random.integers(300, size=len(book))]
    book["merchant"] = [f"M{code}" for code in random.integers(300, size=len(book))]
    book.loc[april & (book.income > book.income.quantile(0.9)), "income"] *= 100
    site.frozen(book, features=["income", "postcode", "merchant"], language=language)
    frozen = Baseline.load("baselines/loans/v1.json").frozen.populations["(all)"].features
    for column, values in {"postcode": None, "merchant": [f"N{code}" for code in range(40)]}.items():
        rare = book[column][~book[column].map(frozen[column].bins.has_bin)]
        moved = rare.index[april[rare.index]]
        book.loc[moved, column] = random.choice(values or rare.unique()[:12], len(moved))
    site.load(book).run("2025-04")
    reasons = {
        feature: found["reason"]
        for (product, feature), found in site.verdicts("2025-04").items()
        if product == "(all)"
    }
    assert reasons == {
        "income": "out_of_range",
        "postcode": "all_categories",
        "merchant": "new_categories",
        "product": None,
    }
    share = (book.income[april] > frozen["income"].bins.bounds[1]).mean()
    told = {
        "en": [
            f"{share:.1%} of loans have income over",
            "rarer values of postcode",
            "merchant that the baseline never",
        ],
        "zh": [f"{share:.1%} 的贷款income高于"],
    }
    assert all(sentence in site.message("2025-04").text + site.page("2025-04") for sentence in told[language])
