"""The reader may never go against an arrow. Each short cut that is opened has one that leads back towards the start."""

import math
from itertools import pairwise, product
from typing import Any

from mazebook.mazes.rules.avoid import Avoid
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import BARRED, marks_for_size
from mazebook.puzzles.rules import RuleMark


class OneWay(Avoid):
    @staticmethod
    def default_value(cells: int) -> int:
        return marks_for_size(cells, 2, 16, 0.5)

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        for gap, (a, b) in product((0.7 * math.sqrt(len(board.grid) / value), 0), board.short_cuts()):
            if len(board.marks) == (value + 1) // 2:
                break
            is_apart = board.distance_to_marks(b) >= gap
            if is_apart and board.is_free(b, spaced=True, more_exits=1) and board.is_unmarked(a):
                board.open(a, b)
                board.put(RuleMark(b, "arrow", to=a))
                board.keep_clear(a)
        onwards = {a: b for a, b in pairwise(board.route) if b in board.grid.neighbours[a] and board.is_unmarked(b)}
        if not board.marks or not (cells := board.evenly_along(list(onwards), value - len(board.marks))):
            return False
        for cell in cells:
            board.put(RuleMark(cell, "arrow", to=onwards[cell]))
        return True

    def step(self, state: Any, cell: int, to: int) -> Any:
        return BARRED if to in self.mark_at and self.mark_at[to].to == cell else state
