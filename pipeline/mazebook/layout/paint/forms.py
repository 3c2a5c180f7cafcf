"""This module makes the free shapes of scenery."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, Transform, along, arc, between, flatten, moved, polar
from mazebook.drawing.marks import Outline
from mazebook.rng import Rng


def point_in(box: Box, rng: Rng) -> Point:
    return box.left + box.width * rng.random(), box.top + box.height * rng.random()


def smooth(points: Sequence[Point], closed: bool = False) -> Stroke:
    """Return a Catmull-Rom spline through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    stroke: Stroke = [points[0]]
    for before, a, b, after in zip(padded, padded[1:], padded[2:], padded[3:]):
        leaving, arriving = (b[0] - before[0], b[1] - before[1]), (a[0] - after[0], a[1] - after[1])
        stroke.append((*along(a, leaving, 1 / 6), *along(b, arriving, 1 / 6), *b))
    return stroke


def oval(centre: Point, across: float, down: float) -> Stroke:
    return moved(arc((0, 0), 1, 0, math.tau), Transform(across, 0, 0, down, *centre).of)


def blob(centre: Point, across: float, down: float, rng: Rng) -> Stroke:
    spokes = (polar((0, 0), 0.72 + 0.4 * rng.random(), math.tau * i / 7) for i in range(7))
    return smooth([(centre[0] + x * across, centre[1] + y * down) for x, y in spokes], closed=True)


def ridge(box: Box, y: float, swell: float, humps: int, rng: Rng) -> list[Point]:
    """Return points from beyond the box's left edge to beyond its right, above and below `y` in turn."""
    phase, step = rng.below(2), box.width / humps
    xs = (box.left + step * (i + 0.5 * rng.random() - 0.25) for i in range(-1, humps + 2))
    return [(x, y + swell * (0.45 + 0.55 * rng.random()) * (1 if (i + phase) % 2 else -1)) for i, x in enumerate(xs)]


def down_to(edge: Stroke, bottom: float) -> Outline:
    """Return the outline of all that lies between an edge and `bottom`."""
    return [[*edge, (edge[-1][-2], bottom), (edge[0][0], bottom), edge[0]]]


def height_at(edge: Stroke, x: float) -> float:
    return min(flatten(edge, 12), key=lambda point: abs(point[0] - x))[1]


def cloud(centre: Point, width: float) -> Stroke:
    puffs: Stroke = [
        (-0.36, 0.16),
        (-0.56, 0.16, -0.54, -0.1, -0.33, -0.07),
        (-0.34, -0.26, -0.15, -0.27, -0.1, -0.17),
        (-0.02, -0.37, 0.28, -0.32, 0.27, -0.09),
        (0.54, -0.14, 0.58, 0.16, 0.36, 0.16),
        (-0.36, 0.16),
    ]
    return moved(puffs, Placing(width, *centre).of)


def twinkle(centre: Point, radius: float) -> Stroke:
    tips = [polar(centre, radius, i * math.pi / 2) for i in range(5)]
    return [tips[0], *((*between(a, centre, 0.8), *between(b, centre, 0.8), *b) for a, b in pairwise(tips))]
