"""This module lets a long job report how far it has come."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Progress:
    """This base class reports to nobody. The terminal and the studio extend it."""

    def begin(self, stage: str, steps: int) -> None:
        """Begin a stage. `steps` is 0 if their number is not known."""

    def advance(self) -> None:
        pass

    def counting(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.advance()


SILENT = Progress()
