"""A book of floats, and loading any book into each engine."""

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from adbc_driver_postgresql import dbapi as adbc

MONTH, FIRST_OF_24 = "2025-12", "2024-01"
_VALUES_PER_CHUNK = 6_000_000


def feature_names(count):
    return [f"x{index}" for index in range(count)]


def write_book(path, rows, features, drifted):
    """Floats, of which half are skewed, and one in five drifts."""
    random, step = np.random.default_rng(int(drifted)), _VALUES_PER_CHUNK // features
    writer = None
    for start in range(0, rows, step):
        positions = np.arange(start, min(start + step, rows))
        columns = {"day": np.datetime64(f"{MONTH}-01") + (positions * 31 // rows).astype("m8[D]")}
        for index, name in enumerate(feature_names(features)):
            values = random.normal(0.7 * (drifted and index % 5 == 0), size=len(positions))
            columns[name] = np.exp(values / 2) if index % 2 else values
        chunk = pa.table(columns)
        writer = writer or pq.ParquetWriter(path, chunk.schema)
        writer.write_table(chunk)
    writer.close()
    return path


def as_csv(book):
    duckdb.read_parquet(str(book)).write_csv(str(book.with_suffix(".csv")))
    return {"file": str(book.with_suffix(".csv"))}


def as_duckdb(book):
    with duckdb.connect(book.with_suffix(".duckdb")) as database:
        database.execute("SET enable_progress_bar = false")
        database.read_parquet(str(book)).create("loans")
    return {"url": f"duckdb:///{book.with_suffix('.duckdb')}", "table": "loans"}


def in_postgres(book, url):
    file = pq.ParquetFile(book)
    with adbc.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        cursor.adbc_ingest(
            book.stem, pa.RecordBatchReader.from_batches(file.schema_arrow, file.iter_batches())
        )
        cursor.execute(f"VACUUM ANALYZE {book.stem}")
    return {"url": url, "table": book.stem}


def in_spark(book, engine):
    engine.execute(f"CREATE TABLE loans USING parquet LOCATION '{book}'")
    return {"url": engine.url, "table": "loans"}


def in_trino(rows, features, engine):
    """Its memory connector reads no files, so Trino draws a book of the same shape itself."""
    normal = "inverse_normal_cdf(0, 1, 1e-9 + 0.999999 * random())"
    columns = [f"{f'exp({normal} / 2)' if index % 2 else normal} AS x{index}" for index in range(features)]
    engine.execute(
        f"CREATE TABLE loans AS SELECT DATE '{MONTH}-31' AS day, {', '.join(columns)} "
        f"FROM UNNEST(sequence(1, 1000)) CROSS JOIN UNNEST(sequence(1, {rows // 1000}))"
    )
    return {"url": engine.url, "table": "loans"}
