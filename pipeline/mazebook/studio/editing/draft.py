"""A draft is a config's text while it is edited. Every step is read back, and compared with what was meant."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from mazebook.config.model.settings import Settings
from mazebook.config.reading.source import read_text
from mazebook.errors import ConfigError, Loc, Refusal
from mazebook.studio.editing import spelling
from mazebook.studio.editing.nodes import Node, tree_of
from mazebook.studio.editing.short_forms import long_form
from mazebook.studio.editing.splicing import Splicer

_ASIDE = "#~ "
_TOO_INTRICATE = (
    "this change cannot be made without changing something else, as where a value is shared by an &anchor. "
    "Make it in the Text tab."
)


def value_at(data: Any, loc: Loc) -> Any:
    for step in loc:
        if isinstance(data, dict):
            data = data.get(step)
        else:
            data = data[step] if isinstance(data, list) and isinstance(step, int) and step < len(data) else None
    return data


class Draft:
    def __init__(self, text: str) -> None:
        self.text = text.removesuffix("\n") + "\n" if text else ""
        data, source = read_text(self.text)
        if source.problems or not isinstance(data, dict | None):
            raise Refusal("the file's text has an error. Mend it in the Text tab first.")
        self.data: dict[str, Any] = data or {}

    def set(self, loc: Loc, value: Any) -> None:
        self._expand_short_forms(loc[:-1])
        self._update(loc, value)

    def remove(self, loc: Loc) -> None:
        """Remove a value. A group that is left empty goes too, unless it means something by being there."""
        self._expand_short_forms(loc[:-1])
        within, step = loc[:-1], loc[-1]
        parent = value_at(self.data, within)
        if not (step in parent if isinstance(parent, dict) else value_at(self.data, loc) is not None):
            return
        if len(parent) == 1 and within[-1:] == ("cover",):
            self._update(within, "true")
        elif len(parent) == 1 and within and _may_go_when_empty(within):
            self.remove(within)
        else:
            self._drop(within, step)

    def set_aside(self, key: str) -> None:
        """Remove a top-level key, but keep its lines as comments, from which `bring_back` restores it."""
        if isinstance(self.data.get(key), dict) and (root := self._node(())) and root.is_block:
            others, index = {name: value for name, value in self.data.items() if name != key}, root.index_of(key)
            return self._splice((), others, lambda splicer, _: splicer.commented(index or 0, _ASIDE))
        self.remove((key,))

    def bring_back(self, key: str) -> bool:
        """Restore a key that was set aside, and return whether there was one."""
        lines = re.search(rf"(?im)^{_ASIDE}\W?{key}\W*:.*\n({_ASIDE}.*\n)*", self.text)
        if key in self.data or not lines:
            return False
        with suppress(ConfigError):
            restored = Draft(
                self.text[: lines.start()] + re.sub(f"(?m)^{_ASIDE}", "", lines[0]) + self.text[lines.end() :]
            )
            self.text, self.data = restored.text, restored.data
        return key in self.data

    def insert(self, loc: Loc, index: int, value: Any) -> None:
        self._expand_short_forms(loc)
        if not isinstance(items := value_at(self.data, loc), list) or not items:
            return self._update(loc, [value])
        index = min(index, len(items))
        self._splice(loc, [*items[:index], value, *items[index:]], lambda splicer, _: splicer.add(index, index, value))

    def copy(self, loc: Loc, index: int) -> None:
        items = self._list_with(loc, index)
        self._splice(loc, [*items[: index + 1], *deepcopy(items[index:])], lambda splicer, _: splicer.copy(index))

    def move(self, loc: Loc, index: int, to: int) -> None:
        items = list(self._list_with(loc, max(index, to)))
        items.insert(to, items.pop(index))
        self._splice(loc, items, lambda splicer, _: splicer.move(index, to))

    def _list_with(self, loc: Loc, index: int) -> list[Any]:
        self._expand_short_forms(loc)
        if not isinstance(items := value_at(self.data, loc), list) or index >= len(items):
            raise Refusal("that entry is no longer in the book. Discard this change.")
        return items

    def _expand_short_forms(self, loc: Loc) -> None:
        for at in (loc[:length] for length in range(1, len(loc) + 1)):
            short = value_at(self.data, at)
            if (long := long_form(short, at)) is short:
                continue
            if isinstance(short, dict) and (node := self._node(at)) and node.is_block:
                self._splice(at, long, lambda splicer, _: splicer.as_only_item())
            else:
                self._update(at, long)

    def _update(self, loc: Loc, new: Any) -> None:
        """Set a value by the smallest changes, so that the comments inside a group or a list stay."""
        old, node = value_at(self.data, loc), self._node(loc)
        if old == new:
            return
        if node and node.kind == "map" and isinstance(new, dict) and old.keys() & new.keys():
            for key in new:
                self._update((*loc, key), new[key])
            for key in old.keys() - new.keys():
                self._drop(loc, key)
        elif node and node.kind == "list" and isinstance(new, list) and old and new:
            while len(old := value_at(self.data, loc)) != len(new):
                index = next((i for i, pair in enumerate(zip(old, new)) if pair[0] != pair[1]), min(len(old), len(new)))
                self._drop(loc, index) if len(old) > len(new) else self.insert(loc, index, new[index])
            for index, entry in enumerate(new):
                self._update((*loc, index), entry)
        else:
            self._put(loc, new)

    def _put(self, loc: Loc, new: Any) -> None:
        within, step, parent = loc[:-1], loc[-1], value_at(self.data, loc[:-1])
        if isinstance(step, int):
            changed: Any = list(self._list_with(within, step))
        elif not isinstance(parent, dict):
            return self._put(within, {step: new})
        else:
            changed = dict(parent)
        changed[step] = new

        def splice(splicer: Splicer, node: Node) -> str:
            if (index := node.index_of(step)) is not None:
                return splicer.put(index, new)
            return splicer.add(len(node.keys) if within else _usual_index(node, str(step)), step, new)

        self._splice(within, changed, splice)

    def _drop(self, loc: Loc, step: str | int) -> None:
        del (changed := deepcopy(value_at(self.data, loc)))[step]

        def splice(splicer: Splicer, node: Node) -> str:
            if (index := node.index_of(step)) is None:
                raise Refusal(_TOO_INTRICATE)
            return splicer.drop(index)

        self._splice(loc, changed, splice) if changed or not loc else self._put(loc, changed)

    def _splice(self, loc: Loc, new: Any, splice: Callable[[Splicer, Node], str]) -> None:
        """Splice the text of the collection at `loc`, and refuse the result unless just that has become `new`."""
        node, meant = self._node(loc), deepcopy(self.data) if loc else new
        if loc and (not node or node.kind == "alias" or not node.items):
            return self._put(loc, new)
        if loc:
            value_at(meant, loc[:-1])[loc[-1]] = new
        if node:
            text = splice(Splicer(self.text, node, loc), node)
        else:
            text = self.text + "".join(spelling.pair(key, value, (), 0) + "\n" for key, value in new.items())
        with suppress(ConfigError):
            data, source = read_text(text)
            if (data or {}) == meant and not source.problems:
                self.text, self.data = text, meant
                return
        raise Refusal(_TOO_INTRICATE)

    def _node(self, loc: Loc) -> Node | None:
        return (root := tree_of(self.text)) and root.at(loc)


def _may_go_when_empty(loc: Loc) -> bool:
    """Return False where empty has a meaning: it is still a batch or a format, or front matter with no title page."""
    return isinstance(loc[-1], str) and loc[-1] not in ("batches", "front_matter") and loc[:-1] != ("formats",)


def _usual_index(root: Node, key: str) -> int:
    """Return where a new top-level key goes: after the nearest key that comes before it in the reference."""
    order, written = list(Settings.model_fields), [node.name for node in root.keys]
    earlier = [name for name in order[: order.index(key)] if name in written] if key in order else written
    return written.index(earlier[-1]) + 1 if earlier else 0
