"""SMTP, taken step by step so that each recipient's outcome is known."""

import re
import smtplib
import socket
import ssl
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from psi_tasks.config.recipients import EmailSettings, mailbox
from psi_tasks.delivery.oauth import access_token
from psi_tasks.delivery.receipt import Receipt
from psi_tasks.errors import DeliveryDelayedError, DeliveryError

# Servers put these off until a recipient or the message is named, but no recipient is at fault.
_OUR_FAULT = re.compile(
    rb"SendAsDenied|send as|relay|\b(helo|ehlo|sender)\b|client host|authenticat|not verified"
    rb"|\b5\.(1\.[78]|2\.252|7\.(0|8|30|57|60|64))\b",
    re.IGNORECASE,
)
_THEIR_FAULT = re.compile(rb"\b5\.1\.(1|10)\b|user unknown", re.IGNORECASE)


@dataclass(frozen=True)
class MailSession:
    """One connection to the mail server."""

    _smtp: smtplib.SMTP
    _sender: str

    def send(
        self, message: bytes, recipients: Sequence[str], may_leave: Callable[[list[str]], bool]
    ) -> dict[str, Receipt]:
        """`may_leave` is asked for the accepted recipients. If it says no, they have no outcome."""
        receipts: dict[str, Receipt] = {}
        try:
            code, reply = self._smtp.mail(self._sender)
            if code != 250:
                # No fault of the recipients': their message waits until the sender is put right.
                waiting = Receipt("pending", f"the sender was refused: {_reply(code, reply)}")
                return dict.fromkeys(recipients, waiting)
            for recipient in recipients:
                code, reply = self._smtp.rcpt(recipient)
                if code not in (250, 251):
                    receipts[recipient] = _refusal(code, reply)
            accepted = [recipient for recipient in recipients if recipient not in receipts]
            if not accepted or not (rest := self._data(message, lambda: may_leave(accepted))):
                return receipts
        except OSError:
            rest = Receipt("pending", "the connection was lost before the message left")
        return {recipient: receipts.get(recipient, rest) for recipient in recipients}

    def _data(self, message: bytes, may_leave: Callable[[], bool]) -> Receipt | None:
        code, reply = self._smtp.docmd("DATA")
        if code != 354:
            return _refusal(code, reply)
        is_leaving = False
        try:
            self._smtp.send(re.sub(rb"(?m)^\.", b"..", message))
            is_leaving = may_leave()
        finally:
            # A server discards a message whose connection closes before the final dot.
            if not is_leaving:
                self._smtp.close()
        if not is_leaving:
            return None
        try:
            self._smtp.send(b".\r\n")
            code, reply = self._smtp.getreply()
        except OSError:
            return Receipt("unknown", "the connection was lost after the message had left")
        return Receipt("sent") if code == 250 else _refusal(code, reply)


@contextmanager
def mail_session(settings: EmailSettings) -> Iterator[MailSession]:
    """Connected, verified and logged in."""
    smtp = _connect(settings)
    try:
        yield MailSession(smtp, mailbox(settings.sender))
    finally:
        with suppress(OSError):
            smtp.quit()
        smtp.close()


def _connect(settings: EmailSettings) -> smtplib.SMTP:
    server = f"The mail server {settings.host}:{settings.effective_port}"
    try:
        trust = ssl.create_default_context(cafile=settings.ca_file)
    except OSError:
        raise DeliveryError(
            f"Cannot read certificates from {settings.ca_file}. Check `email.ca_file`."
        ) from None
    try:
        return _log_in(settings, trust)
    except ssl.SSLCertVerificationError as error:
        raise DeliveryError(
            f"{server} has a certificate that is not trusted ({error.verify_message}). "
            "If a private authority signed it, name that authority's file in `email.ca_file`."
        ) from None
    except ssl.SSLError, smtplib.SMTPNotSupportedError:
        raise DeliveryError(
            f"{server} does not offer `security: {settings.security}`, or no login over it. "
            "Check `email.security` and `email.port`."
        ) from None
    except UnicodeError:
        raise DeliveryError("`email.host`, `username` and `password` must be ASCII. Check them.") from None
    except smtplib.SMTPResponseException as error:
        # Only the code: a reply to a login may repeat what was sent.
        kind = DeliveryError if error.smtp_code >= 500 else DeliveryDelayedError
        is_login = isinstance(error, smtplib.SMTPAuthenticationError)
        keys = (
            "`email.oauth`, and that it may send as this user"
            if settings.oauth
            else "`email.username` and `email.password`"
        )
        what = f"the login. Check {keys}" if is_login else "this machine's connection or greeting"
        raise kind(f"{server} answered {error.smtp_code} and refused {what}.") from None
    except OSError as error:
        cause = error.strerror or "no answer"
        raise DeliveryDelayedError(
            f"{server} cannot be reached ({cause}). Check `email.host` and `email.port`."
        ) from None


def _log_in(settings: EmailSettings, trust: ssl.SSLContext) -> smtplib.SMTP:
    # Naming ourselves saves smtplib a DNS look-up, which has no timeout.
    address = settings.host, settings.effective_port, socket.gethostname()
    if settings.security == "tls":
        smtp: smtplib.SMTP = smtplib.SMTP_SSL(*address, timeout=settings.timeout_seconds, context=trust)
    else:
        smtp = smtplib.SMTP(*address, timeout=settings.timeout_seconds)
    try:
        if settings.security == "starttls":
            smtp.starttls(context=trust)
        smtp.ehlo_or_helo_if_needed()
        if settings.oauth:
            user = settings.username.get_secret_value() if settings.username else mailbox(settings.sender)
            token = access_token(settings.oauth, trust, settings.timeout_seconds)
            if "XOAUTH2" not in smtp.esmtp_features.get("auth", "").upper():
                raise _no_such_login(smtp, "OAuth")
            # A challenge holds the error, and wants an empty line before the refusal is given.
            smtp.auth(
                "XOAUTH2", lambda challenge=None: "" if challenge else f"user={user}\1auth=Bearer {token}\1\1"
            )
        elif settings.username and settings.password:
            if smtp.has_extn("auth") and not re.search(
                "PLAIN|LOGIN|CRAM-MD5", smtp.esmtp_features["auth"].upper()
            ):
                raise _no_such_login(smtp, "a password")
            smtp.login(settings.username.get_secret_value(), settings.password.get_secret_value())
    except BaseException:
        smtp.close()
        raise
    return smtp


def _no_such_login(smtp: smtplib.SMTP, method: str) -> DeliveryError:
    offered = smtp.esmtp_features.get("auth", "").strip() or "none over this connection"
    return DeliveryError(
        f"The login failed: the mail server takes no login by {method}, and offers {offered}. "
        "XOAUTH2 needs `email.oauth`, and PLAIN or LOGIN `email.password`."
    )


def _refusal(code: int, reply: bytes) -> Receipt:
    words = re.sub(rb"\S+@\S+", b"", reply)
    if code == 530 or (_OUR_FAULT.search(words) and not _THEIR_FAULT.search(words)):
        return Receipt("pending", f"the sender or its login was refused: {_reply(code, reply)}")
    return Receipt("refused" if code >= 500 else "pending", _reply(code, reply))


def _reply(code: int, reply: bytes) -> str:
    return f"{code} {' '.join(reply.decode(errors='replace').split())[:200]}"
