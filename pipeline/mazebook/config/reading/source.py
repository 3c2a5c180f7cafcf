"""A config or template is read as plain text values, with the line of every key.

YAML's own typing is not used: it would read 010 as 8, no as false and an ISBN as octal.
"""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mazebook.config.reading.syntax import MOST_MEGABYTES, QUOTE_IT, over_limit, syntax_problem
from mazebook.errors import ConfigError, Loc, Problem, Reason, control_character
from mazebook.files import Files

_KEY_SPELLINGS = {"colors": "colours", "extends": "extend"}
_ODD_SPACES = "\u00a0\u2007\u2009\u202f\u3000"
# In the indentation, dashes and key of a line, an odd space can only be meant as a plain one.
_LINE_START = re.compile(rf"^(?:[ {_ODD_SPACES}-]*)(?:[\w {_ODD_SPACES}-]{{1,40}}:[ {_ODD_SPACES}]*)?")
_INDENTATION = re.compile(f"^[ {_ODD_SPACES}]*")
_CURLY_QUOTED = re.compile("[“„”]([^“„”]*)[”“]|[‘‚’](.*)[’‘]")

_PRINTED = {"title", "subtitle", "volume", "name", "caption", "text", "blurb", "points", "strings"}


@dataclass
class Source:
    file: str = ""
    lines: dict[Loc, int] = field(default_factory=dict, repr=False)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    cut_short: list[Problem] = field(default_factory=list)  # These warnings are about text lost to a comment.
    one_maze: bool = False  # It has maze keys alone, with no batches around them.
    within: Loc = ()  # This leads to the format that is being read.

    def problem(self, loc: Loc, reason: Reason) -> Problem:
        """Return a problem at the line of the key, or of the nearest thing around it that was written down."""
        line = next((self.lines[loc[:n]] for n in range(len(loc), -1, -1) if loc[:n] in self.lines), None)
        return Problem(reason, self.file, line, (*self.within, *loc))

    def complain(self, loc: Loc, reason: Reason) -> None:
        self.problems.append(self.problem(loc, reason))

    def warn(self, loc: Loc, reason: Reason) -> None:
        self.warnings.append(self.problem(loc, reason))

    def raise_problems(self) -> None:
        if self.problems:
            raise ConfigError(*sorted(self.problems, key=lambda p: (p.file != self.file, p.file, p.line or 0)))


def read_file(path: Path, files: Files) -> tuple[Any, Source]:
    return read_text(files.read_text(path, MOST_MEGABYTES), str(path))


def read_text(text: str, file: str = "") -> tuple[Any, Source]:
    text = re.sub(r"\r\n?", "\n", text)
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise ConfigError(control_character(ord(found[0]), file, text.count("\n", 0, found.start()) + 1))
    typed = text.split("\n")
    lines = with_plain_indentation(text).split("\n")
    source = Source(file)
    try:
        node = _Composer(lines, source).document()
        if lines != typed:
            for number in _continued_text(lines):
                lines[number] = _with_plain_spaces(_INDENTATION, typed[number])
            node = _Composer(lines, source).document()
    except yaml.MarkedYAMLError as error:
        raise ConfigError(syntax_problem(error, lines, file)) from None
    return _Flattener(source).value(node, ()), source


def with_plain_indentation(text: str) -> str:
    """Return the text with plain spaces in its indentation and keys. Every character keeps its place."""
    return "\n".join(_with_plain_spaces(_LINE_START, line) for line in text.split("\n"))


def _with_plain_spaces(part: re.Pattern[str], line: str) -> str:
    return part.sub(lambda start: re.sub(f"[{_ODD_SPACES}]", " ", start[0]), line)


def _continued_text(lines: list[str]) -> Iterator[int]:
    """Yield the lines that go on with a text, where "Attention : " is no key and keeps its no-break space."""
    for event in yaml.parse("\n".join(lines), yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent) and (first := event.start_mark) and (last := event.end_mark):
            yield from range(first.line + 1, min(last.line + 1 if last.column else last.line, len(lines)))


def read_mapping(mapping: Mapping[str, Any]) -> tuple[Any, Source]:
    """Read Python values the same way as YAML's, so that `7` and `"7"` cannot differ."""
    source = Source()
    return _Flattener(source).value(mapping, ()), source


def plain_key(key: str) -> str:
    key = re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", key).strip().casefold())
    return _KEY_SPELLINGS.get(key, key)


@dataclass
class _Node:
    line: int
    value: Any  # It is text, None, a list of nodes, or _Pairs.
    lost: str = ""  # A # made this text after it into a comment.
    empty: bool = False


class _Pairs(list[tuple[_Node, _Node]]):
    """This is a mapping that still has its repeated keys."""


class _Composer:
    """This turns events into nodes. The library's own composer would overflow its stack on deep nesting."""

    def __init__(self, lines: list[str], source: Source) -> None:
        self._events: Iterator[Any] = yaml.parse("\n".join(lines), yaml.CBaseLoader)
        self._lines, self._file = lines, source.file
        self._anchors: dict[str, _Node] = {}
        self._count = 0

    def document(self) -> _Node:
        nodes = [self._node(event, 1) for event in self._events if isinstance(event, yaml.NodeEvent)]
        written = [node for node in nodes if node.value is not None] or [_Node(1, None)]
        if len(written) > 1:
            raise self._error(written[1].line, 'a second document begins here. Remove the "---" above it.')
        return written[0]

    def _node(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line + 1
        self._count += 1
        if too_much := over_limit(self._count, depth):
            raise self._error(line, too_much)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(line, f"a * refers to an &anchor, and there is none of this name. {QUOTE_IT}")
            return self._anchors[event.anchor]
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._error(line, f"text cannot begin with a !. {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        else:
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self._node(inner, depth + 1))
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            node = _Node(line, _Pairs(zip(items[::2], items[1::2])) if is_mapping else items)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, line: int) -> _Node:
        text = event.value
        if event.style:
            return _Node(line, text)
        end = event.end_mark
        rest = self._lines[end.line][end.column : end.column + 80] if end.line < len(self._lines) else ""
        lost = cut[1].strip() if (cut := re.match(r"\s*(#\S.*)", rest)) else ""
        if quoted := _CURLY_QUOTED.fullmatch(text):  # A word processor has curled the quotes that were typed.
            return _Node(line, quoted[1] or quoted[2] or "", lost)
        return _Node(line, None if text in ("", "~", "null") else text, lost, empty=not text)

    def _error(self, line: int, message: str) -> ConfigError:
        return ConfigError(Problem(message, self._file, line))


class _Flattener:
    """This turns nodes or Python values into dicts, lists and text. Aliases count at each use."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._count = 0

    def value(self, item: Any, loc: Loc) -> Any:
        if isinstance(item, _Node):
            self._source.lines.setdefault(loc, item.line)
            cut = f'"{item.lost}" is left out, because a # begins a comment. {QUOTE_IT}'
            if item.lost[1:2].isdigit() and _PRINTED & {*loc[-2:]}:  # "Mazes #1" is a title, and no comment.
                self._source.complain(loc, cut)
            elif item.lost:
                self._source.warn(loc, cut)
                self._source.cut_short.append(self._source.warnings[-1])
            elif item.empty:
                self._source.warn(loc, "it is empty, so it counts as left out. Give it a value, or remove the line.")
            item = item.value
        self._count += 1
        if too_much := over_limit(self._count, len(loc)):
            raise ConfigError(self._source.problem(loc[:2], too_much))
        if isinstance(item, Mapping):
            return self._mapping([(_Node(0, str(key)), value) for key, value in item.items()], loc)
        if isinstance(item, _Pairs):
            return self._mapping(item, loc)
        if isinstance(item, list | tuple):
            return [self.value(entry, (*loc, index)) for index, entry in enumerate(item)]
        if isinstance(item, bool):
            return str(item).lower()
        return None if item is None else os.fspath(item) if isinstance(item, Path) else str(item)

    def _mapping(self, pairs: list[tuple[_Node, Any]], loc: Loc) -> dict[str, Any]:
        lines = self._source.lines
        mapping: dict[str, Any] = {}
        for key, value in sorted(pairs, key=lambda pair: pair[0].value == "<<"):
            if not isinstance(key.value, str):
                self._source.complain(loc, f"a key must be a word. If this is text: {QUOTE_IT}")
            elif key.value == "<<":
                mapping = self._merged(value, loc) | mapping
            elif (name := plain_key(key.value)) in mapping:
                first = f" (first on line {lines[*loc, name]})" if key.line else ""
                message = f'it is given twice{first}. Keep one, or begin a new batch with "- ".'
                self._source.problems.append(Problem(message, self._source.file, key.line, (*loc, name)))
            else:
                if key.line:
                    lines.setdefault((*loc, name), key.line)
                mapping[name] = self.value(value, (*loc, name))
        return mapping

    def _merged(self, node: Any, loc: Loc) -> dict[str, Any]:
        found = self.value(node, (*loc, "<<"))
        parts = found if isinstance(found, list) else [found]
        if not all(isinstance(part, dict) for part in parts):
            self._source.complain((*loc, "<<"), "it takes the *alias of a group of keys.")
            return {}
        return {key: value for part in reversed(parts) for key, value in part.items()}
