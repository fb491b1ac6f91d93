"""From a path to a valid config, or to one error that lists all that is wrong."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from psi_tasks.config.document import Document
from psi_tasks.config.model import Config
from psi_tasks.config.references import unknown_features
from psi_tasks.config.validation import Place, at, findings
from psi_tasks.errors import InputError

ConfigFile = str | PathLike[str]

_MOST_FINDINGS = 30


def load_config(file: ConfigFile) -> Config:
    path = Path(file)
    document = Document.read(path)
    if not isinstance(document.content, dict):
        raise InputError(f"{path} holds no settings. Write a config with `psi-monitor init`.")
    found = list(document.findings)
    # A section whose lines are all commented out is as good as absent.
    content = {
        key: it for key, it in document.content.items() if it is not None or key not in Config.model_fields
    }
    try:
        config = Config.model_validate(content, context={"folder": path.absolute().parent})
    except ValidationError as error:
        explained = {place for place, _ in found}
        found += [finding for finding in findings(Config, error) if finding[0] not in explained]
    else:
        found += [(it.place, it.complaint) for it in unknown_features(config)]
        if not found:
            return config
    raise InputError("\n".join(_lines(path, document, found)))


def _lines(path: Path, document: Document, found: list[tuple[Place, str]]) -> Iterator[str]:
    found.sort(key=lambda finding: document.line_of(finding[0]) or 0)
    for place, text in found[:_MOST_FINDINGS]:
        line = document.line_of(place)
        yield f"{path}{f', line {line}' if line else ''}: {at(place, text)}"
    if len(found) > _MOST_FINDINGS:
        yield f"... and {len(found) - _MOST_FINDINGS} more."
