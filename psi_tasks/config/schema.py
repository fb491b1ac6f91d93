"""The config's JSON Schema, for editors: `python -m psi_tasks.config.schema`."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from psi_tasks.config.model import Config


class _AsPeopleType(GenerateJsonSchema):
    """The loader takes one item for a list, 36 for a name and `${PORT}` for a number, so editors must too."""

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        as_list = super().list_schema(schema)
        return {"anyOf": [as_list, as_list["items"]]}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^\$\{\w+\}$"}

    def get_default_value(self, schema: core_schema.WithDefaultSchema) -> object:
        default = super().get_default_value(schema)
        return default.get_secret_value() if hasattr(default, "get_secret_value") else default

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> str:
    return json.dumps(Config.model_json_schema(schema_generator=_AsPeopleType), indent=1) + "\n"


if __name__ == "__main__":
    print(json_schema(), end="")
