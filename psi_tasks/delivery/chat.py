"""Chat messages, through apprise."""

import logging
import re
from typing import TYPE_CHECKING

from psi_tasks.config.recipients import ChatSettings
from psi_tasks.delivery.receipt import Receipt
from psi_tasks.errors import DeliveryError

if TYPE_CHECKING:
    from apprise import Apprise

# apprise tells success from failure, but the kind of failure shows only in its log.
_NO_ANSWER = re.compile(r"Read timed out|Connection aborted|RemoteDisconnected")
_TRANSIENT = re.compile(r"Connection error|error=(429|5\d\d)\b", re.IGNORECASE)


def chat_client(settings: ChatSettings) -> "Apprise":
    from apprise import Apprise, AppriseAsset

    # Its log lines hold the URL, and the URL is the secret.
    logger = logging.getLogger("apprise")
    logger.propagate = False
    logger.setLevel(logging.DEBUG)
    # Without these, messages would link to the library's own site and icons.
    asset = AppriseAsset(
        app_id="psi-monitor", app_url="", image_url_mask="", image_url_logo="", async_mode=False
    )
    client = Apprise(asset=asset)
    if not client.add(settings.url.get_secret_value()):
        raise DeliveryError(
            "A `chat` URL is not one that apprise knows. Use slack://, dingtalk://, feishu:// or wecombot://."
        )
    for service in client:
        service.socket_connect_timeout = service.socket_read_timeout = settings.timeout_seconds
    return client


def post(client: "Apprise", text: str) -> Receipt:
    lines: list[str] = []
    if client.notify(
        text,
        body_format="text",
        log_level=logging.DEBUG,
        log_callback=lambda record, _: lines.append(record.message),
    ):
        return Receipt("sent")
    log = "\n".join(lines)
    if _NO_ANSWER.search(log):
        return Receipt("unknown", "the service did not answer")
    if _TRANSIENT.search(log):
        return Receipt("pending", "the service is unreachable or busy")
    return Receipt("refused", "the service rejected the message; check its URL")
