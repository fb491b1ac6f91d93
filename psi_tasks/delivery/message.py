"""Building the MIME message."""

from collections.abc import Sequence
from email import message_from_bytes, policy
from email.header import Header
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from psi_tasks.config.recipients import mailbox

# Seven-bit bodies pass through any relay.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


def compose(
    sender: str,
    to: Sequence[str],
    subject: str,
    text: str,
    html: str | None = None,
    attachment: tuple[str, str] | None = None,
) -> bytes:
    """`attachment` is a file name and its HTML."""
    message = EmailMessage(_POLICY)
    message["From"] = sender
    if to:
        message["To"] = ", ".join(to)
    # The header parser would decode a name that looks like an encoded word, line breaks and all.
    plain = " ".join(subject.split()).replace("=?", "= ?")
    # The message's own folding adds a space to some long subjects, and drops one from some Chinese ones.
    message.set_raw("Subject", Header(plain, header_name="Subject").encode())
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = make_msgid(domain=mailbox(sender).rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(text)
    if html:
        message.add_alternative(html, subtype="html", cte="base64")
    if attachment:
        name, page = attachment
        message.add_attachment(page, subtype="html", filename=name, cte="base64")
    return message.as_bytes()


def attachments_of(message: bytes) -> list[str]:
    return [
        part.get_content() for part in message_from_bytes(message, policy=policy.default).iter_attachments()
    ]
