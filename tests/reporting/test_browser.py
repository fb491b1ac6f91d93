"""The pages in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.sites import drifted, loans

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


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
    page.click("text=2025-06")
    assert fits()
    targets = page.eval_on_selector_all("a", "links => links.map(it => it.getAttribute('href'))")
    assert len(targets) > 20 and all(page.locator(target).count() == 1 for target in set(targets))

    calm = page.locator("#overview td.stable a").first
    detail = page.locator(calm.get_attribute("href"))
    assert not detail.is_visible()
    calm.click()
    assert detail.locator("svg.trend").is_visible() and fits()

    assert not complaints
    assert requests == [
        path.as_uri() for path in (email, index, site.month_folder("2025-06") / "report.html")
    ]
