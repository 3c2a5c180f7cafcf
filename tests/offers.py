"""Every choice that the studio's forms offer, as the edit that the page would send."""

from mazebook.config.model.schema import json_schema
from mazebook.studio.choices import choices
from mazebook.studio.forms import forms

FORMS = forms(json_schema())
_OF_A_LONG_LIST = {"shape": ["heart"], "picture": ["owl"]}


def _values_of(field):
    if field["kind"] == "flag":
        return ["true", "false"]
    if field["kind"] in ("picker", "tiles"):
        names = _OF_A_LONG_LIST.get(field["from"]) or [choice["name"] for choice in choices()[field["from"]]]
        return [{"word": "MAZE"} if name == "word" else name for name in names] + ["none"] * ("none" in field)
    return [name for name, _ in field.get("options", ())]


def _choices(form, within=()):
    for field in (field for section in FORMS["forms"][form] for field in section["fields"] if "needs" not in field):
        yield from ({"op": "set", "path": [*within, *field["key"]], "value": value} for value in _values_of(field))


def offers():
    for offer in FORMS["newBatches"]:
        yield {
            "op": "insert",
            "path": ["batches"],
            "place": 10_000,
            "value": {"name": offer["title"], **offer["batch"]},
        }
    for name, value in FORMS["newFormats"].items():
        yield {"op": "set", "path": ["formats", name], "value": value}
    for form in ("book", "look", "cover", "pages", "print"):
        yield from _choices(form)
    yield from _choices("batch", ("batches", 0))
    yield from _choices("defaults", ("defaults",))
