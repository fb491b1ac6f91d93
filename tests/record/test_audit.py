"""A year in which things change, and what can be told of it afterwards."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support.sites import drifted, during, loans, scored_loans, today
from tests.support.tables import assert_tables_equal_results

ACCEPTED = {
    "feature": "income",
    "product": "cash",
    "owner": "Pricing",
    "reason": "New floor",
    "until": "2025-12",
    "psi": 3,
}


def details(events, kind):
    return [event["detail"] for event in events if event["kind"] == kind]


def acknowledged_months(site):
    return [
        record["month"]
        for record in site.results("--product", "cash", "--feature", "income")
        if record["acknowledged"]
    ]


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_year_can_be_told_and_a_backfill_changes_none_of_it(site, mailbox, engine, request):
    book = drifted(scored_loans("2024-10", "2025-12", 1500), "2025-03", by=1.25)
    book = drifted(book, "2025-04", "2025-05", "2025-06")
    history = {"url": request.getfixturevalue("postgres_url")} if engine == "postgresql" else None
    site.load(book).configure(
        history=history, email=mailbox.settings(), baseline={"start": "2024-10", "end": "2024-12"}
    )
    site.configure(features={"income": {}, "score": {"score": True}}, outcomes={"bad": {"after_months": 1}})
    with today("2025-02-01"):
        site.ok("freeze")
    renewal = [
        "--new-version",
        "--effective",
        "2025-11",
        "--reason",
        "Model rebuilt",
        "--approved-by",
        "Model risk",
    ]
    changes = {
        "2025-05-01": lambda: site.configure(acknowledged=[ACCEPTED]),
        "2025-08-01": lambda: site.configure(thresholds={"warning": 0.24}),
        "2025-09-02": lambda: site.load(drifted(book, "2025-08", product="card")),
        "2025-10-01": lambda: site.configure(baseline={"start": "2025-07", "end": "2025-07"}).ok(
            "freeze", *renewal
        ),
    }
    for day in sorted({*changes, *(f"2025-{month:02}-01" for month in range(2, 13)), "2026-01-01"}):
        with today(day):
            changes.get(day, list)()
            site.ok("run")
            assert_tables_equal_results(site)

    announced = [
        mail.subject[:13] for mail in mailbox.received if "Model rebuilt. Approved by Model risk" in mail.text
    ]
    assert announced == ["loans 2025-09", "loans 2025-11"]
    [mail] = [mail for mail in mailbox.received if mail.subject.startswith("loans 2025-03")]
    year, march = site.audit(), site.audit("--start", "2025-03", "--end", "2025-03")
    assert {event["month"] for event in march} == {"2025-03"} and not details(march, "acknowledgement")
    [message] = details(march, "message")
    assert "was sent to risk@example.com" in message and mail.subject in message
    life = [detail.partition(": ")[2] for detail in details(march, "alert") if "income in cash" in detail]
    assert [step.split()[0] for step in life] == ["opened", "escalated", "acknowledged", "closed"]
    assert "Pricing" in life[2] and "New floor" in life[2]
    assert "warning from 0.1 to 0.24" in details(year, "thresholds")[1]
    assert "Approved by: Model risk" in details(year, "baseline")[1]
    assert sum("A correction for 2025-08" in detail for detail in details(year, "message")) == 1

    shutil.rmtree("reports")
    site.configure(acknowledged=None).ok("backfill", "2025-01", "2025-12", "--force")
    assert site.verdicts("2025-03")["cash", "income"]["status"] == "stable"
    assert (
        site.audit()[: len(year)] == year
        and "supersedes" in details(site.audit("--end", "2025-03"), "measurement")[-1]
    )
    assert acknowledged_months(site) == ["2025-04", "2025-05", "2025-06"]
    assert_tables_equal_results(site)
    site.ok("audit", "--start", "2025-03", "--end", "2025-03", "--messages", "march", "-o", "march.xlsx")
    [copy] = Path("march").glob("*.eml")
    assert copy.read_bytes() == mail.raw and copy.name in message
    assert copy.with_suffix(".html").read_text("utf-8").splitlines() == mail.attachment.splitlines()
    assert message in [row[3].value for row in openpyxl.load_workbook("march.xlsx")["Audit"]]


@pytest.mark.parametrize(
    ("given", "command", "months"),
    [
        ({}, ["backfill", "2025-04", "2025-07"], ["2025-06", "2025-07"]),
        ({}, ["run", "--month", "2025-04"], []),
        ({}, ["run", "--month", "2025-07"], ["2025-07"]),
        ({"from": "2025-05"}, ["run", "--month", "2025-06"], ["2025-05", "2025-06"]),
    ],
)
def test_an_acknowledgement_changes_no_earlier_month(site, given, command, months):
    book = drifted(loans(last="2025-07"), "2025-04", "2025-05", "2025-06", "2025-07")
    site.frozen(book).ok("backfill", "2025-04", "2025-06")
    site.configure(acknowledged=ACCEPTED | given).ok(*command)
    assert acknowledged_months(site) == months and "Pricing" not in site.page("2025-04")
    assert_tables_equal_results(site)


def test_the_console_agrees_with_the_email_on_what_is_acknowledged(site):
    printed = site.frozen(drifted(loans(), "2025-04"), acknowledged=ACCEPTED).run("2025-04").out
    assert "1 critical, 0 warning; 1 acknowledged" in site.message("2025-04").subject
    assert "critical, acknowledged" in printed and "1 critical, 1 acknowledged" in printed
    assert [site.states()["2025-04"][name] for name in ("critical", "acknowledged")] == [1, 1]


def test_results_can_be_filtered_and_a_misspelt_name_is_no_empty_answer(site):
    book = drifted(loans(), "2025-05", "2025-06")
    book.loc[during(book, "2025-06") & (book.index % 50 == 0), "income"] = None
    site.frozen(book).ok("backfill", "2025-04", "2025-06")
    [record] = site.results("--start", "2025-06", "--product", "CASH", "--status", "critical")
    assert (record["monitor"], record["feature"], record["since"]) == ("loans", "income", "2025-05")
    assert record["missing_share"] == book.income[during(book, "2025-06", product="cash")].isna().mean()
    assert {
        (line["month"], line["feature"])
        for line in site.results("--bins", "--end", "2025-04", "--feature", "ratio")
    } == {("2025-04", "ratio")}
    assert "Did you mean 'critical'" in site.fails(2, "results", "--status", "critcal")
    assert "Did you mean 'cash'" in site.fails(2, "results", "--product", "csh")
    assert "Swap" in site.fails(2, "results", "--start", "2025-06", "--end", "2025-04")


def test_no_suggested_level_is_one_that_quiet_baseline_months_reach(site):
    book = drifted(loans(last="2025-08", rows=6000), "2025-02", by=1.23)
    site.frozen(book).ok("backfill", "2025-04", "2025-08")
    cash = next(line for line in site.ok("thresholds", "suggest").out.splitlines() if line.startswith("cash"))
    site.ok("backfill", "2025-01", "2025-03")
    reached = max(record["psi"] for record in site.results("--end", "2025-03", "--product", "cash"))
    assert 0.05 < reached < float(cash.split()[6]) <= reached + 0.01


def test_an_edited_acknowledgement_is_not_backdated(site):
    first = ACCEPTED | {"from": "2025-04", "psi": 0.3}
    site.frozen(drifted(loans(), "2025-04", "2025-05", "2025-06"), acknowledged=first).ok(
        "backfill", "2025-04", "2025-05"
    )
    site.configure(acknowledged={"psi": 3}).run("2025-06")
    assert acknowledged_months(site) == ["2025-06"]


def test_an_alert_stays_one_when_earlier_months_are_filled_in(site):
    site.frozen(drifted(loans(last="2025-08"), "2025-04", "2025-05", "2025-06", "2025-07")).run("2025-06")
    site.ok("backfill", "2025-04", "2025-05")
    site.ok("backfill", "2025-07", "2025-08")
    july = [
        detail
        for detail in details(site.audit("--start", "2025-07", "--end", "2025-07"), "alert")
        if "in cash" in detail
    ]
    assert [detail.count("closed") for detail in july] == [0, 0, 1] and july[-1].endswith(
        "open since 2025-04."
    )


def test_a_renewal_reaches_the_first_message_and_only_those_whom_it_concerns(site, mailbox):
    routes = [{"to": "cards@example.com", "products": ["card"]}]
    site.frozen(email=mailbox.settings(routes=routes)).run("2025-04", "--no-email")
    site.ok(
        "freeze", "--new-version", "--effective", "2025-05", "--product", "cash", "--reason", "Partner fraud"
    )
    site.run_on("2025-06-01", "--no-email")
    site.run_on("2025-07-01")
    assert "Partner fraud" in mailbox.to("risk@example.com")[0].text
    assert "Partner fraud" not in mailbox.to("cards@example.com")[0].everything
