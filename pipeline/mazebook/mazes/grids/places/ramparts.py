"""A castle whose walls are walked along. Its lattice is turned by 45 degrees, and seen from above and in front.

The ground is a few terraces that never rise towards the reader, so no wall hides the top of another. The edge of a
terrace is a random zigzag between the cells, and a passage that crosses it is a flight of steps.
"""

from collections.abc import Sequence
from itertools import accumulate

from mazebook.drawing.geometry import Point, between
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.places.grid import End, Key, PlaceGrid, is_within, snapped
from mazebook.puzzles.geometry import RAMPART_STEP, TERRACE, Clearing, Passage, PlaceGeometry
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_ACROSS, _DOWN = RAMPART_STEP
_BEYOND = 12  # The edges of the terraces are given for so many columns past each side, for a wide page.
_CELLS_TO_A_PLOT = 45


class RampartGrid(PlaceGrid):
    name = "ramparts"
    plans = ("cliff", "mount", "island")
    width = 0.44
    graded_from, graded_to = 5, 15

    def __init__(self, size: Size, rng: Rng, is_a_spread: bool) -> None:
        super().__init__(size, rng)
        terraces = min(3, (size.rows + 1) // 4)
        self._radius = round(max(0.105 * min(size), 0.62), 2)
        self._columns = int((size.columns - 0.8) / _ACROSS) + 1
        self._columns -= self._columns % 2 * is_a_spread  # The fold must lie between two columns.
        self._rows = int((size.rows - 0.85 - terraces * TERRACE) / _DOWN) + 1
        self._edges = [self._zigzag(self._rows * (edge + 1) // (terraces + 1), rng) for edge in range(terraces)]
        keys = [(column, row) for row in range(self._rows) for column in range(row % 2, self._columns, 2)]
        self._terraces = {key: self._terrace(*key) for key in keys}
        self._lattice = {key: self._at(*key, terrace) for key, terrace in self._terraces.items()}

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "RampartGrid | None":
        castle, (width, height) = cls(spec.size, rng, spec.is_a_spread), spec.size
        side, radius = rng.choice((-1, 1)), castle._radius
        reach = width / 2 - radius - 0.15
        keep = width / 2 + side * reach * (0 if castle.plan == "mount" else 1), 1.5 * radius
        ends = [castle._end((width / 2 - side * reach, height - 1.05 * radius), side, -1), castle._end(keep, -side, 1)]
        points = {key: at for key, at in castle._lattice.items() if castle._is_built(at, side)}
        for end in ends:
            is_behind, landing = end is ends[0], castle._lattice[end.key]
            points = {
                key: at
                for key, at in points.items()
                if key == end.key or not _is_in_the_way(at, end, landing, radius, is_behind)
            }
        for _ in range(len(points) // _CELLS_TO_A_PLOT):
            column, row = rng.choice(list(points))
            yard = [(column, row), (column - 1, row + 1), (column + 1, row + 1), (column, row + 2)]
            ring = [(x + across, y + down) for x, y in yard for across in (-1, 1) for down in (-1, 1)]
            if all(key in points for key in ring) and not {*yard} & {end.key for end in ends}:
                points = {key: at for key, at in points.items() if key not in yard}
                castle.plots.append(
                    Clearing(snapped(castle._at(column, row + 1, castle._terrace(column, row + 1))), 0.9)
                )
        ways = [((column, row), (column + across, row + 1)) for column, row in points for across in (-1, 1)]
        # Two terraces at once would be too steep.
        gentle = [(a, b) for a, b in ways if b in points and castle._terraces[b] - castle._terraces[a] < 2]
        return castle if castle._lay_out(points, gentle, ends) else None

    def turn(self, a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = self.keys[a], self.keys[b], self.keys[c]
        return (bx - ax, by - ay) != (cx - bx, cy - by)

    def place(self, passages: Sequence[Passage]) -> PlaceGeometry:
        lips = [
            [snapped(self._at(column, row, terrace)) for column, row in enumerate(edge, -_BEYOND)]
            for terrace, edge in enumerate(self._edges)
        ]
        return super().place(passages)._replace(rows=[list(lip) for lip in lips])

    def _zigzag(self, level: int, rng: Rng) -> list[int]:
        """Return the row of a terrace's edge in each column. It runs between the cells, and stays near its level."""
        steps, row, heading = [], 0, 1
        for _ in range(self._columns + 2 * _BEYOND):
            heading = -heading if row * heading > 1 or rng.random() < 0.25 else heading
            row += heading
            steps.append(heading)
        return list(accumulate(steps, initial=level | 1))

    def _terrace(self, column: int, row: int) -> int:
        """Return how many terraces lie above this one."""
        return sum(row > edge[column + _BEYOND] for edge in self._edges)

    def _at(self, column: int, row: int, terrace: int) -> Point:
        x = self.size.columns / 2 + (column - (self._columns - 1) / 2) * _ACROSS
        return x, 0.35 + row * _DOWN + terrace * TERRACE

    def _is_built(self, at: Point, side: int) -> bool:
        """Return whether the castle's outline holds this point. The goal is on the given side, or in the middle."""
        x, y = side * (2 * at[0] / self.size.columns - 1), at[1] / self.size.rows
        if self.plan == "mount":
            return y > 0.3 * abs(x) - 0.06
        if self.plan == "island":
            return y > -0.4 * x - 0.2 and 1 - y > 0.4 * x - 0.16
        return y > 0.03 - 0.08 * x

    def _end(self, near: Point, across: int, down: int) -> End:
        """Return a tower near this point, and the first cell beyond it along the given diagonal."""
        middle = self.size.columns / 2
        steps = int(self._radius / _ACROSS + 0.75) + (self._radius > 0.9)

        def miss(key: Key) -> float:
            x, y = self._lattice[key]
            return round(abs(x - across * steps * _ACROSS - near[0]) + abs(y - down * steps * _DOWN - near[1]), 3)

        key = min((key for key, (x, _) in self._lattice.items() if abs(x - middle) < middle - 0.5), key=miss)
        x, y = self._lattice[key]
        spare = (x - across * steps * _ACROSS - near[0]) * across
        length = steps + min(spare, 0) / _ACROSS  # The tower moves in, where it would stand out over the side.
        centre = snapped((x - across * length * _ACROSS, y - down * length * _DOWN))
        above = centre[0] - 0.12 * across * self._radius, centre[1] - 0.55 * self._radius
        stand = Clearing(snapped(above), self._radius)
        return End(key, Clearing(centre, 0.8 * self._radius), stand)


def _is_in_the_way(at: Point, end: End, landing: Point, radius: float, is_entered_from_behind: bool) -> bool:
    """Return whether a wall here would touch the tower or its bridge, or be hidden by whoever stands on it."""
    (x, y), reach = end.clearing.centre, radius + 0.55
    if is_within((at[0], y + (at[1] - y) / 0.66), (x, y), reach) or is_within(at, end.stand.centre, radius + 0.3):
        return True
    if is_within(at, between(end.clearing.centre, landing), 0.5 * abs(landing[0] - x) + 0.2):
        return True
    # Nothing stands in front of the first tower or behind the last, since it could be reached only by hiding it.
    return abs(at[0] - x) < radius and (at[1] > y) == is_entered_from_behind
