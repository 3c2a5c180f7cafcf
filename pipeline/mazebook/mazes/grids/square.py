"""This grid has square cells. Most books are made of it, so its walls and patterns have a fast path on bytes.

+--+--+--+
| 0| 1| 2|
+--+--+--+
| 3| 4| 5|
+--+--+--+
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from mazebook.drawing.geometry import Stroke
from mazebook.mazes.graph import Graph
from mazebook.mazes.grids.grid import OUTSIDE, Crossing, digest
from mazebook.mazes.grids.named import Tiling, cell_at, in_rows, polygon_sides
from mazebook.puzzles.geometry import Door, Passage
from mazebook.puzzles.size import Size

_WALL_RUN = re.compile(b"\0+")


class SquareGrid(Tiling):
    graded_from = 4
    rotations = 4

    def __init__(self, size: Size) -> None:
        self.size = size
        self._columns = columns = size.columns
        rows = [list(row) for row in in_rows(size)]  # Lists let all the tables share one int for each cell.
        nowhere = [OUTSIDE] * columns
        neighbours: list[tuple[int, ...]] = []
        for above, row, below in zip([nowhere, *rows], rows, [*rows[1:], nowhere]):
            around: list[tuple[int, ...]] = list(zip(above, [*row[1:], OUTSIDE], below, [OUTSIDE, *row]))
            for column in range(columns) if above is nowhere or below is nowhere else (0, -1):
                around[column] = tuple(cell for cell in around[column] if cell != OUTSIDE)
            neighbours += around
        xs, ys = ([i + 0.5 for i in range(count)] for count in size)
        self._lay_out(size, Graph(neighbours, [(x, y) for y in ys for x in xs], rows, rectangular=True))

    def sides(self, cell: int) -> list[tuple[int, Stroke]]:
        y, x = divmod(cell, self._columns)
        beyond = [cell_at(self.size, x + dx, y + dy) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))]
        return polygon_sides(beyond, [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])

    @cached_property
    def crossings(self) -> list[Crossing]:
        return [
            Crossing(cell, around[0], around[2], around[3], around[1])
            for cell, around in enumerate(self.neighbours)
            if len(around) == 4
        ]

    def turn(self, a: int, b: int, c: int) -> float:
        columns = self._columns
        return (-columns < b - a < columns) != (-columns < c - b < columns)

    def line_through(self, cells: Sequence[int]) -> Stroke:
        corners = (b for a, b, c in zip(cells, cells[1:], cells[2:]) if b - a != c - b)
        return [self.centres[cell] for cell in (cells[0], *corners, cells[-1])]

    def walls(self, passages: Iterable[Passage]) -> list[Stroke]:
        columns, rows = self.size
        east, south = self._openings(passages)
        strokes: list[Stroke] = []
        for y in range(1, rows):
            line = south[(y - 1) * columns : y * columns]
            strokes += [[(run.start(), y), (run.end(), y)] for run in _WALL_RUN.finditer(line)]
        for x in range(1, columns):
            line = east[x - 1 :: columns]
            strokes += [[(x, run.start()), (x, run.end())] for run in _WALL_RUN.finditer(line)]
        return strokes

    def outline(self, openings: Iterable[Door]) -> list[Stroke]:
        width, height = self.size

        def clockwise(point: Sequence[float]) -> float:
            x, y = point
            return x + y if y == 0 or x == width else 2 * (width + height) - x - y

        corners: Stroke = [(0, 0), (width, 0), (width, height), (0, height)]
        gaps = sorted((self.rim[door.piece] for door in openings), key=lambda gap: clockwise(gap[0]))
        strokes = []
        for (_, first), (last, _) in zip(gaps, gaps[1:] + gaps[:1]):
            *_, length = places = [(clockwise(p) - clockwise(first)) % (2 * (width + height)) for p in (*corners, last)]
            strokes.append([first, *(p for at, p in sorted(zip(places, corners)) if 0 < at < length), last])
        return strokes or [[*corners, corners[0]]]

    def pattern(self, passages: Sequence[Passage]) -> str:
        columns, rows = self.size
        east, south = self._openings(passages)
        upright = [east[y * columns : (y + 1) * columns - 1] for y in range(rows)]
        level = [south[y * columns : (y + 1) * columns] for y in range(rows - 1)]
        upright_turned = [south[x:-columns:columns] for x in range(columns)]
        level_turned = [east[x::columns] for x in range(columns - 1)]
        views = []
        for size, tables in (((columns, rows), (upright, level)), ((rows, columns), (upright_turned, level_turned))):
            for flip in (1, -1):
                for half_turn in (1, -1):
                    views.append((size, b"".join(b"".join(table[::flip])[::half_turn] for table in tables)))
        size, view = min(views)
        return digest(b"%dx%d" % size, view)

    def _openings(self, passages: Iterable[Passage]) -> tuple[bytearray, bytearray]:
        """Return the east and the south side of each cell: 0 for a wall, 1 for a passage, 2 for a tunnel's mouth."""
        columns = self._columns
        east, south = bytearray(len(self)), bytearray(len(self))
        for a, b in passages:
            if b - a == columns:
                south[a] = 1
            elif b - a == 1:
                east[a] = 1
            else:
                sides = east if b - a == 2 else south
                sides[a] = sides[(a + b) // 2] = 2
        return east, south
