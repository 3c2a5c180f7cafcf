"""The reader must fetch each key before its door. Doors stand on the route, each key deep in a branch just before."""

import math
from collections.abc import Sequence
from typing import Any

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import BARRED, Rule, marks_for_size
from mazebook.mazes.solver import find_route
from mazebook.puzzles.rules import RuleMark

_LEAST_DEPTH = 2


class Keys(Rule):
    may_go_back = True

    @staticmethod
    def default_value(cells: int) -> int:
        return marks_for_size(cells, 1, 3, 0.14)

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        route, deepest = board.route, 2 + int(1.5 * math.sqrt(len(board.grid)))
        hidden = [cell for cell, depth in enumerate(board.depth) if _LEAST_DEPTH <= depth <= deepest]
        hidden = sorted(board.rng.shuffled(hidden), key=lambda cell: (len(board.links[cell]) > 1, -board.depth[cell]))
        passed = -1
        for number, shape in enumerate(board.rng.shuffled(list(range(1, value + 1))), 1):
            before = len(route) * number // value - 2
            key = next((cell for cell in hidden if passed < board.fork[cell] < before and board.is_free(cell)), None)
            if key is None:
                return False
            after_key = range(board.fork[key] + 1, before + 1)
            doors = [at for at in after_key if len(board.links[route[at]]) == 2 and board.is_free(route[at])]
            if not doors:
                return False
            board.put(RuleMark(key, "key", id=shape))
            passed = board.rng.choice([at for at in doors if board.distance_to_marks(route[at]) > 2] or doors)
            board.put(RuleMark(route[passed], "door", id=shape))
        return True

    def step(self, state: Any, cell: int, to: int) -> Any:
        if not (mark := self.mark_at.get(to)):
            return state
        bit = 1 << (mark.id or 0)
        return state | bit if mark.role == "key" else state if state & bit else BARRED

    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        return not set(self.placed_rule.cells_of("key")) & set(find_route(links, walk[0], walk[-1]))

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """Count the marks and the detours. The path to a key has to be found, but the path back only followed."""
        return 1.5 * (len(walk) - len(find_route(links, walk[0], walk[-1]))) + 3 * len(self.mark_at)
