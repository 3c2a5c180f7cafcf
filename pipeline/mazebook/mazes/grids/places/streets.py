"""A town. Its streets wind a little, and a river may part two rows of them.

Of the ways that no passage takes, some are built over, and the rest are streets with a barrier across them.
"""

from collections.abc import Sequence

from mazebook.drawing.geometry import Point, Stroke
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.blocks import BlockGrid
from mazebook.mazes.grids.places.grid import Way, snapped, wave
from mazebook.puzzles.geometry import Passage, PlaceGeometry
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_BARRED_SHARE = 0.25
_ROW = 1.14  # Rows of streets are so many cells apart, which leaves room for houses between them.
_ABOVE = 0.2  # The houses of the first street need so many cells more above it.
_BEYOND = 3  # The rows of houses and the river are given for so many cells past each side, for a wide page.


class StreetGrid(BlockGrid):
    name = "streets"
    plans = ("winding", "river", "hill")
    width = 0.34
    graded_from, graded_to = 6, 12

    def __init__(self, size: Size, rng: Rng) -> None:
        super().__init__(size, rng)
        self._rows = round(size.rows / _ROW)
        self._phases = rng.random(), rng.random()
        # The river takes the room of one row, after this one.
        self._bank = self._rows // 3 + rng.below(self._rows // 4) if self.plan == "river" and self._rows > 6 else None
        self._barred: list[Passage] = []

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "StreetGrid | None":
        town = cls(spec.size, rng)
        columns, rows = spec.size.columns, town._rows
        shut: list[Way] = []
        if (bank := town._bank) is not None:
            first = rng.below(2)  # Bridges are never side by side.
            shut = [((column, bank), (column, bank + 1)) for column in range(first, columns, 2)]
        if not town._lay_blocks(spec, Size(columns, rows - bool(shut)), rng, shut=shut) or town._floods_a_clearing():
            return None
        on_land = [(a, b) for a, b in town.edges() if not town.keys[a][1] == bank != town.keys[b][1]]
        town._barred = [way for way in on_land if rng.random() < _BARRED_SHARE]
        return town

    def at(self, column: float, row: float) -> Point:
        columns, rows = self.size
        if self._bank is not None:
            row += min(max(row - self._bank, 0), 1)
        x, y, sway = (
            (column + 0.5) / columns,
            (row + 0.5 + _ABOVE) / (self._rows + _ABOVE - 0.2),
            min(0.026 * columns, 0.24),
        )
        across = sway * wave(self._phases[0] + 1.1 * y + 0.3 * x)
        swell = 2 * wave(0.5 * x + 0.5) + 1 if self.plan == "hill" else wave(self._phases[1] + 0.9 * x + 0.4 * y)
        margin = 0.6 * sway - 0.12
        return margin + x * (columns - 2 * margin) + across, sway + y * (rows - 2 * sway) + sway * swell

    def place(self, passages: Sequence[Passage]) -> PlaceGeometry:
        opened = set(passages)
        rows = range(self._rows + (self._bank is None))
        return (
            super()
            .place(passages)
            ._replace(
                barriers={way: self.line_between(*way) for way in self._barred if way not in opened},
                rows=[self._along(row) for row in rows],
                river=self._along(self._bank + 0.34) if self._bank is not None else [],
            )
        )

    def _along(self, row: float) -> Stroke:
        return [snapped(self.at(half / 2, row)) for half in range(-2 * _BEYOND, 2 * (self.size.columns + _BEYOND))]

    def _floods_a_clearing(self) -> bool:
        if self._bank is None:
            return False
        for (x, y), radius in (*self._stands.values(), *self.plots):
            if abs(y - self.at(x - 0.5, self._bank + 0.5)[1]) < radius + 0.3:
                return True
        return False
