"""What the grounds of all places share. Their points are whole hundredths of a cell, on every platform."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, NamedTuple

from mazebook.drawing.geometry import Point, Stroke, backwards, between
from mazebook.mazes.graph import Graph, Links, distances, links_of, rows_by
from mazebook.mazes.grids.grid import digest, packed
from mazebook.mazes.grids.paths import PathGrid
from mazebook.puzzles.geometry import Clearing, Passage, Paths, PlaceGeometry
from mazebook.puzzles.packed import PackedStrokes
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

UNIT = 100
Key = tuple[int, int]  # A ground knows a cell by its column and row.
Way = tuple[Key, Key]  # A passage may join these two cells.


class End(NamedTuple):
    """An end is a cell from which a short straight path leads into a clearing."""

    key: Key
    clearing: Clearing
    stand: Clearing  # The picture of the hero or the goal fills this.


class PlaceGrid(PathGrid):
    cost = 24
    name: ClassVar[str]
    width: ClassVar[float]  # A way is so many cells wide.
    plans: ClassVar[Sequence[str]] = ("",)

    def __init__(self, size: Size, rng: Rng) -> None:
        """The grid has no cells until `_lay_out` numbers them."""
        self.size, self.plan = size, rng.choice(self.plans)
        self.plots: list[Clearing] = []

    def _lay_out(self, points: Mapping[Key, Point], ways: Sequence[Way], ends: Sequence[End]) -> bool:
        """Number the cells that the first end reaches, and return whether every end and most cells are among them."""
        if any(end.key not in points for end in ends):
            return False
        keys = sorted(points, key=lambda key: key[::-1])
        steps = distances(neighbours := neighbours_of(keys, ways), keys.index(ends[0].key))
        reached = [key for key, far in zip(keys, steps) if far >= 0]
        if len(reached) < 0.85 * len(keys) or any(end.key not in reached for end in ends):
            return False
        if len(reached) < len(keys):
            neighbours = neighbours_of(reached, ways)
        self._number({key: points[key] for key in reached}, neighbours, ends)
        return True

    def _number(self, points: Mapping[Key, Point], neighbours: Links, ends: Sequence[End]) -> None:
        self.keys = list(points)
        self.cell_at = {key: cell for cell, key in enumerate(self.keys)}
        self.centres = list(map(snapped, points.values()))
        Graph.__init__(self, neighbours, self.centres, rows_by(row for _, row in self.keys))
        self.bounds, self.clearance = (0, 0, *self.size), self.width / 2
        self.ends = tuple(self.cell_at[end.key] for end in ends)
        self.clearings = {cell: end.clearing for cell, end in zip(self.ends, ends)}
        self._stands = {cell: end.stand for cell, end in zip(self.ends, ends)}

    @cached_property
    def cells_digest(self) -> str:
        return digest(self.name.encode(), packed([round(UNIT * value) for at in self.centres for value in at]))

    def line_between(self, a: int, b: int) -> Stroke:
        """Return the middle line of the way from a cell to a higher one."""
        return [self.centres[a], self.centres[b]]

    def line_through(self, cells: Sequence[int]) -> Stroke:
        line: Stroke = [self.centres[cells[0]]]
        for a, b in pairwise(cells):
            line += (self.line_between(a, b) if a < b else backwards(self.line_between(b, a)))[1:]
        return line

    def paths(self, passages: Sequence[Passage], tunnels: Collection[Passage]) -> Paths:
        return Paths(PackedStrokes.of([self.line_between(*passage) for passage in passages]))

    def place(self, passages: Sequence[Passage]) -> PlaceGeometry:
        return PlaceGeometry(self.name, self.plan, self._stands, tuple(self.plots))


def neighbours_of(keys: Sequence[Key], ways: Iterable[Way]) -> list[list[int]]:
    cell_at = {key: cell for cell, key in enumerate(keys)}
    return links_of(len(keys), ((cell_at[a], cell_at[b]) for a, b in ways if a in cell_at and b in cell_at))


def snapped(point: Point) -> Point:
    return round(point[0] * UNIT) / UNIT, round(point[1] * UNIT) / UNIT


def is_within(point: Point, centre: Point, radius: float) -> bool:
    across, down = round((point[0] - centre[0]) * UNIT), round((point[1] - centre[1]) * UNIT)
    return across * across + down * down < round(radius * UNIT) ** 2


def wave(turns: float) -> float:
    """Return about the sine of so many whole turns. It is made of parabolas, which every platform rounds alike."""
    share = turns % 1
    return 16 * share * (0.5 - share) if share < 0.5 else -16 * (share - 0.5) * (1 - share)


def square_ways(keys: Iterable[Key]) -> list[Way]:
    return [((column, row), other) for column, row in keys for other in ((column + 1, row), (column, row + 1))]


def end_shares(ends: str, rng: Rng) -> tuple[Point, Point]:
    """Return where the start and the goal lie, as shares of the way across and down the ground."""
    if ends == "corners":
        return (0, 0), (1, 1)
    side, level = rng.below(2), rng.below(2)
    start, far_corner = (side, level), (1 - side, 1 - level)
    if ends == "centre":
        return start, (0.5, 0.5)
    if ends == "farthest":
        return start, far_corner
    return start, between(far_corner, (side, 1 - level), rng.choice((0, 0, 0.3, 0.5)))
