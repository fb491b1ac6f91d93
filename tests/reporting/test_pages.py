"""Links between pages, names and labels, charts, Chinese, and the page of two files."""

import html
import re
import shutil
from itertools import pairwise

import pytest

from psi_tasks.reporting.charts.trend import trend
from tests.support.sites import drifted, during, loans


def links(page):
    return set(re.findall(r'<a href="([^"]+)"', page))


def words(page):
    return html.unescape(re.sub(r"(?s)<(style|title).*?</\1>|<!--.*?-->|<[^>]+>", " ", page))


def test_every_page_links_to_its_neighbours_and_every_link_leads_somewhere(site):
    site.frozen(drifted(loans(last="2025-08"), "2025-07")).measure(["2025-05"])
    for month in ("2025-04", "2025-07", "2025-06"):
        site.run(month)
    shutil.rmtree(site.month_folder("2025-07"))
    site.run("2025-08")
    folder = site.month_folder("2025-04").parent
    for file in folder.rglob("*.html"):
        page = file.read_text("utf-8")
        for link in links(page):
            assert (
                re.search(rf'id="?{link[1:]}\b', page) if link[0] == "#" else (file.parent / link).is_file()
            )
    assert {"../index.html", "../2025-04/report.html", "../2025-08/report.html"} <= links(
        site.page("2025-06")
    )
    assert all(link[0] == "#" for link in links(site.message("2025-06").attachment))


def test_the_index_has_every_product_with_labels_and_acknowledgements(site):
    book = drifted(loans(), "2025-05").replace({"card": "60"})
    accepted = {
        "feature": "income",
        "product": "cash",
        "owner": "Pricing",
        "reason": "New floor",
        "until": "2025-09",
        "psi": 3,
    }
    site.frozen(book, products={"cash": {"label": "Cash loans"}}, acknowledged=accepted).ok(
        "backfill", "2025-04", "2025-05"
    )
    index = words((site.month_folder("2025-05").parent / "index.html").read_text("utf-8"))
    for text in (
        "Product 60",
        "income in Cash loans",
        "Pricing, until 2025-09",
        "1 acknowledged",
        "1 critical",
    ):
        assert text in index
    assert "Product 60" in site.message("2025-05").html
    assert re.search(r"<summary><b>income</b>.*\n<small>Cash loans", site.page("2025-05"))


def test_the_email_draws_its_charts_with_cells_and_pads_only_cells(site):
    site.frozen(drifted(loans(), "2025-06")).ok("backfill", "2025-04", "2025-06")
    page = site.message("2025-06").html
    assert "PSI by month, 2025-04 to 2025-06" in page and "<!--[if mso]>" in page
    heights = [int(height) for height in re.findall(r'<td [^>]*height="(\d+)"', page)]
    assert len(heights) == 3 and heights[2] > 3 * max(heights[:2])
    assert set(re.findall(r"<(\w+) [^>]*padding:", page)) == {"td"}
    assert "Shares in the baseline, and month by month" in site.page("2025-06")


def test_an_old_spike_leaves_the_thresholds_apart(site):
    site.frozen(drifted(loans(), "2025-04", by=100)).ok("backfill", "2025-04", "2025-06")
    finding = site.finding("2025-06", "cash", "income")
    chart = trend(finding.verdict, finding.months)
    heights = [96, *(height for _, height, _ in chart.levels)]
    assert [text for *_, text in chart.levels][:2] == ["0.10", "0.25"]
    assert all(lower - upper >= 20 for lower, upper in pairwise(heights))
    assert {month for _, month in chart.axis.labels} == {"2025-04", "2025-05", "2025-06"}


def english(text):
    """Words that are no name of the user's, of a setting or of a command."""
    known = (
        "psi psi-monitor loans warehouse db utc card cash day income ratio channel app branch partner product"
    )
    found = re.findall(r"(?<![\w/.-])[a-z][a-z-]+(?![\w/.])", text.lower(), re.ASCII)
    return set(found) - set(known.split())


def test_chinese_pages_hold_no_english(site):
    book = drifted(loans(), "2025-05")
    book.loc[during(book, "2025-05") & (book.index % 5 == 0), ["ratio", "channel"]] = None, "新渠道"
    site.frozen(book, language="zh").ok("backfill", "2025-04", "2025-05")
    index = (site.month_folder("2025-05").parent / "index.html").read_text("utf-8")
    message = site.message("2025-05")
    assert "（缺失）" in site.page("2025-05") and "（其他）" in site.page("2025-05")
    assert english(words(site.page("2025-05") + message.html + index) + message.text) <= {"explain"}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"warehouse": {"table": "gone"}}, "gone"),
        ({"warehouse": {"date_column": "booked"}}, "booked"),
        ({"warehouse": {"url": "sqlite:///gone.db"}}, "gone.db"),
        ({"warehouse": {"url": "${NOT_SET_ANYWHERE}"}}, "NOT_SET_ANYWHERE"),
        ({"warehouse": {"product_column": "loan_id"}}, None),
        ({"baseline": {"directory": "elsewhere"}}, "elsewhere"),
        ({"grace_day": 3}, "grace_day"),
        ({"grace_days": "many"}, "grace_days"),
    ],
)
def test_a_failure_is_told_in_chinese(site, mailbox, change, name):
    site.frozen(language="zh", email=mailbox.settings()).configure(**change).run_on("2025-05-01")
    [notice] = mailbox.received
    assert (name or "") in notice.text
    assert english(notice.text) <= {name, "table", "url", "check", "freeze"}


def test_the_page_of_two_files_speaks_of_two_files(site):
    book = drifted(loans(), "2025-04", product=None)
    for folder, month in (("old", "2025-01"), ("new", "2025-04")):
        (site.folder / folder).mkdir()
        book[during(book, month)][["income", "ratio"]].to_csv(f"{folder}/data.csv", index=False)
    site.ok("compare", "old/data.csv", "new/data.csv", "--html", "page.html")
    page = words((site.folder / "page.html").read_text("utf-8"))
    assert "new/data.csv against old/data.csv" in page and "income moved up" in page
    assert not re.findall("(?i)month|product|version|frozen|loan", page)
