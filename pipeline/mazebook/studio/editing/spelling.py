"""Values are written as YAML, in the style of the starters."""

import re
from typing import Any

import yaml

from mazebook.errors import Loc

# The values of these keys are the user's words. They are always quoted, and never name a file.
_WORDING = {"title", "subtitle", "volume", "author", "publisher", "blurb", "points", "ages", "isbn"}
_WORDING |= {"name", "caption", "text", "qr", "seed", "edition"}
_NUMBER_OR_FLAG = re.compile(r"true|false|(0|[1-9][0-9]{0,8})(\.[0-9]{1,6})?")
_BARE = re.compile(r"\w[\w./+-]*( [\w./+'-]+)*")


def is_wording(loc: Loc) -> bool:
    keys = [step for step in loc if isinstance(step, str)]
    keys = keys[2:] if keys[:1] == ["formats"] else keys
    return bool(keys) and (keys[-1] in _WORDING or keys[:-1] == ["strings"])


def inline(value: Any, loc: Loc, style: str | None = None) -> str:
    """Return the value on one line. `style` is the quoting of the text that it replaces."""
    if isinstance(value, dict):
        pairs = (f"{_scalar(key, '')}: {inline(child, (*loc, key))}" for key, child in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(child, loc) for child in value) + "]"
    return "null" if value is None else _scalar(value, ('"' if is_wording(loc) else "") if style is None else style)


def after_key(value: Any, loc: Loc, indent: int, style: str | None = None) -> str:
    """Return all that follows the colon of a key with this indent."""
    deeper = "\n" + " " * (indent + 2)
    if isinstance(value, dict) and value and _is_a_section(loc):
        return deeper + deeper.join(pair(key, child, loc, indent + 2) for key, child in value.items())
    if isinstance(value, list) and any(isinstance(child, dict) and _is_a_section((*loc, 0)) for child in value):
        return deeper + deeper.join(item(child, (*loc, index), indent + 2) for index, child in enumerate(value))
    if isinstance(value, str) and style != '"' and _suits_a_block(value):
        return " |-" + "".join(deeper + line if line else "\n" for line in value.split("\n"))
    return " " + inline(value, loc, style)


def pair(key: str, value: Any, within: Loc, indent: int) -> str:
    return f"{_scalar(key, '')}:{after_key(value, (*within, key), indent)}"


def item(value: Any, loc: Loc, indent: int) -> str:
    if isinstance(value, dict) and value and _is_a_section(loc):
        return "- " + after_key(value, loc, indent).lstrip()
    return "- " + inline(value, loc)


def _is_a_section(loc: Loc) -> bool:
    """Return whether a mapping here is written as a block. The others are single values, such as {text: "ANNA"}."""
    last = next(step for step in reversed(loc) if isinstance(step, str))
    return not last.endswith(("shape", "picture", "illustration", "icon", "rule", "pick", "start", "goal"))


def _suits_a_block(text: str) -> bool:
    return "\n" in text and text == text.strip() and text.replace("\n", "").isprintable()


def _scalar(text: str, style: str) -> str:
    if not style and (_NUMBER_OR_FLAG.fullmatch(text) or (_BARE.fullmatch(text) and _reads_as_text(text))):
        return text
    if style == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return '"' + "".join(map(_escaped, text)) + '"'


def _reads_as_text(text: str) -> bool:
    """Return whether other programs read it as text without quotes. They take no for false, and 010 for 8."""
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return bool(tag.endswith(":str"))


def _escaped(character: str) -> str:
    if character in '"\\\n\t':
        return {"\n": "\\n", "\t": "\\t"}.get(character, "\\" + character)
    is_unsafe = yaml.reader.Reader.NON_PRINTABLE.match(character) or character in "\r\x85\u2028\u2029\ufeff"
    return f"\\u{ord(character):04X}" if is_unsafe else character
