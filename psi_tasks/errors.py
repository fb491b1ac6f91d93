"""Errors whose text is written for people: the cause, the next step, and no secret or borrower value."""

import sys
import traceback
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any


class PsiError(Exception):
    """The work could not be finished."""

    exit_code = 1


class InputError(PsiError, ValueError):
    """A setting, an argument or a file must be corrected."""

    exit_code = 2


class TransientError(PsiError):
    """A fault that may pass, so another try is worthwhile."""


class EmptyMonthError(PsiError):
    """The month that was asked for has no rows."""


class MonthsFailedError(PsiError):
    """Some months could not be measured, each for a cause of its own. `measured` has the others."""

    def __init__(self, causes: Mapping[Any, PsiError], measured: Mapping[Any, Any]) -> None:
        self.causes, self.measured = dict(causes), dict(measured)
        self.exit_code = max(cause.exit_code for cause in causes.values())
        months_by_cause: dict[str, list[str]] = {}
        for month, cause in sorted(causes.items()):
            months_by_cause.setdefault(str(cause), []).append(month)
        super().__init__("\n".join(f"{listed(months)}: {cause}" for cause, months in months_by_cause.items()))


class DeliveryError(PsiError):
    """The results are stored, but a message did not reach everyone."""


class DeliveryDelayedError(DeliveryError, TransientError):
    """A message is still in the outbox."""


def describe_unexpected(error: BaseException) -> str:
    """Where it happened, but not its text, which might quote a secret or a borrower's value."""
    if isinstance(error, UnicodeEncodeError) and error.encoding == sys.getfilesystemencoding() != "utf-8":
        return f"A name or path cannot be written in this locale's {error.encoding}. Set LC_ALL=C.UTF-8."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"Unexpected {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}. "
        "This is a fault in psi-monitor; the same command with PSI_DEBUG=1 shows more."
    )


def suggest(name: str, known: Iterable[str]) -> str:
    """The nearest known name as a sentence to append, or nothing."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.55)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""


def listed(names: Iterable[str], most: int = 8) -> str:
    every = list(names)
    rest = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest
