"""A route through a flowing maze is drawn as one smooth stroke."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, along, between, end_of, flatten

_BEND = 0.62  # A bend may begin this far from the middle of a cell.
_HANDLE = 2 / 3  # A Bezier handle reaches this share of the way from a gate to the middle of a cell.


def route_through(centres: Sequence[Point], gates: Sequence[Point]) -> tuple[Stroke, list[Point]]:
    """Return a stroke from the first centre to the last, straight through each gate, and where it passes the others."""
    stroke: Stroke = [centres[0]]
    passes: list[Point] = []
    behind: Point | None = None  # This is the first handle of the next bend.
    for gate, (before, after) in zip(gates, pairwise(centres)):
        length = math.dist(before, after)
        heading = (after[0] - before[0]) / length, (after[1] - before[1]) / length
        # In a long cell it keeps to the straight way, which is known to be clear, until the bend begins.
        leaving = between(before, gate, min(1, _BEND / math.dist(before, gate)))
        arriving = between(after, gate, min(1, _BEND / math.dist(after, gate)))
        back = along(gate, heading, -_HANDLE * math.dist(gate, before))
        ahead = along(gate, heading, _HANDLE * math.dist(gate, after))
        is_long_before, is_long_after = (math.dist(gate, centre) > _BEND + 0.1 for centre in (before, after))
        end, handle = (leaving, between(leaving, before, _HANDLE)) if is_long_before else (gate, back)
        bend = (*(behind or between(before, handle)), *handle, *end)
        passes += [flatten([end_of(stroke[-1]), bend], 2)[1]] if behind else []
        stroke.append(bend)
        if is_long_before:
            stroke.append((*between(leaving, gate, 1 / 3), *along(gate, heading, -math.dist(leaving, gate) / 3), *gate))
        if is_long_after:
            past_gate = along(gate, heading, math.dist(arriving, gate) / 3)
            stroke.append((*past_gate, *between(arriving, gate, 1 / 3), *arriving))
        behind = between(arriving, after, _HANDLE) if is_long_after else ahead
    if behind:
        stroke.append((*behind, *between(behind, centres[-1]), *centres[-1]))
    return stroke, passes
