"""Which products, categories and groups may be stored or shown by name."""

import hashlib
import re
from collections.abc import Collection

from psi_tasks.stability.values.names import ALL, MISSING, is_among

# A rarer value could identify a borrower.
ROWS_TO_BE_NAMED = 10

_ALIAS = re.compile(r"\(unnamed [0-9a-f]{6}\)")


def may_be_named(name: str, rows: int, given: Collection[str]) -> bool:
    """`rows` are those in the whole book, and `given` the names in the config or a scorecard."""
    return rows >= ROWS_TO_BE_NAMED or name in (ALL, MISSING) or is_among(name, given)


def alias(key: str) -> str:
    """Long enough to tell a column's values apart, and so short that countless other values share it."""
    return f"(unnamed {hashlib.sha256(key.encode()).hexdigest()[:6]})"


def is_alias(name: str) -> bool:
    return bool(_ALIAS.fullmatch(name))
