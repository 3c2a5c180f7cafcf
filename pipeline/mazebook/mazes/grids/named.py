"""A config can name two sorts of grid: a `Tiling`, which all seeds share, and a `SeededGrid`, laid for each seed."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from mazebook.drawing.geometry import Point, Stroke, between, end_of, join, left_normal
from mazebook.mazes.graph import Graph
from mazebook.mazes.grids.grid import OUTSIDE, Grid, digest, packed
from mazebook.puzzles.geometry import Door, Passage
from mazebook.puzzles.recipe import Forks
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

if TYPE_CHECKING:
    from mazebook.mazes.grids.terrain import Terrain


class NamedGrid(Grid):
    graded_from: ClassVar[int] = 5  # Grading chooses at least this many columns.
    graded_to: ClassVar[int] = 48  # It chooses at most this many.
    tallness: ClassVar[float] = 1.25  # The sizes that it chooses are this many times as tall as they are wide.

    @staticmethod
    def extent(size: Size) -> Point:
        """Return the width and height of a grid of this size, without building it."""
        return size.columns, size.rows


class GroundSpec(NamedTuple):
    """A plot is all that a seeded grid needs to know of its maze."""

    size: Size
    ends: str
    with_crossings: bool
    terrain: "Terrain | None"  # Only a maze with a figure has one.
    starts: int = 1  # Each start needs a clearing.
    forks: Forks = Forks()
    is_a_spread: bool = False


class SeededGrid(NamedGrid):
    cost: ClassVar[int]  # It takes this many times the time and memory of a plain maze of its size.
    rotations = 1

    @classmethod
    @abstractmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "SeededGrid | None":
        """Return a new ground for the plot, or None if this try came to nothing."""

    def pattern(self, passages: Sequence[Passage]) -> str:
        """Return a hash of the maze as it lies. No ground is another's mirror image, so it need not be turned."""
        return digest(self.cells_digest.encode(), packed([cell for passage in passages for cell in passage]))


class Tiling(NamedGrid):
    """A tiling is a regular grid. A subclass gives the sides of each cell, and the walls, rim and doors follow."""

    cell_area: ClassVar[float] = 1.0

    @abstractmethod
    def __init__(self, size: Size) -> None: ...

    @staticmethod
    def covering(size: Size) -> Size:
        """Return a size whose cells cover the whole extent of this one, corners included."""
        return Size(size.columns + 4, size.rows + 2)

    @abstractmethod
    def sides(self, cell: int) -> list[tuple[int, Stroke]]:
        """Return, clockwise round the cell, the cell beyond each side (or OUTSIDE) and the side itself."""

    def _lay_out(self, size: Size, graph: Graph) -> None:
        Graph.__init__(self, graph.neighbours, graph.anchors, graph.rows, graph.rectangular)
        self.centres = graph.anchors
        self.bounds = (0, 0, *self.extent(size))

    @cached_property
    def inner_walls(self) -> list[tuple[Passage, Stroke]]:
        return [((a, b), side) for a in range(len(self)) for b, side in self.sides(a) if a < b]

    def floor_of(self, cell: int) -> list[Stroke]:
        return join(side for _, side in self.sides(cell))

    def rim_cells(self) -> Iterable[int]:
        inner = len(self.sides(0))
        return (cell for cell, around in enumerate(self.neighbours) if len(around) < inner)

    @cached_property
    def _rim_sides(self) -> list[tuple[int, Stroke]]:
        return [(a, side) for a in self.rim_cells() for b, side in self.sides(a) if b == OUTSIDE]

    @cached_property
    def rim(self) -> list[Stroke]:
        return [side for _, side in self._rim_sides]

    @cached_property
    def doors(self) -> list[Door]:
        doors = (self._door(cell, piece, side) for piece, (cell, side) in enumerate(self._rim_sides))
        return sorted(filter(None, doors), key=lambda door: -round(abs(door.out[1]), 6))

    def _door(self, cell: int, piece: int, side: Stroke) -> Door | None:
        """Return the side as a door if a level or upright line from it leaves the grid at once, or else None."""
        first, last = end_of(side[0]), end_of(side[-1])
        at, normal = between(first, last), left_normal(first, last)
        axis = int(abs(normal[1]) > abs(normal[0]))
        sign = math.copysign(1, normal[axis])
        setback = self.bounds[2 + axis] - at[axis] if sign > 0 else at[axis]
        return Door(cell, piece, at, (0, sign) if axis else (sign, 0), setback) if setback < 0.51 else None


def in_rows(size: Size) -> list[range]:
    return [range(row * size.columns, (row + 1) * size.columns) for row in range(size.rows)]


def cell_at(size: Size, column: int, row: int) -> int:
    return row * size.columns + column if 0 <= column < size.columns and 0 <= row < size.rows else OUTSIDE


def polygon_sides(beyond: Sequence[int], corners: Sequence[Point]) -> list[tuple[int, Stroke]]:
    return [(other, [corners[i], corners[(i + 1) % len(corners)]]) for i, other in enumerate(beyond)]
