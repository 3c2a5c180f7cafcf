"""A ground of paths has no walls to knock through. Its passages are drawn, and it begins and ends in clearings."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mazebook.drawing.geometry import Stroke, arc
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.named import SeededGrid
from mazebook.puzzles.geometry import Bridge, Passage
from mazebook.puzzles.rules import PlacedRule


class Trimmed(NamedTuple):
    grid: Grid
    passages: list[Passage]
    bridges: Sequence[Bridge]
    start: int
    goal: int
    placed_rule: PlacedRule | None


class PathGrid(SeededGrid):
    tallness = 1.1
    cost = 8
    inner_walls = rim = doors = ()
    ends: tuple[int, ...]  # These are the cells of the start, the goal and any further starts.

    def trimmed(self, passages: list[Passage], bridges: Sequence[Bridge], placed_rule: PlacedRule | None) -> Trimmed:
        """Return the maze without whatever is not worth drawing."""
        return Trimmed(self, passages, bridges, self.ends[0], self.ends[1], placed_rule)

    def holds_a_mark(self, cell: int, ways: int) -> bool:
        """A mark is wider than a path, and would hide a fork."""
        return ways < 3

    def floor_of(self, cell: int) -> list[Stroke]:
        return [arc(self.centres[cell], self.clearance, 0, math.tau)]
