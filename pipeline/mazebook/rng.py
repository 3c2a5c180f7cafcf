"""This module makes random numbers that are the same on every platform and in every release.

CPython promises a stable sequence for `Random.random()` alone, so everything else is built on it.
"""

import hashlib
from collections.abc import MutableSequence, Sequence
from math import floor
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")
Items = TypeVar("Items", bound=MutableSequence[Any])


class Rng:
    def __init__(self, seed: str, stream: str) -> None:
        digest = hashlib.sha256(f"{stream}\0{seed}".encode()).digest()
        self.random = Random(int.from_bytes(digest, "big")).random

    def branch(self, stream: str) -> "Rng":
        """Return a new stream. It takes one number from this one, however much it is used."""
        return Rng(repr(self.random()), stream)

    def below(self, limit: int) -> int:
        return floor(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.random() * len(items))]

    def shuffled(self, items: Items) -> Items:
        """Shuffle in place (Fisher-Yates), and return the list."""
        random = self.random
        for last in range(len(items) - 1, 0, -1):
            other = floor(random() * (last + 1))
            items[last], items[other] = items[other], items[last]
        return items

    def pop(self, items: list[T]) -> T:
        """Remove a random item in constant time; the others change order."""
        index = floor(self.random() * len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()
