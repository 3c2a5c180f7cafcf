"""Ladders and stairs lead from the floor of one room, through a hatch, into the room above."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Point, Stroke, between, end_of
from mazebook.layout.paint.regions import area_of, widened
from mazebook.puzzles.geometry import WAIST

WALL = 0.04  # This is half the thickness of a wall or a floor.
BOARDS = 0.13  # So much of a room's floor is seen.
HATCH, RAIL = 0.22, 0.115  # These are half the widths of a hatch and of a ladder.
_RUNGS = 6
_STAIRS, _TREADS = 0.45, 6  # Stairs reach so many cells further than a ladder, and have so many steps.
_RISER = 0.16  # A flight is so many cells thick.


class Ladder(NamedTuple):
    foot: Point
    hatch: Point
    head: Point
    is_stairs: bool = False

    def area(self) -> Area:
        return self._flight() if self.is_stairs else self._rails_and_rungs()

    def _rails_and_rungs(self) -> Area:
        middles = (between(self.foot, self.head, (rung + 0.7) / (_RUNGS + 0.2)) for rung in range(_RUNGS))
        rungs = ([(x - RAIL, y), (x + RAIL, y)] for x, y in middles)
        rails = ([(x + side, y) for x, y in (self.foot, self.head)] for side in (-RAIL, RAIL))
        return widened(rungs, 0.032) | widened(rails, 0.046)

    def _flight(self) -> Area:
        """Return an open flight from the foot to the far side of the hatch."""
        foot, (x, y) = self.foot, self.hatch
        top = x + math.copysign(0.6 * HATCH, x - foot[0]), y - WALL
        corners = [between(foot, top, step / _TREADS) for step in range(_TREADS + 1)]
        steps: Stroke = [point for (ax, ay), (_, by) in pairwise(corners) for point in ((ax, ay), (ax, by))]
        heel = between(foot, top, _RISER / (foot[1] - top[1]))[0], foot[1]
        return area_of([*steps, top, (top[0], top[1] + _RISER), heel])


def ladders_along(passages: Sequence[Stroke]) -> list[Ladder]:
    """Return a ladder for each passage that leads down."""
    upright = ((end_of(upper), end_of(lower)) for upper, lower in passages if upper[1] < lower[1])
    foot, hatch, head = BOARDS / 2 + WALL - WAIST, 1 - WAIST, 0.88
    return [Ladder(between(a, b, foot), between(a, b, hatch), between(a, b, head)) for b, a in upright]


def with_stairs(ladders: list[Ladder], rooms: Sequence[Box]) -> list[Ladder]:
    """Turn ladders into stairs. These take more of the floor, so they stand only where it is free."""
    ladders = list(ladders)
    for index, ladder in enumerate(ladders):
        x, y = ladder.foot
        foot = x + math.copysign(_STAIRS, x - ladder.hatch[0]), y
        floor = Box(min(x, foot[0]), y, max(x, foot[0]), y).inset(-0.2)
        others = [point for other in ladders if other is not ladder for point in (other.foot, other.hatch)]
        is_free = not any(floor.inset(-0.25, 0).overlaps(Box(*point, *point)) for point in others)
        fits = any(room.top < y < room.bottom and room.left < floor.left < floor.right < room.right for room in rooms)
        if is_free and fits:
            ladders[index] = ladder._replace(foot=foot, is_stairs=True)
    return ladders
