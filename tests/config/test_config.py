"""The config as people type it."""

import pytest
from sqlalchemy import make_url

from psi_tasks import limits
from psi_tasks.config.load import load_config
from psi_tasks.errors import InputError
from tests.support.sites import loans

SECTIONS = {
    "name": "loans",
    "warehouse": "{file: loans.csv, date_column: day}",
    "baseline": "{start: 2025-01, end: 2025-03}",
    "features": "[income]",
}


@pytest.fixture
def typed(tmp_path):
    def load(more="", encoding="utf-8", **sections):
        lines = [f"{key}: {text}\n" for key, text in (SECTIONS | sections).items()]
        (tmp_path / "config.yaml").write_text("".join(lines) + more, encoding)
        return load_config(tmp_path / "config.yaml")

    return load


@pytest.mark.parametrize("month", ["2025-1", "2025-01-01", "202501", "'2025/01'", "2025年1月"])
def test_months(typed, month):
    assert typed(baseline=f"{{start: {month}, end: 2025-03}}").baseline.start == "2025-01"


@pytest.mark.parametrize("name", ["36", "01", "no", "信用卡"])
def test_a_product_gets_its_threshold_whatever_its_name(site, name):
    site.load(loans().replace({"cash": name, "card": "1"})).configure()
    with site.config.open("a", encoding="utf-8") as config:
        config.write(f"thresholds:\n  products:\n    {name}: {{warning: 0.05}}\n")
    site.ok("freeze")
    site.run("2025-04")
    assert {record["product"] for record in site.results() if record["warning"] == 0.05} == {name}


@pytest.mark.parametrize("to", ["a@x.com, b@x.com", "a@x.com; b@x.com", "[a@x.com, b@x.com]", "a@x.com"])
def test_addresses(typed, to):
    config = typed(f"email:\n  host: mail\n  from: psi@x.com\n  to: {to}\n")
    assert config.email.to == ["a@x.com", "b@x.com"][: to.count("@")]


@pytest.mark.parametrize("password", ["p@ss", "pa$$word", "$ecret@1", "a:b/c@d"])
@pytest.mark.parametrize("through", ["the file", "a variable", "a variable with the URL"])
def test_passwords(typed, monkeypatch, password, through):
    url = "postgresql://me:{}@host:5432/risk"
    monkeypatch.setenv("PASSWORD", password)
    monkeypatch.setenv("URL", url.format(password))
    text = {"the file": url.format(password), "a variable": url.format("${PASSWORD}")}.get(through, "${URL}")
    config = typed(warehouse=f"\n  url: {text}\n  table: t\n  date_column: day")
    parsed = make_url(config.warehouse.url.get_secret_value())
    assert (parsed.password, parsed.host, parsed.database) == (password, "host", "risk")
    assert password not in repr(config)


def test_paths_are_beside_the_file_and_a_byte_order_mark_is_harmless(typed, tmp_path):
    config = typed(encoding="utf-8-sig")
    assert (config.warehouse.file, config.baseline.directory) == (
        tmp_path / "loans.csv",
        tmp_path / "baselines",
    )


def test_every_mistake_is_listed_at_once_with_its_line(typed):
    with pytest.raises(InputError) as error:
        typed("psi: {min_row: 5}\nname: again\ntimezone: Asia/Shangai\nlanguage: ${NOT_SET_ANYWHERE}\n")
    assert [line.partition(", ")[2] for line in str(error.value).splitlines()] == [
        "line 5: psi.min_row: unknown key. Did you mean 'min_rows'?",
        "line 6: name: repeats the key on line 1. Keep one.",
        "line 7: timezone: should be a zone such as Asia/Shanghai. Did you mean 'Asia/Shanghai'?",
        "line 8: language: the environment variable NOT_SET_ANYWHERE is not set. Export it.",
    ]


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"baseline": "{start: 2025-03, end: 2025-01}"}, "Swap the two months"),
        ({"baseline": "{start: 2025-13, end: 2026-01}"}, "not a month"),
        ({"thresholds": "{warning: 0.3}"}, "lies above critical"),
        ({"thresholds": "{features: {incom: {warning: 0.2}}}"}, "Did you mean 'income'"),
        ({"features": "[income, Income]"}, "listed twice"),
        ({"features": "{income: {percentiles: [0.25, 0.5]}}"}, "write 25 for a quarter"),
        ({"schedule": "monthly"}, "cron expression"),
        ({"name": "../elsewhere"}, "names folders"),
        (
            {"email": '{host: mail, from: a@x.com, to: "b@x.com\\nBcc: c@x.com"}'},
            "should be an email address",
        ),
        ({"email": "\n\tpassword: hunter2"}, "line 6: this is not valid YAML"),
        ({"features": str([f"x{index}" for index in range(limits.FEATURES + 1)])}, "more than 2,000"),
        ({"binning": f"{{bins: {limits.BINS + 1}}}"}, "less than or equal to 100"),
        ({"baseline": "{start: 1950-01, end: 2025-01}"}, "more than 600 months"),
        ({"name": "x" * limits.CONFIG_BYTES}, "larger than 1,000,000 bytes"),
        ({"dimensions": "&self [*self]"}, "includes itself"),
    ],
    ids=lambda text: text if isinstance(text, str) else "",
)
def test_a_mistake_or_a_limit_is_named(typed, sections, message):
    with pytest.raises(InputError, match=message) as error:
        typed(**sections)
    assert "hunter2" not in str(error.value)


def test_too_many_products_are_refused(site):
    site.load(loans()).configure(warehouse={"product_column": "loan_id"})
    assert "more than 200 products" in site.fails(2, "freeze")
