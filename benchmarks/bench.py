"""What the sections share, made on first use."""

from contextlib import ExitStack
from functools import cache, cached_property

from benchmarks import books, realistic_book
from benchmarks.monitors import TimedMonitor
from tests.support import servers

FEATURES = realistic_book.feature_names()


class Bench(ExitStack):
    def __init__(self, folder, rows):
        super().__init__()
        self.folder, self.rows = folder, rows
        self.once = cache(lambda make, *arguments: make(*arguments))

    def pair(
        self, name, rows, features=FEATURES, sample_rows=200_000, drifting=realistic_book.DRIFTING, **kind
    ):
        """A modelling sample and a month."""
        sample, book = (self.folder / f"{name}{part}.parquet" for part in ("_sample", ""))
        return (
            realistic_book.write_book(sample, sample_rows, features, seed=0, drifting=(), **kind),
            realistic_book.write_book(book, rows, features, seed=1, drifting=drifting, **kind),
        )

    @cached_property
    def main_pair(self):
        return self.pair("book", self.rows)

    @cached_property
    def postgres_url(self):
        return self.enter_context(servers.postgres())

    def loaded(self, book, engine):
        if engine == "PostgreSQL":
            return self.once(books.in_postgres, book, self.postgres_url)
        return (
            {"file": str(book)}
            if engine == "Parquet"
            else self.once({"CSV": books.as_csv, "DuckDB": books.as_duckdb}[engine], book)
        )

    def monitor(self, engine, pair=None, features=FEATURES, date_column="day", **more):
        """With no sample in the pair, it is yet to be frozen, on the month itself."""
        sample, book = pair or self.main_pair
        warehouse = self.loaded(book, engine) | {"product_column": "product", "date_column": date_column}
        return TimedMonitor(
            self.folder, warehouse, features, sample, **{"dimensions": realistic_book.DIMENSIONS} | more
        )
