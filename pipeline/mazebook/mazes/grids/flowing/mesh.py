"""This module joins posts into a mesh, with sides that neither cross nor meet sharply."""

import math

import numpy as np
import shapely

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Points
from mazebook.mazes.grids.flowing.net import CLEARANCE
from mazebook.mazes.grids.flowing.posts import Posts
from mazebook.mazes.grids.flowing.spacing import Indexes, cross, dot, pairs_within
from mazebook.mazes.grids.terrain import Terrain

_LONGEST, _LONGEST_ACROSS = 1.85, 2.3  # The second limit is for a side from a border.
_SHORT = 8  # A border's side of this few points has its middle near its posts anyway.
_PASSING = 0.58  # A side keeps this far from any other post.
_SHARPEST = 0.56  # This is the cosine of the least angle between two sides.
_SHARPEST_IN_NEED, _NEED = 0.78, 0.45  # One end may be this sharp, if the other would be left with a wide angle.


def sides_between(points: Points, posts: Posts, terrain: Terrain) -> Indexes:
    """Return the sides of the borders, then of the guides, then the shortest others, except those that meet sharply."""
    first, second = _candidates(points, posts, terrain)
    spans = points[second] - points[first]
    lengths = lengths_of(spans)
    order = np.argsort(lengths - 2 * (np.array(posts.before)[second] == first), kind="stable")
    leaving: list[list[list[float]]] = [[] for _ in points]
    for side in posts.border_sides:
        middle_x, middle_y = side.middle.tolist()
        for post in (side.first, side.last):
            x, y = middle_x - posts.points[post][0], middle_y - posts.points[post][1]
            length = math.sqrt(x * x + y * y) or 1
            leaving[post].append([x / length, y / length])
    sides = [(side.first, side.last) for side in posts.border_sides]
    headings = (spans / lengths[:, None])[order].tolist()
    waiting = list(zip(first[order].tolist(), second[order].tolist(), headings))
    for sharpest, other_end in ((_SHARPEST, _SHARPEST), (_SHARPEST_IN_NEED, _NEED)):
        refused = []
        for a, b, (x, y) in waiting:
            at_a, at_b = _sharpest_cosine(leaving[a], x, y), _sharpest_cosine(leaving[b], -x, -y)
            if at_a < sharpest > at_b and (at_a < other_end or at_b < other_end or b < posts.fixed_count):
                leaving[a].append([x, y])
                leaving[b].append([-x, -y])
                sides.append((a, b))
            elif at_a < _SHARPEST_IN_NEED > at_b:
                refused.append((a, b, [x, y]))
        waiting = refused
    return np.array(sides)


def _sharpest_cosine(taken: list[list[float]], x: float, y: float) -> float:
    nearest = -1.0
    for other_x, other_y in taken:
        if (cosine := other_x * x + other_y * y) > nearest:
            nearest = cosine
    return nearest


def _candidates(points: Points, posts: Posts, terrain: Terrain) -> tuple[Indexes, Indexes]:
    """Return the pairs of posts that may be joined. None crosses a border or, as in a Gabriel graph, another pair."""
    post, other = pairs_within(points, _LONGEST_ACROSS)
    near = (post < posts.fixed_count) | (lengths_of(points[post] - points[other]) < _LONGEST)
    post, other = post[near], other[near]
    starts = np.searchsorted(post, np.arange(len(points) + 1))
    first, second = post[post < other], other[post < other]
    for rank in range(int(np.diff(starts).max())):
        third = other[np.minimum(starts[first] + rank, starts[first + 1] - 1)]
        span, off = points[second] - points[first], points[third] - points[first]
        onto, squared, aside = dot(off, span), dot(span, span), cross(off, span)
        grazes = (onto > 0) & (onto < squared) & (aside * aside < _PASSING * _PASSING * squared)
        kept = (third == second) | ((dot(off, off) > onto) & ~grazes)
        first, second = first[kept], second[kept]
    ends = np.array([(side.first, side.last) for side in posts.border_sides])
    kept = terrain.part_at((points[first] + points[second]) / 2) > 0
    kept &= ~np.isin(first * len(points) + second, ends.min(axis=1) * len(points) + ends.max(axis=1))
    by_border = np.flatnonzero(first < posts.fixed_count)
    lines = shapely.linestrings(np.stack([points[first[by_border]], points[second[by_border]]], axis=1))
    kept[by_border[shapely.STRtree(shapely.linestrings(points[ends])).query(lines, "crosses")[0]]] = False
    bulges = shapely.STRtree(shapely.points([side.middle for side in posts.border_sides if len(side.points) > _SHORT]))
    kept[by_border[bulges.query(lines, "dwithin", CLEARANCE)[0]]] = False
    return first[kept], second[kept]
