"""The studio's forms, from the config's schema. templates/studio/words.yaml only renames and arranges the fields."""

import re
from collections.abc import Iterator
from typing import Any

from mazebook.bundled import bundled_data, bundled_names
from mazebook.config.formats import FIXED_IN_A_BOOK
from mazebook.config.model.batch import DECIDE_THE_MAZES

Schema = dict[str, Any]
Field = dict[str, Any]
_LAST_BRACKETS = re.compile(r" \(([^()]*)\)\.( A list is used in turn\.)?$")


def forms(schema: Schema) -> dict[str, Any]:
    """Each form is a list of sections. A key that the words do not place is under its form's last heading."""
    words, sections = bundled_data("studio", "words"), schema["$defs"]
    fields = {"book": list(_fields(schema, sections, "book"))}
    for name, section in (("batch", "Batch"), ("page", "MatterPage"), ("story", "Story")):
        fields[name] = list(_fields(sections[section], sections, name))
    arranged = {}
    for owner, own in fields.items():
        left = {".".join(field["key"]): field for field in own if field["kind"] != "hidden"}
        layouts = words["forms"][owner]
        for name, layout in layouts.items():
            arranged[name] = [
                section | {"fields": [left.pop(key) for key in section.get("keys", ())]} for section in layout
            ]
        for field in left.values():
            homes = (
                section for name in layouts for section in arranged[name] if field["key"][0] in section.get("rest", ())
            )
            next(homes, arranged[next(iter(layouts))][-1])["fields"].append(field)
    shared = _object_in(sections["Defaults"], sections)["properties"]
    arranged["defaults"] = [
        section | {"fields": [field for field in section["fields"] if field["key"][0] in shared]}
        for section in arranged["batch"]
    ]
    return {"forms": arranged, "newBatches": words["new_batches"], "newFormats": words["new_formats"]}


def _fields(section: Schema, sections: Schema, owner: str, within: tuple[str, ...] = ()) -> Iterator[Field]:
    """A group's keys stand among the others."""
    words = bundled_data("studio", "words")["fields"][owner]
    for name, own in _object_in(section, sections)["properties"].items():
        key, ways = (*within, name), _ways(own)
        if key == ("defaults",):  # it has the form of a batch
            continue
        is_list = any(way.get("type") == "array" and "maxItems" not in way for way in ways)
        if not is_list and any("$ref" in way for way in ways):
            yield from _fields(own, sections, owner, key)
            continue
        usual = _LAST_BRACKETS.search(own["description"])
        field = {
            "key": key,
            "label": name.replace("_", " ").capitalize(),
            "help": _LAST_BRACKETS.sub(".", own["description"]),
            "usual": usual[1] if usual else "",
            "many": is_list,
            "replaces": key[0] in {"book": FIXED_IN_A_BOOK[:3], "batch": DECIDE_THE_MAZES}.get(owner, ()),
            **_control(ways),
        }
        if within == ("strings",):
            field |= {"help": "", "usual": own["description"]}
        if key == ("language",):
            field["options"] = [[code, bundled_data("languages", code)["name"]] for code in bundled_names("languages")]
        given = words.get(".".join(key), {})
        if names := given.get("names"):  # they also give the order
            offered = dict(field.get("options", ())) if given.get("kind", field["kind"]) == "choice" else {}
            field["options"] = list((names | offered | names).items())
        yield field | given


def _control(ways: list[Schema]) -> Field:
    types = [way.get("type") for way in ways]
    names = next((way["enum"] for way in ways if "enum" in way), None)
    if names == [0, 1]:
        return {"kind": "flag"}
    if names:
        options = [[str(name), str(name).replace("-", " ").capitalize()] for name in names]
        return {"kind": "suggest" if any(isinstance(own, list) for own in types) else "choice", "options": options}
    if bounded := next((way for way in ways if "minimum" in way), None):
        return {"kind": "number", "range": [bounded["minimum"], bounded["maximum"]], "whole": "integer" in types}
    return {"kind": "text", "structured": any("maxItems" in way or way.get("type") == "object" for way in ways)}


def _ways(schema: Schema) -> list[Schema]:
    """The forms that a value may take."""
    return [way for option in schema["anyOf"] for way in _ways(option)] if "anyOf" in schema else [schema]


def _object_in(schema: Schema, sections: Schema) -> Schema:
    for way in _ways(schema):
        if "$ref" in way:
            return _object_in(sections[way["$ref"].rpartition("/")[2]], sections)
        if "properties" in way:
            return way
    raise LookupError(schema)
