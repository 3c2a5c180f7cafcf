"""How far a long job has come."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Progress:
    """This one tells nobody. A terminal's and the studio's extend it."""

    def begin(self, stage: str, steps: int) -> None:
        """With 0 steps where their number is not known."""

    def advance(self) -> None:
        pass

    def counting(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.advance()


SILENT = Progress()
