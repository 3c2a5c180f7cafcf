"""The reader must find which start leads to the goal. Each start gets its own part of the maze, and all come close."""

import math
from collections.abc import Sequence
from typing import Any

from mazebook.mazes.designer import Designer
from mazebook.mazes.effort import wrong_turns
from mazebook.mazes.graph import Links, distances
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import Rule
from mazebook.mazes.rules.tangling import tangled
from mazebook.puzzles.rules import RuleMark

_NEAR, _NEAR_SHARE = 2.6, 0.3  # A false part gets this near the goal: in cells, or as a share of its start's distance.
_LEAST_STEPS, _WINDING = 1.25, 1.8  # The true path must be so many times the maze's width, or the straight line.
_SMALL_MAZE = 45  # A maze is small under this many cells.
_LEAST_DISTANCE = 0.62  # Every start is at least this share of the first one's distance from the goal.


class WhichWay(Rule):
    @staticmethod
    def default_value(cells: int) -> int:
        return 2 if cells < _SMALL_MAZE else 3

    @staticmethod
    def longest_sign(value: Any) -> int:
        return 1

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        if isinstance(board.grid, TrailGrid):  # Open ground would show parts that do not cross as islands.
            starts = [cell for cell in board.grid.ends if cell != board.ends.goal]
            if not (tangle := tangled(board.grid, starts, board.ends.goal, board.rng)):
                return False
            board.passages, board.bridges, board.start = tangle.passages, sorted(tangle.bridges), tangle.true_start
        else:
            if len(starts := _starts(board, value)) < value:
                return False
            true, *false = board.rng.shuffled(starts)
            designer = Designer(board.grid, board.passages, board.bridges, board.rng)
            if not (passages := designer.split_between_starts(true, false, board.ends.goal)):
                return False
            board.passages, board.start = passages, true
        for cell in sorted(set(starts) - {board.start}):
            board.put(RuleMark(cell, "false-start"))
        return True

    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        """Return whether the true path is no giveaway, and each false start gets near the goal but never to it."""

        def to_goal(cell: int) -> float:
            return round(math.dist(grid.public_centres[cell], grid.public_centres[walk[-1]]), 6)

        for start in self.mark_at:
            steps = distances(links, start)
            gap, length = min((to_goal(cell), far) for cell, far in enumerate(steps) if far >= 0)
            if steps[walk[-1]] >= 0 or gap > max(_NEAR, _NEAR_SHARE * to_goal(start)) or length < 3:
                return False
        has_forks = len(grid) < _SMALL_MAZE or isinstance(grid, TrailGrid) or wrong_turns(links, walk) > 0
        return has_forks and len(walk) >= min(_LEAST_STEPS * math.sqrt(len(grid)), _WINDING * to_goal(walk[0]))

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """Count half of the false parts, since that much is searched before the true one."""
        return 0.5 * sum(far >= 0 for start in self.mark_at for far in distances(links, start)) + 4 * len(self.mark_at)


def _starts(board: Board, count: int) -> list[int]:
    """Return the maze's start and others, far from each other and the goal. If it has a door, all are on the rim."""
    grid, (start, goal, entrance, _) = board.grid, board.ends

    def apart(a: int, b: int) -> float:
        return round(math.dist(grid.anchors[a], grid.anchors[b]), 3)

    cells = [door.cell for door in grid.doors] if entrance else range(len(grid))
    distant = [cell for cell in dict.fromkeys(cells) if apart(cell, goal) > _LEAST_DISTANCE * apart(start, goal)]
    starts, spacing = [start], max(1.9, 0.9 * math.sqrt(len(grid)) / count)
    for cell in board.rng.shuffled(distant):
        if len(starts) < count and min(apart(cell, other) for other in starts) > spacing and board.is_free(cell):
            starts.append(cell)
    return starts
