"""YAML as people type it. Every scalar stays text, so a product may be named 01 or no."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from psi_tasks import limits
from psi_tasks.config.validation import KeyPath
from psi_tasks.errors import InputError

_VARIABLE = re.compile(r"\$(\$)?\{(\w+)\}")
_BEFORE_URL_PASSWORD = re.compile(r"[\w+]+://[^:/]*:")
_NULLS = {"", "~", "null", "Null", "NULL"}
_DEEPEST = 12


@dataclass
class Document:
    """A config file as it was typed, with the line of each setting."""

    content: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    findings: list[tuple[KeyPath, str]] = field(default_factory=list)
    variables: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each text that read the environment, the variables that went into it."""
    only_history: bool = False
    """No source will be opened, so their variables need not be set."""
    _values: int = 0

    @classmethod
    def read(cls, path: Path, only_history: bool = False) -> Document:
        return cls.parse(_text_of(path), path, only_history)

    @classmethod
    def parse(cls, text: str, path: Path, only_history: bool = False) -> Document:
        document = cls(only_history=only_history)
        try:
            if root := yaml.compose(text, yaml.BaseLoader):
                document.content = document._value(root, ())
        except (yaml.YAMLError, RecursionError) as error:
            # The parser's own message quotes the line, which may hold a password.
            mark = getattr(error, "problem_mark", None)
            raise InputError(
                f"{path}{f', line {mark.line + 1}' if mark else ''}: this is not valid YAML. Look at the "
                "line above too. Type `: ` after a key, indent with spaces, not tabs, "
                'and put "quotes" around a value that has : # { or starts with @ % * or `.'
            ) from None
        return document

    def line_of(self, place: KeyPath) -> int | None:
        return next(
            (self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), None
        )

    def _value(self, node: yaml.Node, place: KeyPath) -> Any:
        self._values += 1
        if self._values > limits.CONFIG_VALUES or len(place) > _DEEPEST:
            raise InputError("The config nests or repeats too much. Look for an alias that includes itself.")
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, index)) for index, item in enumerate(node.value)]
        if not getattr(node, "style", None) and node.value in _NULLS:
            return None
        text = _VARIABLE.sub(lambda match: self._variable(match, place), node.value)
        if names := [name for is_escaped, name in _VARIABLE.findall(node.value) if not is_escaped]:
            self.variables[text] = {name: os.environ.get(name, "") for name in names}
        return text

    def _mapping(self, node: yaml.MappingNode, place: KeyPath) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key = key_node.value.strip() if isinstance(key_node.value, str) else "?"
            first_line = self.lines.get((*place, key))
            self.lines[*place, key] = key_node.start_mark.line + 1
            value = self._value(value_node, (*place, key))
            if key == "<<" and isinstance(value, dict):
                merged |= value
                continue
            if key in own:
                self.findings.append(((*place, key), f"repeats the key on line {first_line}. Keep one."))
            own[key] = value
        return merged | own

    def _variable(self, match: re.Match[str], place: KeyPath) -> str:
        if match[1]:
            return match[0][1:]
        value = os.environ.get(match[2])
        if (
            value is None
            and self.only_history
            and place[0] in ("warehouse", "baseline", "outcomes", "products", "chat")
            and place[-1] != "directory"
        ):
            return "unset://" if (place[-1], match.start()) == ("url", 0) else "0"
        if value is None:
            self.findings.append((place, f"the environment variable {match[2]} is not set. Export it."))
            return ""
        before, after = match.string[: match.start()], match.string[match.end() :]
        is_url_password = _BEFORE_URL_PASSWORD.fullmatch(before) and after.startswith("@")
        return quote(value, safe="") if is_url_password else value


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > limits.CONFIG_BYTES:
            raise InputError(f"{path} is larger than {limits.CONFIG_BYTES:,} bytes. Is it really a config?")
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise InputError(
            f"There is no {path}. Name a config with -c, or write one with `psi-monitor init`."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
