"""Paths and database URLs, which are taken from where the config lies."""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    SecretStr,
    ValidationInfo,
)

_URL = re.compile(r"(?P<scheme>[A-Za-z][\w+]*)://(?P<rest>.*)", re.DOTALL)
# The password runs to the last @ that a host name follows.
_LOGIN = re.compile(r"(?P<user>[^:/]*):(?P<password>.*)@(?P<place>[\w.\-:\[\],%]*(?:/[^?@]*)?(?:\?.*)?)")
_EMBEDDED = ("sqlite", "duckdb")


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / path.expanduser()


def _complete_url(url: SecretStr, info: ValidationInfo) -> SecretStr:
    match = _URL.fullmatch(url.get_secret_value().strip())
    if not match:
        raise ValueError("should be a database URL, such as postgresql://user@host/database")
    scheme, rest = match["scheme"].lower(), match["rest"]
    if scheme.startswith(_EMBEDDED):
        path, mark, options = rest[1:].partition("?")
        if rest.startswith("/") and path and not path.startswith((":memory:", "file:", "md:")):
            whole = str(_beside_config(Path(unquote(path)), info))
            rest = f"/{whole.replace('%', '%25').replace('?', '%3F')}{mark}{options}"
    elif login := _LOGIN.fullmatch(rest):
        rest = f"{login['user']}:{login['password'].replace('@', '%40')}@{login['place']}"
    # These name the drivers that the extras install.
    scheme = {"postgres": "postgresql", "mysql": "mysql+pymysql", "mariadb": "mariadb+pymysql"}.get(
        scheme, scheme
    )
    return SecretStr(f"{scheme}://{rest}")


ConfigPath = Annotated[Path, AfterValidator(_beside_config)]
DatabaseUrl = Annotated[SecretStr, AfterValidator(_complete_url)]
