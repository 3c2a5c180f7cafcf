"""The ages of a book's readers, and what they ask of its pages. None of it changes a maze."""

import re
from typing import NamedTuple

from mazebook.drawing.units import MM

OLDEST = 99
# Up to each age, a corridor under so many millimetres is too narrow. The hardest mazes are for the oldest readers.
_CORRIDORS = {4: 20, 6: 14, 8: 6, 10: 3.8}
# Up to each age, type is so many times as large, and scenery is this share of the usual. The youngest readers decide.
_PAGES = {3: (1.3, 0.45), 5: (1.15, 0.75), 7: (1.05, 1.0)}


class Ages(NamedTuple):
    youngest: int = OLDEST
    oldest: int | None = None  # It is None for "8+".

    @classmethod
    def read(cls, text: str) -> "Ages | None":
        """Return the ages in a text such as 3-5, 8+ or 4, or None if it is anything else."""
        found = re.fullmatch(r"([1-9][0-9]?)\s*(?:(\+)|(?:\.{2,3}|to|[-–—])\s*([1-9][0-9]?))?", text.strip())
        if not found or int(found[1]) > int(found[3] or OLDEST):
            return None
        return cls(int(found[1]), None if found[2] else int(found[3] or found[1]))

    def __str__(self) -> str:
        youngest, oldest = self
        return f"{youngest}+" if oldest is None else f"{youngest}-{oldest}" if oldest > youngest else str(oldest)

    @property
    def likely_oldest(self) -> int:
        """Return the age of the oldest readers. 8+ counts as 8 to 10."""
        return self.oldest or self.youngest + 2

    @property
    def least_corridor(self) -> float:
        """Return the narrowest corridor that passes without a warning, in points."""
        return next((width * MM for age, width in _CORRIDORS.items() if self.likely_oldest <= age), 0)

    @property
    def type_scale(self) -> float:
        return self._page[0]

    @property
    def scenery(self) -> float:
        return self._page[1]

    @property
    def _page(self) -> tuple[float, float]:
        return next((page for age, page in _PAGES.items() if self.youngest <= age), (1, 1))


ANY_AGE = Ages()
