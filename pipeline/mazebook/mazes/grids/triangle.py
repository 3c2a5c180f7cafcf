r"""This grid's triangles point down and up in turn, so a row of them is narrower than a row of squares.

    ________
    \0 /\2 /
     \/1_\/
     /\4 /\
    /3_\/5_\
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, between, straightened
from mazebook.mazes.graph import Graph
from mazebook.mazes.grids.grid import OUTSIDE
from mazebook.mazes.grids.named import Tiling, cell_at, in_rows, polygon_sides
from mazebook.puzzles.size import Size

HALF_SIDE = 1 / math.sqrt(3)


class TriangleGrid(Tiling):
    cell_area = HALF_SIDE
    clearance = 1 / 3

    def __init__(self, size: Size) -> None:
        self.size = size
        cells = range(size.columns * size.rows)
        neighbours = [[other for other in self._beyond(cell) if other != OUTSIDE] for cell in cells]
        centres = [
            ((column + 1) * HALF_SIDE, row + (1 + (row + column) % 2) / 3)
            for row in range(size.rows)
            for column in range(size.columns)
        ]
        self._lay_out(size, Graph(neighbours, centres, in_rows(size)))

    @staticmethod
    def extent(size: Size) -> Point:
        return (size.columns + 1) * HALF_SIDE, size.rows

    def sides(self, cell: int) -> list[tuple[int, Stroke]]:
        row, column = divmod(cell, self.size.columns)
        left, middle, right = ((column + i) * HALF_SIDE for i in range(3))
        if (row + column) % 2:
            return polygon_sides(self._beyond(cell), [(right, row + 1), (left, row + 1), (middle, row)])
        return polygon_sides(self._beyond(cell), [(left, row), (right, row), (middle, row + 1)])

    def turn(self, a: int, b: int, c: int) -> float:
        # The zigzag along a row is forced, and the eye reads it as straight.
        return 0.0 if self.row_of[a] == self.row_of[b] == self.row_of[c] else super().turn(a, b, c)

    def line_through(self, cells: Sequence[int]) -> Stroke:
        centres = [self.centres[cell] for cell in cells]
        return straightened([centres[0], *(between(a, b) for a, b in pairwise(centres)), centres[-1]])

    def _beyond(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.size.columns)
        sign = 1 if (row + column) % 2 else -1
        return [cell_at(self.size, column + dx, row + dy) for dx, dy in ((0, sign), (-sign, 0), (sign, 0))]
