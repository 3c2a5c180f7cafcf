"""The page shows a problem in the labels of its forms, with a button for each remedy that is known as data."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from mazebook.bundled import bundled_data
from mazebook.config.model.schema import json_schema
from mazebook.errors import Loc, Problem, Reason, as_advice
from mazebook.studio.choices import choices
from mazebook.studio.editing.fixes import Change, fixes_for
from mazebook.studio.forms import Field, forms

# The user's own text is in quotes or braces, and stays as it is.
_KEY = re.compile(
    r"""("[^"]*"|“[^”]*”|\{\w+\})"""
    r"|(?P<before>\b(?:with|under|use|Use|add|Add|[Rr]emove|[Rr]aise) )?\b(?P<key>[a-z]+(?:[._][a-z]+)*)\b"
    r"(?:: (?P<value>\{[^}]*\}|\d[\w.]*\w|\d|[a-z-]+(?=[.,]| is| makes|$)))?"
)


def shown(problem: Problem, config: str) -> dict[str, Any]:
    """Return the message, the `path` and `line` of its setting, and its `fixes`. One about another file names that."""
    if problem.file not in ("", config):
        return {"message": str(replace(problem.in_full, hint="")), "path": [], "line": None, "fixes": []}
    advice, fixes = as_advice(problem.reason), list(fixes_for(problem))
    in_words = [remedy for remedy in advice.offered if isinstance(remedy, str)]
    message = str(replace(advice, remedies=in_words, candidates=(), hint=""))
    if _field_at(problem.loc) or not problem.loc or isinstance(problem.loc[-1], int):  # The rest are slips in the text.
        message = _without_keys(message)
    return {
        "message": _as_sentence(message),
        "path": list(problem.loc or (fixes[0][0].loc if fixes else ())),
        "line": problem.line,
        "fixes": [
            {"label": _as_sentence(told(fix, problem.loc)), "changes": [*map(Change._asdict, fix)]} for fix in fixes
        ],
    }


def in_labels(reason: Reason) -> str:
    """Return a message for a place that has no buttons."""
    found = shown(Problem(reason), "")
    return " ".join([found["message"], *(f"{fix['label']}." for fix in found["fixes"][:1])])


def told(changes: Sequence[Change], near: Loc = ()) -> str:
    """Return the changes in words. Their batch is named unless `near` lies in it."""
    words = " and ".join(dict.fromkeys(map(_change, changes)))
    first = changes[0].loc
    is_elsewhere = first[0] == "batches" and near[:2] != first[:2] and len({loc[:2] for loc, _ in changes}) == 1
    return words + (f" in batch {int(first[1]) + 1}" if is_elsewhere else "")


def _change(change: Change) -> str:
    loc, value = change
    if "edits" in loc:
        return f"clear the changes to puzzle {loc[loc.index('edits') + 1]}"
    if loc[-1] == "reroll":
        return "forget the replaced mazes that the batch no longer has"
    if not (field := _field_at(loc)):
        return "clear this setting"
    label, names = f"“{field['label']}”", dict(field.get("options", ()))
    names |= {own["name"]: own["title"] for own in choices().get(str(field.get("from")), ()) if "title" in own}
    if field["kind"] == "flag":
        return f"turn {'on' if value == 'true' else 'off'} {label}"
    if value is None or value is True:
        return f"{'fill in' if value else 'clear'} {label}"
    if isinstance(value, dict):
        return f"set the number under {label} to {next(iter(value.values()))}"
    value = ", ".join(value) if isinstance(value, list) else value
    return f"set {label} to " + (f"“{names[value]}”" if value in names and not value.isdigit() else value)


def _without_keys(message: str) -> str:
    """Return the message with a label for each key, and the studio's own word for each of the config's terms."""
    terms = bundled_data("studio", "words")["terms"]

    def reworded(found: re.Match[str]) -> str:
        before, key, value = found["before"] or "", found["key"], found["value"]
        if not key:
            return found[0]
        is_a_key = value or re.search("[._]", key) or (before and key in terms)
        if is_a_key and (field := _fields().get(key)):
            return f"{before}“{field['label']}”" + (f" at {re.sub('[{}:]', '', value)}" if value else "")
        return str(before + terms.get(key, key) + found[0][found.end("key") - found.start() :])

    return _KEY.sub(reworded, message)


def _as_sentence(text: str) -> str:
    """Return the text with a capital, unless it begins with a file's name or a key."""
    return text[0].upper() + text[1:] if re.match(r"[a-z]+[ ,]", text) else text


def _field_at(loc: Loc) -> Field | None:
    own = loc[2:] if loc[:1] == ("formats",) else loc
    keys = [step for step in own if isinstance(step, str)]
    if keys[:1] in (["batches"], ["defaults"]) and keys[1:]:
        keys = keys[1:]
    elif field := _fields("book", "look", "hero", "cover", "pages", "print").get(".".join(keys)):
        return field
    in_a_list = _fields("story") if "stories" in keys or "edits" in keys else _fields("page")
    return _fields().get(".".join(keys)) or (in_a_list.get(keys[-1]) if keys[1:] else None)


@cache
def _fields(*names: str) -> dict[str, Field]:
    """Return the fields of these forms by their keys. By default they are the book's, and over them the batch's."""
    by_name = forms(json_schema())["forms"]
    wanted = names or ("book", "look", "hero", "cover", "pages", "print", "batch")
    return {
        ".".join(field["key"]): field for name in wanted for section in by_name[name] for field in section["fields"]
    }
