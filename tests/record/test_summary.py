"""Five monitors on one page."""

import json
import re
from pathlib import Path

import openpyxl
import pytest

from tests.support.pages import hidden_cells, printed
from tests.support.sites import Site, drifted, during, scored_loans, today

NAMES = ["cards", "cash", "mortgages", "auto", "students"]
CONFIGS = [f"{name}/config.yaml" for name in NAMES]


@pytest.fixture
def five(site, mailbox):
    book, quarter = scored_loans(last="2025-09", rows=1500), ["2025-07", "2025-08", "2025-09"]
    accepted = {"feature": "income", "owner": "Pricing", "reason": "New floor", "until": "2025-12", "psi": 3}
    monitors = {
        "cards": (
            book,
            {"email": mailbox.settings(routes=[{"to": "card@example.com", "products": ["card"]}])},
        ),
        "cash": (drifted(book, *quarter), {"acknowledged": accepted}),
        "mortgages": (book.assign(score=book.score - 40 * during(book, "2025-08")), {}),
        "auto": (drifted(book, "2025-09", by=1.23), {"outcomes": None}),
        "students": (book, {}),
    }
    for name, (loans, changes) in monitors.items():
        (site.folder / name).mkdir()
        one = Site(site.folder / name).load(loans)
        one.configure(
            name=name,
            features={"income": {}, "score": {"score": True}},
            outcomes={"bad": {"after_months": 2}},
        )
        one.configure(**changes).ok("freeze", "-c", one.config)
        with today("2025-10-03"):
            one.ok("backfill", "2025-04", "2025-07" if name == "students" else "2025-09", "-c", one.config)
        (one.folder / "warehouse.db").unlink()
        one.configure(warehouse={"url": "${NOT_SET_ANYWHERE}"})
    return site


def summary(site, *options):
    return {
        line["monitor"]: line
        for line in json.loads(site.ok("summary", *CONFIGS, "--format", "json", *options).out)
    }


def test_a_quarter_has_each_monitors_worst_and_the_stopped_one_stands_out(five):
    found = summary(five, "--period", "2025-Q3")
    assert [line["status"] for line in found.values()] == [
        "stable",
        "critical",
        "critical",
        "warning",
        "missing",
    ]
    assert [name for name, line in found.items() if line["stopped"]] == ["students"]
    assert (found["students"]["missing_months"], found["students"]["last_month"]) == (
        "2025-08 2025-09",
        "2025-07",
    )
    assert [
        found["cash"][name]
        for name in ("open_alerts", "acknowledged_alerts", "oldest_alert_months", "owners")
    ] == [0, 2, 3, "Pricing"]
    assert found["cards"]["baseline_age_months"] == 6 and found["auto"]["gini"] is None
    assert 0.08 < found["cards"]["expected_bad_rate"] < 0.14 and 0.3 < found["cards"]["gini"] < 0.7
    assert found["cards"]["score_psi"] < 0.05 and found["cards"]["outcome_month"] == "2025-07"
    june = summary(five, "--period", "2025-06")
    assert {(line["status"], line["stopped"]) for line in june.values()} == {("stable", False)}

    five.ok("summary", *CONFIGS, "--period", "2025-q3", "-o", "summary.xlsx")
    assert openpyxl.load_workbook("summary.xlsx")["Summary"].max_row == 6
    assert "2026-Q4" in five.fails(2, "summary", *CONFIGS, "--period", "Q3")
    Path(CONFIGS[1]).write_text("name: [")
    outcome = five.attempt("summary", *CONFIGS, "--period", "2025-Q3")
    assert outcome.code == 1 and "could not be read" in outcome.err and "mortgages" in outcome.out
    assert "Nothing was sent" in five.fails(2, "summary", CONFIGS[1], CONFIGS[0], "--email")


@pytest.mark.xdist_group("browser")
def test_the_page_fits_one_sheet_links_to_each_report_and_can_be_mailed(five, browser, mailbox):
    five.ok("summary", *CONFIGS, "--period", "2025-Q3", "--html", "out/summary.html", "--email")
    page = browser.new_page(viewport={"width": 375, "height": 667})
    page.goto((five.folder / "out/summary.html").as_uri())
    targets = re.findall(r'<a href="([^"]+)"', page.content())
    assert len(targets) == 5 and all(Path("out", target).is_file() for target in targets)
    assert hidden_cells(page) == [] and hidden_cells(page, on_paper=True) == []
    [sheet] = printed(page)
    assert "students has stopped running" in sheet and all(name in sheet for name in [*NAMES, "Pricing"])
    [mail] = mailbox.received
    assert mail.to == ["risk@example.com"] and mail.subject.startswith(
        "5 monitors, 2025-Q3: 1 stopped, 2 critical"
    )
    assert "<a " not in mail.html + mail.attachment
