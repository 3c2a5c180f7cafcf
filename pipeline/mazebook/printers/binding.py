"""Only this module knows which side of a book a page is on. Pages count from 1, on the right."""

from enum import Enum
from typing import NamedTuple


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"


class Binding(NamedTuple):
    has_facing_pages: bool = True  # A download or a loose sheet is seen one page at a time.

    def side_of(self, page: int) -> Side:
        return Side.RIGHT if page % 2 else Side.LEFT

    def spine_edge(self, page: int) -> Side:
        return Side.LEFT if self.side_of(page) is Side.RIGHT else Side.RIGHT

    def number_edge(self, page: int) -> Side:
        """Return the edge at which the page's number is printed."""
        return self.side_of(page) if self.has_facing_pages else Side.RIGHT

    def is_a_spread(self, first: int, second: int) -> bool:
        """Return whether a reader sees these two pages side by side."""
        return self.has_facing_pages and self.side_of(first) is Side.LEFT and second == first + 1
