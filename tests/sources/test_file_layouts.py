"""Headers, delimiters and dates that can be guessed wrong, and what `init` makes of a file."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from tests.support.installs import DATA
from tests.support.sites import loans, of_any_monitor

CASES = DATA / "inputs"
NAMES = "loan_id,booked,channel,purpose,state,fico"
ROWS = len(loans())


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
    right = of_any_monitor(site.results("--bins"))
    warehouse = {"url": None, "table": None, "file": str(DATA / "loans.sas7bdat"), "date_format": "sas"}
    site.configure(name="sas", warehouse=warehouse).ok("freeze")
    site.run("2025-04")
    assert of_any_monitor(site.results("--bins")) == right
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


def proposed_with(site, book=None, **columns):
    book = loans()[["day", "ratio"]] if book is None else book
    book.assign(**columns).to_csv("a.csv", index=False)
    notes = site.ok("init", "a.csv").err
    return yaml.safe_load(site.config.read_text("utf-8")), notes


def test_long_whole_amounts_are_features_whatever_they_are_called(site):
    random = np.random.default_rng(0)
    amounts = {
        **{name: random.integers(10**6, 10**7, ROWS) for name in ("loan_balance", "du_no_goc", "unpaid")},
        **{name: random.lognormal(21, 0.5, ROWS).astype(int) for name in ("income", "thu_nhap")},
        "x1": random.lognormal(22, 0.3, ROWS).astype(int),
        "credit_limit": random.integers(10**9, 10**10, ROWS),
        "mobile_spend": random.lognormal(15, 0.5, ROWS).astype(int),
        "app_num": random.integers(0, 300, ROWS),
    }
    config, _ = proposed_with(site, **amounts)
    assert config["features"] == ["ratio", *amounts] and "id_column" not in config["warehouse"]


def test_shuffled_serial_numbers_are_identifiers(site):
    random = np.random.default_rng(0)
    serials = {
        **{name: random.choice(900_000, ROWS, replace=False) + 100_000 for name in ("appno", "loanid")},
        "custid": random.permutation(ROWS),
        "x1": random.permutation(ROWS) + 100_000,
        "x2": random.integers(70_000_000, 71_000_000, ROWS),
        "x3": random.integers(2 * 10**9, 10**10, ROWS),
        "payment_ref": random.integers(10**8, 10**9, ROWS),
        "salary_card": random.integers(4 * 10**14, 6 * 10**14, ROWS),
    }
    config, _ = proposed_with(site, **serials)
    assert config["features"] == ["ratio"] and config["warehouse"]["id_column"] == "loanid"


@pytest.mark.parametrize("name", ["loanid", "x1"])
def test_a_shuffled_loan_number_shows_that_loans_repeat(site, name):
    book = loans(last="2025-01")[["ratio"]]
    book[name] = np.random.default_rng(0).permutation(len(book)) + 100_000
    config, _ = proposed_with(site, pd.concat(book.assign(day=f"2025-0{month}-28") for month in range(1, 7)))
    assert (config["warehouse"]["id_column"], config["warehouse"]["snapshot"]) == (name, "last")


@pytest.mark.parametrize(
    ("numbers", "words", "product"),
    [
        (["product_count"], ["product"], "product"),
        ([], ["segment", "previous_product", "Product"], "Product"),
        (["product_count", "product_holdings", "产品数量"], [], None),
        (["product_count", "product_code"], ["segment"], "product_code"),
        (["产品数量"], ["产品名称"], "产品名称"),
        ([], ["product_family"], "product_family"),
    ],
)
def test_the_product_column_is_the_best_named_and_never_a_count(site, numbers, words, product):
    columns = dict.fromkeys(numbers, np.arange(ROWS) % 4) | dict.fromkeys(words, loans()["product"])
    config, _ = proposed_with(site, **columns)
    assert config["warehouse"].get("product_column") == product
    assert config["features"] == ["ratio", *(name for name in columns if name != product)]


def test_flags_of_bad_loans_are_outcomes_and_bureau_counts_are_features(site):
    flag, count = np.arange(ROWS) % 2, np.arange(ROWS) % 5
    names = [
        "ever_bad",
        "ever90_12m",
        "bad12",
        "isbad",
        "dpd90_flag",
        "SeriousDlqin2yrs",
        "逾期标志",
        "bad_loans",
    ]
    outcomes = dict.fromkeys(names, flag) | dict.fromkeys(["default_flag", "bad", "target"], count % 3)
    counts = ["num_bad_trades", "overdue_accounts", "num_chargeoffs", "逾期次数"]
    features = {
        **dict.fromkeys([*counts, "overdue_12m", "chargeoff_within_12_mths", "max_dpd"], count),
        **dict.fromkeys(["n_overdue", "bad_trades", "prior_bad12", "ever_married", "badge"], flag),
    }
    config, notes = proposed_with(site, **outcomes, **features)
    assert config["features"] == ["ratio", *features] and "Left out as outcomes: ever_bad" in notes


def table_under(*lines):
    width = lines[-1].count(",")
    rows = [
        f"2025-0{row % 6 + 1}-{row % 19 + 10}" + "".join(f",{row % 17 + place}" for place in range(width))
        for row in range(120)
    ]
    Path("a.csv").write_text("\n".join([*lines, *rows]))


@pytest.mark.parametrize(
    "lines",
    [
        ["Source:,Risk DW,Confidential", "date,income,age"],
        ["Loan book,Risk DW,Confidential", "Retail,Monthly,Final", "date,income,age"],
        ["date,income,30,60,90"],
        ["date,2023,2024"],
        ["Loan book,,", "date,2024,2023"],
        ["Source:,Risk DW,Confidential", "date,2023,2024"],
    ],
    ids=" / ".join,
)
def test_the_header_is_the_row_above_the_data(site, lines):
    table_under(*lines)
    names = lines[-1].split(",")[1:]
    assert list(map(str, proposed(site, "a.csv")[0]["features"])) == names
    pd.read_csv("a.csv", header=None).to_excel("a.xlsx", header=False, index=False)
    assert rows_counted(site, "a.xlsx") == dict.fromkeys(names, 120)


@pytest.mark.parametrize("line", ["pending,30,500", "pending,unknown,unknown", "In dollars,,"])
def test_words_beneath_the_header_do_not_replace_it(site, line):
    table_under("date,income,age", line)
    assert proposed(site, "a.csv")[0]["features"] == ["income", "age"]


@pytest.mark.parametrize("line", ["2025-01-15,30,60", "pending,1.5,30", "NA,30,60"])
def test_a_first_loan_is_no_header_of_numbers(site, line):
    table_under(line)
    assert "has no header" in site.fails(2, "init", "a.csv")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "rows",
    [
        '3,3,"C|4,4,D|5,5,E|',
        '3,"3,C|4,4,D|5,"5,E|6,6,F|',
        '3,3,"C, late|4,4,D|(4 rows)|',
        '3,3,"C|' + "4,4,D|" * 500_000,
    ],
    ids=["one", "two", "above a footer", "above megabytes"],
)
def test_a_stray_quote_takes_in_no_rows(site, rows, end):
    Path("loans.csv").write_bytes(f"a,b,grade|{'1,1,A|2,2,B|' * 40}{rows}".replace("|", end).encode())
    assert "line 82 has a stray quote" in site.fails(2, "compare", "loans.csv", "loans.csv")


@pytest.mark.parametrize("note", ['"Flat 2, High St,\nLeeds"', '"Seen:\npassport, payslip, lease"'])
def test_a_quoted_value_may_have_lines_and_commas(site, note):
    Path("loans.csv").write_text(f'a,b,note\n1,1,"A" Ltd\n2,2,{note}\n3,3,A\n')
    assert set(rows_counted(site, "loans.csv").values()) == {3}


def test_a_row_past_the_limit_is_called_so(site):
    Path("loans.csv").write_text("a,note\n" + "1,A\n2,B\n" * 40 + f"3,{'C' * 3_000_000}\n4,D\n")
    assert "over a megabyte" in site.fails(2, "compare", "loans.csv", "loans.csv")


@pytest.mark.parametrize("rows", ["1\n\n2\n", "1\r\r\n2\r\r\n3\r\r\n"])
def test_a_blank_line_is_a_missing_value_in_a_file_of_one_column(site, rows):
    Path("loans.csv").write_bytes(f"income\n{rows * 20}".encode())
    assert rows_counted(site, "loans.csv") == {"income": 60}


def test_a_decimal_comma_is_read_beside_any_currency(site):
    Path("commas.csv").write_text("rate;fee\n" + "1,5;2,500元\n2,5;₹3,125\n3,5;,5\n" * 50, "utf-8")
    Path("points.csv").write_text("rate,fee\n" + "1.5,2.5\n2.5,3.125\n3.5,0.5\n" * 50)
    found = json.loads(site.ok("compare", "points.csv", "commas.csv", "--format", "json").out)
    assert {result["feature"]: result["psi"] for result in found} == {"rate": 0, "fee": 0}


def test_init_writes_no_option_of_an_embedded_databases_url(site):
    site.load(loans()).ok("init", "sqlite:///warehouse.db?timeout=8675")
    assert "8675" not in site.config.read_text("utf-8")
