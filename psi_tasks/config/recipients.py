"""Settings for who is told, and how."""

import re
from email.utils import parseaddr
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator

from psi_tasks.config.locations import ConfigPath
from psi_tasks.config.sources import Seconds
from psi_tasks.stability.settings import Name, Settings, Several

SendWhen = Literal["always", "warning", "critical"]

_ADDRESS = re.compile(r"[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@[A-Za-z0-9.-]+")
# Commas and semicolons, except inside a quoted display name.
_SEPARATOR = re.compile(r'[,;，；](?=(?:[^"]*"[^"]*")*[^"]*$)')


def mailbox(address: str) -> str:
    """risk@example.com, from that or from `Risk <risk@example.com>`."""
    return parseaddr(address)[1]


def _check_address(address: str) -> str:
    if not address.isprintable() or not _ADDRESS.fullmatch(mailbox(address)):
        raise ValueError("should be an email address, such as risk@example.com")
    return address.strip()


def _split_addresses(given: Any) -> Any:
    return [part for part in _SEPARATOR.split(given) if part.strip()] if isinstance(given, str) else given


Address = Annotated[str, Field(max_length=320), AfterValidator(_check_address)]
Addresses = Annotated[list[Address], BeforeValidator(_split_addresses)]


class Audience(Settings):
    """Which products someone is told of, and when."""

    send_when: SendWhen = "always"
    """The least severity worth a message. Data problems always send."""
    products: Several[Name] | None = Field(None, min_length=1)
    """The only products that they see."""


class MailRoute(Audience):
    """More recipients, who may see only some products."""

    to: Addresses = Field(min_length=1)


def _check_private(url: str) -> str:
    if not re.match(r"https://\w|http://(localhost|127\.0\.0\.1)[:/]", url):
        raise ValueError("should start with https://")
    return url


class OAuthSettings(Settings):
    """A login by OAuth 2's client credentials, in place of a password."""

    token_url: Annotated[str, AfterValidator(_check_private)]
    client_id: Name
    client_secret: SecretStr
    scope: str = "https://outlook.office365.com/.default"


class EmailSettings(Settings):
    """The mail server and the recipients."""

    host: Name
    port: int | None = Field(None, ge=1, le=65_535)
    """By default 587, or 465 for `tls` and 25 for `none`."""
    security: Literal["starttls", "tls", "none"] = "starttls"
    ca_file: ConfigPath | None = None
    """Certificates to trust, for a server with a private authority."""
    username: SecretStr | None = None
    password: SecretStr | None = None
    oauth: OAuthSettings | None = None
    """It logs in as `username`, or else as the sender."""
    sender: Address = Field(alias="from")
    to: Addresses = []
    send_when: SendWhen = "always"
    routes: Several[MailRoute] = []
    """More recipients, by severity and product."""
    timeout_seconds: Seconds = 30

    @model_validator(mode="before")
    @classmethod
    def _imply_security(cls, given: Any) -> Any:
        implicit_tls = isinstance(given, dict) and str(given.get("port")) == "465"
        return {"security": "tls", **given} if implicit_tls else given

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.to or self.routes):
            raise ValueError("give `to`, or some `routes`")
        if self.oauth and self.password:
            raise ValueError("give `oauth` or `password`, not both")
        if bool(self.username) != bool(self.password) and not self.oauth:
            raise ValueError("give both `username` and `password`")
        return self

    @property
    def effective_port(self) -> int:
        return self.port or {"starttls": 587, "tls": 465, "none": 25}[self.security]


class ChatSettings(Audience):
    """A chat that is sent the summary."""

    url: SecretStr
    """The webhook URL that Slack, DingTalk, Feishu or WeCom gave you, or an apprise URL."""
    secret: SecretStr | None = None
    """For a DingTalk or Feishu webhook that wants messages signed."""
    timeout_seconds: Seconds = 30
