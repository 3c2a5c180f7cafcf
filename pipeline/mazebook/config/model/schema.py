"""The config's JSON Schema, from the model that validates it."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from mazebook.config.model.settings import Settings


class _AsTyped(GenerateJsonSchema):
    """The model's defaults are parsed values, not what a user would type; descriptions give them instead."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema(schema_generator=_AsTyped)
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "mazebook config"}
