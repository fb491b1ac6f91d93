"""Headers, delimiters and dates that can be guessed wrong, and what `init` makes of a file."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from tests.support.installs import DATA
from tests.support.sites import loans

CASES = DATA / "inputs"
NAMES = "loan_id,booked,channel,purpose,state,fico"


def proposed(site, file, *options):
    outcome = site.ok("init", file, *options)
    site.ok("freeze")
    return yaml.safe_load(site.config.read_text("utf-8")), outcome.err


def rows_counted(site, file, *options):
    return {
        found["feature"]: found["rows"]
        for found in json.loads(site.ok("compare", file, file, "--format", "json", *options).out)
    }


SIXTY = dict.fromkeys(["channel", "purpose", "state", "fico"], 60)


@pytest.mark.parametrize(
    "file",
    [
        "first-loan-taken-as-header/trailing-comma.csv",
        "first-loan-taken-as-header/r-write-table.csv",
        "refusals-naming-the-wrong-cause/ssms.csv",
        "refusals-naming-the-wrong-cause/caret.txt",
    ],
)
def test_every_loan_is_read_under_the_real_header(site, file):
    assert rows_counted(site, CASES / file) == SIXTY
    assert proposed(site, CASES / file)[0]["warehouse"]["date_column"] == "booked"


@pytest.mark.parametrize(
    "file",
    ["first-loan-taken-as-header/no-header.txt", "refusals-naming-the-wrong-cause/agency-no-header.txt"],
)
def test_a_file_without_a_header_is_refused_as_that_and_quotes_no_loan(site, file):
    error = site.fails(2, "init", CASES / file)
    assert "has no header" in error and "0000" not in error


def test_names_can_be_given_for_a_file_without_a_header(site):
    file = CASES / "first-loan-taken-as-header/no-header.txt"
    assert rows_counted(site, file, "--column-names", NAMES) == SIXTY
    assert "rows of 6 fields, but `column_names` lists 2" in site.fails(
        2, "init", file, "--column-names", "a,b"
    )
    assert proposed(site, file, "--column-names", NAMES)[0]["features"] == list(SIXTY)


def test_any_guess_can_be_overridden(site):
    text = (CASES / "refusals-naming-the-wrong-cause/caret.txt").read_text()
    Path("a.txt").write_text("a~b~c~d~e~f\n\n" + text.replace("^", "~"))
    assert "only one column" in site.fails(2, "init", "a.txt")
    assert rows_counted(site, "a.txt", "--delimiter", "~", "--header-row", "3") == SIXTY
    pd.read_csv("a.txt", sep="~", header=None).to_excel(
        "a.xlsx", header=False, index=False, startrow=1, startcol=2
    )
    assert rows_counted(site, "a.xlsx", "--header-row", "3") == SIXTY


def test_blank_fields_past_the_header_are_harmless_and_others_are_refused_by_line(site):
    lines = (CASES / "refusals-naming-the-wrong-cause/caret.txt").read_text().replace("^", ",").splitlines()
    for index, end in ((0, ","), (7, ",,"), (60, ",")):
        Path("a.csv").write_text("\n".join([*lines[:index], lines[index] + end, *lines[index + 1 :]]))
        assert rows_counted(site, "a.csv") == SIXTY
    for end in ("", ","):
        rows = [line + end for line in lines[1:]]
        Path("a.csv").write_text(
            "\n".join([lines[0], "", *rows[:9], lines[10].replace("L0", "Li, Wei"), *rows[10:]])
        )
        error = site.fails(2, "compare", "a.csv", "a.csv")
        assert "line 12 has 7 fields, but the header has 6" in error and "Wei" not in error


@pytest.mark.parametrize("pattern", ["%m/%d/%y", "%m/%d/%Y"])
def test_years_of_two_and_four_digits_in_one_column(site, pattern):
    site.ok("init", CASES / "mixed-year-widths-loop/loans.csv", "--date-format", pattern)
    site.ok("freeze")
    site.ok("backfill", "2025-01", "2025-02")
    assert sum(state["rows"] or 0 for state in site.states().values()) == len(
        pd.read_csv(CASES / "mixed-year-widths-loop/loans.csv")
    )


def test_a_month_and_year_in_one_number_is_offered_its_pattern(site):
    file = CASES / "refusals-naming-the-wrong-cause/myyyy.csv"
    assert '"%m%Y"' in site.fails(2, "init", file)
    assert proposed(site, file, "--date-format", "%m%Y")[0]["baseline"]["start"] == "2025-01"


def test_a_sas_data_set_gives_the_results_of_the_same_rows(site):
    site.frozen(loans(last="2025-04", rows=100)).run("2025-04")
    right = site.results("--bins")
    warehouse = {"url": None, "table": None, "file": str(DATA / "loans.sas7bdat"), "date_format": "sas"}
    site.configure(name="sas", warehouse=warehouse).ok("freeze")
    site.run("2025-04")
    assert site.results("--bins") == right
    Path("cut.sas7bdat").write_bytes((DATA / "loans.sas7bdat").read_bytes()[:-5000])
    assert "cut off" in site.configure(name="cut", warehouse={"file": "cut.sas7bdat"}).fails(2, "freeze")


def test_numbers_that_identify_are_never_features_whatever_they_are_called(site):
    config, _ = proposed(site, CASES / "init-keeps-ids-and-personal-numbers/loans.csv")
    assert config["features"] == ["income"] and config["warehouse"]["id_column"] in ("loanid", "LoanNr")


def test_large_amounts_are_features(site):
    book, random = loans(), np.random.default_rng(0)
    amounts = {
        "dong": (random.lognormal(21, 1, len(book)) // 1000 * 1000),
        "rupiah": random.lognormal(16, 0.8, len(book)) // 1,
    }
    book[["day"]].assign(**amounts).astype(dict.fromkeys(amounts, int)).to_csv("a.csv", index=False)
    assert proposed(site, "a.csv")[0]["features"] == list(amounts)


def test_outcomes_are_listed_for_the_user_to_confirm(site):
    config, notes = proposed(site, CASES / "init-poor-proposals/outcomes.csv")
    assert config["features"] == ["income", "prod_rate", "历史是否逾期", "ever_charged_off", "target_ltv"]
    assert "outcomes: MIS_Status, ChgOffPrinGr, bad_ind, good_bad, fpd30" in notes and "Confirm" in notes
    assert "product_column" not in config["warehouse"]


def test_the_date_column_is_the_complete_one(site):
    assert proposed(site, CASES / "init-poor-proposals/dates.csv")[0]["warehouse"]["date_column"] == "created"


def test_the_window_has_enough_rows_or_says_that_it_has_few(site):
    config, notes = proposed(site, CASES / "init-poor-proposals/thin-start.csv")
    booked = pd.read_csv(CASES / "init-poor-proposals/thin-start.csv").booked.str[:7]
    rows = booked.between(config["baseline"]["start"], config["baseline"]["end"]).sum()
    assert rows >= 100 and f"only {rows} rows" in notes


def test_a_column_that_is_null_throughout_the_window_is_left_out(site):
    book = loans()
    site.load(book.assign(ratio=book.ratio.mask(book.day < "2025-04")))
    config, notes = proposed(site, "warehouse.db")
    assert config["features"] == ["income", "channel"] and "empty in the baseline's months: ratio" in notes
