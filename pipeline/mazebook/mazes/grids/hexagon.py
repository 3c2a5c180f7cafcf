r"""This grid has flat-topped hexagons in columns. Every second column sits half a cell lower.

     __    __
    / 0\__/ 2\
    \__/ 1\__/
    / 3\__/ 5\
    \__/ 4\__/
       \__/
"""

import math
from collections.abc import Sequence

from mazebook.drawing.geometry import Point, Stroke
from mazebook.mazes.graph import Graph
from mazebook.mazes.grids.grid import OUTSIDE
from mazebook.mazes.grids.named import Tiling, cell_at, in_rows, polygon_sides
from mazebook.puzzles.size import Size

HALF_SIDE = 0.5 / math.sqrt(3)
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))  # The units are half sides and half heights.


class HexGrid(Tiling):
    cell_area = 3 * HALF_SIDE
    clearance = 0.25

    def __init__(self, size: Size) -> None:
        self.size = size
        cells = range(size.columns * size.rows)
        neighbours = [[other for other in self._beyond(cell) if other != OUTSIDE] for cell in cells]
        self._lay_out(size, Graph(neighbours, [self._point(cell, 0, 0) for cell in cells], in_rows(size)))

    @staticmethod
    def extent(size: Size) -> Point:
        return (3 * size.columns + 1) * HALF_SIDE, size.rows + (0.5 if size.columns > 1 else 0)

    def sides(self, cell: int) -> list[tuple[int, Stroke]]:
        return polygon_sides(self._beyond(cell), [self._point(cell, *corner) for corner in _CORNERS])

    def room_in(self, cell: int) -> float:
        return 0.5

    def narrowest(self, route: Sequence[int]) -> float:
        return 2 * HALF_SIDE

    def _beyond(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.size.columns)
        low = column % 2
        steps = ((0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1))
        return [cell_at(self.size, column + across, row + down) for across, down in steps]

    def _point(self, cell: int, across: int, down: int) -> Point:
        row, column = divmod(cell, self.size.columns)
        return (3 * column + 2 + across) * HALF_SIDE, (2 * row + 1 + column % 2 + down) / 2
