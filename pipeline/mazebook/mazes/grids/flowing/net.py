"""A `Net` is a finished flowing grid as plain data, which needs no array library."""

import math
from typing import NamedTuple

from mazebook.drawing.geometry import Bounds, Point, Stroke, between, end_of
from mazebook.puzzles.geometry import Door

CLEARANCE = 0.305  # The line through a gate keeps this far from any other side.
LEAST_GAP = 0.64  # Walls that cut their corners leave at least this gap.
_FROM_A_POST = 0.42


class Net(NamedTuple):
    bounds: Bounds
    centres: list[Point]
    posts: list[Point]
    slack: list[float]  # A wall may pass this far from each post.
    sides: list[tuple[int, int]]  # Each is two posts. The rim's sides come first, and then those of other borders.
    cells: list[tuple[int, int]]  # These lie on the right and the left of each side.
    borders: list[Stroke]  # These are the true curves of the sides on borders.
    rim_count: int
    gates: list[int]
    doors: list[Door]  # A door's `piece` is its side.
    least_door_gap: float
    is_uneven: bool
    lost: float

    def course(self, side: int) -> Stroke:
        return self.borders[side] if side < len(self.borders) else [self.posts[post] for post in self.sides[side]]

    def middle(self, side: int) -> Point:
        course = self.course(side)
        return end_of(course[1]) if len(course) > 2 else between(end_of(course[0]), end_of(course[-1]))

    def crossing(self, side: int, wish: Point) -> Point:
        """Return the point nearest to `wish` at which a line may pass through this gate."""
        middle, (a, b) = self.middle(side), self.sides[side]
        slack = max(0, math.dist(self.posts[a], self.posts[b]) / 2 - _FROM_A_POST)
        return between(middle, wish, min(1, slack / (math.dist(middle, wish) or 1)))
