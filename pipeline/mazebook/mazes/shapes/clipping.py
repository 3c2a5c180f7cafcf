"""This module merges the pieces of cut tiles into cells, all connected by gates wide enough for a pencil.

A *gate* is a wall that a passage may remove. A *sliver* is a piece under half a tile, or with no room for a line.
Slivers are merged into their neighbours first, and then cells are merged wherever no gate joins two regions.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely

from mazebook.drawing.areas import Area, points_of, polygons
from mazebook.drawing.geometry import Point, Stroke, along, end_of, flatten, join, left_normal
from mazebook.mazes.graph import UnionFind
from mazebook.mazes.grids.named import Tiling
from mazebook.mazes.shapes.pieces import Contact, cut_tiles
from mazebook.puzzles.geometry import Passage


@dataclass(eq=False)
class Cell:
    tile: int
    area: Area
    anchor: Point
    whole: bool
    clearance: float

    @cached_property
    def core(self) -> Area:
        """Return the area in which a line keeps clear of the cell's walls. It is empty if the cell is too thin."""
        parts = polygons(self.area.buffer(-self.clearance, quad_segs=3))
        return max(parts, key=lambda part: round(part.area, 4), default=shapely.Polygon())

    @cached_property
    def centre(self) -> Point:
        if self.whole:
            return self.anchor
        deep = self.core.buffer(-0.1, quad_segs=3)
        if deep.is_empty:
            (x, y), _ = shapely.maximum_inscribed_circle(self.core, 0.01).coords
        else:
            (x, y), _ = shapely.shortest_line(deep, shapely.Point(self.anchor)).coords
        return round(x, 2), round(y, 2)

    def reaches(self, point: Point) -> bool:
        return self.whole or bool(shapely.contains_xy(self.core, *point))


class CellGate(NamedTuple):
    wall: Stroke
    at: Point  # A line passes through the gate here.
    inside: dict[int, Point]  # Each of the two cells has a point of its core in front of the gate.


class Clipping:
    def __init__(self, tiling: Tiling, outline: Area, clearance: float) -> None:
        self._tiling, self._clearance = tiling, clearance
        self._edge = outline.boundary
        shapely.prepare(self._edge)
        pieces, self._contacts = cut_tiles(tiling, outline)
        self._pieces = [Cell(tile, area, tiling.centres[tile], whole, clearance) for tile, area, whole in pieces]
        self._groups = UnionFind(len(self._pieces))
        self._members = {piece: [piece] for piece in range(len(self._pieces))}
        self._cells = dict(enumerate(self._pieces))
        self._merge_slivers()
        self._known_gates: dict[tuple[Cell, Cell], tuple[CellGate | None, list[Stroke]]] = {}
        while self._merge_stranded(borders := self._borders()):
            pass
        leaders = sorted(self._cells, key=lambda leader: (self._cells[leader].tile, leader))
        number = {leader: index for index, leader in enumerate(leaders)}
        self.cells = [self._cells[leader] for leader in leaders]
        self.gates: dict[Passage, CellGate] = {}
        self.fixed_walls: list[Stroke] = []
        for pair, contacts in borders.items():
            gate, others = self._gate_at(pair, contacts)
            self.fixed_walls += others
            if gate:
                a, b = sorted((number[pair[0]], number[pair[1]]))
                inside = gate.inside and {number[cell]: point for cell, point in gate.inside.items()}
                self.gates[a, b] = CellGate(gate.wall, gate.at, inside)

    def _borders(self) -> dict[Passage, list[Contact]]:
        borders: dict[Passage, list[Contact]] = {}
        leaders = list(map(self._groups.find, range(len(self._pieces))))
        for contact in self._contacts:
            a, b = leaders[contact.first], leaders[contact.second]
            if a != b:
                borders.setdefault((a, b) if a < b else (b, a), []).append(contact)
        return borders

    def _merge(self, a: int, b: int) -> None:
        first, second = self._cells.pop(a), self._cells.pop(b)
        self._groups.join(a, b)
        members = self._members[min(a, b)] = self._members.pop(a) + self._members.pop(b)
        host = max((self._pieces[piece] for piece in members), key=lambda piece: round(piece.area.area, 4))
        # The slight growth welds seams that snapping has opened.
        area = shapely.union_all([first.area.buffer(0.001, join_style="mitre"), second.area])
        self._cells[min(a, b)] = Cell(host.tile, area, host.anchor, False, self._clearance)

    def _merge_slivers(self) -> None:
        """Merge each sliver, the smallest first, into the neighbour with which it shares the longest edge."""
        touching: dict[int, list[Contact]] = {}
        for contact in self._contacts:
            touching.setdefault(contact.first, []).append(contact)
            touching.setdefault(contact.second, []).append(contact)
        find = self._groups.find
        areas = shapely.area([piece.area for piece in self._pieces]).tolist()
        for piece in sorted(touching, key=lambda piece: (round(areas[piece], 4), piece)):
            while self._is_sliver(self._cells[leader := find(piece)]):
                shared: dict[int, float] = {}
                for contact in (contact for member in self._members[leader] for contact in touching[member]):
                    if (other := find(contact.first) + find(contact.second) - leader) != leader:
                        shared[other] = shared.get(other, 0) + contact.length
                if not shared:
                    break
                self._merge(leader, max(sorted(shared), key=lambda other: round(shared[other], 3)))
        for piece in set(self._cells) - set(touching):  # These crumbs touch nothing.
            del self._cells[piece]

    def _is_sliver(self, cell: Cell) -> bool:
        return not cell.whole and (cell.area.area < self._tiling.cell_area / 2 or cell.core.area < 0.01)

    def _merge_stranded(self, borders: dict[Passage, list[Contact]]) -> bool:
        """Where no gate joins two regions, merge the cells at their longest border. Return whether any were merged."""
        regions, cells = UnionFind(len(self._pieces)), self._cells
        shut, passable = [], []
        for pair, contacts in borders.items():
            if (cells[pair[0]].whole and cells[pair[1]].whole) or self._gate_at(pair, contacts)[0]:
                passable.append(pair)
            else:
                shut.append((-round(math.fsum(contact.length for contact in contacts), 3), pair))
        regions.joining(passable)
        needed = regions.joining(pair for _, pair in sorted(shut))
        for a, b in needed:
            self._merge(self._groups.find(a), self._groups.find(b))
        return bool(needed)

    def _gate_at(self, pair: Passage, contacts: list[Contact]) -> tuple[CellGate | None, list[Stroke]]:
        """Return the gate between two cells, if they have one, and the walls between them that never open."""
        cells = self._cells[pair[0]], self._cells[pair[1]]
        if cells[0].whole and cells[1].whole:
            points = flatten(wall := _widest(contacts).stroke, 2)
            return CellGate(wall, points[len(points) // 2], {}), []
        if cells not in self._known_gates:
            self._known_gates[cells] = self._gate(contacts)
        return self._known_gates[cells]

    def _gate(self, contacts: list[Contact]) -> tuple[CellGate | None, list[Stroke]]:
        widest = _widest(contacts)
        points = flatten(widest.stroke, 2)
        first, second = self._groups.find(widest.first), self._groups.find(widest.second)
        walls = join(contact.stroke for contact in contacts)
        middle = shapely.line_interpolate_point(shapely.linestrings(points), 0.5, normalized=True)
        lines = [shapely.linestrings(flatten(wall)) for wall in walls]
        index = min(range(len(walls)), key=lambda i: lines[i].distance(middle)) if len(walls) > 1 else 0
        span = math.dist(end_of(walls[index][0]), end_of(walls[index][-1]))
        if widest.length < 2 * self._clearance and lines[index].length < span + 0.01:
            middle = lines[index].interpolate(0.5, normalized=True)  # Short contacts in one line count as one.
        at, out = points_of(middle)[0], left_normal(points[0], points[-1])
        depth = self._clearance + 0.03
        inside = {first: along(at, out, -depth), second: along(at, out, depth)}
        if (
            span >= 2 * self._clearance + 0.06
            and not shapely.dwithin(self._edge, middle, self._clearance)
            and all(self._cells[cell].reaches(point) for cell, point in inside.items())
        ):
            return CellGate(walls[index], at, inside), walls[:index] + walls[index + 1 :]
        return None, walls


def _widest(contacts: list[Contact]) -> Contact:
    return max(contacts, key=lambda contact: round(contact.length, 3)) if len(contacts) > 1 else contacts[0]
