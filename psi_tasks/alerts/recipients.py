"""The people and channels of a config, each with what they may see."""

from dataclasses import dataclass, field

from psi_tasks.alerts.assessment import levels_met
from psi_tasks.alerts.context import ReportContext
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.recipients import Audience, ChatSettings, mailbox
from psi_tasks.stability.values.digests import digest


@dataclass
class Recipient:
    """An address or a chat, with what it is to be told."""

    address: str | None = None
    chat: ChatSettings | None = None
    audiences: list[Audience] = field(default_factory=list)
    """Someone on several routes still gets one message."""

    def is_due(self, context: ReportContext) -> bool:
        """Whether the month reaches the level at which they want to hear of it."""
        return any(
            audience.send_when == "always"
            or audience.send_when in levels_met(context.only(audience.products))
            for audience in self.audiences
        )

    @property
    def products(self) -> frozenset[str] | None:
        if any(audience.products is None for audience in self.audiences):
            return None
        return frozenset(name for audience in self.audiences for name in audience.products or ())


def recipients_of(config: BasicSettings) -> dict[str, Recipient]:
    """By their name in the outbox, which for a chat channel gives nothing of its secret URL away."""
    recipients: dict[str, Recipient] = {}
    if email := config.email:
        routes = [
            (email.to, Audience(send_when=email.send_when)),
            *((route.to, route) for route in email.routes),
        ]
        for addresses, audience in routes:
            for address in addresses:
                recipients.setdefault(mailbox(address).lower(), Recipient(address)).audiences.append(audience)
    for chat in config.chat:
        url = chat.url.get_secret_value()
        service = url.partition("://")[0] if "://" in url[:12] else "chat"
        recipients.setdefault(f"{service} {digest(url)[:8]}", Recipient(chat=chat)).audiences.append(chat)
    return recipients
