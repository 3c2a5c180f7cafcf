"""What every rule gives: its marks, and its moves over states."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.board import Board
from mazebook.puzzles.rules import PlacedRule

BARRED = object()


class Rule(ABC):
    may_go_back: ClassVar[bool] = False  # its answer is the shortest walk, and not the only way
    initial_state: ClassVar[Hashable] = 0  # the state at the start

    def __init__(self, placed_rule: PlacedRule) -> None:
        self.placed_rule = placed_rule
        self.mark_at = {mark.cell: mark for mark in placed_rule.marks}

    @staticmethod
    @abstractmethod
    def usual(cells: int) -> int | str:
        """Its value, where none is given."""

    @staticmethod
    def longest_sign(value: Any) -> int:
        """Return how many characters a mark may have, or 0 if the marks are pictures. `value` may be None."""
        return 0

    @classmethod
    @abstractmethod
    def place(cls, board: Board, value: Any) -> bool:
        """False if there was no room."""

    def step(self, state: Any, cell: int, to: int) -> Any:
        """The next state, or BARRED."""
        return state

    def is_done(self, state: Any) -> bool:
        """On reaching the goal."""
        return True

    @abstractmethod
    def matters(self, grid: Grid, links: Links, walk: Sequence[int]) -> bool:
        """Whether a reader who ignored it would go wrong, or miss something."""

    @abstractmethod
    def work(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """What it adds to the effort."""


def marks_for_size(cells: int, least: int, most: int, share: float) -> int:
    """A number of marks that grows with the width of a maze."""
    return min(max(least, round(share * math.sqrt(cells))), most)
