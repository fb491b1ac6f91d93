"""Errors whose text is written for people: the cause, the next step, and no secret or borrower value."""

from collections.abc import Iterable
from difflib import get_close_matches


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


class DeliveryError(PsiError):
    """The results are stored, but a message did not reach everyone."""


class DeliveryDelayedError(DeliveryError, TransientError):
    """A message is still in the outbox."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The nearest known name as a sentence to append, or nothing."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.55)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""


def listed(names: Iterable[str], most: int = 8) -> str:
    every = list(names)
    rest = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest
