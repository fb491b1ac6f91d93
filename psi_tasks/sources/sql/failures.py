"""A driver's error as one of ours: is another try worthwhile, and how much of its text may be shown."""

import re

from pydantic import SecretStr

from psi_tasks.connections import describe_failure, describe_url
from psi_tasks.errors import PsiError, TransientError
from psi_tasks.sources.dialects import Dialect

# Many faults of the network come without a code.
_TRANSIENT = re.compile(
    r"timed out|timeout expired|connection (refused|reset|aborted|is closed|is lost|timeout)"
    r"|could not connect|closed the connection|resolve host|translate host|no route to host"
    r"|is unreachable|broken pipe|database system is|too many (clients|connections)|connection slots"
    r"|could not set lock|read 0 bytes|error 50[234]",
    re.IGNORECASE,
)


class QueryError(PsiError):
    """The engine refused a query, and would again."""


def translate(error: BaseException, url: SecretStr, dialect: Dialect, *, reads_rows: bool) -> PsiError:
    """An engine that has read rows may quote them, so its words are then withheld."""
    cause = getattr(error, "orig", None) or error
    code, place = dialect.error_code(cause), describe_url(url)
    if reads_rows:
        reason = f"{type(cause).__name__} {code}".strip()
    else:
        reason = describe_failure(dialect.error_text(cause) or type(cause).__name__, url).rstrip(".")
    if (
        isinstance(cause, ConnectionError)
        or code.startswith(dialect.transient_codes)
        or _TRANSIENT.search(str(cause))
    ):
        return TransientError(
            f"{place} is unreachable, locked or too slow ({reason}). "
            "Check `url` and `timeout_seconds`, or try again later."
        )
    if advice := dialect.advice(cause):
        return QueryError(f"A query failed on {place}. {advice}")
    if reads_rows:
        return QueryError(
            f"A query failed on {place} ({reason}). The engine's message is withheld, as it may quote a "
            "secret or a borrower's data. To see it, run your `query`, or the SQL from `psi-monitor run "
            "--show-sql`, yourself."
        )
    return QueryError(f"{place} answered: {reason}.")
