"""The best short script that a team could write instead. It only counts.

It reads its job as JSON, and writes the rows of each population, feature, group and bin.
"""

import json
import sys
from datetime import date

import polars as pl

FIRST, LAST = date(2025, 12, 1), date(2025, 12, 31)


def read(warehouse, columns):
    if file := warehouse.get("file"):
        scan = pl.scan_csv(file, try_parse_dates=True) if file.endswith(".csv") else pl.scan_parquet(file)
        return scan.filter(pl.col("day").is_between(FIRST, LAST)).select(columns).collect()
    # ADBC would hand over PostgreSQL's decimals as text.
    outputs = [f"{name}::float8 AS {name}" if name.startswith("decimal") else name for name in columns]
    query = f"SELECT {', '.join(outputs)} FROM {warehouse['table']} WHERE day BETWEEN '{FIRST}' AND '{LAST}'"
    if warehouse["url"].startswith("duckdb"):
        import duckdb

        return duckdb.connect(warehouse["url"].removeprefix("duckdb:///"), read_only=True).sql(query).pl()
    return pl.read_database_uri(query, warehouse["url"], engine="adbc")


def count(frame, starts, dimensions):
    """`starts` has each bin's lowest value by population and feature, or None for categories."""
    frame = frame.with_columns(pl.col(pl.Decimal).cast(pl.Float64))
    parts = {key: part for (key,), part in frame.partition_by("product", as_dict=True).items()}
    queries = {}
    for population, features in starts.items():
        rows = parts.get(population, frame).lazy()
        for name, points in features.items():
            value = pl.col(name)
            if points is not None:
                value = pl.when(value.is_not_null()).then(
                    pl.sum_horizontal(value >= point for point in points)
                )
            queries[f"{population}|{name}"] = rows.group_by(*dimensions, value.alias("bin")).len()
    return dict(zip(queries, pl.collect_all(queries.values()), strict=True))


if __name__ == "__main__":
    job = json.load(sys.stdin)
    frame = read(
        job["warehouse"], list(dict.fromkeys(["product", *job["dimensions"], *job["starts"]["(all)"]]))
    )
    tables = count(frame, job["starts"], job["dimensions"])
    pl.concat(
        table.with_columns(pl.col("bin").cast(pl.String), key=pl.lit(key)) for key, table in tables.items()
    ).write_parquet(job["output"])
