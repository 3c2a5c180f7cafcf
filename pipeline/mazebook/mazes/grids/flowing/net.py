"""The cells of a flowing grid, as plain data."""

import math
from typing import NamedTuple

from mazebook.drawing.geometry import Bounds, Point, Stroke, between, end_of
from mazebook.puzzles.geometry import Door

CLEARANCE = 0.305  # between the way through a gate and any other side
LEAST_GAP = 0.64  # that the cutting of corners leaves
_FROM_A_POST = 0.42


class Net(NamedTuple):
    bounds: Bounds
    centres: list[Point]
    posts: list[Point]
    play: list[float]  # how far from each post its wall may pass
    sides: list[tuple[int, int]]  # their posts; those of the rim come first, and then those of other borders
    cells: list[tuple[int, int]]  # on the right and the left of each side
    borders: list[Stroke]  # the true course of each side on a border
    rim_count: int
    gates: list[int]  # the sides that may be opened
    doors: list[Door]  # each with its side as its piece
    least_door_gap: float
    is_uneven: bool
    lost: float

    def course(self, side: int) -> Stroke:
        return self.borders[side] if side < len(self.borders) else [self.posts[post] for post in self.sides[side]]

    def middle(self, side: int) -> Point:
        course = self.course(side)
        return end_of(course[1]) if len(course) > 2 else between(end_of(course[0]), end_of(course[-1]))

    def crossing(self, side: int, wish: Point) -> Point:
        """As near to the wish as a line may pass through this gate."""
        middle, (a, b) = self.middle(side), self.sides[side]
        play = max(0, math.dist(self.posts[a], self.posts[b]) / 2 - _FROM_A_POST)
        return between(middle, wish, min(1, play / (math.dist(middle, wish) or 1)))
