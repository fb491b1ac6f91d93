"""A real SMTP server on loopback, which a test can make misbehave."""

from email import message_from_bytes, policy
from typing import NamedTuple

from aiosmtpd.controller import Controller

from tests.support.servers import free_port


class Mail(NamedTuple):
    to: list[str]
    raw: bytes

    @property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @property
    def subject(self):
        return str(self.message["Subject"])

    @property
    def text(self):
        return self.message.get_body(("plain",)).get_content()

    @property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    @property
    def attachment(self):
        return "".join(part.get_content() for part in self.message.iter_attachments())

    @property
    def everything(self):
        return self.subject + self.text + self.html + self.attachment


class Mailbox:
    def __init__(self, **options):
        self.received = []
        self.refusals = {}
        """By address, the replies to give before accepting it."""
        self.drops_after_data = False
        self.port = free_port()
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30, **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    def settings(self, **changes):
        place = {"host": "127.0.0.1", "port": self.port, "security": "none"}
        return {**place, "from": "psi@example.com", "to": ["risk@example.com"], **changes}

    def to(self, address):
        return [mail for mail in self.received if address in mail.to]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals.get(address):
            return self.refusals[address].pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(Mail(list(envelope.rcpt_tos), envelope.original_content))
        if self.drops_after_data:
            server.transport.abort()
        return "250 OK"
