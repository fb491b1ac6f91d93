"""The pages in a real browser."""

import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import yaml

from tests.support.pages import hidden_cells, printed
from tests.support.sites import drifted, loans

pytestmark = pytest.mark.xdist_group("browser")


@pytest.mark.parametrize(("language", "width"), [("en", 1280), ("en", 360), ("zh", 360)])
def test_pages_work_offline_without_script_and_fit_the_screen(site, browser, language, width):
    book = drifted(loans(), "2025-06").replace({"cash": "<script>alert(1)</script>"}).assign(flag=0)
    site.frozen(book, language=language, dimensions=["channel"]).ok("backfill", "2025-04", "2025-06")
    email = site.folder / "email.html"
    email.write_text(site.message("2025-06").html, "utf-8")
    index = site.month_folder("2025-06").parent / "index.html"

    page, requests, complaints = browser.new_page(viewport={"width": width, "height": 800}), [], []
    page.on("request", lambda request: requests.append(request.url))
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda complaint: complaints.append(complaint))

    def fits():
        return page.evaluate("!document.scripts.length && document.documentElement.scrollWidth <= innerWidth")

    for file in (email, index):
        page.goto(file.as_uri())
        assert fits()
    page.click("a >> text=2025-06")
    assert fits()
    targets = page.eval_on_selector_all("a", "links => links.map(it => it.getAttribute('href'))")
    assert len(targets) > 20 and all(
        page.locator(target).count() == 1 for target in set(targets) if target[0] == "#"
    )

    calm = page.locator("#overview td.stable a").first
    detail = page.locator(calm.get_attribute("href"))
    assert not detail.is_visible()
    calm.click()
    assert detail.locator("svg.trend").first.is_visible() and fits()

    assert not complaints
    assert requests == [
        path.as_uri() for path in (email, index, site.month_folder("2025-06") / "report.html")
    ]


LONG = "months_since_the_most_recent_delinquency_of_any_account"


@pytest.fixture
def wide_book(site):
    """25 products with long names, over 24 months."""
    random, months = np.random.default_rng(0), pd.period_range("2023-01", "2025-01", freq="M").astype(str)
    products = [f"instalment_loan_for_partner_number_{index:02}" for index in range(25)]
    book = pd.DataFrame({"day": np.repeat(months, 5000), "product": products * 5000})
    book[LONG] = random.normal(size=len(book)) + np.repeat(np.arange(25) / 20, 5000)
    book["income"] = random.normal(size=len(book))
    book.to_parquet("loans.parquet")
    site.configure(warehouse={"url": None, "table": None, "file": "loans.parquet"}, features=[LONG, "income"])
    site.configure(baseline={"start": "2023-01", "end": "2023-01"}).ok("freeze")
    site.measure(months[1:]).run("2025-01")
    return site


def test_long_names_and_many_products_lose_no_cell_on_a_phone_in_the_dark_or_on_paper(wide_book, browser):
    report = wide_book.month_folder("2025-01") / "report.html"
    for file in (report.parents[1] / "index.html", report):
        for scheme in ("light", "dark"):
            page = browser.new_page(viewport={"width": 375, "height": 667}, color_scheme=scheme)
            page.goto(file.as_uri())
            assert hidden_cells(page) == []
        sheets, cells = printed(page), Counter(page.locator(".grid td").all_text_contents())
        on_paper = re.sub(r"\s+", "", "".join(sheets))
        assert len(cells) > 3 and all(
            on_paper.count(re.sub(r"\s+", "", text)) >= times for text, times in cells.items()
        )
        assert hidden_cells(page, on_paper=True) == []
    assert page.locator("#overview td[class]").count() == len(wide_book.verdicts("2025-01"))
    assert page.locator("#heat tbody tr:first-child td").count() == 26 * 24
    assert "hTrue" not in page.content()


def test_a_table_that_runs_over_a_sheet_keeps_its_headings(site, browser):
    book = loans(last="2025-04", rows=400)
    extra = pd.DataFrame(np.random.default_rng(0).normal(size=(len(book), 200))).add_prefix("variable_")
    site.frozen(book.join(extra), features=list(extra)).run("2025-04")
    page = browser.new_page()
    page.goto((site.month_folder("2025-04") / "report.html").as_uri())
    page.evaluate("document.querySelectorAll('main > :not(#overview)').forEach(part => part.remove())")
    sheets = [sheet for sheet in printed(page) if "variable_" in sheet]
    assert len(sheets) > 1 and all("All loans" in sheet for sheet in sheets)


@pytest.mark.parametrize("with_outcomes", [False, True])
def test_a_real_books_first_screen_has_its_largest_shifts(site, shared, browser, with_outcomes):
    settings = yaml.safe_load(
        (shared / f"cases/lendingclub{'-outcomes' * with_outcomes}.yaml").read_text("utf-8")
    )
    file = str(shared / "data/lendingclub.csv.gz")
    site.settings = settings | {
        "warehouse": {"file": file, "date_column": "issue_d", "product_column": "purpose"}
    }
    site.configure().ok("freeze")
    site.ok("backfill", "2011-10", "2011-11")
    site.run("2011-12")
    (email := site.folder / "email.html").write_text(site.message("2011-12").html, "utf-8")
    page = browser.new_page(viewport={"width": 375, "height": 667})
    for file in (email, site.month_folder("2011-12") / "report.html"):
        page.goto(file.as_uri())
        for title in ("revol_util moved up", "int_rate moved up"):
            box = page.get_by_text(title, exact=True).bounding_box()
            assert box["y"] + box["height"] < 667
