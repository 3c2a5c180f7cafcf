"""A grid with the smooth outline of a figure."""

import heapq
import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, groupby, pairwise, starmap
from typing import cast

import numpy as np
import shapely

from mazebook.drawing.areas import Area, contours_of, points_along, points_of, substrings
from mazebook.drawing.geometry import Point, Stroke, along, backwards, between, join, left_normal, straightened
from mazebook.figures.figure import Figure
from mazebook.mazes.graph import Graph, Links, distances, links_of, rows_by
from mazebook.mazes.grids.grid import DOOR_GAP, OUTSIDE, Crossing, Grid, TooFine, digest, packed
from mazebook.mazes.grids.named import Tiling
from mazebook.mazes.shapes.clipping import Cell, Clipping
from mazebook.mazes.shapes.outline import outline
from mazebook.mazes.shapes.stubs import Stubs
from mazebook.puzzles.geometry import Door, Passage
from mazebook.puzzles.size import Size

_CLEARANCE, _WIDE_CLEARANCE = 0.22, 0.3  # A route keeps this far from the centre line of any wall.
_LEAST_CELLS = 12
_LEAST_CHOICE = 0.3  # With less than this share of a plain grid's choice, the figure is a mere corridor.
_MARK_ROOM = 0.055  # This is a share of its longer side.
_SETBACK = 0.3


class ShapedGrid(Grid):
    shaped = True

    def __init__(self, tiling_type: type[Tiling], size: Size, figure: Figure, wide: bool) -> None:
        self._tiling = tiling = _covering(tiling_type, size)
        self.clearance = _WIDE_CLEARANCE if wide else _CLEARANCE
        self.area, self.detail_lost = _outline(tiling_type, size, figure)
        clipping = Clipping(tiling, self.area, self.clearance)
        self._cells, self._gates, self._fixed_walls = clipping.cells, clipping.gates, clipping.fixed_walls
        self._legs: dict[tuple[int, Point], Stroke] = {}
        self._tiles = [cell.tile for cell in self._cells]
        neighbours = [sorted(around) for around in links_of(len(self._cells), self._gates)]
        if len(neighbours) < _LEAST_CELLS or -1 in distances(neighbours, 0):
            raise TooFine
        if _choice(neighbours) < _LEAST_CHOICE * _choice(tiling.neighbours):
            raise TooFine
        rows = rows_by(tiling.row_of[tile] for tile in self._tiles)
        Graph.__init__(self, neighbours, [cell.anchor for cell in self._cells], rows)
        self.rotations = tiling.rotations
        self.bounds = self.area.bounds
        self.centres = [cell.centre for cell in self._cells]
        hull = points_of(self.area.convex_hull)
        self.least_door_gap = DOOR_GAP * max(starmap(math.dist, combinations(hull, 2)))
        self._rim, self._doors = self._cut_rim()
        far_apart = any(math.dist(a.at, b.at) >= self.least_door_gap for a in self._doors for b in self._doors)
        if not far_apart or (wide and not self.crossings):
            raise TooFine

    @cached_property
    def inner_walls(self) -> list[tuple[Passage, Stroke]]:
        fixed = [((OUTSIDE, OUTSIDE), wall) for wall in self._fixed_walls]
        return [(passage, gate.wall) for passage, gate in self._gates.items()] + fixed

    @property
    def rim(self) -> list[Stroke]:
        return self._rim

    @property
    def doors(self) -> list[Door]:
        return self._doors

    @cached_property
    def crossings(self) -> list[Crossing]:
        whole = {cell.tile: number for number, cell in enumerate(self._cells) if cell.whole}
        # With its diagonal neighbours in place too, a crossing can never cut the grid in two.
        return [
            Crossing(*(whole[tile] for tile in site))
            for site in self._tiling.crossings
            if all(tile + step in whole for tile in (site.north, site.cell, site.south) for step in (-1, 0, 1))
        ]

    @cached_property
    def cells_digest(self) -> str:
        # The tiles are hashed, since the centres of clipped cells rest on the geometry library.
        return digest(self._tiling.cells_digest.encode(), packed(self._tiles))

    def turn(self, a: int, b: int, c: int) -> float:
        return self._tiling.turn(self._tiles[a], self._tiles[b], self._tiles[c])

    def floor(self) -> list[Stroke]:
        return contours_of(self.area)

    def floor_of(self, cell: int) -> list[Stroke]:
        return contours_of(self._cells[cell].area)

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        opened = set(passages)
        standing = {i for i, (passage, _) in enumerate(self.inner_walls) if passage not in opened}
        return join(self.inner_walls[i][1] for i in sorted(self._stubs.pruned(standing)))

    @cached_property
    def _stubs(self) -> Stubs:
        return Stubs([wall for _, wall in self.inner_walls], len(self._gates), self.area)

    def room_in(self, cell: int) -> float:
        return float(self._cells[cell].area.boundary.distance(shapely.Point(self.centres[cell])))

    def line_through(self, cells: Sequence[int]) -> Stroke:
        line: Stroke = []
        previous = None
        for whole, group in groupby(cells, lambda cell: self._cells[cell].whole):
            run = list(group)
            for part in [run] if whole else [[cell] for cell in run]:
                if previous is not None:
                    gate = self._gates[min(previous, part[0]), max(previous, part[0])]
                    line += self._leg(previous, gate.inside[previous], gate.at)[1:]
                    line += backwards(self._leg(part[0], gate.inside[part[0]], gate.at))[1:-1]
                line += self._tiling.line_through([self._tiles[c] for c in part]) if whole else [self.centres[part[0]]]
                previous = part[-1]
        return straightened(line)

    def line_to(self, door: Door) -> Stroke:
        return self._leg(door.cell, along(door.at, door.out, -self.clearance - 0.08), door.at)

    def _leg(self, number: int, inside: Point, gate: Point) -> Stroke:
        """Return the line from a cell's centre to one of its gates, around any corner in between."""
        cell = self._cells[number]
        if cell.whole:
            return [cell.centre, gate]
        if (number, gate) not in self._legs:
            self._legs[number, gate] = self._way_round(cell, inside, gate)
        return list(self._legs[number, gate])

    def _way_round(self, cell: Cell, inside: Point, gate: Point) -> Stroke:
        room = cell.core.buffer(0.008, quad_segs=2)
        porch = shapely.LineString([inside, gate]).buffer(0.035)
        if room.union(porch).covers(shapely.LineString([cell.centre, gate])):
            return [cell.centre, gate]
        return [*_shortest_way(room, points_of(cell.core.simplify(0.005)), cell.centre, inside), gate]

    def _cut_rim(self) -> tuple[list[Stroke], list[Door]]:
        """Cut the outline into pieces, and make one a door for each cell that faces open space."""
        ring, length = points_of(self.area.exterior), self.area.exterior.length
        left, top, right, bottom = self.bounds
        room = max(0.7, _MARK_ROOM * max(right - left, bottom - top))
        # The ring is followed in small steps, each of which borders one cell.
        count = math.ceil(length / 0.05)
        points = points_along(ring, [i / count * length for i in range(count)])
        edge_cells = [number for number, cell in enumerate(self._cells) if not cell.whole]
        nearest = _nearest([self._cells[number].area for number in edge_cells], points)
        spans: dict[int, range] = {}
        for index, steps in groupby(range(count), nearest.__getitem__):
            run = list(steps)
            if len(run) > len(spans.get(edge_cells[index], ())):
                spans[edge_cells[index]] = range(run[0], run[-1] + 1)
        cuts, doors = [0], []
        for cell, span in sorted(spans.items(), key=lambda item: item[1][0]):
            trim = max(0, (len(span) - 21) // 2)
            first, last = span[trim], span[-1 - trim]
            if door := self._door(cell, len(cuts), points[first], points[(first + last) // 2], points[last], room):
                doors.append(door)
                cuts += [first, last]
        stops = [length * cut / count for cut in (*cuts, count)]
        rim = substrings(ring, list(pairwise(stops)))
        holes = [list(points_of(hole)) for hole in self.area.interiors]
        return [*rim, *holes], sorted(doors, key=lambda door: door.cell)  # type: ignore[list-item]

    def _door(self, cell: int, piece: int, first: Point, at: Point, last: Point, room: float) -> Door | None:
        if math.dist(first, last) < 2 * self.clearance + 0.25 or math.dist(at, between(first, last)) > 0.15:
            return None
        out = left_normal(first, last)
        mark = along(at, out, _SETBACK + room)
        # The way out stays clear to beyond the shape, so the door is not in an inlet.
        lane = shapely.LineString([mark, along(mark, out, self.least_door_gap * 2)])
        if shapely.dwithin(self.area, lane, room + 0.1):
            return None
        if not self._cells[cell].reaches(along(at, out, -self.clearance - 0.08)):
            return None
        return Door(cell, piece, at, out, _SETBACK, room)


def detail_lost(tiling_type: type[Tiling], size: Size, figure: Figure) -> float:
    try:
        return _outline(tiling_type, size, figure)[1]
    except TooFine:
        return 1


@lru_cache(maxsize=16)
def _covering(tiling_type: type[Tiling], size: Size) -> Tiling:
    return tiling_type(tiling_type.covering(size))


@lru_cache(maxsize=1)
def _outline(tiling_type: type[Tiling], size: Size, figure: Figure) -> tuple[Area, float]:
    bounds = _covering(tiling_type, size).bounds
    return outline(figure, tiling_type.extent(size), between(bounds[:2], bounds[2:]))


def _nearest(areas: list[Area], points: list[Point]) -> list[int]:
    """Return the index of the area nearest to each point. Nearly every point touches just one, which is quick to find.

    The lowest index wins a tie, since the library would break it differently on each platform.
    """
    tree, samples = shapely.STRtree(areas), shapely.points(points)
    touching, touched = shapely.STRtree(samples).query(areas, "dwithin", 0.001)[::-1]
    nearest, is_unclear = np.zeros(len(points), int), np.bincount(touching, minlength=len(points)) != 1
    nearest[touching] = touched
    nearest[is_unclear] = len(areas)
    tied, candidates = tree.query_nearest(samples[is_unclear])
    np.minimum.at(nearest, np.flatnonzero(is_unclear)[tied], candidates)
    return cast("list[int]", nearest.tolist())


def _choice(neighbours: Links) -> float:
    """Return how many inner walls for each cell a perfect maze leaves standing."""
    return sum(map(len, neighbours)) / 2 / len(neighbours) - 1


def _shortest_way(room: Area, corners: list[Point], start: Point, goal: Point) -> list[Point]:
    """Return the shortest way that goes straight from corner to corner and stays in the room."""
    queue = [(0.0, [start])]
    unreached = [goal, *corners]
    while queue:
        length, way = heapq.heappop(queue)
        if way[-1] == goal:
            return way
        for point in [p for p in unreached if room.covers(shapely.LineString([way[-1], p]))]:
            unreached.remove(point)
            heapq.heappush(queue, (length + math.dist(way[-1], point), [*way, point]))
    return [start, goal]
