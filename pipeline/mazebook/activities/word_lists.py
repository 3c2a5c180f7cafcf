"""A user's words are shared among the word searches of a batch, so that none lies within another on its page."""

import math
from collections.abc import Sequence

from mazebook.errors import Refusal
from mazebook.text import letters_of, quoted

MOST_WORDS = 30


def are_nested(one: str, other: str) -> bool:
    """Return whether the shorter word would be found a second time, within the longer."""
    inner, outer = sorted((letters_of(word).upper() for word in (one, other)), key=len)
    return inner in outer or inner[::-1] in outer


def shared_out(words: Sequence[str], count: int) -> list[list[str]]:
    """Return the words of each page. They keep their order, but for one that must move on to another page."""
    if len(words) > MOST_WORDS * count:
        needed = f"{len(words):,} words need {math.ceil(len(words) / MOST_WORDS)} word searches"
        raise Refusal(f"{needed}, of up to {MOST_WORDS} each, and the batch has {count}. Raise count.", "words")
    pages: list[list[str]] = [[] for _ in range(count)]
    for rank, word in enumerate(words):
        due = rank * count // len(words)
        roomy = (page for turn in range(count) if len(page := pages[(due + turn) % count]) < MOST_WORDS)
        clash = ""
        for page in roomy:
            if not (clash := next((other for other in page if are_nested(word, other)), "")):
                page.append(word)
                break
        else:
            inner, outer = map(quoted, sorted((clash, word), key=len))
            raise Refusal(f"{inner} would be found again within {outer}. Remove one, or raise count.", "words")
    return pages
