"""One letter to some recipients, by whichever channel is theirs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.config.model import Config
from psi_tasks.config.recipients import mailbox
from psi_tasks.delivery.chat import chat_client, post
from psi_tasks.delivery.mail import mail_session
from psi_tasks.delivery.outcome import Outcome
from psi_tasks.errors import PsiError
from psi_tasks.months import Month
from psi_tasks.pipeline.recipients import Recipient, recipients_of
from psi_tasks.pipeline.report import as_mail
from psi_tasks.reporting import Letter, Renderer

Send = Callable[[list[str]], dict[str, Outcome]]


@contextmanager
def open_channel(
    config: Config, recipients: Mapping[str, Recipient], letter: Letter, mail: bytes
) -> Iterator[Send]:
    """For mail recipients, or one chat channel. All that can fail before the message leaves fails here."""
    chat = next(iter(recipients.values())).chat
    if chat:
        client = chat_client(chat)
        yield lambda names: {name: post(client, letter.chat) for name in names}
    elif config.email:
        with mail_session(config.email) as session:

            def send(names: list[str]) -> dict[str, Outcome]:
                boxes = [mailbox(recipients[name].address or name) for name in names]
                outcomes = session.send(mail, boxes)
                return {name: outcomes[box] for name, box in zip(names, boxes, strict=True)}

            yield send


def addresses(recipients: Mapping[str, Recipient]) -> list[str]:
    return [recipient.address for recipient in recipients.values() if recipient.address]


def notify_failure(config_file: ConfigFile, month: Month, reason: str) -> list[str]:
    """Tell everyone that the run failed. It needs no history and is never queued. Returns what went wrong."""
    config = load_config(config_file)
    groups: dict[object, dict[str, Recipient]] = {}
    for name, recipient in recipients_of(config).items():
        groups.setdefault(name if recipient.chat else recipient.products, {})[name] = recipient
    faults = []
    # The built-in templates, in case the user's own are what failed.
    renderer = Renderer(
        config.model_copy(update={"reports": config.reports.model_copy(update={"templates": None})})
    )
    for group in groups.values():
        sees_all = next(iter(group.values())).products is None
        letter = renderer.failure(month, reason if sees_all else None)
        try:
            with open_channel(config, group, letter, as_mail(config, addresses(group), letter)) as send:
                faults += [
                    f"{name}: {it.detail}" for name, it in send(list(group)).items() if it.state != "sent"
                ]
        except PsiError as error:
            faults.append(str(error))
    return list(dict.fromkeys(faults))
