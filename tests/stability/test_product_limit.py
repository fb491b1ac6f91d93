"""The limit on products counts the values that one month really has."""

import numpy as np
import pyarrow as pa
import pytest

from psi_tasks.errors import InputError
from psi_tasks.stability.binning.bins import Ranges
from psi_tasks.stability.counting.accumulator import CountAccumulator, Shape
from psi_tasks.stability.values.batch import Batch

JUNK = [f"junk {index}" for index in range(300)]


def totals(products, periods):
    shape = Shape({"x": Ranges((0.5,))})
    accumulator = CountAccumulator({"(all)": shape, "card": shape}, max(periods) + 1, "product")
    accumulator.fill(
        lambda _: [Batch({"product": products, "x": pa.array(np.ones(len(periods)))}, np.array(periods))]
    )
    return accumulator.totals()


def test_a_dictionarys_unused_values_do_not_count():
    [month] = totals(pa.DictionaryArray.from_arrays([300] * 5, [*JUNK, "card"]), [0] * 5)
    assert list(month) == ["(all)", "card"] and month["card"].features["x"].bins == (0, 5, 0, 0)


def test_months_are_not_added_together():
    months = totals(pa.array([*JUNK, "card"]), [0] * 150 + [1] * 151)
    assert [month["(all)"].rows for month in months] == [150, 151]


def test_one_month_over_the_limit_is_refused():
    with pytest.raises(InputError, match="more than 200 products"):
        totals(pa.array(JUNK), [0] * 300)
