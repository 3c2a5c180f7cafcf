"""The changes that the page asks for are applied to a config's text."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, NonNegativeInt

from mazebook.config.reading.fields import Folder, listed
from mazebook.config.reading.source import read_mapping, read_text
from mazebook.errors import ConfigError, Loc
from mazebook.studio.editing.clashes import make_way
from mazebook.studio.editing.draft import Draft, value_at
from mazebook.studio.editing.fixes import Change, clear
from mazebook.studio.editing.merging import merged
from mazebook.studio.editing.seeds import keep_mazes

_BATCHES: Loc = ("batches",)
_COVER: Loc = ("cover",)


class Edit(BaseModel):
    op: Literal["text", "set", "remove", "clear", "insert", "copy", "move"]  # The last three work on a list.
    path: Annotated[tuple[str | NonNegativeInt, ...], Field(min_length=1, max_length=12)] = ("",)
    value: Any = None
    place: NonNegativeInt = 0
    to: NonNegativeInt = 0
    as_yaml: bool = False  # The value may be a list or a group that was typed.
    is_typed: bool = False  # The value may be half typed, so no other setting gives way to it.
    has_fonts: bool = False  # This page design has the fonts that are wanted, and is not to be given the old one's.

    @property
    def moves_entries(self) -> bool:
        return self.op in ("text", "insert", "copy", "move") or (self.op != "set" and isinstance(self.path[-1], int))


class Editor:
    """An edit may take things away: an emptied field's line, or a setting that gave way.

    The editor remembers those, and puts them back before the same field is edited again.
    """

    def __init__(self, check: Callable[[str], None]) -> None:
        """`check` sees each new text before any file that it names is opened."""
        self._check = check
        self._taken: dict[Loc, tuple[str, str]] = {}  # These are the texts before and after, by the field.

    def edited(self, text: str, edit: Edit, folder: Folder, made_way: list[Change]) -> str:
        """Return the text after the edit, and add to `made_way` the settings that gave way to it."""
        if edit.moves_entries:
            self.forget()
        if edit.op == "text":
            self._check(text := str(edit.value))
            return text
        if taken := self._taken.pop(edit.path, None):
            before, after = taken
            text = text if (restored := merged(after, before, text)).has_clash else restored.text
        draft, changes = Draft(text), list[Change]()
        data = draft.data
        _apply(draft, edit)
        origins: list[int | None] = list(range(len(listed(data.get("batches") or []))))
        if list_edit := _as_list_edit(edit):
            _reorder(origins, list_edit)
            _follow_in_formats(draft, list_edit, len(origins))
        self._check(draft.text)
        if not edit.is_typed or edit.path[-1] == "count":
            # A new batch is kept as it was offered, and gives way, unremarked, only in what it would inherit.
            chosen = [(*edit.path, min(edit.place, len(origins) - 1), key) for key in _keys_of_new(edit)] or [edit.path]
            changes = make_way(draft, text, chosen, folder)
            made_way += [change for change in changes if not (_keys_of_new(edit) and change.loc[:2] == chosen[0][:2])]
        if edit.path[0] in ("batches", "defaults", "seed"):
            keep_mazes(draft, data, origins, folder)
        if not edit.moves_entries and edit.path != _COVER and (changes or edit.op != "set"):
            self._taken[edit.path] = text, draft.text
        return draft.text

    def forget(self) -> None:
        self._taken.clear()


def _apply(draft: Draft, edit: Edit) -> None:
    if edit.path[0] == "cover" and edit.op == "set" and draft.bring_back("cover") and edit.path == _COVER:
        return
    match edit.op:
        case "set":
            draft.set(edit.path, _value_of(edit))
        case "remove" if edit.path == _COVER:
            draft.set_aside("cover")
        case "remove":
            draft.remove(edit.path)
        case "clear":
            clear(draft, edit.path)
        case "insert":
            draft.insert(edit.path, edit.place, _value_of(edit))
        case "copy":
            draft.copy(edit.path, edit.place)
        case "move":
            draft.move(edit.path, edit.place, edit.to)


def _keys_of_new(edit: Edit) -> list[str]:
    return list(edit.value) if (edit.op, edit.path) == ("insert", _BATCHES) and isinstance(edit.value, dict) else []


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
