"""The changes that the page asks for are applied to a config's text."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NonNegativeInt

from mazebook.config.reading.fields import Folder, listed
from mazebook.config.reading.source import read_mapping, read_text
from mazebook.errors import ConfigError, Loc
from mazebook.studio.editing.draft import Draft, value_at
from mazebook.studio.editing.seeds import keep_mazes

_BATCHES: Loc = ("batches",)


class Edit(BaseModel):
    op: Literal["text", "set", "remove", "insert", "copy", "move"]  # The last three work on the list at `path`.
    path: Annotated[tuple[str | NonNegativeInt, ...], Field(min_length=1, max_length=12)] = ("",)
    value: Any = None
    place: NonNegativeInt = 0
    to: NonNegativeInt = 0
    as_yaml: bool = False  # The value was typed, and may be a list or a group.


def edited(text: str, edit: Edit, folder: Folder, check: Callable[[str], None]) -> str:
    """Return the text after the edit. `check` sees the new text before any file that it names is opened."""
    if edit.op == "text":
        check(text := str(edit.value))
        return text
    draft = Draft(text)
    before = draft.data
    match edit.op:
        case "set":
            draft.set(edit.path, _value_of(edit))
        case "remove":
            draft.remove(edit.path)
        case "insert":
            draft.insert(edit.path, edit.place, _value_of(edit))
        case "copy":
            draft.copy(edit.path, edit.place)
        case "move":
            draft.move(edit.path, edit.place, edit.to)
    origins: list[int | None] = list(range(len(listed(before.get("batches") or []))))
    if list_edit := _as_list_edit(edit):
        _reorder(origins, list_edit)
        _follow_in_formats(draft, list_edit, len(origins))
    check(draft.text)
    if edit.path[0] in ("batches", "defaults", "seed"):
        keep_mazes(draft, before, origins, folder)
    return draft.text


def _value_of(edit: Edit) -> Any:
    if edit.as_yaml and str(edit.value).lstrip().startswith(("[", "{")):
        with suppress(ConfigError):  # A half-typed value is kept as text.
            value, source = read_text(edit.value)
            source.raise_problems()
            return value
    return read_mapping({"value": edit.value})[0]["value"]


def _as_list_edit(edit: Edit) -> Edit | None:
    """Return the edit as one of the list of batches, or None unless it adds, removes or moves a batch."""
    if edit.op == "remove" and edit.path[:-1] == _BATCHES and isinstance(index := edit.path[-1], int):
        return Edit(op="remove", path=_BATCHES, place=index)
    return edit if edit.path == _BATCHES and edit.op in ("insert", "copy", "move") else None


def _reorder(entries: list[Any], edit: Edit, copies: bool = False) -> None:
    if edit.op == "move":
        entries.insert(edit.to, entries.pop(edit.place))
    elif edit.op == "remove":
        del entries[edit.place : edit.place + 1]
    elif edit.op == "copy":
        entries.insert(edit.place + 1, entries[edit.place] if copies else None)
    else:
        entries.insert(edit.place, None)


def _follow_in_formats(draft: Draft, edit: Edit, count: int) -> None:
    """Reorder each format's changes to the batches too, since they are matched to the batches by position."""
    formats = draft.data.get("formats")
    for name in formats if isinstance(formats, dict) else ():
        if changes := value_at(draft.data, loc := ("formats", name, "batches")):
            entries = [*listed(changes), *[None] * (count + 1)]
            _reorder(entries, edit, copies=True)
            while entries and not entries[-1]:
                entries.pop()
            draft.set(loc, [entry or {} for entry in entries]) if entries else draft.remove(loc)
