"""A driver's error as one of ours: is another try worthwhile, and how much of its text may be shown."""

import re

from pydantic import SecretStr

from psi_tasks.connections import describe_failure, describe_url
from psi_tasks.errors import PsiError, TransientError

# Many faults of the network come without a code.
_PASSING = re.compile(
    r"timed out|timeout expired|connection (refused|reset|aborted|is closed|is lost|timeout)"
    r"|could not connect|closed the connection|resolve host|translate host|no route to host"
    r"|is unreachable|broken pipe|database system is|too many (clients|connections)|connection slots"
    r"|could not set lock|read 0 bytes|error 50[234]",
    re.IGNORECASE,
)
# Thrift wraps a message in its whole reply, with a Java stack trace.
_THRIFT_MESSAGE = re.compile(r"errorMessage=['\"](?:[\w.]+: )*(?:Error running query: )?(.*?)(\\n|['\"]\))")
_SQLSTATE = re.compile(r"SQLSTATE: (\w{5})\b")


def translate(
    error: BaseException, url: SecretStr, passing_codes: tuple[str, ...], *, reads_rows: bool
) -> PsiError:
    """An engine that has read rows may quote them, so its words are then withheld."""
    cause = getattr(error, "orig", None) or error
    code, place = _code(cause), describe_url(url)
    if reads_rows:
        reason = f"{type(cause).__name__} {code}".strip()
    else:
        wrapped = _THRIFT_MESSAGE.search(str(cause))
        reason = describe_failure(Exception(wrapped[1]) if wrapped else cause, url).rstrip(".")
    if isinstance(cause, ConnectionError) or code.startswith(passing_codes) or _PASSING.search(str(cause)):
        return TransientError(
            f"{place} is unreachable, locked or too slow ({reason}). "
            "Check `url` and `timeout_seconds`, or try again later."
        )
    if "Out of Memory Error" in str(cause):
        return PsiError(f"The query needs more memory on {place}. Add ?memory_limit=4GB to `url`.")
    if reads_rows:
        return PsiError(
            f"A query failed on {place} ({reason}). The engine's message is withheld, as it may quote a "
            "secret or a borrower's data. To see it, run your `query`, or the SQL from `psi-monitor run "
            "--show-sql`, yourself."
        )
    return PsiError(f"{place} answered: {reason}.")


def _code(error: BaseException) -> str:
    for attribute in ("error_name", "sqlite_errorname"):
        if code := getattr(error, attribute, None):
            return str(code)
    if error.args and isinstance(error.args[0], int):
        return str(error.args[0])
    in_text = _SQLSTATE.search(str(error))
    return str(getattr(error, "sqlstate", None) or (in_text[1] if in_text else ""))
