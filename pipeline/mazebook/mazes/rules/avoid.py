"""The reader may never pass a hazard. One stands on each short cut that is opened, so only the route is left."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

from mazebook.mazes.graph import Links, distances
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import BARRED, Rule, marks_for_size
from mazebook.puzzles.rules import RuleMark


class Avoid(Rule):
    @staticmethod
    def default_value(cells: int) -> int:
        return marks_for_size(cells, 1, 12, 0.36)

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        return bar_short_cuts(board, value, lambda cell: RuleMark(cell, "hazard")) == int(value)

    def step(self, state: Any, cell: int, to: int) -> Any:
        return BARRED if to in self.mark_at else state

    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        return distances(links, walk[0])[walk[-1]] < len(walk) - 1

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        return 3 * len(self.mark_at)


def bar_short_cuts(board: Board, count: int, mark: Callable[[int], RuleMark]) -> int:
    """Open and mark the best short cuts, then other walls, then mark dead ends. Return how many marks were placed."""
    placed, even = 0, 0.7 * math.sqrt(len(board.grid) / count)
    for gap, (a, b) in product((even, 0), board.short_cuts()):
        if placed == count:
            break
        spots = [cell for cell in (a, b) if board.depth[cell] and board.is_free(cell, spaced=True, more_exits=1)]
        if spots and board.distance_to_marks(a) >= gap and board.is_unmarked(a) and board.is_unmarked(b):
            board.open(a, b)
            board.put(mark(board.rng.choice(spots)))
            board.keep_clear(a, b)
            placed += 1
    for cell in board.in_branches(min(placed, count - placed)):
        board.put(mark(cell))
        placed += 1
    return placed
