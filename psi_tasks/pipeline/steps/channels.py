"""One message to some recipients, by whichever channel is theirs."""

from collections.abc import Callable, Mapping
from pathlib import Path

from psi_tasks.alerts.recipients import Recipient
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.recipients import mailbox
from psi_tasks.delivery.chat import chat_sender
from psi_tasks.delivery.mail import mail_session
from psi_tasks.delivery.message import attachments_of, compose
from psi_tasks.delivery.receipt import Receipt
from psi_tasks.disk import write_whole
from psi_tasks.errors import PsiError, listed
from psi_tasks.history.outbox import MessageCopy
from psi_tasks.reporting.renderer import Message

_NO_SENDER = "psi-monitor@localhost"


def send(
    config: BasicSettings,
    recipients: Mapping[str, Recipient],
    message: Message,
    mail: bytes,
    may_leave: Callable[[list[str]], bool] = lambda _: True,
) -> dict[str, Receipt]:
    """To mail recipients, or to one chat channel.

    `may_leave` is asked for those who would get it, at the last moment at which it can still be held back.
    If it says no, they have no outcome.
    """
    if chat := next(iter(recipients.values())).chat:
        post = chat_sender(chat)
        return {name: post(message.chat) for name in recipients if may_leave([name])}
    assert config.email
    names = {mailbox(recipient.address or name): name for name, recipient in recipients.items()}
    with mail_session(config.email) as session:
        receipts = session.send(mail, list(names), lambda boxes: may_leave([names[box] for box in boxes]))
    return {names[box]: receipt for box, receipt in receipts.items()}


def send_at_once(
    config: BasicSettings,
    recipients: Mapping[str, Recipient],
    message: Message,
    attachment: tuple[str, str] | None = None,
) -> dict[str, Receipt]:
    """With no outbox. If the service cannot be reached, every receipt says so."""
    try:
        return send(config, recipients, message, as_mail(config, addresses(recipients), message, attachment))
    except PsiError as error:
        return dict.fromkeys(recipients, Receipt("pending", str(error)))


def faults_of(receipts: Mapping[str, Receipt]) -> list[str]:
    names: dict[str, list[str]] = {}
    for name, receipt in receipts.items():
        if receipt.state != "sent":
            names.setdefault(receipt.detail, []).append(name)
    return [f"{listed(some)}: {detail}" for detail, some in names.items()]


def addresses(recipients: Mapping[str, Recipient]) -> list[str]:
    return [recipient.address for recipient in recipients.values() if recipient.address]


def as_mail(
    config: BasicSettings, to: list[str], message: Message, attachment: tuple[str, str] | None = None
) -> bytes:
    """`attachment` is a name and a page."""
    named = (f"{attachment[0]}.html", attachment[1]) if attachment else None
    sender = config.email.sender if config.email else _NO_SENDER
    return compose(sender, to, message.subject, message.text, message.html, named)


def message_path(config: BasicSettings, period: str) -> Path:
    return config.report_folder / period / "email.eml"


def write_copy(folder: Path, copy: MessageCopy, content: bytes) -> Path:
    """The report that was attached goes beside it."""
    path = folder / copy.name
    write_whole(path, content)
    for page in attachments_of(content) if copy.channel == "mail" else ():
        write_whole(path.with_suffix(".html"), page)
    return path
