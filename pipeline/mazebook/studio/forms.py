"""Forms are made from the config's schema. templates/studio/words.yaml only renames and arranges their fields."""

import re
from collections.abc import Iterator
from typing import Any

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.formats import FIXED_IN_A_BOOK
from mazebook.config.model.batch import KEYS_THAT_DECIDE_MAZES

Schema = dict[str, Any]
Field = dict[str, Any]
_LAST_BRACKETS = re.compile(r" \(([^()]*)\)\.( A list is used in turn\.)?$")


def forms(schema: Schema) -> dict[str, Any]:
    """Return each form as a list of sections. A key that words.yaml omits is under its form's last heading."""
    words, sections = bundled_data("studio", "words"), schema["$defs"]
    models = {"book": schema, "batch": sections["Batch"], "page": sections["MatterPage"], "story": sections["Story"]}
    arranged = {}
    for owner, model in models.items():
        left = {".".join(field["key"]): field for field in _fields(model, sections, owner) if field["kind"] != "hidden"}
        layouts = words["forms"][owner]
        for name, layout in layouts.items():
            arranged[name] = [
                section | {"fields": [left.pop(key) for key in section.get("keys", ())]} for section in layout
            ]
        placed = [section for name in layouts for section in arranged[name]]
        for field in left.values():
            homes = (section for section in placed if field["key"][0] in section.get("rest", ()))
            next(homes, arranged[next(iter(layouts))][-1])["fields"].append(field)
    shared = _object_in(sections["Defaults"], sections)["properties"]
    arranged["defaults"] = [
        section | {"fields": [field for field in section["fields"] if field["key"][0] in shared]}
        for section in arranged["batch"]
    ]
    return {"forms": arranged, "newBatches": words["new_batches"], "newFormats": words["new_formats"]}


def _fields(section: Schema, sections: Schema, owner: str, within: tuple[str, ...] = ()) -> Iterator[Field]:
    """Yield a field for each key of the section, and for each key of the groups within it."""
    words = bundled_data("studio", "words")["fields"][owner]
    for name, schema in _object_in(section, sections)["properties"].items():
        key, variants = (*within, name), _variants(schema)
        if key == ("defaults",):  # It has the form of a batch.
            continue
        is_list = any(variant.get("type") == "array" and "maxItems" not in variant for variant in variants)
        if not is_list and any("$ref" in variant for variant in variants):
            yield from _fields(schema, sections, owner, key)
            continue
        usual = _LAST_BRACKETS.search(schema["description"])
        field = {
            "key": key,
            "label": name.replace("_", " ").capitalize(),
            "help": _LAST_BRACKETS.sub(".", schema["description"]),
            "usual": usual[1] if usual else "",
            "many": is_list,
            "replaces": key[0]
            in {"book": set(FIXED_IN_A_BOOK) - {"formats"}, "batch": KEYS_THAT_DECIDE_MAZES}.get(owner, ()),
            **_control(variants),
        }
        if within == ("strings",):
            field |= {"help": "", "usual": schema["description"]}
        if key == ("language",):
            field["options"] = [[code, bundled_data("languages", code)["name"]] for code in bundled_names("languages")]
        given = words.get(".".join(key), {})
        if names := given.get("names"):  # The names also give the order.
            offered = dict(field.get("options", ())) if given.get("kind", field["kind"]) == "choice" else {}
            field["options"] = list((names | offered | names).items())
        yield field | given


def _control(variants: list[Schema]) -> Field:
    types = [variant.get("type") for variant in variants]
    names = next((variant["enum"] for variant in variants if "enum" in variant), None)
    if names == [0, 1]:
        return {"kind": "flag"}
    if names:
        options = [[str(name), str(name).replace("-", " ").capitalize()] for name in names]
        return {"kind": "suggest" if any(isinstance(kind, list) for kind in types) else "choice", "options": options}
    if bounded := next((variant for variant in variants if "minimum" in variant), None):
        return {"kind": "number", "range": [bounded["minimum"], bounded["maximum"]], "whole": "integer" in types}
    return {"kind": "text", "structured": "object" in types or any("maxItems" in variant for variant in variants)}


def _variants(schema: Schema) -> list[Schema]:
    """Return the alternatives of a schema, with every `anyOf` flattened."""
    return [variant for option in schema["anyOf"] for variant in _variants(option)] if "anyOf" in schema else [schema]


def _object_in(schema: Schema, sections: Schema) -> Schema:
    for variant in _variants(schema):
        if "$ref" in variant:
            return _object_in(sections[variant["$ref"].rpartition("/")[2]], sections)
        if "properties" in variant:
            return variant
    raise LookupError(schema)
