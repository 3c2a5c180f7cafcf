"""Changes to one mapping or list of a YAML text. Each returns the new text, and leaves all else as it was."""

import re
from typing import Any

from mazebook.errors import Loc
from mazebook.studio.editing import spelling
from mazebook.studio.editing.nodes import Node

_DASH = re.compile(r"(?:\s|#.*)*-")
_COMMENT = re.compile(r"( *)#.*\n")
Span = tuple[int, int]


class Splicer:
    """The text ends with a line break."""

    def __init__(self, text: str, node: Node, loc: Loc) -> None:
        self._text, self._node, self._loc = text, node, loc
        self._indent = node.start - self._line_start(node.start)

    def put(self, place: int, value: Any) -> str:
        text, node, old = self._text, self._node, self._node.items[place]
        loc = (*self._loc, node.keys[place].name if node.keys else place)
        style = old.style if old.kind == "scalar" and old.end > old.start else None
        if not node.is_block or node.kind == "list":
            return self._with((old.start, old.end), " " * (old.start == old.end) + spelling.inline(value, loc, style))
        colon = text.index(":", node.keys[place].end) + 1
        typed = " " + spelling.inline(value, loc) if old.style == "flow" and old.items else ""
        head, newline, lines = (typed or spelling.after_key(value, loc, self._indent, style)).partition("\n")
        if old.is_block or old.style in ("|", ">") or "\n" in text[colon : old.start]:
            comment = re.search(r" +#.*|$", text[colon : self._line_end(colon)])
            assert comment
            return self._with((colon, self._line_end(old.end)), head + comment[0] + newline + lines)
        rest = text[old.end : self._line_end(old.end)]
        lead = text[colon : old.start] if head and old.end > old.start else head[:1]
        new = lead + head[1:]
        if rest.startswith("  ") and rest.strip():  # a comment keeps its column
            rest = " " * max(2, old.end - colon + len(rest) - len(rest.lstrip()) - len(new)) + rest.lstrip()
        return self._with((colon, self._line_end(old.end)), new + rest + newline + lines)

    def add(self, place: int, step: str | int, value: Any) -> str:
        if not self._node.is_block:
            entry = {step: value} if isinstance(step, str) else [value]
            return self._inserted(place, spelling.inline(entry, self._loc)[1:-1])
        if isinstance(step, str):
            entry_text = spelling.pair(step, value, self._loc, self._indent)
        elif self._node.items[-1].style == "flow":
            entry_text = "- " + spelling.inline(value, self._loc)
        else:
            entry_text = spelling.item(value, (*self._loc, step), self._indent)
        return self._inserted(place, " " * self._indent + entry_text + "\n")

    def copy(self, place: int) -> str:
        return self._inserted(place + 1, self._text[slice(*self._spans()[place])])

    def move(self, place: int, to: int) -> str:
        """Entries change places, and what lies between them stays."""
        spans, text = self._spans(), self._text
        entries = [text[slice(*span)] for span in spans]
        entries.insert(to, entries.pop(place))
        for (start, end), entry in reversed(list(zip(spans, entries))):
            text = text[:start] + entry + text[end:]
        return text

    def drop(self, place: int) -> str:
        """Of a block, not its only entry."""
        text, spans = self._text, self._spans()
        start, end = spans[place]
        before, after = spans[place - 1][1] if place else start, spans[place + 1][0] if place + 1 < len(spans) else end
        if not self._node.is_block:
            if "#" not in text[before:start] + text[end:after] and len(spans) > 1:
                return self._with((start, after) if after > end else (before, end), "")
            return text[:start] + re.sub(r"^\s*,", "", text[end:], count=1)
        if text[start - 1 : start] not in ("", "\n"):  # it shares its line with a dash
            return self._with((start, end), "\n") if text[end:after] else text[:start] + text[end:].lstrip(" ")
        if self._node.kind == "list" and not text[before:start].strip() + text[end:after].strip():
            return self._with((start, after) if after > end else (before, end), "")
        return self._with((start, end), "")

    def as_only_item(self) -> str:
        """A block mapping becomes a list of itself."""
        start, end = self._node.start, self._line_end(self._node.end)
        return self._with((start, end), "- " + re.sub(r"\n(?=.)", "\n  ", self._text[start:end]))

    def _inserted(self, place: int, entry: str) -> str:
        spans = self._spans()
        if not spans:
            return self._with((self._node.start + 1,) * 2, entry)
        gap = "" if self._node.is_block else ", "
        if self._node.is_block and self._node.kind == "list" and len(spans) > 1:
            gap = "\n" * (self._text[spans[0][1]] == "\n")
        if place:
            return self._with((spans[place - 1][1],) * 2, gap + entry)
        return self._with((spans[0][0],) * 2, entry + gap)

    def _spans(self) -> list[Span]:
        """In a block whole lines, with the comments indented under them, and for a list those just above."""
        text, node = self._text, self._node
        if not node.is_block:
            return [(first.start, last.end) for first, last in zip(node.keys or node.items, node.items)]
        spans: list[Span] = []
        for place, entry in enumerate(node.items):
            if node.keys:
                start = node.keys[place].start
                start = start if text[self._line_start(start) : start].strip() else self._line_start(start)
            else:
                dash = _DASH.match(text, spans[-1][1] if spans else node.start)
                assert dash
                start = self._line_start(dash.end())
                while start > (spans[-1][1] if spans else 0) and _COMMENT.match(text, self._line_start(start - 1)):
                    start = self._line_start(start - 1)
            end = self._line_end(entry.end) + 1
            while (comment := _COMMENT.match(text, end)) and len(comment[1]) > self._indent:
                end = comment.end()
            spans.append((start, end))
        return spans

    def _with(self, span: Span, new: str) -> str:
        return self._text[: span[0]] + new + self._text[span[1] :]

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self._text.index("\n", offset)
