"""An access token for the mail server, by OAuth 2's client credentials."""

import re
import ssl
from contextlib import suppress

from psi_tasks.config.recipients import OAuthSettings
from psi_tasks.errors import DeliveryDelayedError, DeliveryError


def access_token(settings: OAuthSettings, trust: ssl.SSLContext, timeout: float) -> str:
    import httpx

    form = {
        "grant_type": "client_credentials",
        "client_id": settings.client_id,
        "client_secret": settings.client_secret.get_secret_value(),
        "scope": settings.scope,
    }
    try:
        response = httpx.post(settings.token_url, data=form, verify=trust, timeout=timeout)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DeliveryDelayedError(
            f"The login failed: the token server cannot be reached ({type(error).__name__}). Check "
            "`email.oauth.token_url`."
        ) from None
    if response.is_success:
        with suppress(ValueError, LookupError, TypeError):
            return str(response.json()["access_token"])
    # Only the codes: the rest of a reply may repeat what was sent.
    codes = re.findall(r'(?<="error":)\s*"(\w+)"|(AADSTS\d+)', response.text)
    reason = " ".join([str(response.status_code), *dict.fromkeys("".join(code) for code in codes)])
    kind = DeliveryDelayedError if response.is_server_error or response.status_code == 429 else DeliveryError
    if kind is DeliveryDelayedError:
        advice = "The next run tries again."
    elif "invalid_scope" in reason:
        advice = "Check `email.oauth.scope`."
    elif codes or response.status_code == 401:
        advice = "Check `email.oauth`; its secret may have expired."
    else:
        advice = "Check `email.oauth.token_url`, and any proxy on the way."
    raise kind(f"The login failed: the token server answered {reason}, and gave no token. {advice}")
