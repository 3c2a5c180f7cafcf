"""A rule is typed as a name, or as a name with its number or words."""

import re
from typing import Annotated, Any

from mazebook.config.reading import values
from mazebook.config.reading.fields import Folder, Parsed, listed, suggesting
from mazebook.config.reading.spellings import TEXT, or_as_text
from mazebook.errors import ConfigError, Problem
from mazebook.lists.words import ENDINGS, read_words, words_in
from mazebook.puzzles.catalogue import RULES
from mazebook.puzzles.rules import Count, OneSort, RuleSpec
from mazebook.text import holds_a_name, letters_of, phrase_of, quoted

_SINGULARS = {"key": "keys", "sum": "sums", "multiple": "multiples"}
_SPELLINGS = _SINGULARS | {"oneway": "one-way", "arrows": "one-way", "words": "word"}
_NAME_AND_VALUE = re.compile(r"([^:=]+?)\s*(?:[:=]|\s(?=\d))\s*(\S.*)")  # It matches "avoid 5" and "word=CAT".
_A_FILE = re.compile(r"(?i)\.(txt|[ct]sv|xls[xm]?|od[st]|docx?|pdf|rtf|md|numbers|pages)\s*([,;\n]|$)")
MOST_LETTERS, _MOST_WORDS = 24, 5000
_LEAST_TERMS, _MOST_TERMS = 4, 50
_TERM = values.whole(0, 999)
_USE = values.choice("a sort of sum", ("add", "subtract", "both"), {"addition": "add", "subtraction": "subtract"})


def rule(typed: Any, folder: Folder) -> RuleSpec | None:
    if isinstance(typed, dict) and len(typed) != 1:
        raise ValueError("a maze has one rule. To use several in turn, write a list: [collect, {avoid: 5}].")
    written, value = next(iter(typed.items())) if isinstance(typed, dict) else (typed, None)
    if values.word(written) in ("none", "false"):
        return None
    if found := _NAME_AND_VALUE.fullmatch(values.text(written)):
        written, value = found.groups()
    name = values.choice("a rule", RULES, _SPELLINGS)(written)
    if name == "sequence":
        return RuleSpec(name, None if value is None else _count(value))
    if name == "sums" and isinstance(value, dict):
        return RuleSpec(name, _sums(value))
    if numbers := RULES[name].numbers:
        if isinstance(value, list):
            raise ValueError(f"it takes one number. To use several in turn, write [{{{name}: 2}}, {{{name}: 3}}].")
        return RuleSpec(name, None if value is None else values.whole(*numbers)(value))
    if not value:
        raise ValueError(f'{name} needs its word. Write {{{name}: "TRACTOR"}}, or {{{name}: [CAT, DOG]}}.')
    words = word_list(value, folder if isinstance(typed, dict) else None)
    return RuleSpec(name, words if len(words) > 1 else words[0])


def word_list(typed: Any, folder: Folder | None) -> tuple[str, ...]:
    words = tuple(word for entry in map(values.text, listed(typed)) for word in _words(entry, folder))
    if not 0 < len(words) <= _MOST_WORDS:
        raise ValueError(f"it has {len(words):,} words. Give from 1 to the limit of {_MOST_WORDS:,}.")
    return words


def hidden_words(typed: Any, folder: Folder) -> tuple[str, ...]:
    """Read the words of a word search. An entry that is one phrase keeps a number that begins it."""
    words = word_list(typed, folder)
    if len(entries := listed(typed)) == len(words):
        as_typed = map(values.text, entries)
        words = tuple(_phrase(text) if re.match(r"\d+ \w", text) else word for text, word in zip(as_typed, words))
    if len(words) == 1 and words[0].count(" ") > 1:
        raise ValueError(f"{quoted(words[0])} would be hidden as one word. Put commas between the words.")
    return words


def _count(typed: Any) -> Count:
    if not isinstance(typed, dict):
        ends = re.split(r"\s*(?:\.{2,3}|[-–…]|\bto\b)\s*", "" if isinstance(typed, list) else values.text(typed))
        typed = dict(zip(("from", "to", "more"), ends if ends[1:] else ["1", *ends]))
    if {*typed} - {"by"} != {"from", "to"} or not all(typed.values()):
        raise ValueError("write a sequence as 1..20, as A..Z, or as {from: 5, to: 50, by: 5}.")
    first, last, by = values.text(typed["from"]), values.text(typed["to"]), values.whole(1, 100)(typed.get("by", "1"))
    are_letters = len(first + last) == 2 and (first + last).isalpha()
    count = Count(first, last, by) if are_letters else Count(_TERM(first), _TERM(last), by)
    if count.terms[-1] != str(count.last):
        raise ValueError(f"counting from {first} by {by} misses {last}. End at {count.terms[-1]}.")
    if not _LEAST_TERMS <= len(count.terms) <= _MOST_TERMS or (are_letters and not "".join(count.terms).isalpha()):
        raise ValueError(
            f"a sequence has {_LEAST_TERMS} to {_MOST_TERMS} numbers, or letters of one case. Change its ends."
        )
    return count


def _sums(typed: dict[str, Any]) -> int | OneSort:
    if {*typed} - {"to", "use"}:
        raise ValueError("write sums as {sums: 10}, or as {sums: {to: 10, use: add}}.")
    numbers = RULES["sums"].numbers or ()
    total, use = values.whole(*numbers)(typed.get("to", "10")), _USE(typed.get("use", "both"))
    return total if use == "both" else OneSort(total, use)


def _words(entry: str, folder: Folder | None) -> list[str]:
    """Return an entry's words. A file is read only if its name is a whole value, where the studio can see it."""
    if not _A_FILE.search(entry):
        return list(map(_phrase, words_in(entry)))
    if not folder or "\n" in entry or not entry.lower().endswith(ENDINGS):
        remedy = "For a file of words, write {word: words.txt} or words: words.txt; it may also be .csv, .xlsx or .ods."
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
    valued = {name: or_as_text({"type": "integer"}) if entry.numbers else _WORDS for name, entry in RULES.items()}
    valued |= {name: {"anyOf": [valued[name], {"type": "object"}]} for name in ("sequence", "sums")}
    return {"anyOf": [suggesting(["none", *RULES]), {"type": "object", "properties": valued, "maxProperties": 1}]}


_WORDS: dict[str, Any] = {"anyOf": [TEXT, {"type": "array", "items": TEXT}]}
AnyRule = Annotated[RuleSpec | None, Parsed(rule, _schema, needs_folder=True)]
Words = Annotated[tuple[str, ...], Parsed(hidden_words, _WORDS, needs_folder=True)]
