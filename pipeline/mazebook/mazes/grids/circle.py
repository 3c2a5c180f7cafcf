"""This grid has rings round one centre cell. Cells split when they grow too wide: 1, 6, 12, 24, 24, 24, 48..."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from mazebook.drawing.geometry import Point, Stroke, arc, polar
from mazebook.mazes.graph import Graph
from mazebook.mazes.grids.grid import OUTSIDE
from mazebook.mazes.grids.named import Tiling
from mazebook.puzzles.geometry import Door
from mazebook.puzzles.size import Size


class CircleGrid(Tiling):
    clearance = 0.4

    def __init__(self, size: Size) -> None:
        radius = (min(size) + 1) // 2
        self._middle = (radius, radius)
        self.rows = rings = [range(1)]
        for ring in range(1, radius):
            inner = rings[-1]
            rings.append(range(inner.stop, inner.stop + len(inner) * round(math.tau * ring / len(inner))))
        cells = range(rings[-1].stop)
        neighbours = [[other for other, _, _ in self._edges(cell) if other != OUTSIDE] for cell in cells]
        centres = [polar(self._middle, self._radius(cell), self._angle(cell)) for cell in cells]
        self._lay_out(size, Graph(neighbours, centres, rings))

    @staticmethod
    def extent(size: Size) -> Point:
        diameter = (min(size) + 1) // 2 * 2
        return diameter, diameter

    @staticmethod
    def covering(size: Size) -> Size:
        diameter = math.ceil((min(size) + 1) * 1.42) + 2
        return Size(diameter, diameter)

    def sides(self, cell: int) -> list[tuple[int, Stroke]]:
        return [
            (other, arc(self._middle, a[0], a[1], b[1]) if a[0] == b[0] else [polar(self._middle, *p) for p in (a, b)])
            for other, a, b in self._edges(cell)
        ]

    def rim_cells(self) -> Iterable[int]:
        return self.rows[-1]

    def turn(self, a: int, b: int, c: int) -> float:
        """Return the turn at b in right angles. Following a ring or a spoke counts as going straight."""
        if b == 0:
            return super().turn(a, b, c)
        arriving, leaving = self.row_of[b] - self.row_of[a], self.row_of[c] - self.row_of[b]
        return min(abs(arriving - leaving), 2)

    def room_in(self, cell: int) -> float:
        return 0.45 if cell else 1

    def narrowest(self, route: Sequence[int]) -> float:
        """Return the route's narrowest gap. A gap in a ring is as wide as the inner side of the cell beyond it."""
        rings = {max(self.row_of[a], self.row_of[b]) for a, b in pairwise(route) if self.row_of[a] != self.row_of[b]}
        return min([1.0, *(2 * ring * math.sin(math.pi / len(self.rows[ring])) for ring in rings)])

    def line_through(self, cells: Sequence[int]) -> Stroke:
        runs = [list(run) for _, run in groupby(cells, self.row_of.__getitem__)]
        line: Stroke = []
        for i, run in enumerate(runs):
            if run == [0]:
                line.append(self._middle)
                continue
            # Rings are crossed on the spoke of the outer cell, which has the higher number.
            entering = self._angle(max(run[0], runs[i - 1][-1]) if i else run[0])
            leaving = self._angle(max(run[-1], runs[i + 1][0]) if i + 1 < len(runs) else run[-1])
            angles = [entering, *map(self._angle, run), leaving]
            sweep = math.fsum(math.remainder(b - a, math.tau) for a, b in pairwise(angles))
            curve = arc(self._middle, self._radius(run[0]), entering, entering + sweep)
            line += curve if abs(sweep) > 1e-9 else curve[:1]
        return line

    def _door(self, cell: int, piece: int, side: Stroke) -> Door:
        angle = self._angle(cell)
        return Door(cell, piece, polar(self._middle, len(self.rows), angle), polar((0, 0), 1, angle))

    def _radius(self, cell: int) -> float:
        return self.row_of[cell] + 0.5 if cell else 0.0

    def _angle(self, cell: int) -> float:
        ring = self.rows[self.row_of[cell]]
        return math.tau * (cell - ring[0] + 0.5) / len(ring)

    def _edges(self, cell: int) -> list[tuple[int, Point, Point]]:
        """Return, clockwise, the cell beyond each side and the side's two ends as (radius, angle)."""
        level = self.row_of[cell]
        ring = self.rows[level]
        place, count = cell - ring[0], len(ring)
        outer = self.rows[level + 1] if level + 1 < len(self.rows) else [OUTSIDE] * count
        split = len(outer) // count
        edges: list[tuple[int, Point, Point]] = [
            (outer[i], (level + 1, math.tau * (i / len(outer))), (level + 1, math.tau * ((i + 1) / len(outer))))
            for i in range(place * split, (place + 1) * split)
        ]
        if cell:
            first, last = math.tau * (place / count), math.tau * ((place + 1) / count)
            inner = self.rows[level - 1]
            edges += [
                (ring[(place + 1) % count], (level + 1, last), (level, last)),
                (inner[place * len(inner) // count], (level, last), (level, first)),
                (ring[place - 1], (level, first), (level + 1, first)),
            ]
        return edges
