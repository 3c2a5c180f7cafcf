"""The reader passes numbers or letters in order. Wrong turns and short cuts hold some that are not due."""

from bisect import bisect_right
from functools import cached_property
from typing import Any

from mazebook.mazes.rules.avoid import bar_short_cuts
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import marks_for_size
from mazebook.mazes.rules.word import Word, replace_rude_letters
from mazebook.puzzles.rules import USUAL_COUNT, Count, RuleMark

_SLIPS, _CELLS_PER_TERM = (1, 2, 3, -2, -3), 1.4


class InOrder(Word):
    @staticmethod
    def default_value(cells: int) -> Count:
        return USUAL_COUNT

    @staticmethod
    def longest_sign(value: Any) -> int:
        return max(map(len, (value or USUAL_COUNT).terms))

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        terms = value.terms
        role = "letter" if terms[0].isalpha() else "number"
        if len(board.route) < _CELLS_PER_TERM * len(terms) or not (
            cells := board.evenly_along(board.route, len(terms))
        ):
            return False
        for cell, term in zip(cells, terms):
            board.put(RuleMark(cell, role, term))
        steps = [board.fork[cell] for cell in cells]

        def wrong(cell: int) -> RuleMark:
            due = bisect_right(steps, board.fork[cell])
            near = board.rng.shuffled([terms[due + by] for by in _SLIPS if 0 <= due + by < len(terms)])
            return RuleMark(cell, role, min(near, key=[mark.text for mark in board.marks].count))

        bar_short_cuts(board, marks_for_size(len(board.grid), 1, 8, 0.25), wrong)
        for cell in board.in_branches(len(terms) // 2):
            board.put(wrong(cell))
        return len(board.marks) >= len(terms) + 2 and (role == "number" or replace_rude_letters(board, terms))

    @cached_property
    def _letters(self) -> list[str]:
        assert isinstance(self.placed_rule.value, Count)
        return self.placed_rule.value.terms
