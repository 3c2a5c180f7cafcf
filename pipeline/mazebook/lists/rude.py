"""The letters of a puzzle may never spell a rude word.

One list serves all ten languages, because a book's language may not change its mazes.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from mazebook.bundled import TEMPLATES

RUDE_WORDS = TEMPLATES / "words" / "rude.txt"


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Return the text in lower case and without accents, as the list has its words."""
    bare = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(character for character in bare if not unicodedata.combining(character))


def ends_rudely(letters: str) -> bool:
    """Return whether the last letter completes a rude word."""
    text = folded(letters)
    return any(text[first:] in _words() for first in range(len(text)))


def rude_parts(letters: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield where each rude word among these letters begins and ends."""
    plain, words, beginnings = list(map(folded, letters)), _words(), _beginnings()
    for first in range(len(plain)):
        text, last = "", first
        while last < len(plain) and (text := text + plain[last]) in beginnings:
            last += 1
            if text in words:
                yield first, last


@cache
def _beginnings() -> frozenset[str]:
    return frozenset(word[:length] for word in _words() for length in range(1, len(word) + 1))


@cache
def _words() -> frozenset[str]:
    return frozenset(RUDE_WORDS.read_text(encoding="utf-8").split())
