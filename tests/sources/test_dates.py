from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from psi_tasks.errors import InputError
from psi_tasks.sources.dates import parse_day

SHANGHAI = ZoneInfo("Asia/Shanghai")


@pytest.mark.parametrize(
    "value",
    [
        date(2011, 3, 16),
        datetime(2011, 3, 16, 23, 59),
        *["2011-03-16", " 2011-03-16 ", "2011-03-16 23:59:59.999", "2011-03-16T23:59:59", "20110316T235959"],
        *["2011/3/16 0:00", "2011.3.16", "2011年3月16日", "2011年3月16日 8:30", "２０１１－０３－１６"],
        *["20110316", "2011031623", "20110316235959", 20110316, 20110316.0, Decimal("20110316.00")],
        *["16MAR2011", "16MAR2011:23:59:00", "16-Mar-2011", "March 16, 2011", "16th March 2011"],
        *["Wednesday, March 16, 2011", "16/03/2011", "3/16/2011 11:30 PM", "16.03.2011", b"2011-03-16"],
    ],
)
def test_a_day_with_one_reading_needs_no_format(value):
    assert parse_day(value, None, SHANGHAI) == date(2011, 3, 16)


@pytest.mark.parametrize(
    "value",
    ["Dec-2011", "December 2011", "2011年12月", "2011-12", "2011M12", "12/2011", "201112", 201112, 201112.0],
)
def test_a_month_is_its_first_day(value):
    assert parse_day(value, None, UTC) == date(2011, 12, 1)


@pytest.mark.parametrize(
    ("value", "day"),
    [
        (datetime(2025, 2, 28, 16, tzinfo=UTC), date(2025, 3, 1)),
        ("2025-02-28T16:00:00Z", date(2025, 3, 1)),
        ("2025-02-28 15:59:59.9+00", date(2025, 2, 28)),
        ("2025-02-28 16:00:00 UTC", date(2025, 3, 1)),
        ("2025-02-28 11:00:00-05:00", date(2025, 3, 1)),
        ("2025-03-01 00:00:00+0900", date(2025, 2, 28)),
        ("2025-02-28 16:00:00", date(2025, 2, 28)),
    ],
)
def test_only_a_zoned_time_is_converted(value, day):
    assert parse_day(value, None, SHANGHAI) == day


@pytest.mark.parametrize(
    ("value", "date_format", "day"),
    [
        ("01/02/2024", "%d/%m/%Y", date(2024, 2, 1)),
        ("1/2/2024 0:00", "%m/%d/%Y", date(2024, 1, 2)),
        ("Dec-11", "%b-%y", date(2011, 12, 1)),
        (1022024, "%d%m%Y", date(2024, 2, 1)),
        (40618, "excel", date(2011, 3, 16)),
        ("40618.99", "excel", date(2011, 3, 16)),
        (Decimal(18702), "sas", date(2011, 3, 16)),
        ("2024-02-01", "%m/%d/%Y", date(2024, 2, 1)),
        ("2024-02-01", "excel", date(2024, 2, 1)),
        (date(2024, 2, 1), "sas", date(2024, 2, 1)),
        ("31/12/9999", "%d/%m/%Y", None),
        ("31/02/2024", "%d/%m/%Y", None),
    ],
)
def test_date_format_settles_the_reading(value, date_format, day):
    assert parse_day(value, date_format, UTC) == day


@pytest.mark.parametrize(
    ("value", "date_format", "suggestion"),
    [
        ("01/02/2024", None, '"%d/%m/%Y" or "%m/%d/%Y"'),
        ("01.02.2024 10:00", None, '"%d.%m.%Y"'),
        ("16/03/11", None, '"%d/%m/%y"'),
        ("Dec-11", None, '"%b-%y"'),
        ("16MAR11", None, '"%d%b%y"'),
        (40618, None, "excel or sas"),
        ("12/31/2024", "%d/%m/%Y", '"%m/%d/%Y"'),
    ],
)
def test_an_ambiguous_date_asks_for_a_format(value, date_format, suggestion):
    with pytest.raises(InputError, match="date_format") as refusal:
        parse_day(value, date_format, UTC)
    assert suggestion in str(refusal.value)
    assert str(value) not in str(refusal.value)


@pytest.mark.parametrize(
    "value",
    [
        None,
        "",
        "NULL",
        "Total",
        True,
        0,
        float("nan"),
        2025.1,
        "0000-00-00",
        "2025-02-30",
        "202513",
        date.max,
    ],
)
def test_other_values_are_no_date(value):
    assert parse_day(value, None, UTC) is None


def test_a_chinese_afternoon_is_after_noon():
    assert parse_day("2025-03-31 下午5:00Z", None, SHANGHAI) == date(2025, 4, 1)
