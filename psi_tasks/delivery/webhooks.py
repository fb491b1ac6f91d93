"""The chat services' own webhook URLs, signed or not."""

import base64
import hmac
import logging
import re
import time
from collections.abc import Callable
from typing import Any

import httpx

from psi_tasks.delivery.receipt import BUSY, NO_ANSWER, RATE_LIMITS, REJECTED, Receipt

Request = tuple[dict[str, str], dict[str, Any]]
"""What to add to the URL's query, and the body."""


def _slack(text: str, secret: str | None) -> Request:
    return {}, {"text": text}


def _wecom(text: str, secret: str | None) -> Request:
    return {}, {"msgtype": "text", "text": {"content": text}}


def _dingtalk(text: str, secret: str | None) -> Request:
    now = str(round(time.time() * 1000))
    return {"timestamp": now, "sign": _signed(secret, f"{now}\n{secret}")} if secret else {}, _wecom(
        text, None
    )[1]


def _feishu(text: str, secret: str | None) -> Request:
    now = str(round(time.time()))
    signature = {"timestamp": now, "sign": _signed(f"{now}\n{secret}", "")} if secret else {}
    return {}, {"msg_type": "text", "content": {"text": text}} | signature


def _signed(key: str, message: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


# By path, since large firms run these services under hosts of their own.
_SERVICES: dict[str, Callable[[str, str | None], Request]] = {
    r"/services/\w+/\w+/\w+": _slack,
    r"/cgi-bin/webhook/send\?": _wecom,
    r"/robot/send\?": _dingtalk,
    r"/open-apis/bot/v2/hook/.": _feishu,
}


def service_of(url: str) -> Callable[[str, str | None], Request] | None:
    return next(
        (request for path, request in _SERVICES.items() if re.match(rf"https?://[\w.:-]+{path}", url)), None
    )


def post(url: str, secret: str | None, text: str, timeout: float) -> Receipt:
    # Its log lines hold the URL, and the URL is the secret.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    request = service_of(url)
    assert request
    query, body = request(text, secret)
    try:
        response = httpx.post(httpx.URL(url).copy_merge_params(query), json=body, timeout=timeout)
    except httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError:
        return BUSY
    except httpx.HTTPError, httpx.InvalidURL:
        return NO_ANSWER
    code = re.search(r'"(?:errcode|code|StatusCode)"\s*:\s*"?(-?\d+)', response.text)
    if response.status_code == 429 or response.is_server_error or (code and int(code[1]) in RATE_LIMITS):
        return BUSY
    if not response.is_success or (code and int(code[1])):
        number = code[1] if code else response.status_code
        return REJECTED._replace(
            detail=f"{REJECTED.detail}, and any filter of keywords or addresses (code {number})"
        )
    # A proxy's or a portal's own page is no answer of the service's.
    return Receipt("sent") if code or response.text == "ok" else NO_ANSWER
