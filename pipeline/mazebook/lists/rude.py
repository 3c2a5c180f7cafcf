"""The letters of a puzzle may never spell a rude word.

One list serves all ten languages, because a book's language may not change its mazes.
"""

import unicodedata
from functools import cache

from mazebook.bundled import TEMPLATES

RUDE_WORDS = TEMPLATES / "words" / "rude.txt"


def folded(text: str) -> str:
    """Return the text in lower case and without accents, as the list has its words."""
    bare = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(character for character in bare if not unicodedata.combining(character))


def ends_rudely(letters: str) -> bool:
    """Return whether the last letter completes a rude word."""
    text = folded(letters)
    return any(text[first:] in _words() for first in range(len(text)))


@cache
def _words() -> frozenset[str]:
    return frozenset(RUDE_WORDS.read_text(encoding="utf-8").split())
