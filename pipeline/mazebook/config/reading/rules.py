"""A rule as it is typed: a name, or a name with its number or words."""

import re
from typing import Annotated, Any

from mazebook.config.reading import values
from mazebook.config.reading.fields import Parsed, listed, suggesting
from mazebook.config.reading.spellings import TEXT, or_as_text
from mazebook.mazes.rules import RULES
from mazebook.mazes.ruling import Asked
from mazebook.text import letters_of, quoted

_SPELLINGS = {
    "key": "keys",
    "oneway": "one-way",
    "arrows": "one-way",
    "words": "word",
    "sum": "sums",
    "multiple": "multiples",
}
MOST_LETTERS = 24


def rule(typed: Any) -> Asked | None:
    if isinstance(typed, dict) and len(typed) != 1:
        raise ValueError("a maze has one rule. To use several in turn, write a list: [collect, {avoid: 5}].")
    written, value = next(iter(typed.items())) if isinstance(typed, dict) else (typed, None)
    if values.word(written) in ("none", "false"):
        return None
    if found := re.fullmatch(r"([^:=]+?)\s*(?:[:=]|\s(?=\d))\s*(\S.*)", values.text(written)):  # avoid 5, word=CAT
        written, value = found.groups()
    name = values.choice("a rule", RULES, _SPELLINGS)(written)
    if numbers := RULES[name].numbers:
        if isinstance(value, list):
            raise ValueError(f"it takes one number. To use several in turn, write [{{{name}: 2}}, {{{name}: 3}}].")
        return Asked(name, None if value is None else values.whole(*numbers)(value))
    if not value:
        raise ValueError(f'{name} needs its word. Write {{{name}: "TRACTOR"}}, or {{{name}: [CAT, DOG]}}.')
    words = tuple(map(_word, listed(value)))
    return Asked(name, words if len(words) > 1 else words[0])


def _word(typed: Any) -> str:
    text = values.text(typed)
    if "," in text:
        raise ValueError(f"{quoted(text)} looks like several words. Write a list in brackets: [CAT, DOG].")
    if "{name}" not in text.lower() and not 2 <= len(text := letters_of(text)) <= MOST_LETTERS:
        raise ValueError(f"{quoted(typed)} cannot be used. Write a word of 2 to {MOST_LETTERS} letters.")
    return text


def _schema() -> dict[str, Any]:
    words = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}
    valued = {name: or_as_text({"type": "integer"}) if own.numbers else words for name, own in RULES.items()}
    return {"anyOf": [suggesting(["none", *RULES]), {"type": "object", "properties": valued, "maxProperties": 1}]}


AnyRule = Annotated[Asked | None, Parsed(rule, _schema)]
