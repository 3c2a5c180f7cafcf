"""The reader may pass only right numbers. Wrong ones act as hazards, but they are near misses and look the same."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from itertools import islice, repeat
from typing import Any, ClassVar

from mazebook.mazes.graph import Links
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rules.avoid import Avoid, bar_short_cuts
from mazebook.mazes.rules.board import Board
from mazebook.mazes.rules.rule import BARRED, marks_for_size
from mazebook.puzzles.rules import OneSort, RuleMark
from mazebook.rng import Rng

_CELLS_PER_NUMBER = 3.2
_TABLE = 12  # Multiples go up to this one.
_SLIPS = (-1, 1, -1, 1, -2, 2)


class _Numbers(Avoid):
    reading: ClassVar[float]  # This is the effort of judging one number.

    @classmethod
    @abstractmethod
    def problem(cls, value: Any, slip: int, rng: Rng) -> str:
        """Return a number or a sum that misses a right answer by `slip`."""

    @staticmethod
    @abstractmethod
    def is_right(text: str, value: Any) -> bool: ...

    @classmethod
    def place(cls, board: Board, value: Any) -> bool:
        used: set[str] = set()

        def mark(cell: int, is_right: bool) -> RuleMark:
            """Return a right or wrong mark, with a text that is not on the page yet if a few tries find one."""
            slips = (0 if is_right else board.rng.choice(_SLIPS) for _ in repeat(None))
            offers = (
                text for slip in slips if cls.is_right(text := cls.problem(value, slip, board.rng), value) == is_right
            )
            text = min(islice(offers, 6), key=used.__contains__)
            used.add(text)
            return RuleMark(cell, "number", text)

        wrong = bar_short_cuts(board, marks_for_size(len(board.grid), 2, 24, 0.6), partial(mark, is_right=False))
        on_route = board.evenly_along(board.route, count := max(2, round(len(board.route) / _CELLS_PER_NUMBER)))
        for cell in on_route or ():
            board.put(mark(cell, True))
        for cell in board.in_branches(count):
            board.put(mark(cell, True))
        return bool(wrong and on_route)

    def step(self, state: Any, cell: int, to: int) -> Any:
        is_wrong = to in self.mark_at and not self.is_right(str(self.mark_at[to].text), self.placed_rule.value)
        return BARRED if is_wrong else state

    def added_effort(self, grid: Grid, links: Links, walk: Sequence[int]) -> float:
        """Count the numbers on the route, which are all read, and half of the others."""
        return self.reading * (len(self.mark_at) + sum(cell in self.mark_at for cell in walk)) / 2


class Multiples(_Numbers):
    reading = 1.5

    @staticmethod
    def default_value(cells: int) -> int:
        return 3

    @staticmethod
    def longest_sign(value: Any) -> int:
        return len(str(_TABLE * (value or 3) + max(_SLIPS)))

    @classmethod
    def problem(cls, value: Any, slip: int, rng: Rng) -> str:
        return str(max(1, int(value) * (1 + rng.below(_TABLE)) + slip))

    @staticmethod
    def is_right(text: str, value: Any) -> bool:
        return int(text) % int(value) == 0


class Sums(_Numbers):
    reading = 2.5

    @staticmethod
    def default_value(cells: int) -> int:
        return 10

    @staticmethod
    def longest_sign(value: Any) -> int:
        return len("10+10" if int(value or 10) + max(_SLIPS) >= 20 else "19-9")

    @classmethod
    def problem(cls, value: Any, slip: int, rng: Rng) -> str:
        total = max(2, int(value) + slip)
        if value.use == "add" if isinstance(value, OneSort) else rng.random() < 0.7:
            return f"{(first := 1 + rng.below(total - 1))}+{total - first}"
        return f"{total + (less := 1 + rng.below(min(9, int(value))))}-{less}"

    @staticmethod
    def is_right(text: str, value: Any) -> bool:
        return sum(map(int, re.findall(r"[-+]?\d+", text))) == int(value)
