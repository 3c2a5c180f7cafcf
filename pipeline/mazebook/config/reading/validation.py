"""Data is validated against a model, and each fault becomes a plain sentence at its line."""

from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Section
from mazebook.config.reading.source import Source
from mazebook.errors import Loc, Reason, reason_of
from mazebook.puzzles.catalogue import RULES

_HINTS = {
    ("Batch", "title"): 'A batch\'s heading is its "name".',
    ("Batch", "wrap"): 'It goes with the text: shape: {text: "ANNA", wrap: true}.',
    **{("Batch", name): f"It is a rule: write rule: {{{name}: ...}}." for name in RULES},
    ("PageSetup", "orientation"): 'Write it in the size: "a4 landscape".',
}
S = TypeVar("S", bound=Section)


def validate(model: type[S], data: Any, source: Source, folder: Folder, at: Loc = ()) -> S | None:
    """Return the model, or None with every fault added to the source's problems."""
    try:
        return model.model_validate(data, context=folder)
    except ValidationError as error:
        for fault in error.errors():
            loc = (*at, *(part for part in fault["loc"] if part != "[key]"))  # Pydantic marks a faulty key so.
            if isinstance(loc[-1] if loc else "", int) and loc not in source.lines and not loc[-1]:
                loc = loc[:-1]  # One value was written where a list may stand.
            source.complain(loc, _sentence(model, fault))
        return None


def _sentence(model: type[Section], fault: Any) -> Reason:
    if fault["type"] == "value_error":
        return reason_of(fault["ctx"]["error"])
    if fault["type"] == "extra_forbidden":
        return _unknown_key(model, fault["loc"])
    if fault["type"] == "missing":
        return "it is missing. Add it."
    if fault["type"] == "dict_type":
        return 'each entry goes under its number, as {2: {title: "Up the Chimney"}}.'
    example = next(key for key in _section_at(model, fault["loc"]).model_fields if key != "version")
    return f'a group of keys is needed here, each on its own indented line, such as "{example}: ...".'


def _unknown_key(model: type[Section], loc: Loc) -> str:
    key, section = str(loc[-1]), _section_at(model, loc[:-1])
    if ":" in key:
        return "a colon needs a space after it."
    if hint := _HINTS.get((section.__name__, key)):
        return f"there is no such key here. {hint}"
    homes = [name for name in model.model_fields if key in _section_at(model, (name,)).model_fields]
    homes = [name for name in homes if _section_at(model, (name,)) not in (model, section)]
    if homes:
        return f"this key does not belong here. Put it under {' or '.join(homes)}, and check its indentation."
    if key in model.model_fields:
        return "this key belongs at the top level. Remove its indentation."
    return f"there is no such key. {values.did_you_mean(key, section.model_fields)}"


def _section_at(model: type[Section], loc: Loc) -> type[Section]:
    for key in loc:
        if isinstance(key, str) and key in model.model_fields:
            model = _section_in(model.model_fields[key].annotation) or model
    return model


def _section_in(annotation: Any) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)
