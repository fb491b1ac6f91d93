"""A book shaped like a lender's: mixed types, missing values, products of unequal size, and an outcome."""

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.books import FIRST_OF_24, MONTH

DIMENSIONS = ["channel", "region"]
_KINDS = {"float": 24, "integer": 16, "decimal": 8, "text": 12}
_SHARES_OF_PRODUCTS = [0.4, 0.25, 0.15, 0.1, 0.07, 0.03]
DRIFTING = ("float_1", "integer_1", "text_1")
_VALUES_PER_CHUNK = 7_500_000


def feature_names(times=1):
    return [f"{kind}_{index}" for kind, count in _KINDS.items() for index in range(count * times)]


def write_book(path, rows, features, *, seed, drifting, shares=_SHARES_OF_PRODUCTS):
    """`day` puts every row in one month, and `spread_day` spreads them over 24. `float_0` is the score."""
    random, step, writer = np.random.default_rng(seed), _VALUES_PER_CHUNK // len(features), None
    for start in range(0, rows, step):
        positions = np.arange(start, min(start + step, rows))
        size = len(positions)
        product = random.choice(len(shares), size, p=shares)
        columns = {
            "day": np.datetime64(f"{MONTH}-01") + (positions * 31 // rows).astype("m8[D]"),
            "spread_day": np.datetime64(f"{FIRST_OF_24}-01") + (positions * 731 // rows).astype("m8[D]"),
            "product": _labels("product", len(shares), product),
            "channel": _labels("channel", 5, random.integers(5, size=size)),
            "region": _labels("region", 31, random.integers(31, size=size)),
        }
        for name in features:
            level = random.normal(product % 6 / 10 + 0.5 * (name in drifting))
            columns[name] = _column(name, level, random.random(size) < 0.05)
        columns["bad"] = (random.logistic(size=size) > 3 - np.asarray(columns["float_0"])).astype(np.int32)
        chunk = pa.table(columns)
        writer = writer or pq.ParquetWriter(path, chunk.schema)
        writer.write_table(chunk)
    writer.close()
    return path


def _column(name, level, is_missing):
    kind, index = name.split("_")[0], int(name.split("_")[1])
    mask = is_missing if index % 4 == 3 else None
    if kind == "float":
        return pa.array(np.exp(level / 2) if index % 2 else level, mask=mask)
    if kind == "integer":
        return pa.array((np.exp(level / 2) * (3, 40, 700)[index % 3]).astype(np.int32), mask=mask)
    if kind == "decimal":
        return pa.array(np.exp(level / 2 + 8), mask=mask).cast(pa.decimal128(12, 2))
    count = 3 + index % 12
    return _labels(
        "category", count, pa.array(np.searchsorted(np.linspace(-1, 2, count - 1), level), mask=mask)
    )


def _labels(word, count, codes):
    return pa.array([f"{word} {code}" for code in range(count)]).take(codes)
