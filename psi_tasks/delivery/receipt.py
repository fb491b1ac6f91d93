"""What became of a message."""

from typing import Literal, NamedTuple


class Receipt(NamedTuple):
    """What became of a message to one recipient."""

    state: Literal["sent", "pending", "refused", "unknown"]
    """`pending` did not leave and may be tried again; `unknown` may have arrived."""
    detail: str = ""


BUSY = Receipt("pending", "the service is unreachable or busy")
NO_ANSWER = Receipt("unknown", "the service did not answer")
REJECTED = Receipt("refused", "the service rejected the message; check its URL and `secret`")
RATE_LIMITS = (-1, 130101, 410100, 9499, 11232, 45009)
"""The codes that mean busy: -1, DingTalk's two, Feishu's two and WeCom's."""
