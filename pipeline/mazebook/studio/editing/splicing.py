"""One mapping or list of a YAML text is changed in place, and all else is left as it was."""

import re
from typing import Any

from mazebook.errors import Loc
from mazebook.studio.editing import spelling
from mazebook.studio.editing.nodes import Node

_DASH = re.compile(r"(?:\s|#.*)*-")
_COMMENT = re.compile(r"( *)#.*\n")
Span = tuple[int, int]


class Splicer:
    """Each method returns the text with one change to `node`. The text must end with a line break."""

    def __init__(self, text: str, node: Node, loc: Loc) -> None:
        self._text, self._node, self._loc = text, node, loc
        self._indent = node.start - self._line_start(node.start)

    def put(self, index: int, value: Any) -> str:
        text, node, old = self._text, self._node, self._node.items[index]
        loc = (*self._loc, node.keys[index].name if node.keys else index)
        style = old.style if old.kind == "scalar" and old.end > old.start else None
        if not node.is_block or node.kind == "list":
            space = " " if old.start == old.end else ""
            return self._replace((old.start, old.end), space + spelling.inline(value, loc, style))
        colon = text.index(":", node.keys[index].end) + 1
        typed = " " + spelling.inline(value, loc) if old.style == "flow" and old.items else ""
        head, newline, lines = (typed or spelling.after_key(value, loc, self._indent, style)).partition("\n")
        if old.is_block or old.style in ("|", ">") or "\n" in text[colon : old.start]:
            comment = re.search(r" +#.*|$", text[colon : self._line_end(colon)])
            assert comment
            return self._replace((colon, self._line_end(old.end)), head + comment[0] + newline + lines)
        rest = text[old.end : self._line_end(old.end)]
        lead = text[colon : old.start] if head and old.end > old.start else head[:1]
        new = lead + head[1:]
        if rest.startswith("  ") and rest.strip():  # A comment keeps its column.
            rest = " " * max(2, old.end - colon + len(rest) - len(rest.lstrip()) - len(new)) + rest.lstrip()
        return self._replace((colon, self._line_end(old.end)), new + rest + newline + lines)

    def add(self, index: int, step: str | int, value: Any) -> str:
        if not self._node.is_block:
            entry = {step: value} if isinstance(step, str) else [value]
            return self._inserted(index, spelling.inline(entry, self._loc)[1:-1])
        if isinstance(step, str):
            entry_text = spelling.pair(step, value, self._loc, self._indent)
        elif self._node.items[-1].style == "flow":
            entry_text = "- " + spelling.inline(value, self._loc)
        else:
            entry_text = spelling.item(value, (*self._loc, step), self._indent)
        return self._inserted(index, " " * self._indent + entry_text + "\n")

    def copy(self, index: int) -> str:
        return self._inserted(index + 1, self._text[slice(*self._spans()[index])])

    def move(self, index: int, to: int) -> str:
        """Move an entry. What lies between the entries stays where it is."""
        spans, text = self._spans(), self._text
        entries = [text[slice(*span)] for span in spans]
        entries.insert(to, entries.pop(index))
        for (start, end), entry in reversed(list(zip(spans, entries))):
            text = text[:start] + entry + text[end:]
        return text

    def drop(self, index: int) -> str:
        """Remove an entry, which must not be the only one of a block."""
        text, spans = self._text, self._spans()
        start, end = spans[index]
        before, after = spans[index - 1][1] if index else start, spans[index + 1][0] if index + 1 < len(spans) else end
        if not self._node.is_block:
            if "#" not in text[before:start] + text[end:after] and len(spans) > 1:
                return self._replace((start, after) if after > end else (before, end), "")
            return text[:start] + re.sub(r"^\s*,", "", text[end:], count=1)
        if text[start - 1 : start] not in ("", "\n"):  # It shares its line with a dash.
            return self._replace((start, end), "\n") if text[end:after] else text[:start] + text[end:].lstrip(" ")
        if self._node.kind == "list" and not text[before:start].strip() + text[end:after].strip():
            return self._replace((start, after) if after > end else (before, end), "")
        return self._replace((start, end), "")

    def commented(self, index: int, mark: str) -> str:
        """Turn an entry of a block into comments that begin with the mark."""
        span = self._spans()[index]
        return self._replace(span, re.sub(r"(?m)^(?=.*\n)", mark, self._text[slice(*span)]))

    def as_only_item(self) -> str:
        """Turn a block mapping into a list with that one item."""
        start, end = self._node.start, self._line_end(self._node.end)
        return self._replace((start, end), "- " + re.sub(r"\n(?=.)", "\n  ", self._text[start:end]))

    def _inserted(self, index: int, entry: str) -> str:
        spans = self._spans()
        if not spans:
            return self._replace((self._node.start + 1,) * 2, entry)
        gap = "" if self._node.is_block else ", "
        if self._node.is_block and self._node.kind == "list" and len(spans) > 1:
            gap = "\n" * (self._text[spans[0][1]] == "\n")
        if index:
            return self._replace((spans[index - 1][1],) * 2, gap + entry)
        return self._replace((spans[0][0],) * 2, entry + gap)

    def _spans(self) -> list[Span]:
        """Return each entry's span. In a block it is whole lines, with comments indented below, or above an item."""
        text, node = self._text, self._node
        if not node.is_block:
            return [(first.start, last.end) for first, last in zip(node.keys or node.items, node.items)]
        spans: list[Span] = []
        for index, entry in enumerate(node.items):
            if node.keys:
                start = node.keys[index].start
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

    def _replace(self, span: Span, new: str) -> str:
        return self._text[: span[0]] + new + self._text[span[1] :]

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self._text.index("\n", offset)
