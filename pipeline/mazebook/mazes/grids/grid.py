"""A grid is a graph with geometry: the wall between each pair of cells, and a rim with doors."""

import hashlib
import math
import struct
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mazebook.drawing.geometry import Bounds, Point, Stroke, along, backwards, between, join, straightened
from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Clearing, Door, Ends, Passage, Paths, PlaceGeometry
from mazebook.puzzles.packed import PackedStrokes, Points

OUTSIDE = -1
DOOR_GAP = 0.6  # On an uneven rim, the start and the goal are at least this share of its diameter apart.
_ROOM_FOR_A_MARK = 0.33
# Positions are rounded in these steps to a cell. The odd number keeps lattice points off the edge of a step.
_GRAIN = 987.654321


class Crossing(NamedTuple):
    """A crossing is a cell where one passage can pass under another, with the cells around it."""

    cell: int
    north: int
    south: int
    west: int
    east: int


def just_outside(door: Door) -> Point:
    return along(door.at, door.out, door.setback + 0.15)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"|".join(parts)).hexdigest()[:32]


def packed(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)


class Grid(Graph, ABC):
    bounds: Bounds
    centres: Sequence[Point]  # Each lies inside its cell, clear of the walls.
    rotations = 6  # So many turns map the tiling onto itself.
    shaped = False
    detail_lost = 0.0  # This share of a shape is too thin for the size.
    least_door_gap = 0.0  # The start and the goal are at least this far apart.
    clearance = 0.5  # A route keeps this far from the centre line of any wall.
    clearings: Mapping[int, Clearing] = {}  # A grid without walls has one at each end, by the cell that leads to it.
    fixed: Sequence[Passage] = ()  # These passages are open before the rest is carved.
    given_ends: Ends | None = None  # Only a spread has its ends before it is carved.
    may_be_parted = True  # Its middle is a straight line, as a spread needs.
    is_curved = False  # A path bends to meet the next one.

    @property
    @abstractmethod
    def inner_walls(self) -> Sequence[tuple[Passage, Stroke]]:
        """Return every wall inside the rim, with the passage that removes it, lower cell first."""

    @property
    @abstractmethod
    def rim(self) -> Sequence[Stroke]: ...

    @property
    @abstractmethod
    def doors(self) -> Sequence[Door]:
        """Return the doors, with those that face up or down first."""

    @abstractmethod
    def floor_of(self, cell: int) -> list[Stroke]:
        """Return closed contours that fill to the area of one cell."""

    @property
    def crossings(self) -> Sequence[Crossing]:
        return ()

    def partners(self, entrance: Door) -> list[Door]:
        """Return the doors that are far enough from this one to be its exit."""
        if entrance.piece not in self._partners:
            self._partners[entrance.piece] = list(self._apart_from(entrance))
        return self._partners[entrance.piece]

    @cached_property
    def facing(self) -> dict[int, list[Door]]:
        """Return the doors that face up (-1) and down (1), from left to right."""
        doors = sorted(self.doors, key=lambda door: round(door.at[0], 6))
        return {heading: [door for door in doors if door.out[1] * heading > 0.85] for heading in (-1, 1)}

    @cached_property
    def entrances(self) -> list[Door]:
        """Return the doors that have a partner."""
        return [door for door in self.doors if any(self._apart_from(door))]

    @cached_property
    def _partners(self) -> dict[int, list[Door]]:
        return {}

    def _apart_from(self, entrance: Door) -> Iterator[Door]:
        cell, at, gap = entrance.cell, entrance.at, self.least_door_gap
        return (door for door in self.doors if math.dist(at, door.at) >= gap and door.cell != cell)

    def as_carved(self, route: Sequence[int], marked: Collection[int] = ()) -> "Grid":
        """Return the grid as it is drawn once its route and its marks are known. Most grids do not change."""
        return self

    def turn(self, a: int, b: int, c: int) -> float:
        """Return the change of direction at b on the way from a to c, in right angles."""
        (ax, ay), (bx, by), (cx, cy) = self.anchors[a], self.anchors[b], self.anchors[c]
        angle = math.atan2(cy - by, cx - bx) - math.atan2(by - ay, bx - ax)
        return abs(math.remainder(angle, math.tau)) / (math.pi / 2)

    def choices_on(self, route: Sequence[int]) -> int:
        """Return how often a reader of this route could go wrong where there is no fork."""
        return 0

    def room_in(self, cell: int) -> float:
        """Return the distance from the cell's centre to its nearest side."""
        return self.clearance

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        """Return whether a rule's mark may stand in this cell, which has so many ways out."""
        return round(self.room_in(cell), 3) >= _ROOM_FOR_A_MARK

    def narrowest(self, route: Sequence[int]) -> float:
        """Return the least distance between the centre lines of the walls on either hand of a route."""
        return 1.0

    def line_through(self, cells: Sequence[int]) -> Stroke:
        """Return a line from the centre of the first cell to that of the last, clear of all walls."""
        return straightened(self.centres[cell] for cell in cells)

    def line_to(self, door: Door) -> Stroke:
        return [self.centres[door.cell], door.at]

    def lines_through(self, cells: Sequence[int], tunnels: Collection[Passage]) -> list[Stroke]:
        """Return the line through the cells, broken where it passes under a bridge."""
        steps = enumerate(pairwise(cells) if tunnels else (), 1)
        breaks = [at for at, step in steps if (min(step), max(step)) in tunnels]
        strokes = [self.line_through(cells[a:b]) for a, b in zip([0, *breaks], [*breaks, len(cells)])]
        for index, at in enumerate(breaks):
            before, after = self.centres[cells[at - 1]], self.centres[cells[at]]
            strokes[index].append(between(before, after, 0.2))
            strokes[index + 1].insert(0, between(before, after, 0.8))
        return strokes

    def opened(
        self, line: list[Stroke], cells: Sequence[int], entrance: Door | None, exit: Door | None
    ) -> list[Stroke]:
        """Return the line through these cells, led on through the doors or to the clearings at its ends."""
        strokes = list(map(list, line))
        if entrance:
            strokes[0][:1] = backwards([*self.line_to(entrance), just_outside(entrance)])
        if exit:
            strokes[-1] += [*self.line_to(exit)[1:], just_outside(exit)]
        if self.clearings:
            strokes[0].insert(0, self.clearings[cells[0]].mouth(self.centres[cells[0]]))
            strokes[-1].append(self.clearings[cells[-1]].mouth(self.centres[cells[-1]]))
        return strokes

    def paths(self, passages: Sequence[Passage], tunnels: Collection[Passage]) -> Paths:
        """A maze with walls needs these only if it has bridges, since it is then drawn as lanes."""
        lanes: list[Stroke] = [
            [self.centres[a], self.centres[b]] if (a, b) in tunnels else self.line_through((a, b))
            for a, b in (passages if tunnels else ())
        ]
        return Paths(PackedStrokes.of(lanes))

    def place(self, passages: Sequence[Passage]) -> PlaceGeometry | None:
        return None

    def borders(self, passages: Iterable[Passage]) -> list[Stroke]:
        """Return the walls between the parts of an illustration, which `walls` leaves out."""
        return []

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        opened = set(passages)
        return join(stroke for passage, stroke in self.inner_walls if passage not in opened)

    def outline(self, openings: Iterable[Door]) -> list[Stroke]:
        opened = {door.piece for door in openings}
        return join(stroke for piece, stroke in enumerate(self.rim) if piece not in opened)

    def floor(self) -> list[Stroke]:
        """Return closed contours that fill to the area of the maze."""
        return self.outline(())

    @cached_property
    def packed_floor(self) -> PackedStrokes:
        return PackedStrokes.of(self.floor())

    @cached_property
    def packed_centres(self) -> Points:
        return Points(self.centres)

    @cached_property
    def public_centres(self) -> Sequence[Point]:
        """Return the centres, rounded as users get them."""
        return self.centres if self.rectangular else [(round(x, 4), round(y, 4)) for x, y in self.centres]

    @cached_property
    def cells_digest(self) -> str:
        return digest(packed([round(value * _GRAIN) for centre in self.centres for value in centre]))

    def pattern(self, passages: Sequence[Passage]) -> str:
        """Return a hash of the passages that is the same however the maze is turned or mirrored."""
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
        """Turn and mirror the grid every way, and number the cells for each way whose sorted positions come first."""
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
