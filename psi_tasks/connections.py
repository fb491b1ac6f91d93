"""From a database URL to an engine, and to words about it that hold no secret."""

import re
from pathlib import PurePath
from typing import Any
from urllib.parse import quote, quote_plus

from pydantic import SecretStr
from sqlalchemy import URL, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, NoSuchModuleError

from psi_tasks.errors import InputError, PsiError

EMBEDDED = ("sqlite", "duckdb")

_EXTRAS = {
    "clickhousedb": "clickhouse",
    "postgresql": "postgres",
    "mysql": "mysql",
    "mariadb": "mysql",
    "trino": "trino",
    "hive": "spark",
}
_SECRET_OPTION = re.compile("pass|pwd|secret|token|key|credential|odbc_connect|header", re.IGNORECASE)
_LONGEST_MESSAGE = 300


def parse_url(url: SecretStr) -> URL:
    try:
        return make_url(url.get_secret_value())
    except ArgumentError, ValueError:
        raise InputError(
            "The database URL cannot be read. Write it as engine://user:password@host:port/database."
        ) from None


def make_engine(url: SecretStr, **options: Any) -> Engine:
    """Without a pool, closing a connection releases its locks at once."""
    parsed = parse_url(url)
    try:
        return create_engine(parsed, **{"poolclass": NullPool, "hide_parameters": True, **options})
    except ImportError, NoSuchModuleError:
        extra = _EXTRAS.get(parsed.get_backend_name())
        advice = (
            f"Run: pip install 'psi-monitor[{extra}]'. If the URL names another driver, install that one."
            if extra
            else "Check the start of the URL, or install that engine's SQLAlchemy dialect."
        )
        raise PsiError(f"No driver for '{parsed.drivername}' is installed. {advice}") from None
    except ArgumentError, ValueError, TypeError:
        raise InputError(
            f"The driver does not accept the URL of {describe_url(url)}. Check its slashes and options."
        ) from None


def describe_url(url: SecretStr) -> str:
    """No user, password or options. An embedded database goes by its file name, the same on any machine."""
    parsed = parse_url(url)
    backend = parsed.get_backend_name()
    if backend in EMBEDDED:
        return PurePath(parsed.database or backend).name
    port = f":{parsed.port}" if parsed.port else ""
    # A password that was typed unescaped can spill into the host and the database.
    place = f"{parsed.host or ''}{port}/{parsed.database or ''}".rpartition("@")[2]
    return f"{backend}://{place.rstrip('/')}"


def describe_failure(text: str, url: SecretStr) -> str:
    """The first line of a driver's message, without the URL's secrets. It may still quote a row."""
    for secret in sorted(_secrets(url), key=len, reverse=True):
        text = text.replace(secret, "***")
    first_line = text.strip().partition("\n")[0]
    return " ".join(first_line.split())[:_LONGEST_MESSAGE]


def _secrets(url: SecretStr) -> set[str]:
    parsed = parse_url(url)
    plain = [parsed.password or "", f"{parsed.host or ''}/{parsed.database or ''}".rpartition("@")[0]]
    for name, values in parsed.normalized_query.items():
        if _SECRET_OPTION.search(name):
            plain += values
    forms = {
        form for text in plain for form in (text, quote(text, safe=""), quote_plus(text), repr(text)[1:-1])
    }
    return (forms | {url.get_secret_value()}) - {""}
