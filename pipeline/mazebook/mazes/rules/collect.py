"""The reader must pass every item. Loops are opened, and items are set on a long path until all others miss one."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import Rule, marks_for_size
from mazebook.mazes.rules.search import simple_paths
from mazebook.puzzles.rules import RuleMark

_MOST_LOOPS = 9
_LONGEST_PATHS = 3  # The answer is any of this many longest paths.


class Collect(Rule):
    @staticmethod
    def default_value(cells: int) -> int:
        return marks_for_size(cells, 2, 10, 0.36)

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        fork, depth = board.fork, board.depth
        # A loop is worth having if it is long enough on both sides for an item to tell them apart.
        walls = [(a, b) for a, b in board.walls() if fork[b] - fork[a] > 2 and depth[a] + depth[b] > 1]
        walls.sort(key=lambda wall: fork[wall[0]] + fork[wall[1]])
        count = min(value + board.rng.below(2), _MOST_LOOPS, len(walls))
        for stretch in range(count):  # Each stretch of the route gets one loop.
            board.open(*board.rng.choice(walls[len(walls) * stretch // count : len(walls) * (stretch + 1) // count]))
        paths = sorted(simple_paths(board.links, board.ends.start, board.ends.goal), key=len)
        chosen = paths.pop(-1 - board.rng.below(min(_LONGEST_PATHS, (len(paths) + 1) // 2)))
        rivals = [set(path) for path in paths]
        while rivals and len(board.marks) < value:
            free = board.rng.shuffled([cell for cell in chosen if board.is_free(cell)])
            if not free:
                return False
            best = min(free, key=lambda cell: (sum(cell in rival for rival in rivals), -board.distance_to_marks(cell)))
            board.put(RuleMark(best, "item"))
            rivals = [rival for rival in rivals if best in rival]
        while len(board.marks) < value:  # The other items fill the longest stretches without one.
            taken = [0, len(chosen), *(chosen.index(mark.cell) for mark in board.marks)]
            free = [place for place, cell in enumerate(chosen) if board.is_free(cell)]
            if not free:
                return False
            board.put(RuleMark(chosen[max(free, key=lambda place: min(abs(place - other) for other in taken))], "item"))
        return not rivals

    def step(self, state: Any, cell: int, to: int) -> Any:
        return state + (to in self.mark_at)

    def is_done(self, state: Any) -> bool:
        return bool(state == len(self.mark_at))

    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        return len(list(islice(simple_paths(links, walk[0], walk[-1]), 2))) > 1

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """Count the loops as well as the items, since each is a choice that cannot be judged where it is made."""
        loops = sum(map(len, links)) // 2 - len(links) + 1
        return 2 * len(self.mark_at) + 6 * loops
