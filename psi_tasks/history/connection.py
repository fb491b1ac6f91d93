"""Opening the store, keeping its schema current, and taking turns to write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from pydantic import SecretStr

from psi_tasks.connections import describe_failure, describe_url, make_engine
from psi_tasks.errors import PsiError, TransientError
from psi_tasks.history.schema import REVISION, VERSION_TABLE

_WAIT_SECONDS = 120
_POSTGRES_LOCK = 0x505349
_POSTGRES_TIMEOUTS = {"connect_timeout": 15, "tcp_user_timeout": _WAIT_SECONDS * 1000, "keepalives_idle": 30}


@contextmanager
def connect(url: SecretStr) -> Iterator[sa.Connection]:
    is_sqlite = url.get_secret_value().startswith("sqlite")
    timeouts = {"timeout": _WAIT_SECONDS} if is_sqlite else _POSTGRES_TIMEOUTS
    engine = make_engine(url, isolation_level="AUTOCOMMIT", connect_args=timeouts)
    place = f"the history ({describe_url(url)})"
    try:
        if is_sqlite:
            Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PsiError(
            f"Cannot create the folder of {place}: {error.strerror}. Check `history.url`."
        ) from None
    try:
        with engine.connect() as connection:
            if not is_sqlite:
                connection.exec_driver_sql(f"SET statement_timeout = '{_WAIT_SECONDS}s'")
            _upgrade(connection, place)
            yield connection
    except sa.exc.DBAPIError as error:
        kind = TransientError if isinstance(error, sa.exc.OperationalError) else PsiError
        raise kind(f"Cannot use {place}: {describe_failure(error, url)}. Check `history.url`.") from None


@contextmanager
def writing(connection: sa.Connection) -> Iterator[None]:
    """One writer at a time, all or nothing. The lock is the database's own, so it dies with the process."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
    try:
        yield
    except BaseException:
        connection.rollback()
        raise
    connection.exec_driver_sql("COMMIT")


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def _upgrade(connection: sa.Connection, place: str) -> None:
    found = _revision(connection)
    if found == REVISION:
        return
    if found and found > REVISION:
        raise PsiError(
            f"{place} has schema {found}, and this psi-monitor knows {REVISION}. Upgrade psi-monitor."
        )
    # Importing Alembic costs as much as a small run, so it waits until there is work for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "psi_tasks.history:migrations")
    with writing(connection):
        command.upgrade(config, REVISION)
