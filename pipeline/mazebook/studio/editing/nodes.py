"""A YAML text is parsed to a tree of nodes, each of which knows where its value stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from mazebook.config.reading.source import plain_key, with_plain_indentation
from mazebook.errors import Loc

_ANCHOR = re.compile(r"(?:&\S+(?:\s|#.*)*)?")


@dataclass
class Node:
    kind: Literal["scalar", "alias", "map", "list"]
    start: int  # This is after any anchor.
    end: int
    style: str = ""  # A scalar has its quote or its bar here, and a collection in brackets has "flow".
    items: "list[Node]" = field(default_factory=list)
    keys: "list[Node]" = field(default_factory=list)
    name: str = ""  # This is the name that a scalar has as a key.

    @property
    def is_block(self) -> bool:
        return self.kind in ("map", "list") and not self.style

    def index_of(self, step: str | int) -> int | None:
        if isinstance(step, int):
            return step if self.kind == "list" and step < len(self.items) else None
        return next((index for index, key in enumerate(self.keys) if key.name == step), None)

    def at(self, loc: Loc) -> "Node | None":
        if not loc:
            return self
        index = self.index_of(loc[0])
        return None if index is None else self.items[index].at(loc[1:])


def tree_of(text: str) -> Node | None:
    """Return the root collection, if any. The text must have passed `read_text`, which limits its depth."""
    line_starts = [0, *(found.end() for found in re.finditer("[\n\x85\u2028\u2029]", text)), len(text)]
    events: Iterator[Any] = yaml.parse(with_plain_indentation(text), yaml.CBaseLoader)

    def offset(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    def node(event: Any) -> Node:
        start, end = offset(event.start_mark), offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end)
        if event.anchor and (anchor := _ANCHOR.match(text, start)):
            start = anchor.end()
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(text[start:end].rstrip(" \n"))
            return Node("scalar", start, end, event.style or "", name=plain_key(event.value[:100]))
        inner = []
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            inner.append(node(last))
        end, style = (offset(last.end_mark), "flow") if event.flow_style else (inner[-1].end, "")
        if isinstance(event, yaml.MappingStartEvent):
            return Node("map", start, end, style, inner[1::2], inner[::2])
        return Node("list", start, end, style, inner)

    return next((node(event) for event in events if isinstance(event, yaml.CollectionStartEvent)), None)
