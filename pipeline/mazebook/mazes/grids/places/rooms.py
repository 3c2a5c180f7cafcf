"""A building with its front cut away. A level passage is a room, and an upright one a ladder.

The cells of each floor lie to the left or the right in turn, so ladders lean in a zigzag and two never look like one.
The hero waits outside the door, and the goal is in a tall room at the top.
"""

from itertools import pairwise

from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.grid import End, Key, PlaceGrid, square_ways
from mazebook.puzzles.geometry import LEAN, WAIST, Clearing
from mazebook.rng import Rng

_LEVEL_SHARE = 0.5  # So many of the level ways are opened before the rest is carved, so that rooms are wide.


class RoomGrid(PlaceGrid):
    name = "rooms"
    plans = ("peak", "stairs", "towers")
    width = 0.42
    graded_from, graded_to = 5, 11

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "RoomGrid | None":
        house, (columns, rows) = cls(spec.size, rng), spec.size
        is_mirrored = rng.random() < 0.5
        side = 1 if min(columns, rows) < 6 else 2  # The porch and the goal's room are so many cells wide and high.
        first = (columns - side) // 2 if house.plan == "peak" else columns - side - rng.below(2)
        hall = range(first, first + side)

        def top_of(column: int) -> int:
            """Return the highest floor of a column. The first row is left to the roofs and the goal's ceiling."""
            away = max(first - column, column - hall[-1], 0)
            if house.plan == "towers":
                return 1 + (side <= column < first - side)
            return 1 + away * (3 if house.plan == "stairs" else 4) // (columns + 1)

        def turned(column: int) -> int:
            return columns - 1 - column if is_mirrored else column

        keys = [
            (turned(column), row)
            for column in range(columns)
            for row in range(top_of(column), rows)
            if not (column < side and row >= rows - side) and not (column in hall and row == 1)
        ]

        def end(key: Key, inside: int, columns: range) -> End:
            middle, floor = (turned(columns[0]) + turned(columns[-1]) + 1) / 2, key[1] + 1
            stand = Clearing((middle, floor - 0.06 - 0.32 * side), 0.46 * side)
            return End((turned(key[0]), key[1]), Clearing((turned(inside) + 0.5, floor - WAIST), 0.3), stand)

        ends = [end((side, rows - 1), side - 1, range(side)), end((first - 1, 1), first, hall)]
        points = {(column, row): (column + 0.5 + LEAN * (-1) ** row, row + 1 - WAIST) for column, row in keys}
        if not house._lay_out(points, square_ways(keys), ends):
            return None
        level = [(a, b) for row in house.rows for a, b in pairwise(row) if b in house.neighbours[a]]
        house.fixed = [way for way in level if rng.random() < _LEVEL_SHARE]
        return house

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        return True
