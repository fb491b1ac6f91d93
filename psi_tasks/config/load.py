"""From a path to a valid config, or to one error that lists all that is wrong."""

import re
from collections.abc import Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from psi_tasks import limits
from psi_tasks.config.basics import BasicSettings
from psi_tasks.config.document import Document
from psi_tasks.config.model import Config
from psi_tasks.config.references import unknown_features
from psi_tasks.config.validation import KeyPath, at, findings
from psi_tasks.errors import InputError

ConfigFile = str | PathLike[str]

_MOST_FINDINGS = 30


def load_config(file: ConfigFile, *, only_history: bool = False) -> Config:
    path = Path(file)
    document = Document.read(path, only_history)
    if not isinstance(document.content, dict):
        raise InputError(f"{path} holds no settings. Write a config with `psi-monitor init`.")
    found = list(document.findings)
    # A section whose lines are all commented out is as good as absent.
    content = {
        key: section
        for key, section in document.content.items()
        if section is not None or key not in Config.model_fields
    }
    try:
        config = Config.model_validate(content, context=_context(path, document))
    except ValidationError as error:
        explained = {place for place, _ in found}
        found += [finding for finding in findings(Config, error) if finding[0] not in explained]
    else:
        found += [(unknown.place, unknown.complaint) for unknown in unknown_features(config)]
        if not found:
            return config
    raise InputError("\n".join(_lines(path, document, found)))


def load_valid_basics(file: ConfigFile) -> BasicSettings | None:
    """Each basic section that is valid by itself, whatever else is wrong. None if there is no file."""
    path, context = Path(file), _context(Path(file), Document())
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            text = stream.read(limits.CONFIG_BYTES)
    except OSError:
        return None
    content: dict[str, Any] = {"name": re.sub(r"\W+", "-", path.stem).strip("-")[:80] or "monitor"}
    for key, value in _sound_sections(text, path):
        with suppress(ValidationError):
            BasicSettings.model_validate(content | {key: value}, context=context)
            content[key] = value
    basics = BasicSettings.model_validate(content, context=context)
    basics._left_out = frozenset(
        re.findall(r"^(\w+) *: *(?:[^#\s]|.*\n +\w)", text, re.MULTILINE)
    ).difference(content)
    return basics


def _sound_sections(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    """Sections may share anchors, so each is parsed alone only in addition to the whole."""
    for part in (*re.split(r"^(?=\w+ *:)", text, flags=re.MULTILINE), text):
        with suppress(InputError):
            document = Document.parse(part, path)
            faulty = {place[0] for place, _ in document.findings if place}
            for key, value in document.content.items() if isinstance(document.content, dict) else ():
                if key in BasicSettings.model_fields and key not in faulty and value is not None:
                    yield key, value


def _context(path: Path, document: Document) -> dict[str, Any]:
    return {"folder": path.absolute().parent, "variables": document.variables}


def _lines(path: Path, document: Document, found: list[tuple[KeyPath, str]]) -> Iterator[str]:
    found.sort(key=lambda finding: document.line_of(finding[0]) or 0)
    for place, text in found[:_MOST_FINDINGS]:
        line = document.line_of(place)
        yield f"{path}{f', line {line}' if line else ''}: {at(place, text)}"
    if len(found) > _MOST_FINDINGS:
        yield f"... and {len(found) - _MOST_FINDINGS} more."
