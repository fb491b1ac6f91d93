"""A month that was badly loaded is never green, and a sound one is."""

import numpy as np
import pandas as pd
import pytest

from psi_tasks.months import Month
from tests.support.sites import during, loans

FIRST = Month("2025-01")


def book_of(sizes):
    """A month for each size, from January 2025."""
    months = [FIRST.shift(index) for index in range(len(sizes))]
    return pd.concat(
        [
            loans(month, month, size, seed)
            for seed, (month, size) in enumerate(zip(months, sizes, strict=True))
        ],
        ignore_index=True,
    )


def problems_by_month(site, book, **changes):
    """Of each month after the baseline's three."""
    last = book.day.max()[:7]
    site.frozen(book, **changes).ok("backfill", "2025-04", last)
    states = site.states()
    return [states[month]["problems"] for month in Month("2025-04").through(Month(last))]


@pytest.mark.parametrize("share", [0.35, 0.53])
def test_a_first_run_learns_the_usual_volume_from_the_source(site, share):
    site.frozen(book_of([600] * 3 + [700, 850, 1000, 1200] + [1400] * 6 + [round(1400 * share)])).run(
        "2026-02"
    )
    assert site.problems("2026-02") == {"low_volume"}


def test_half_loaded_months_set_no_norm(site):
    found = problems_by_month(site, book_of([1200] * 4 + [600] * 3 + [1200] * 2))
    assert found == ["", *["low_volume"] * 3, "", ""]


def test_a_level_that_holds_becomes_the_norm_and_the_report_says_so(site):
    found = problems_by_month(site, book_of([1200] * 3 + [500] * 5 + [1200]))
    assert found == [*["low_volume"] * 3, "", "", ""]
    assert [
        "now taken as usual" in site.message(month).text for month in ("2025-06", "2025-07", "2025-08")
    ] == [False, True, False]


@pytest.mark.parametrize(
    "sizes",
    [
        [round(400 * 1.35**index) for index in range(10)],
        [round(4000 * 0.8**index) for index in range(10)],
        [1200] * 5 + [900, 900, 1200, 1200],
        [1500] * 3 + [1000, 950, 800, 750, 750, 1500],
        [800] * 3 + [1250, 1400, 1450, 1450, 800],
    ],
    ids=["growth", "run-off", "a seasonal dip", "a dip and its return", "a campaign and its end"],
)
def test_a_sound_book_has_no_problem(site, sizes):
    assert set(problems_by_month(site, book_of(sizes))) == {""}


@pytest.mark.parametrize(("factor", "problem"), [(0.5, "low_volume"), (2, "high_volume")])
def test_growth_hides_no_bad_load(site, factor, problem):
    sizes = [round(500 * 1.12**index) for index in range(12)]
    assert problems_by_month(site, book_of([*sizes[:-1], round(sizes[-1] * factor)]))[-2:] == ["", problem]


def on_days(book, wanted):
    """The same loans, each moved to one of the wanted days of its month."""
    random, days = np.random.default_rng(0), book.day.copy()
    for month, rows in book.groupby(book.day.str[:7]):
        dates = pd.date_range(month, Month(month).last_day)
        days[rows.index] = random.choice(dates[wanted(dates)].strftime("%Y-%m-%d"), len(rows))
    return book.assign(day=days)


@pytest.mark.parametrize(
    "wanted",
    [
        lambda days: days.day_of_week < 5,
        lambda days: days.day_of_week == 0,
        lambda days: days.day <= 22,
        lambda days: days.day == 1,
        lambda days: days.is_month_end | (days.day == 15),
    ],
    ids=["weekdays", "Mondays", "never late in the month", "dated by month", "twice a month"],
)
def test_days_of_business_are_learned(site, wanted):
    assert set(problems_by_month(site, on_days(book_of([1000] * 15), wanted))) == {""}


def without_days(book, first, last, product=None):
    return book[~(book.day.between(first, last) & (book["product"] == product if product else True))]


@pytest.mark.parametrize("source", ["table", "file"])
def test_missing_days_are_a_gap_unless_the_lender_was_closed(site, source):
    book = without_days(book_of([1500] * 5), "2025-05-01", "2025-05-11")
    book.to_csv("loans.csv", index=False)
    warehouse = {"url": None, "table": None, "file": "loans.csv"} if source == "file" else {}
    site.frozen(book, warehouse=warehouse).run("2025-05")
    assert site.problems("2025-05") == {"gap"}
    assert "closed: [2025-05-01..2025-05-11]" in site.message("2025-05").text
    site.configure(closed=["2025-05-01..2025-05-11"]).run("2025-05")
    assert site.message("2025-05").subject.endswith("all stable")


def test_one_row_at_the_months_end_hides_no_stopped_load(site):
    book = book_of([1500] * 5)
    last = book[book.day == "2025-05-31"][:1]
    assert problems_by_month(site, pd.concat([without_days(book, "2025-05-21", "2025-05-31"), last])) == [
        "",
        "stops_early",
    ]


def test_a_gap_in_one_product_is_that_products_problem(site):
    site.frozen(without_days(book_of([2000] * 5), "2025-05-10", "2025-05-18", "cash")).run("2025-05")
    found = {product: verdict["data_problem"] for (product, _), verdict in site.verdicts("2025-05").items()}
    assert found == {"(all)": None, "card": None, "cash": "gap"}


def test_a_product_of_a_few_loans_may_have_none(site):
    book = loans()
    book.loc[book.index[book.day < "2025-04"][::150], "product"] = "yacht"
    site.frozen(book).run("2025-04")
    assert (
        site.problems("2025-04") == set()
        and site.verdicts("2025-04")["yacht", "income"]["status"] == "no_data"
    )


def test_a_copy_of_last_month_is_stale_even_on_a_first_run(site):
    book = loans(last="2025-04")
    april = book[during(book, "2025-04")]
    copies = [april.assign(day=april.day.str.replace("-04-", month)) for month in ("-05-", "-06-")]
    site.frozen(pd.concat([book, *copies])).run("2025-06")
    assert site.problems("2025-06") == {"stale_copy"}
    site.ok("backfill", "2025-04", "2025-05")
    assert [site.problems(month) for month in ("2025-04", "2025-05")] == [set(), {"stale_copy"}]


def daily_snapshots(last="2025-05"):
    """The last five days of each month."""
    book = loans(last=last)
    ends = pd.to_datetime(book.day) + pd.offsets.MonthEnd(0)
    days = [(ends - pd.Timedelta(days=back)).dt.strftime("%Y-%m-%d") for back in range(5)]
    return pd.concat([book.assign(day=day) for day in days], ignore_index=True)


@pytest.fixture(params=["table", "file"])
def may_of(request, site):
    def measure(book):
        book.to_csv("loans.csv", index=False)
        file = {"url": None, "table": None, "file": "loans.csv"} if request.param == "file" else {}
        site.frozen(book, warehouse={"snapshot": "last", "id_column": "loan_id", **file}).run("2025-05")
        whole = site.verdicts("2025-05")["(all)", "income"]
        return whole["baseline_rows"], whole["rows"], site.problems("2025-05")

    return measure


def test_a_half_loaded_last_snapshot_is_a_problem_and_the_one_before_is_counted(may_of):
    book = daily_snapshots()
    assert may_of(book.drop(book.index[book.day == "2025-05-31"][:228])) == (1800, 600, {"partial_snapshot"})


def test_a_misdated_row_is_no_snapshot(may_of):
    book = daily_snapshots()
    book = book[~book.day.isin(["2025-03-31", "2025-05-31"]) | book.loan_id.isin(["L0-001200", "L0-002400"])]
    assert may_of(book) == (1800, 600, set())


def test_a_product_whose_snapshot_is_a_day_earlier_is_counted(may_of):
    book = daily_snapshots()
    assert may_of(book[~(pd.to_datetime(book.day).dt.is_month_end & (book["product"] == "cash"))]) == (
        1800,
        600,
        set(),
    )


def test_a_months_only_snapshot_must_be_nearly_whole(may_of):
    book = daily_snapshots()
    book = book[pd.to_datetime(book.day).dt.is_month_end]
    assert may_of(book.drop(book.index[book.day == "2025-05-31"][:228])) == (1800, 372, {"low_volume"})


@pytest.mark.parametrize("command", ["check", "freeze"])
def test_snapshots_that_are_not_declared_are_asked_about(site, command):
    site.load(daily_snapshots()).configure()
    assert "`warehouse.snapshot: last`" in site.fails(2, command)
    site.configure(warehouse={"snapshot": "all"}).ok(command)


def test_an_undated_row_is_one_months_problem(site):
    book = loans()
    book.loc[0, "day"] = None
    site.frozen(book).ok("backfill", "2025-04", "2025-06")
    assert [site.problems(month) for month in ("2025-04", "2025-05", "2025-06")] == [
        set(),
        set(),
        {"undated"},
    ]
    site.ok("thresholds", "suggest")


def test_a_month_with_a_broken_column_is_not_pooled_until_it_is_mended(site):
    book = loans(rows=900)
    broken = book.assign(ratio=book.ratio.mask(during(book, "2025-04")))
    site.frozen(broken, products={"cash": {"window_months": 3}}).ok("backfill", "2025-04", "2025-06")
    june = site.verdicts("2025-06")["cash", "ratio"]
    assert (june["status"], june["rows"]) == (
        "stable",
        during(book, "2025-05", "2025-06", product="cash").sum(),
    )
    site.load(book).run("2025-04")
    assert (
        site.verdicts("2025-06")["cash", "ratio"]["rows"]
        == during(book, "2025-04", "2025-05", "2025-06", product="cash").sum()
    )


def test_a_column_that_was_always_null_is_neither_stable_nor_a_problem(site):
    site.frozen(loans().assign(ratio=None)).run("2025-04")
    assert site.problems("2025-04") == set()
    assert site.verdicts("2025-04")["cash", "ratio"]["status"] == "inconclusive"


def test_two_short_gaps_add_up(site):
    book = without_days(
        without_days(book_of([3000] * 4), "2025-04-01", "2025-04-05"), "2025-04-26", "2025-04-30"
    )
    assert problems_by_month(site, book) in (["gap"], ["stops_early"])


def test_a_trickle_of_rows_hides_no_stopped_load(site):
    book = book_of([3000] * 4)
    late = book[book.day > "2025-04-20"]
    assert problems_by_month(site, book.drop(late.index[25:])) == ["stops_early"]


@pytest.mark.parametrize(("day", "found"), [("30", (600, set())), ("31", (960, {"high_volume", "repeated"}))])
def test_a_snapshot_that_is_partly_loaded_twice_matters_only_if_it_is_the_last(may_of, day, found):
    book = daily_snapshots()
    assert may_of(pd.concat([book, book[book.day == f"2025-05-{day}"][:360]]))[1:] == found


def test_a_retirement_that_the_config_announces_is_no_half_load(site):
    book = book_of([1200] * 9)
    book = book[(book["product"] == "card") | (book.day < "2025-05-15")]
    assert set(problems_by_month(site, book, products={"cash": {"until": "2025-05"}})) == {""}


def test_the_manuals_example_of_a_load_that_dies(site, mailbox):
    book = loans(last="2025-04")
    site.frozen(book[book.day <= "2025-04-14"], email=mailbox.settings()).run_on("2025-05-01")
    assert site.problems("2025-04") == {"low_volume", "stops_early"}
    site.load(book).run_on("2025-05-04")
    assert site.states()["2025-04"]["state"] == "settled"
    assert ["correct" in mail.subject.lower() for mail in mailbox.received] == [False, True]


def test_a_retirement_excuses_no_half_load_of_the_other_products(site):
    book = book_of([1200] * 6 + [600])
    assert problems_by_month(site, book, products={"old": {"until": "2025-04"}})[-1] == "low_volume"
    assert "stable" not in {finding.status for finding in site.overview("2025-07").findings}


def test_a_shrinking_book_hides_no_double_load(site):
    sizes = [round(3000 * 0.92**index) for index in range(12)]
    assert problems_by_month(site, book_of([*sizes[:-1], 2 * sizes[-1]]))[-2:] == ["", "high_volume"]


def test_loans_may_repeat_where_every_row_is_to_count(site):
    site.frozen(daily_snapshots(), warehouse={"snapshot": "all", "id_column": "loan_id"}).run("2025-05")
    assert site.problems("2025-05") == set()


def test_missing_ids_in_a_file_are_no_repeated_loans(site):
    book = loans()
    book.assign(loan_id=book.loan_id.mask(book.index % 50 == 0, "NULL")).to_csv("loans.csv", index=False)
    site.frozen(warehouse={"url": None, "table": None, "file": "loans.csv", "id_column": "loan_id"}).run(
        "2025-05"
    )
    assert site.problems("2025-05") == set()


def test_a_month_whose_early_read_stands_fails_the_run(site, mailbox):
    book = loans(last="2025-04")
    site.frozen(book, email=mailbox.settings()).run_on("2025-04-30", "--month", "2025-04")
    ended = site.load(book[book.day < "2025-04-10"]).run_on("2025-05-01")
    assert ended.code == 1 and "--force" in ended.err
    assert ["--force" in mail.text for mail in mailbox.received] == [True]


def test_a_month_whose_early_read_stands_fails_the_run_that_catches_up_with_it(site, mailbox):
    book = loans()
    site.frozen(book, email=mailbox.settings()).run_on("2025-05-01")
    site.run_on("2025-05-30", "--month", "2025-05")
    site.load(book[~book.day.between("2025-05-10", "2025-05-31")])
    assert [site.run_on(day).code for day in ("2025-07-01", "2025-07-02")] == [1, 0]
    assert sum("2025-05 has ended" in mail.text for mail in mailbox.received) == 1


def book_by_product(**sizes):
    parts = [book_of(of_product).assign(product=name) for name, of_product in sizes.items()]
    return pd.concat(parts, ignore_index=True)


@pytest.mark.parametrize(
    ("card", "cash", "plans", "faults"),
    [
        (
            [800] * 4,
            [0] * 4 + [800, 300, 800, 800],
            {"card": {"until": "2025-04"}, "cash": {"from": "2025-05"}},
            {6: "low_volume"},
        ),
        ([300] * 5, [900] * 4 + [1800], {"cash": {"until": "2025-05"}}, {5: "high_volume"}),
        ([300] * 6 + [130] + [300] * 5, [900] * 5, {"cash": {"until": "2025-05"}}, {7: "low_volume"}),
    ],
    ids=["half of a new product", "a last month twice", "half a month after a retirement"],
)
def test_only_the_bad_load_is_flagged_beside_a_launch_or_retirement(site, card, cash, plans, faults):
    found = problems_by_month(site, book_by_product(card=card, cash=cash), products=plans)
    volumes = {
        number: kind
        for number, kinds in enumerate(found, start=4)
        for kind in kinds.split(", ")
        if "volume" in kind
    }
    assert volumes == faults
