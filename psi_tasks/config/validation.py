"""Pydantic's findings, put in the user's terms. No message repeats a value, which may be a secret."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from psi_tasks.errors import InputError, suggest

KeyPath = tuple[str | int, ...]

_NOT_A_SETTING = (
    "holds something that is not a known `key: value`. Type a space after each colon, "
    'and put "quotes" around a value that has a comma.'
)
_PLAIN_WORDS = {
    "missing": "is required",
    "model_type": "should be a block of `key: value` settings",
    "dict_type": "should be a block of `key: value` settings",
    "list_type": "should be a list, such as [a, b]",
    "string_type": "should be one piece of text",
    "float_parsing": "should be a number, such as 0.1",
    "float_type": "should be a number, such as 0.1",
    "int_parsing": "should be a whole number",
    "bool_parsing": "should be true or false",
}


def validated[Model: BaseModel](model: type[Model], settings: Mapping[str, Any], name: str = "") -> Model:
    try:
        return model.model_validate(settings)
    except ValidationError as error:
        lines = [at((name, *place), text) for place, text in findings(model, error)]
        raise InputError("\n".join(lines)) from None


def at(place: KeyPath, text: str) -> str:
    path = ".".join(str(step + 1) if isinstance(step, int) else step for step in place if step != "")
    return f"{path}: {text}" if path else text


def findings(model: type[BaseModel], error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    for detail in error.errors(include_url=False):
        place = tuple(step for step in detail["loc"] if step != "[key]")
        if detail["type"] == "extra_forbidden" and _may_be_a_value(model, detail):
            yield place[:-1], _NOT_A_SETTING
        else:
            yield place, _describe(model, detail)


def _may_be_a_value(model: type[BaseModel], detail: ErrorDetails) -> bool:
    """YAML makes a key of `password:secret` inside braces, and of whatever follows a comma in a password."""
    key = str(detail["loc"][-1])
    if not re.fullmatch(r"[\w-]+( [\w-]+)*" if detail["input"] is not None else r"[a-z_]+", key):
        return True
    return detail["input"] is None and not suggest(key, _keys_at(model, detail["loc"][:-1]))


def _describe(model: type[BaseModel], detail: ErrorDetails) -> str:
    if detail["type"] == "extra_forbidden":
        known = _keys_at(model, detail["loc"][:-1])
        return "unknown key." + (
            suggest(str(detail["loc"][-1]), known) or f" Valid here: {', '.join(known)}."
        )
    if detail["input"] is None and detail["type"] != "value_error":
        return "has no value. Give one, or remove the key."
    text = _PLAIN_WORDS.get(detail["type"]) or detail["msg"].removeprefix("Value error, ").removeprefix(
        "Input "
    )
    return text if text.endswith((".", "?")) else f"{text}."


def _keys_at(model: type[BaseModel], place: KeyPath) -> list[str]:
    """Walks down the models; a step that is no field is an index or a user's name, and stays in the model."""
    in_collection = False
    for step in place:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if not in_collection and isinstance(step, str) and step in fields:
            annotation = fields[step].annotation
            model = next(_models_in(annotation), model)
            in_collection = getattr(annotation, "__origin__", None) in (dict, list)
        else:
            in_collection = False
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
