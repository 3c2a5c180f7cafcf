"""This module tidies users' text, to be compared or shown in messages."""

import re
import unicodedata
from itertools import groupby
from typing import Any

# These are control characters but the line end, lone surrogates, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(value: str) -> str:
    """Return the text with each run of white space as one space. No-break spaces stay."""
    return re.sub(r"[^\S\u00a0\u2007\u202f]+", " ", value).strip()


def printable(text: str) -> str:
    """Return the text with its control characters spelled out, since a terminal would obey them."""
    return _UNPRINTABLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)


def quoted(value: Any) -> str:
    shown = one_line(str(value))
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'


def spans(numbers: list[int]) -> str:
    """Write 1, 2, 3, 7 as "1-3, 7"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def letters_of(text: str) -> str:
    """Return only the text's letters and digits, with their accents and vowel signs."""
    kept = (char for char in text if char.isalnum() or (unicodedata.category(char)[0] == "M" and char < "\u20d0"))
    return "".join(kept)


def phrase_of(text: str) -> str:
    """Return the text's letters, with the spaces, hyphens and apostrophes that stand between them."""
    signs = {"‐": "-", "‑": "-", "–": "-", "-": "-", "'": "’", "’": "’"}
    kept = "".join(letters_of(char) or signs.get(char) or " " * char.isspace() for char in text)
    return " ".join(kept.split()).strip(" -’")


def holds_a_name(text: str) -> bool:
    """Return whether the text has a placeholder for the reader's name or the hero's."""
    return "{name}" in text.lower() or "{hero}" in text.lower()
