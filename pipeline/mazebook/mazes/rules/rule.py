"""A rule places its marks in a carved maze, and says how each step changes a *state*, such as the keys held.

Placing only has to work often: `search` then counts the answers, and a maze with none or several is carved again.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.puzzles.rules import PlacedRule, Value

BARRED = object()


class Rule(ABC):
    may_go_back: ClassVar[bool] = False  # If so, the answer is the one shortest walk, and not the only path.
    initial_state: ClassVar[Hashable] = 0

    def __init__(self, placed_rule: PlacedRule) -> None:
        self.placed_rule = placed_rule
        self.mark_at = {mark.cell: mark for mark in placed_rule.marks}

    @staticmethod
    @abstractmethod
    def default_value(cells: int) -> Value:
        """Return the rule's value for a maze of this many cells, where the user gives none."""

    @staticmethod
    def longest_sign(value: Any) -> int:
        """Return how many characters a mark may have, or 0 if the marks are pictures. `value` may be None."""
        return 0

    @classmethod
    @abstractmethod
    def place(cls, board: Board, value: Any) -> bool:
        """Put the rule's marks on the board, and return False if there was no room."""

    def step(self, state: Any, cell: int, to: int) -> Any:
        """Return the state after a step from `cell` to `to`, or BARRED if the rule forbids that step."""
        return state

    def is_done(self, state: Any) -> bool:
        """Return whether a reader who reaches the goal in this state has finished."""
        return True

    @abstractmethod
    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        """Return whether a reader who ignored the rule would go wrong, or miss something."""

    @abstractmethod
    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """Return what the rule adds to the maze's effort."""


def marks_for_size(cells: int, least: int, most: int, share: float) -> int:
    return min(max(least, round(share * math.sqrt(cells))), most)
