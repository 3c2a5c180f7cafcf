"""A rule is typed as a name, or as a name with its number or words."""

import re
from typing import Annotated, Any

from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Parsed, listed, suggesting
from mazebook.config.reading.spellings import TEXT, or_as_text
from mazebook.errors import ConfigError, Problem
from mazebook.lists.words import ENDINGS, read_words, words_in
from mazebook.puzzles.catalogue import RULES
from mazebook.puzzles.rules import RuleSpec
from mazebook.text import holds_a_name, letters_of, phrase_of, quoted

_SINGULARS = {"key": "keys", "sum": "sums", "multiple": "multiples"}
_SPELLINGS = _SINGULARS | {"oneway": "one-way", "arrows": "one-way", "words": "word"}
_NAME_AND_VALUE = re.compile(r"([^:=]+?)\s*(?:[:=]|\s(?=\d))\s*(\S.*)")  # It matches "avoid 5" and "word=CAT".
_A_FILE = re.compile(r"(?i)\.(txt|[ct]sv|xls[xm]?|od[st]|docx?|pdf|rtf|md|numbers|pages)\s*([,;\n]|$)")
MOST_LETTERS, _MOST_WORDS = 24, 5000


def rule(typed: Any, folder: Folder) -> RuleSpec | None:
    if isinstance(typed, dict) and len(typed) != 1:
        raise ValueError("a maze has one rule. To use several in turn, write a list: [collect, {avoid: 5}].")
    written, value = next(iter(typed.items())) if isinstance(typed, dict) else (typed, None)
    if values.word(written) in ("none", "false"):
        return None
    if found := _NAME_AND_VALUE.fullmatch(values.text(written)):
        written, value = found.groups()
    name = values.choice("a rule", RULES, _SPELLINGS)(written)
    if numbers := RULES[name].numbers:
        if isinstance(value, list):
            raise ValueError(f"it takes one number. To use several in turn, write [{{{name}: 2}}, {{{name}: 3}}].")
        return RuleSpec(name, None if value is None else values.whole(*numbers)(value))
    if not value:
        raise ValueError(f'{name} needs its word. Write {{{name}: "TRACTOR"}}, or {{{name}: [CAT, DOG]}}.')
    entries = list(map(values.text, listed(value)))
    words = tuple(word for entry in entries for word in _words(entry, folder if isinstance(typed, dict) else None))
    if not 0 < len(words) <= _MOST_WORDS:
        raise ValueError(f"it has {len(words):,} words. Give from 1 to the limit of {_MOST_WORDS:,}.")
    return RuleSpec(name, words if len(words) > 1 else words[0])


def _words(entry: str, folder: Folder | None) -> list[str]:
    """Return an entry's words. A file is read only if its name is a whole value, where the studio can see it."""
    if not _A_FILE.search(entry):
        return list(map(_phrase, words_in(entry)))
    if not folder or "\n" in entry or not entry.lower().endswith(ENDINGS):
        remedy = "For a file of words, write {word: words.txt}; it may also be .csv, .xlsx or .ods."
        raise ValueError(f"{quoted(entry)} looks like the name of a file. {remedy}")
    words, warnings = read_words(path := folder.find(entry), folder.files, folder.language)
    folder.warnings.extend(warnings)
    phrases = []
    for line, word in words[: _MOST_WORDS + 1]:
        try:
            phrases.append(_phrase(word, may_have_a_name=False))
        except ValueError as error:
            raise ConfigError(Problem(str(error), str(path), line)) from None
    return phrases


def _phrase(typed: str, may_have_a_name: bool = True) -> str:
    if may_have_a_name and holds_a_name(typed):
        return typed
    if not 2 <= len(letters_of(typed)) <= MOST_LETTERS:
        remedy = f"Write a word of 2 to {MOST_LETTERS} letters, and put commas between words."
        raise ValueError(f"{quoted(typed)} cannot be used. {remedy}")
    return phrase_of(typed)


def _schema() -> dict[str, Any]:
    words = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}
    valued = {name: or_as_text({"type": "integer"}) if entry.numbers else words for name, entry in RULES.items()}
    return {"anyOf": [suggesting(["none", *RULES]), {"type": "object", "properties": valued, "maxProperties": 1}]}


AnyRule = Annotated[RuleSpec | None, Parsed(rule, _schema, needs_folder=True)]
