"""One suite for every engine. The NumPy counter, fed the same values, gives the right answer."""

import math
import re
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import partial
from itertools import count as counter
from zoneinfo import ZoneInfo

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psi_tasks import Baseline, limits
from psi_tasks.config.sources import SourceSettings
from psi_tasks.errors import PsiError, TransientError
from psi_tasks.months import DaySpan, Month
from psi_tasks.sources import open_source
from psi_tasks.sources.source import Selection
from psi_tasks.stability.binning.bins import Categories, Ranges
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.counting.counts import pool_periods
from psi_tasks.stability.outcomes.splitting import cohort_of, outcome_shape
from psi_tasks.stability.values.batch import Batch
from tests.support import engines
from tests.support.sites import scored_loans

ROWS = 240
SHANGHAI = ZoneInfo("Asia/Shanghai")
MONTHS = [Month("2025-01"), Month("2025-02"), Month("2025-04")]
EVERY_ROW = Selection()
ARROW = {"real": pa.float32(), "double": pa.float64(), "decimal": pa.decimal128(18, 6)}
tables = (f"made_{number}" for number in counter())


def some(*values, seed):
    return [values[index] for index in np.random.default_rng(seed).integers(len(values), size=ROWS)]


# Local times on and beside the months' edges.
MOMENTS = some(
    *(
        datetime(2025, month, 1) - timedelta(seconds=back)
        for month in range(1, 6)
        for back in (0, 1, 900_000)
    ),
    None,
    seed=1,
)


def dated(kind, form):
    return kind, [moment and form(moment) for moment in MOMENTS]


def in_utc(moment):
    return moment.replace(tzinfo=SHANGHAI).astimezone(UTC)


DATES = {
    "booked on": dated("date", datetime.date),
    "local": dated("local", lambda moment: moment),
    "instant": dated("instant", in_utc),
    "iso": dated("text", lambda moment: f"{moment:%Y-%m-%d %H:%M:%S}"),
    "zoned": dated("text", lambda moment: f"{in_utc(moment):%Y-%m-%dT%H:%M:%SZ}"),
    "slashes": dated(
        "text", lambda moment: f"{moment.year}/{moment.month}/{moment.day} {moment.hour}:{moment.minute:02}"
    ),
    "worded": dated("text", lambda moment: f"{moment:%b-%Y}"),
    "chinese": dated("text", lambda moment: f"{moment.year}年{moment.month}月"),
    "yyyymm": dated("integer", lambda moment: int(f"{moment:%Y%m}")),
    "dt": dated("text", lambda moment: f"{moment:%Y%m%d}"),
}
COLUMNS = {
    **DATES,
    "order": ("text", some("card", "Card ", "cash", "o'neil \\ 100%", "new", None, seed=2)),
    "rate %": ("double", some(0.7, 0.1 + 0.2, 0.3, -999.0, 0.0, math.nan, math.inf, -math.inf, None, seed=3)),
    "a:b": ("decimal", some(*map(Decimal, ["0.7", "0.699999", "0.3", "-999", "123456.1"]), None, seed=4)),
    'say "x"': ("real", some(0.7, 0.3, 0.69999, 0.5, math.nan, None, seed=5)),
    "收入": ("integer", some(0, 1, 2, -999, 10**15, None, seed=6)),
    "as_text": ("text", some("0.7", "30%", "1,234.50", "N/A", "oops", "0.1", "0.2", None, seed=7)),
    "flag": ("boolean", some(True, False, None, seed=8)),
    "grade": ("text", some("a", "A", "a ", "e", "é", "新", "", None, seed=9)),
    "cased": ("text", some("a", "A", "b", seed=10)),
    "term": ("double", some(36.0, 60.0, None, seed=11)),
    "loan": ("text", [f"L{index % 200}" for index in range(ROWS)]),
}
NUMERIC = ["rate %", "a:b", 'say "x"', "收入", "as_text"]


def shape(*cuts, closed="left"):
    ranges = Ranges(cuts, closed, ((-999.0,),), minimum=0.0, maximum=2.0)
    categories = {
        "flag": Categories((("false",), ("true",))),
        "grade": Categories((("a",), ("e",))),
        "cased": Categories((("a",), ("A",)), case_sensitive=True),
        "term": Categories((("36",), ("60",))),
    }
    return Shape(dict.fromkeys(NUMERIC, ranges) | categories, {"grade": categories["grade"]})


SHAPES = {
    "(all)": shape(0.3, 0.7, 1.0),
    "card": shape(0.3, 0.7, closed="right"),
    "cash": shape(*np.linspace(-1, 1, 70).tolist()),
    "o'neil \\ 100%": shape(*np.linspace(0, 3, 70).tolist()),
    "(missing)": shape(0.0),
}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=pytest.mark.xdist_group("engines"))
        for name in (*engines.NAMES, *engines.OLD_VERSIONS, *engines.GENERIC)
    ],
)
def engine(request, tmp_path_factory):
    with engines.started(request.param, tmp_path_factory.mktemp(request.param)) as running:
        running.create("loans", COLUMNS)
        yield running


def source_of(engine, **settings):
    return open_source(
        SourceSettings(url=engine.url, dialect=engine.dialect, **(settings or {"table": "loans"}))
    )


def counted(engine, shapes, selection=EVERY_ROW, **settings):
    with source_of(engine, **settings) as source:
        return source.count(selection, shapes)


def in_numpy(shapes, selection=EVERY_ROW, columns=COLUMNS):
    arrays = {name: pa.array(values, ARROW.get(kind)) for name, (kind, values) in columns.items()}
    periods = np.array(PERIODS if selection.periods else [0] * len(next(iter(arrays.values()))))
    taken = np.flatnonzero(periods >= 0)
    accumulator = selection.accumulator(shapes)
    accumulator.fill(
        lambda _: [Batch({name: array.take(taken) for name, array in arrays.items()}, periods[taken])]
    )
    return accumulator.totals()


def by_month_and_product(date_column):
    return Selection(MONTHS, SHANGHAI, date_column, product_column="order")


PERIODS = [MONTHS.index(Month(moment)) if moment and Month(moment) in MONTHS else -1 for moment in MOMENTS]


def test_counts_are_those_of_numpy(engine):
    selection = by_month_and_product("Booked On ")
    assert counted(engine, SHAPES, selection).periods == in_numpy(SHAPES, selection)


@pytest.mark.parametrize("column", ["booked on", "instant", "slashes", "dt"])
def test_any_span_of_days_is_counted(engine, column):
    spans = [DaySpan(date(2025, 1, 31), date(2025, 2, 1)), DaySpan(date(2025, 2, 19), date(2025, 4, 1))]
    expected = [sum(first <= moment.date() <= last for moment in MOMENTS if moment) for first, last in spans]
    periods, census = counted(engine, {}, Selection(spans, SHANGHAI, column))
    assert [counts["(all)"].rows for counts in periods] == expected
    assert [census.rows(span)["(all)"] for span in spans] == expected


def test_outcomes_are_split_as_pandas_splits_them(engine):
    book = scored_loans("2025-01", "2025-02", rows=400).assign(
        day=lambda book: pd.to_datetime(book.day).dt.date
    )
    book["state"] = np.where(book.bad == 1, "M3 ", np.resize(["m0", "M0", "M1", None], len(book)))
    kinds = {"day": "date", "product": "text", "score": "double", "channel": "text", "state": "text"}
    values = book.astype(object).where(book.notna(), None)
    engine.create("labelled", {name: (kind, values[name].tolist()) for name, kind in kinds.items()})
    definition = {"column": "state", "bad": "M3", "good": "M0"}
    features = {"score": {"score": True}, "channel": {}}
    frozen = Baseline.freeze(book, features, product_column="product", outcomes={"m3": definition}).frozen
    outcomes = {
        name: (population, population.outcomes["m3"]) for name, population in frozen.populations.items()
    }
    shapes = {name: outcome_shape(*outcome, features) for name, outcome in outcomes.items()}
    selection = Selection(MONTHS[:2], SHANGHAI, "day", product_column="product")
    counts = pool_periods(counted(engine, shapes, selection, table="labelled").periods)
    for name, (population, outcome) in outcomes.items():
        cohort, loans = (
            cohort_of(population, outcome, counts[name]),
            book[(book["product"] == name) | (name == "(all)")],
        )
        assert (cohort.goods, cohort.bads) == (loans.state.isin(["m0", "M0"]).sum(), loans.bad.sum())
        assert cohort.unknown_values == {"M1": (loans.state == "M1").sum()}
        assert cohort.score_cells == outcome.cohort.score_cells
        assert cohort.features == {feature: outcome.cohort.features[feature] for feature in features}


def test_loans_of_an_earlier_month_are_taken_from_a_later_snapshot(engine):
    rows = [(date(2025, seen, 28), date(2025, booked, 5)) for seen in (2, 3, 4) for booked in (1, 2, 2)]
    engine.create(
        "aged", {"seen": ("date", [row[0] for row in rows]), "booked": ("date", [row[1] for row in rows])}
    )
    selection = Selection(
        [Month("2025-03"), Month("2025-04")], SHANGHAI, "seen", None, True, "booked", months_on_book=2
    )
    assert [counts["(all)"].rows for counts in counted(engine, {}, selection, table="aged").periods] == [1, 2]


@pytest.mark.parametrize("name", NUMERIC)
def test_a_number_can_be_a_dimension(engine, name):
    every = shape(0.3, 0.7, closed="right").features
    shapes = {"(all)": Shape(every, {name: every[name]})}
    assert counted(engine, shapes).periods == in_numpy(shapes)


def test_a_value_typed_as_the_edge_is_in_the_upper_range(engine):
    [totals], _ = counted(engine, {"(all)": Shape(dict.fromkeys(NUMERIC, Ranges((0.7, 0.71))))})
    for name in ("rate %", "a:b", 'say "x"', "as_text"):
        assert (
            totals["(all)"].features[name].bins[1]
            == sum(str(value) == "0.7" for value in COLUMNS[name][1])
            > 0
        )


def test_rows_that_are_read_count_as_the_engine_counts_them(engine):
    selection = by_month_and_product("instant")
    accumulator = selection.accumulator(SHAPES)
    with source_of(engine) as source:
        accumulator.fill(partial(source.read, selection))
    assert accumulator.totals() == in_numpy(SHAPES, selection)


@pytest.mark.parametrize("column", DATES)
def test_midnight_on_the_first_is_in_the_right_month(engine, column):
    totals, facts = counted(engine, {}, Selection(MONTHS, SHANGHAI, column))
    assert [counts["(all)"].rows for counts in totals] == [
        PERIODS.count(index) for index in range(len(MONTHS))
    ]
    assert facts.undated_rows == MOMENTS.count(None)
    if column not in ("worded", "chinese", "yyyymm"):
        for month in MONTHS:
            days = [moment.day for moment in MOMENTS if moment and Month(moment) == month]
            assert facts.rows_by_day[month]["(all)"] == [
                days.count(day + 1) for day in range(month.last_day.day)
            ]


@pytest.mark.parametrize("column", ["instant", "slashes", "booked on"])
@pytest.mark.parametrize("product_column", ["order", "term"])
def test_each_product_is_counted_on_its_own_last_snapshot(engine, column, product_column):
    """The second product's last snapshot is a day earlier, and the first has a misdated row after its own."""
    first, second = ("o'neil \\ 100%", None) if product_column == "order" else (36.0, 60.0)
    days = [(first, 28, 20), (first, 30, 21), (first, 31, 1), (second, 28, 12), (second, 29, 13)]
    rows = [
        (product, datetime(2025, 1, day), f"{product}{loan % 20}")
        for product, day, size in days
        for loan in range(size)
    ]
    forms = {"instant": in_utc, "slashes": "{:%Y/%m/%d}".format, "booked on": datetime.date}
    columns = {
        "product": (COLUMNS[product_column][0], [product for product, _, _ in rows]),
        "day": (DATES[column][0], [forms[column](moment) for _, moment, _ in rows]),
        "loan": ("text", [loan for _, _, loan in rows]),
    }
    engine.create(table := next(tables), columns)
    selection = Selection(MONTHS, SHANGHAI, "day", None, True, None, "loan", "product")
    totals, census = counted(engine, {}, selection, table=table)
    assert sorted(counts.rows for counts in totals[0].values()) == [13, 21, 34]
    assert sorted(census.rows(MONTHS[0]).values()) == [13, 21, 34]
    assert census.repeated_rows[MONTHS[0]] == 1


def test_a_census_of_many_months_has_each_local_day(engine):
    months = Month("2023-01").through(Month("2025-12"))
    with source_of(engine) as source:
        zoned, local = (
            source.census(Selection(months, SHANGHAI, column, product_column="order"))
            for column in ("instant", "local")
        )
    assert zoned == local and sum(zoned.rows(month)["(all)"] for month in months) == ROWS - MOMENTS.count(
        None
    )


@pytest.mark.parametrize("kind", ["date", "text"])
def test_a_placeholder_date_is_no_date(engine, kind):
    days = [date(2025, 1, 5), date(9999, 12, 31), date(1899, 12, 30)]
    engine.create(table := next(tables), {"day": (kind, days if kind == "date" else list(map(str, days)))})
    _, facts = counted(engine, {}, Selection(MONTHS, SHANGHAI, "day"), table=table)
    assert facts.undated_rows == 2


def test_a_query_may_hold_marks_that_drivers_take_for_parameters(engine):
    order, grade = map(engine.quote, ["order", "grade"])
    query = f"SELECT * FROM loans WHERE {order} LIKE '%ash' OR {grade} = ':x?'; -- cash"
    [totals], _ = counted(engine, {"(all)": Shape({"term": Ranges(())})}, query=query)
    assert totals["(all)"].rows == COLUMNS["order"][1].count("cash")


def test_a_missing_table_is_named_with_the_nearest(engine):
    with pytest.raises(PsiError, match=r"'loan' cannot be read.*Check `table`.*loans"):
        counted(engine, {}, table="loan")


def test_a_wide_table_is_split_to_fit(engine):
    values = np.random.default_rng(0).normal(size=(450, 8)).round(3)
    columns = {f"x{index}": ("double", row) for index, row in enumerate(values.tolist())}
    engine.create("wide", columns)
    ranges = Ranges(tuple(np.linspace(-2, 2, 9).tolist()), minimum=-2.5, maximum=2.5)
    shapes = {"(all)": Shape(dict.fromkeys(columns, ranges))}
    assert counted(engine, shapes, table="wide").periods == in_numpy(shapes, columns=columns)


def test_many_text_features_are_counted_together_and_an_odd_spelling_is_not_lost(engine):
    known = ["a", "B", "o'neil \\ 100%", "新", *"cdefghij"]
    columns = {f"x{index}": ("text", some(*known, None, seed=index)) for index in range(10)}
    for name, odd in {"x0": "A", "x1": "b ", "x2": "unseen", "x3": ""}.items():
        columns[name][1][:12] = [odd] * 12
    engine.create("wordy", columns | {"order": COLUMNS["order"]})
    features = Shape(dict.fromkeys(columns, Categories(tuple(zip(known)), case_sensitive=True)))
    shapes, selection = {"(all)": features, "card": features}, Selection(product_column="order")
    expected = in_numpy(shapes, selection, columns | {"order": COLUMNS["order"]})
    assert counted(engine, shapes, selection, table="wordy").periods == expected
    with source_of(engine, table="wordy") as source:
        is_tried = any("= 'B'" in sql for sql in source.queries(selection, shapes))
    assert is_tried == (engine.name not in ("sqlite", "duckdb") and not engine.dialect)


def test_any_cuts_count_as_in_numpy(engine):
    numbers = st.floats(-1e30, 1e30, allow_subnormal=False) | st.integers(-5, 5).map(
        lambda tenths: tenths / 10
    )

    @settings(max_examples=3 if engine.name in ("trino", "spark") else 25)
    @given(st.sets(numbers, min_size=1, max_size=12), st.lists(numbers), st.sampled_from(["left", "right"]))
    def check(cuts, others, closed):
        beside = [math.nextafter(cut, way) for cut in cuts if cut for way in (-math.inf, math.inf)]
        values = [value for value in (*cuts, *beside, *others) if not 0 < abs(value) < 1e-100]

        columns, table = {"x": ("double", [*values, None])}, next(tables)
        engine.create(table, columns)
        if engine.name == "sqlite":  # it may misread the last digit of a number in an INSERT
            with source_of(engine, table=table) as source:
                [stored] = source.read(Selection(), ["x"])
            columns = {"x": ("double", stored.columns["x"].to_pylist())}
        shapes = {"(all)": Shape({"x": Ranges(tuple(sorted(cuts)), closed)})}
        assert counted(engine, shapes, table=table).periods == in_numpy(shapes, columns=columns)

    check()


def test_rows_that_arrive_between_queries_are_never_mixed_in(engine, monkeypatch):
    """An engine keeps one snapshot, or locks the writer out, or the change is noticed."""
    engine.create("growing", {"x": ("double", [1.0, 2.0]), "day": ("date", [date(2025, 1, 5)] * 2)})
    if engine.name == "sqlite":  # only in this mode can a load go on beside a reader
        engine.execute("PRAGMA journal_mode = WAL")
    add_rows = CountAccumulator.add_rows

    def add_rows_while_loading(accumulator, batch):
        add_rows(accumulator, batch)
        with pytest.raises(duckdb.ConnectionException) if engine.name == "duckdb" else nullcontext():
            engine.execute("INSERT INTO growing SELECT * FROM growing")

    shapes, january = {"(all)": Shape({"x": Ranges((1.5,))})}, Selection(MONTHS[:1], SHANGHAI, "day")
    with monkeypatch.context() as patch:
        patch.setattr(CountAccumulator, "add_rows", add_rows_while_loading)
        if engine.name in ("trino", "clickhouse", "snowflake"):
            with pytest.raises(TransientError, match="changed while it was being counted"):
                counted(engine, shapes, january, table="growing")
        else:
            [counts], census = counted(engine, shapes, january, table="growing")
            assert counts["(all)"].features["x"].bins == (1, 1, 0, 0)
            assert census.rows(MONTHS[0])["(all)"] == 2
    [afterwards], _ = counted(engine, shapes, january, table="growing")
    assert afterwards["(all)"].rows == (2 if engine.name == "duckdb" else 4)


def test_the_engine_passes_its_proof_and_fetches_no_number_but_those_in_text(engine):
    selection = by_month_and_product("instant")
    with source_of(engine) as source:
        rows, streamed = (
            source.prove(selection, source.census(selection), lambda _: SHAPES),
            source.streamed(selection, SHAPES),
        )
    if engine.name in ("sqlite", "duckdb"):
        assert (rows, streamed) == (None, [])
    else:
        assert rows == PERIODS.count(2)
        # MariaDB's usual collation takes é for e, which only its own dialect knows how to avoid.
        is_all = engine.dialect == "stream" or (engine.name, engine.dialect) == ("mariadb", "generic")
        assert streamed == (list(SHAPES["card"].features) if is_all else ["as_text"])


@pytest.mark.parametrize("column", ["booked on", "instant", "iso", "zoned", "yyyymm", "dt", "worded"])
def test_without_the_count_of_undated_rows_no_query_reads_other_months(engine, column):
    every = Selection(MONTHS[1:2], SHANGHAI, column, product_column="order")
    selection = replace(every, counts_undated=False)
    found, expected = (counted(engine, SHAPES, one) for one in (selection, every))
    assert (found.periods, found.census) == (expected.periods, replace(expected.census, undated_rows=0))
    with source_of(engine) as source:
        unbounded = [
            sql
            for sql in source.queries(selection, SHAPES)
            if not re.search("WHERE.*(202[45]|17[34]\\d{7}|1 = 0)", sql, re.DOTALL)
        ]
    assert bool(unbounded) == (column == "worded" or (engine.name, column) == ("sqlite", "yyyymm"))


def test_a_server_is_only_read(postgres_url):
    engine = engines.Engine("postgresql", postgres_url)
    engine.execute("CREATE SEQUENCE tally")
    with pytest.raises(PsiError, match="ReadOnlySqlTransaction"):
        counted(engine, {}, Selection(product_column="x"), query="SELECT nextval('tally') AS x")


def test_a_slow_query_times_out(postgres_url):
    engine = engines.Engine("postgresql", postgres_url)
    with pytest.raises(TransientError, match="timeout_seconds"):
        counted(
            engine,
            {},
            Selection(product_column="x"),
            query="SELECT pg_sleep(60)::text AS x",
            timeout_seconds=2,
        )


def test_duckdb_reads_the_widest_table_within_its_memory(tmp_path):
    names = [f"x{index}" for index in range(limits.FEATURES)]
    with duckdb.connect(tmp_path / "wide.duckdb") as database:
        database.from_arrow(pa.table(dict.fromkeys(names, np.random.default_rng(0).random(30_000)))).create(
            "loans"
        )
    shapes = {"(all)": Shape(dict.fromkeys(names, Ranges((0.5,))))}
    [totals], _ = counted(engines.Engine("duckdb", f"duckdb:///{tmp_path}/wide.duckdb"), shapes)
    assert totals["(all)"].rows == 30_000
