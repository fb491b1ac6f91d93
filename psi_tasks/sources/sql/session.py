"""The only code that runs SQL: read only, limited in time, and with errors that are safe to show."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

import pyarrow as pa
from pydantic import SecretStr

from psi_tasks.connections import describe_url, make_engine, parse_url
from psi_tasks.errors import PsiError, TransientError
from psi_tasks.sources.dialects import Driver, Row, chosen_dialect, dialect_for
from psi_tasks.sources.dialects.expressions import SqlType
from psi_tasks.sources.prefetch import prefetch
from psi_tasks.sources.sql.failures import translate

_CLOSE_SECONDS = 2
_MOST_ROWS_PER_BATCH = 250_000


class Session:
    """Connects on first use, and again after a statement failed or was left unfinished."""

    def __init__(self, url: SecretStr, timeout: float, setting: str | None = None) -> None:
        self._url = url
        self._timeout = timeout
        parsed = parse_url(url)
        dialect = dialect_for(parsed)
        self._engine = make_engine(url, **dialect.engine_options(parsed, timeout))
        self._link: _Link | None = None
        self.dialect = chosen_dialect(dialect(self._engine), self._engine, setting)
        self.looked_up: list[str] = []
        """The queries that `chunks` has run."""

    def connect(self) -> _Link:
        if self._link is None:
            [self._link] = self._guarded(self._open(), reads_rows=False)
        return self._link

    def close(self) -> None:
        link, self._link = self._link, None
        if link:
            with suppress(Exception):
                self.dialect.interrupt(link.driver)
            closer = threading.Thread(target=link.close, daemon=True)
            closer.start()
            closer.join(_CLOSE_SECONDS)

    def describe(self, origin: str, withhold_message: bool = False) -> list[tuple[str, SqlType]]:
        return self._once(lambda driver: self.dialect.describe(driver, origin), reads_rows=withhold_message)

    def table_names(self) -> list[Row]:
        return self._once(self.dialect.table_names, reads_rows=True)

    def _once[Item](self, ask: Callable[[Driver], Item], reads_rows: bool) -> Item:
        [answer] = self._run(lambda driver: (ask(driver) for _ in range(1)), reads_rows)
        return answer

    def all_rows(self, sql: str) -> list[Row]:
        return list(self.rows(sql))

    def chunks(self, sql: str, width: int) -> Iterator[Sequence[Row]]:
        """The result in pieces of bounded size, given how many values a row holds."""
        self.looked_up.append(sql)
        return self._run(lambda driver: self.dialect.rows(driver, sql, self._batch_rows(width)))

    def rows(self, sql: str) -> Iterator[Row]:
        for chunk in self.chunks(sql, width=50):
            yield from chunk

    def arrays(
        self, sql: str, kinds: Sequence[SqlType], wanted_rows: int | None = None
    ) -> Iterator[list[pa.Array]]:
        size = min(self._batch_rows(len(kinds)), wanted_rows or _MOST_ROWS_PER_BATCH)
        return self._run(lambda driver: self.dialect.arrays(driver, sql, kinds, size))

    def _batch_rows(self, width: int) -> int:
        return min(self.dialect.values_per_batch // width + 1, _MOST_ROWS_PER_BATCH)

    def _open(self) -> Iterator[_Link]:
        link = _Link(self.dialect.connect())
        self.dialect.prepare(link.driver, self._timeout)
        yield link

    def _run[Item](
        self, fetch: Callable[[Driver], Iterator[Item]], reads_rows: bool = True
    ) -> Iterator[Item]:
        link = self.connect()
        if link.unfinished:
            self.close()
            link = self.connect()
        link.unfinished = True
        try:
            yield from self._guarded(link.steps(fetch), reads_rows)
            link.unfinished = False
        finally:
            if link.unfinished and link is self._link:
                self.close()

    def _guarded[Item](self, items: Iterable[Item], reads_rows: bool) -> Iterator[Item]:
        timeout = self._timeout
        deadline = time.monotonic() + timeout
        try:
            for item in prefetch(items, timeout):
                if time.monotonic() > deadline:
                    raise TimeoutError
                yield item
            return
        except TimeoutError:
            failure: PsiError = TransientError(
                f"{describe_url(self._url)} timed out after {timeout:g} seconds. "
                "Try again later, or raise `timeout_seconds` if a query needs longer."
            )
        except Exception as error:
            failure = translate(error, self._url, self.dialect, reads_rows=reads_rows)
        # Raised out here, it holds no reference to the driver's error.
        raise failure


class _Link:
    """One connection. Drivers can crash if they are closed while another thread is fetching."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._in_use = threading.Lock()
        self.unfinished = False

    def steps[Item](self, fetch: Callable[[Driver], Iterator[Item]]) -> Iterator[Item]:
        items = fetch(self.driver)
        while True:
            with self._in_use:
                item = next(items, None)
            if item is None:
                return
            yield item

    def close(self) -> None:
        with self._in_use, suppress(Exception):
            self.driver.close()
