"""The page shows a problem with its remedies in the labels of the forms, and without its hint for the terminal."""

import re
from functools import cache
from typing import Any

from mazebook.config.model.schema import json_schema
from mazebook.errors import Problem, Reason, Remedy, as_advice
from mazebook.puzzles.rules import RuleSpec
from mazebook.studio.forms import Field, forms


def shown(problem: Problem, config: str) -> dict[str, Any]:
    """Return the message with the `path` and `line` of its setting. One about another file names that file instead."""
    if problem.file not in ("", config):
        return {"message": in_labels(problem.in_full), "path": [], "line": None}
    if re.match(r"[a-z]+[ ,]", message := in_labels(problem.reason)):  # A file's name or a key keeps its case.
        message = message[0].upper() + message[1:]
    return {"message": message, "path": list(problem.loc), "line": problem.line}


def in_labels(reason: Reason) -> str:
    return as_advice(reason).worded(lambda remedy, _: " and ".join(_change(remedy, key) for key in remedy.keys))


def _change(remedy: Remedy, key: str) -> str:
    if not key:
        return "clear this setting"
    field, value = _fields()[key], remedy.keys[key]
    label, names = f"“{field['label']}”", dict(field.get("options", ()))
    if field["kind"] == "flag":
        return f"turn {'on' if value else 'off'} {label}"
    if value is None or value is True:
        return f"{'fill in' if value else 'clear'} {label}"
    if isinstance(value, RuleSpec):
        return f"set the number under {label} to {value.value}"
    choices = [str(choice) for choice in (value if isinstance(value, list) else [value])]
    named = (f"“{names[choice]}”" if choice in names and not choice.isdigit() else choice for choice in choices)
    return f"set {label} to {'at most ' * (key == remedy.at_most)}{' or '.join(named)}"


@cache
def _fields() -> dict[str, Field]:
    """Return the fields of the forms by their keys. Where another form has the same key, the batch's is taken."""
    by_name = forms(json_schema())["forms"]
    sections = (section for form in (*by_name.values(), by_name["batch"]) for section in form)
    return {".".join(field["key"]): field for section in sections for field in section["fields"]}
