"""What became of a message."""

from typing import Literal, NamedTuple


class Receipt(NamedTuple):
    """What became of a message to one recipient."""

    state: Literal["sent", "pending", "refused", "unknown"]
    """`pending` did not leave and may be tried again; `unknown` may have arrived."""
    detail: str = ""
