"""Chat messages: to a service's own webhook, or through apprise."""

import logging
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from psi_tasks.config.recipients import ChatSettings
from psi_tasks.delivery.receipt import BUSY, NO_ANSWER, RATE_LIMITS, REJECTED, Receipt
from psi_tasks.errors import DeliveryError

if TYPE_CHECKING:
    from apprise import Apprise

# apprise tells success from failure, but the kind of failure shows only in its log.
_NO_ANSWER = re.compile(r"Read timed out|Connection aborted|RemoteDisconnected")
_TRANSIENT = re.compile(r"Connection error|error=(429|5\d\d)\b", re.IGNORECASE)


def chat_sender(settings: ChatSettings) -> Callable[[str], Receipt]:
    from psi_tasks.delivery import webhooks

    url, secret = (
        settings.url.get_secret_value().strip(),
        settings.secret.get_secret_value() if settings.secret else None,
    )
    if webhooks.service_of(url):
        return lambda text: webhooks.post(url, secret, text, settings.timeout_seconds)
    if secret:
        raise DeliveryError(
            "A chat's `secret` needs the webhook URL that DingTalk or Feishu gave you. Use that."
        )
    return partial(_post, _apprise_client(settings))


def _apprise_client(settings: ChatSettings) -> Apprise:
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
            "A `chat` URL is not known. Use the webhook URL of Slack, DingTalk, Feishu or WeCom, or one "
            "of apprise's."
        )
    for service in client:
        service.socket_connect_timeout = service.socket_read_timeout = settings.timeout_seconds
    return client


def _post(client: Apprise, text: str) -> Receipt:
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
        return NO_ANSWER
    is_limited = any(int(code) in RATE_LIMITS for code in re.findall(r"(?:code|error)=(\d+)", log))
    return BUSY if is_limited or _TRANSIENT.search(log) else REJECTED
