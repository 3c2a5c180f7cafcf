"""The config's JSON Schema is derived from the model that validates it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from mazebook.config.model.settings import Settings
from mazebook.config.reading.spellings import any_case


class _AsTyped(GenerateJsonSchema):
    """The model's defaults are parsed values, not what a user would type; descriptions give them instead."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _loosen_keys(section: dict[str, Any], path: str) -> None:
    """Let the section's keys be empty, or differ in case and separators, as they may in a config."""
    if "anyOf" in section:
        for index, form in enumerate(section["anyOf"]):
            _loosen_keys(form, f"{path}/anyOf/{index}")
    keys = section.get("properties", {})
    for name, key in keys.items():
        description = key.pop("description")
        forms = key["anyOf"] if key.keys() == {"anyOf"} else [key]
        keys[name] = {"anyOf": [*forms, {"type": "null"}], "description": description}
    if keys:
        section["patternProperties"] = {any_case([name]): {"$ref": f"{path}/properties/{name}"} for name in keys}
    for name in section.pop("required", ()):
        respelled = {"not": {"propertyNames": {"not": {"pattern": any_case([name])}}}}
        section.setdefault("allOf", []).append({"anyOf": [{"required": [name]}, respelled]})


def json_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema(schema_generator=_AsTyped)
    _loosen_keys(schema, "#")
    for name, section in schema["$defs"].items():
        _loosen_keys(section, f"#/$defs/{name}")
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "mazebook config"}


def schema_text() -> str:
    return json.dumps(json_schema(), indent=1, ensure_ascii=False) + "\n"
