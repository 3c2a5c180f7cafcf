"""A grid is a graph with geometry: the wall between each pair of cells, and a rim with doors."""

import hashlib
import math
import struct
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from mazebook.drawing.geometry import Bounds, Point, Stroke, join, straightened
from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Clearing, Door, Passage

OUTSIDE = -1
_ROOM_FOR_A_MARK = 0.33
# Positions are rounded in these steps to a cell. The odd number keeps lattice points off the edge of a step.
_GRAIN = 987.654321


class Crossing(NamedTuple):
    """A cell where one passage can pass under another, and the cells around it."""

    cell: int
    north: int
    south: int
    west: int
    east: int


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"|".join(parts)).hexdigest()[:32]


def packed(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)


class Grid(Graph, ABC):
    bounds: Bounds
    centres: Sequence[Point]  # inside each cell, clear of its walls
    rotations = 6  # of the tiling onto itself
    shaped = False
    detail_lost = 0.0  # the share of a shape that is too thin for this size
    least_door_gap = 0.0  # between the start and the goal
    clearance = 0.5  # between a route and the centre line of any wall
    clearings: Sequence[Clearing] = ()  # Only a grid without walls has any.

    @property
    @abstractmethod
    def inner_walls(self) -> Sequence[tuple[Passage, Stroke]]:
        """Every wall inside the rim, with the passage that removes it (lower cell first)."""

    @property
    @abstractmethod
    def rim(self) -> Sequence[Stroke]: ...

    @property
    @abstractmethod
    def doors(self) -> Sequence[Door]:
        """Those that face up or down come first."""

    @abstractmethod
    def floor_of(self, cell: int) -> list[Stroke]:
        """Closed contours that fill to the area of one cell."""

    @property
    def crossings(self) -> Sequence[Crossing]:
        return ()

    def partners(self, entrance: Door) -> list[Door]:
        """The doors that are far enough from this one to be its exit."""
        if entrance.piece not in self._partners:
            self._partners[entrance.piece] = list(self._apart_from(entrance))
        return self._partners[entrance.piece]

    @cached_property
    def facing(self) -> dict[int, list[Door]]:
        """The doors that face up (-1) and down (1), from left to right."""
        doors = sorted(self.doors, key=lambda door: round(door.at[0], 6))
        return {heading: [door for door in doors if door.out[1] * heading > 0.85] for heading in (-1, 1)}

    @cached_property
    def entrances(self) -> list[Door]:
        """The doors that have a partner."""
        return [door for door in self.doors if any(self._apart_from(door))]

    @cached_property
    def _partners(self) -> dict[int, list[Door]]:
        return {}

    def _apart_from(self, own: Door) -> Iterator[Door]:
        cell, at, gap = own.cell, own.at, self.least_door_gap
        return (door for door in self.doors if math.dist(at, door.at) >= gap and door.cell != cell)

    def as_carved(self, route: Sequence[int], marked: Collection[int] = ()) -> "Grid":
        """For a grid whose corridors are drawn differently once its route and its marks are known."""
        return self

    def turn(self, a: int, b: int, c: int) -> float:
        """The change of direction at b on the way from a to c, in right angles."""
        (ax, ay), (bx, by), (cx, cy) = self.anchors[a], self.anchors[b], self.anchors[c]
        angle = math.atan2(cy - by, cx - bx) - math.atan2(by - ay, bx - ax)
        return abs(math.remainder(angle, math.tau)) / (math.pi / 2)

    def room_in(self, cell: int) -> float:
        """From the cell's centre to its nearest side."""
        return self.clearance

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        """For a cell with so many ways out."""
        return round(self.room_in(cell), 3) >= _ROOM_FOR_A_MARK

    def narrowest(self, route: Sequence[int]) -> float:
        """Between the centre lines of the walls on either hand of a route."""
        return 1.0

    def line_through(self, cells: Sequence[int]) -> Stroke:
        """A line from the centre of the first cell to that of the last, clear of all walls."""
        return straightened(self.centres[cell] for cell in cells)

    def line_to(self, door: Door) -> Stroke:
        return [self.centres[door.cell], door.at]

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        opened = set(passages)
        return join(stroke for passage, stroke in self.inner_walls if passage not in opened)

    def outline(self, openings: Iterable[Door]) -> list[Stroke]:
        opened = {door.piece for door in openings}
        return join(stroke for piece, stroke in enumerate(self.rim) if piece not in opened)

    def floor(self) -> list[Stroke]:
        """Closed contours that fill to the area of the maze."""
        return self.outline(())

    @cached_property
    def public_centres(self) -> Sequence[Point]:
        """As users get them."""
        return self.centres if self.rectangular else [(round(x, 4), round(y, 4)) for x, y in self.centres]

    @cached_property
    def cells_digest(self) -> str:
        return digest(packed([round(value * _GRAIN) for centre in self.centres for value in centre]))

    def pattern(self, passages: Sequence[Passage]) -> str:
        """A hash of the passages that is the same however the maze is turned or mirrored."""
        layout, numberings = self._standard_positions
        count = len(self)
        return digest(
            layout,
            packed(
                min(sorted([min(n[a] * count + n[b], n[b] * count + n[a]) for a, b in passages]) for n in numberings)
            ),
        )

    @cached_property
    def _standard_positions(self) -> tuple[bytes, list[list[int]]]:
        """Of all ways to lay the grid down, those whose sorted cells come first, as numberings of the cells."""
        laid: list[tuple[list[int], list[int]]] = []
        for turns in range(self.rotations):
            cos, sin = (math.cos(math.tau * turns / self.rotations), math.sin(math.tau * turns / self.rotations))
            xs = [x * cos - y * sin for x, y in self.anchors]
            ys = [x * sin + y * cos for x, y in self.anchors]
            top = min(ys)
            for edge in (min(xs), max(xs)):
                places = [round((y - top) * _GRAIN) << 32 | round(abs(x - edge) * _GRAIN) for x, y in zip(xs, ys)]
                ordered = sorted(places)
                if not laid or ordered < laid[0][0]:
                    laid = [(ordered, places)]
                elif ordered == laid[0][0]:
                    laid.append((ordered, places))
        cells = range(len(self))
        orders = [sorted(cells, key=places.__getitem__) for _, places in laid]
        return digest(packed(laid[0][0])).encode(), [sorted(cells, key=order.__getitem__) for order in orders]


class TooFine(Exception):
    """The figure has details that this size cannot hold; a larger one may."""
