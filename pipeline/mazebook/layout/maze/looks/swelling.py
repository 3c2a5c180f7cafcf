"""Lines that swell as a pen's do. Slim shapes are filled over an even stroke, and widen it here and there."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, along, backwards, between, end_of, left_normal

_PIECE = 1.0  # A straight line changes its width once in so many cells.
_SMOOTH = 0.9  # A turn with a greater cosine than this is no corner.
Curve = tuple[Point, Point, Point, Point]


def swells(strokes: Iterable[Stroke], half: float, most: float) -> Iterator[Stroke]:
    """Yield the shapes for strokes `half` wide on each side. An edge swells by up to `most`, but not at a corner."""
    for stroke in strokes:
        for run in _smooth_runs(stroke):
            left, right = (_edge(run, hand, half, most) for hand in (1, -1))
            yield [*left, *backwards(right), left[0]]


def _smooth_runs(stroke: Stroke) -> Iterator[list[Curve]]:
    run: list[Curve] = []
    for before, step in pairwise(stroke):
        first, last = end_of(before), end_of(step)
        if math.dist(first, last) < 0.01:
            continue
        curves: list[Curve] = (
            [(first, (step[0], step[1]), (step[2], step[3]), last)] if len(step) == 6 else _cut(first, last)
        )
        if run:
            (ax, ay), (bx, by) = _normals(run[-1])[1], _normals(curves[0])[0]
            if ax * bx + ay * by < _SMOOTH:
                yield from _if_long_enough(run)
                run = []
        run += curves
    yield from _if_long_enough(run)


def _if_long_enough(run: list[Curve]) -> list[list[Curve]]:
    return [run] if len(run) > 1 else []


def _cut(first: Point, last: Point) -> list[Curve]:
    length = math.dist(first, last)
    count = max(1 + (length > 0.5), round(length / _PIECE))
    knots = [between(first, last, step / count) for step in range(count + 1)]
    return [(a, between(a, b, 1 / 3), between(a, b, 2 / 3), b) for a, b in pairwise(knots)]


def _normals(curve: Curve) -> tuple[Point, Point]:
    first, leaving, arriving, last = curve
    return left_normal(first, leaving if leaving != first else last), left_normal(
        arriving if arriving != last else first, last
    )


def _edge(run: list[Curve], hand: int, half: float, most: float) -> Stroke:
    widths = [half, *(half + most * _pressure(curve[0], hand) for curve in run[1:]), half]
    edge: Stroke = [along(run[0][0], _normals(run[0])[0], hand * half)]
    for curve, (before, after) in zip(run, pairwise(widths)):
        (_, leaving, arriving, last), (first_normal, normal) = curve, _normals(curve)
        handles = (*along(leaving, first_normal, hand * before), *along(arriving, normal, hand * after))
        edge.append((*handles, *along(last, normal, hand * after)))
    return edge


def _pressure(point: Point, hand: int) -> float:
    """Return a value from 0 to 1 that varies slowly, with no pattern that the eye finds. Both edges almost agree."""
    x, y = point
    waves = math.sin(0.83 * x + 0.51 * y + 0.3 * hand) + math.sin(
        0.97 * y - 0.62 * x + 2.4 * math.sin(0.41 * x + 0.3 * y)
    )
    return min(max(0.5 + 0.3 * waves + 0.1 * math.sin(2.9 * x + 3.7 * y + hand), 0), 1)
