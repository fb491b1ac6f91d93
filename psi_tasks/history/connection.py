"""Opening the store, keeping its schema current, and taking turns to write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from pydantic import SecretStr

from psi_tasks.connections import describe_failure, describe_url, make_engine, parse_url
from psi_tasks.errors import PsiError, TransientError
from psi_tasks.history.schema import REVISION, VERSION_TABLE

_WAIT_SECONDS = 120
_POSTGRES_LOCK = 0x505349
_POSTGRES_TIMEOUTS = {"connect_timeout": 15, "tcp_user_timeout": _WAIT_SECONDS * 1000, "keepalives_idle": 30}


class HistoryDatabase:
    """Connects on first use, and again if the connection was lost. Its errors are safe to show."""

    def __init__(self, url: SecretStr) -> None:
        self._url = url
        self._is_sqlite = url.get_secret_value().startswith("sqlite")
        self._connection: sa.Connection | None = None

    @property
    def place(self) -> str:
        return f"the history ({describe_url(self._url)})"

    @property
    def connection(self) -> sa.Connection:
        if self._connection is None or self._connection.invalidated:
            self.close()
            self._connection = self._connect()
            try:
                self._upgrade()
            except BaseException:
                self.close()
                raise
        return self._connection

    @property
    def is_open(self) -> bool:
        return self._connection is not None and not self._connection.invalidated

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def execute(self, statement: sa.Executable, parameters: Any = None) -> sa.CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One writer at a time, all or nothing. The database's own lock dies with the process."""
        connection = self.connection
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN")
        try:
            if not self._is_sqlite:
                connection.exec_driver_sql(f"SET LOCAL statement_timeout = '{_WAIT_SECONDS}s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
            yield
        except BaseException:
            connection.rollback()
            raise
        connection.exec_driver_sql("COMMIT")

    def _connect(self) -> sa.Connection:
        timeouts = {"timeout": _WAIT_SECONDS} if self._is_sqlite else _POSTGRES_TIMEOUTS
        # Behind a pooler the session is shared, so nothing may be prepared or set on it.
        unprepared = (
            {"prepare_threshold": None} if parse_url(self._url).get_driver_name() == "psycopg" else {}
        )
        engine = make_engine(self._url, isolation_level="AUTOCOMMIT", connect_args=timeouts | unprepared)
        sa.event.listen(engine, "handle_error", self._raise_ours)
        try:
            if self._is_sqlite:
                Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PsiError(
                f"Cannot create the folder of {self.place}: {error.strerror}. Check `history.url`."
            ) from None
        return engine.connect()

    def _raise_ours(self, context: sa.engine.ExceptionContext) -> None:
        if isinstance(error := context.sqlalchemy_exception, sa.exc.DBAPIError):
            kind = TransientError if isinstance(error, sa.exc.OperationalError) else PsiError
            raise kind(
                f"Cannot use {self.place}: {describe_failure(str(error.orig), self._url)}. Check "
                "`history.url`."
            )

    def _upgrade(self) -> None:
        connection = self.connection
        has_schema = sa.inspect(connection).has_table(VERSION_TABLE)
        found = has_schema and connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
        if found == REVISION:
            return
        if found and str(found) > REVISION:
            raise PsiError(
                f"{self.place} has schema {found}, and this psi-monitor knows {REVISION}. "
                "Upgrade psi-monitor."
            )
        # Importing Alembic costs as much as a small run, so it waits until there is work for it.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "psi_tasks.history:migrations")
        with self.writing():
            command.upgrade(config, REVISION)
