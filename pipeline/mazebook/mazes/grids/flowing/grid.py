"""The flowing grids, whose cells lie between long smooth lines."""

import math
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise, product
from typing import ClassVar

from mazebook.drawing.geometry import Point, Stroke, between, join
from mazebook.mazes.graph import Graph, distances, links_of, rows_by
from mazebook.mazes.grids.flowing.curves import WallCurves
from mazebook.mazes.grids.flowing.net import CLEARANCE, Net
from mazebook.mazes.grids.flowing.routes import route_through
from mazebook.mazes.grids.grid import digest, just_outside, packed
from mazebook.mazes.grids.named import GroundSpec, SeededGrid
from mazebook.puzzles.geometry import Door, Passage
from mazebook.rng import Rng

_ROOM_FOR_A_MARK, _ROUND_A_MARK = 0.42, 0.58


class FlowingGrid(SeededGrid):
    flow: ClassVar[str]
    graded_to = 84
    cost = 16
    clearance = CLEARANCE
    inner_walls = ()

    def __init__(self, net: Net) -> None:
        self.net, self.bounds, self.centres = net, net.bounds, net.centres
        self.shaped, self.detail_lost, self.least_door_gap = net.is_uneven, net.lost, net.least_door_gap
        neighbours = [sorted(around) for around in links_of(len(net.centres), self._gates)]
        Graph.__init__(self, neighbours, net.centres, rows_by(math.floor(y) for _, y in net.centres))

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "FlowingGrid | None":
        from mazebook.mazes.grids.flowing.laying import lay_net  # The array libraries are loaded only when needed.

        net = lay_net(cls.flow, spec, rng)
        grid = cls(net) if net else None
        return grid if grid and -1 not in distances(grid.neighbours, 0) else None

    def as_carved(self, route: Sequence[int], marked: Collection[int] = ()) -> "FlowingGrid":
        """Walls cut their corners, but for those round a mark. So a route's cells lie on the inside of its bends."""
        carved, centres, slack = copy(self), list(self.anchors), list(self.net.slack)
        for cell, point in zip(route[1:], self._route(route, (), ())[1] if route else ()):
            centres[cell] = centres[cell] if cell in marked else point
        for posts, (right, left) in zip(self.net.sides, self.net.cells) if marked else ():
            for post, cell in product(posts, {right, left}.intersection(marked)):
                slack[post] = min(slack[post], max(0, math.dist(self.net.posts[post], centres[cell]) - _ROUND_A_MARK))
        carved.centres, carved.net = centres, self.net._replace(slack=slack)
        return carved

    @cached_property
    def cells_digest(self) -> str:
        return digest(self.flow.encode(), packed([round(1000 * value) for anchor in self.anchors for value in anchor]))

    @cached_property
    def _gates(self) -> dict[Passage, int]:
        pairs = (self.net.cells[side] for side in self.net.gates)
        return {(a, b) if a < b else (b, a): side for (a, b), side in zip(pairs, self.net.gates)}

    def _sides(self, passages: Iterable[Passage]) -> list[int]:
        return [self._gates[(a, b) if a < b else (b, a)] for a, b in passages]

    @property
    def rim(self) -> Sequence[Stroke]:
        return self.net.borders[: self.net.rim_count]

    @property
    def doors(self) -> Sequence[Door]:
        return self.net.doors

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        return WallCurves(self.net, self._sides(passages)).strokes()

    def borders(self, passages: Iterable[Passage]) -> list[Stroke]:
        opened, net = set(self._sides(passages)), self.net
        return join(net.borders[side] for side in range(net.rim_count, len(net.borders)) if side not in opened)

    def floor_of(self, cell: int) -> list[Stroke]:
        return join(self.net.course(side) for side, cells in enumerate(self.net.cells) if cell in cells)

    def room_in(self, cell: int) -> float:
        return self._rooms[cell]

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        """At a fork it would not be plain which way a mark stands in."""
        return ways < 3 and self._rooms[cell] >= _ROOM_FOR_A_MARK

    @cached_property
    def _rooms(self) -> list[float]:
        rooms = [1.0] * (len(self) + 1)  # The last is for the outside.
        for side, cells in enumerate(self.net.cells):
            x, y = self.net.middle(side)
            for cell in cells:
                across, down = x - self.anchors[cell][0], y - self.anchors[cell][1]
                rooms[cell] = min(rooms[cell], 0.92 * math.sqrt(across * across + down * down))
        return rooms

    def narrowest(self, route: Sequence[int]) -> float:
        posts = (self.net.sides[side] for side in self._sides(pairwise(route)))
        return min([1.0, *(math.dist(self.net.posts[a], self.net.posts[b]) for a, b in posts)])

    def line_through(self, cells: Sequence[int]) -> Stroke:
        return self._route(cells, (), ())[0]

    def opened(
        self, line: list[Stroke], cells: Sequence[int], entrance: Door | None, exit: Door | None
    ) -> list[Stroke]:
        """The line is drawn anew, so that it curves smoothly through the doors."""
        return [self._route(cells, *((door.at, just_outside(door)) if door else () for door in (entrance, exit)))[0]]

    def _route(
        self, cells: Sequence[int], way_in: Sequence[Point], way_out: Sequence[Point]
    ) -> tuple[Stroke, list[Point]]:
        centres = [self.anchors[cell] for cell in cells]
        gates = [
            self.net.crossing(side, between(*pair))
            for side, pair in zip(self._sides(pairwise(cells)), pairwise(centres))
        ]
        first, last = (way[1:] or [self.centres[cell]] for way, cell in ((way_in, cells[0]), (way_out, cells[-1])))
        inner = centres[0 if way_in else 1 : None if way_out else -1]
        return route_through([*first, *inner, *last], [*way_in[:1], *gates, *way_out[:1]])


class ContourGrid(FlowingGrid):
    flow = "contour"


class SwirlGrid(FlowingGrid):
    flow = "swirl"


class OrganicGrid(FlowingGrid):
    flow = "organic"
