"""The faces of a mesh, and which of their sides are wide enough to be opened."""

from itertools import product
from typing import NamedTuple

import numpy as np

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Mask, Points
from mazebook.mazes.grids.flowing.net import CLEARANCE
from mazebook.mazes.grids.flowing.spacing import Indexes, cross, dot, totals

_MOST_CORNERS = 30  # of a cell
_PINCH = 0.56
_SHIFTS = 0.22 * np.array(sorted(product(range(-2, 3), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)[:21])


class Faces(NamedTuple):
    """Side s is walked forwards as 2s, with a face on its right hand, and backwards as 2s + 1."""

    of_walk: Indexes
    following: Indexes  # the next walk round the same face
    centres: Points
    areas: Points  # negative for the outside of a mesh
    is_wide: Mask  # for each walk: a line from its middle to the face's centre keeps clear of the other sides
    pinches: Indexes  # pairs of sides that all but touch across a face

    def only(self, kept_sides: Mask) -> "Faces":
        kept = np.repeat(kept_sides, 2)
        return self._replace(of_walk=self.of_walk[kept], is_wide=self.is_wide[kept])


def faces_of(points: Points, sides: Indexes, middles: Points, rim_count: int, earlier: "Faces | None") -> Faces:
    """What an `earlier` mesh found is kept for the faces that have not grown."""
    tails, middle = sides.ravel(), np.repeat(middles, 2, axis=0)
    heads, out = sides[:, ::-1].ravel(), middle - points[tails]
    # Not the angle itself, whose last bit differs between platforms, but a number that rises with it.
    slope = out[:, 0] / np.maximum(abs(out[:, 0]) + abs(out[:, 1]), 1e-9)
    order = np.lexsort((np.where(out[:, 1] < 0, 3 + slope, 1 - slope), tails))
    starts = np.searchsorted(tails[order], np.arange(len(points) + 1))
    place = np.arange(len(order))
    previous = np.where(place == starts[tails[order]], starts[tails[order] + 1], place) - 1
    following = np.empty_like(order)
    following[order ^ 1] = order[previous]

    face, count, onwards = [-1] * len(order), 0, following.tolist()
    for walk in range(len(order)):
        count += face[walk] < 0
        while face[walk] < 0:
            face[walk], walk = count - 1, onwards[walk]
    of_walk = np.array(face)

    halves = ((points[tails], middle), (middle, points[heads]))
    areas = totals(of_walk, cross(*halves[0]) + cross(*halves[1])) / 2
    moment = np.add(*((a + b) * cross(a, b)[:, None] for a, b in halves))
    centres = np.stack([totals(of_walk, moment[:, axis]) for axis in (0, 1)], axis=1)
    centres /= 6 * np.where(abs(areas) < 1e-9, 1, areas)[:, None]

    courses = np.stack([points[tails], middle, points[heads]])
    corners, is_wide = np.bincount(of_walk)[of_walk], np.zeros(len(tails), bool)
    is_new = abs(areas[of_walk] - earlier.areas[earlier.of_walk]) > 1e-6 if earlier else np.ones(len(tails), bool)
    if earlier:
        is_wide[~is_new] = earlier.is_wide[~is_new]
        centres[of_walk[~is_new]] = earlier.centres[earlier.of_walk[~is_new]]
    walks = np.flatnonzero(is_new & (corners <= _MOST_CORNERS))
    is_wide[walks] = _are_wide(walks, centres[of_walk[walks]], courses, following)

    # A crooked cell may have a better middle than its centroid.
    walks = walks[np.isin(of_walk[walks], of_walk[~is_wide & (corners > 4)])]
    offers = centres[of_walk[walks]] + _SHIFTS[:, None]
    wide = _are_wide(np.tile(walks, len(_SHIFTS)), offers.reshape(-1, 2), courses, following).reshape(len(_SHIFTS), -1)
    worth = np.where(walks < 2 * rim_count, 0.125, 1)
    best = np.argmax([totals(of_walk[walks], worth * own, count) for own in wide], axis=0)
    is_wide[walks] = wide[best[of_walk[walks]], np.arange(len(walks))]
    pinches = _pinches(np.flatnonzero((corners > 4) & (corners <= _MOST_CORNERS)), corners, courses, following)
    return Faces(of_walk, following, centres + _SHIFTS[best], areas, is_wide, pinches)


def _are_wide(walks: Indexes, centres: Points, courses: Points, following: Indexes) -> Mask:
    gates = courses[1, walks]
    is_wide = cross(courses[2, walks] - courses[0, walks], centres - gates) > 0
    own, other = np.arange(len(walks)), following[walks]
    while len(own := own[unfinished := (other != walks[own]) & is_wide[own]]):
        other, gate, centre = other[unfinished], gates[own], centres[own]
        course = courses[:, other]
        from_ends = _distance(np.stack([gate, centre])[:, None], course[:2], course[1:]).min(axis=(0, 1))
        is_clear = np.minimum(from_ends, _distance(course, gate, centre).min(axis=0)) >= CLEARANCE
        crosses = cross(centre - gate, course[0] - gate) * cross(centre - gate, course[2] - gate) < 0
        crosses &= cross(course[2] - course[0], gate - course[0]) * cross(course[2] - course[0], centre - course[0]) < 0
        is_wide[own] = is_clear & ~crosses
        other = following[other]
    return is_wide


def _pinches(walks: Indexes, corners: Indexes, courses: Points, following: Indexes) -> Indexes:
    found, other = [np.empty((0, 2), np.int64)], following[walks]
    for steps in range(2, int(corners[walks].max(initial=0)) - 2):
        kept = corners[walks] > steps + 2
        walks, other = walks[kept], following[other[kept]]
        gaps = _distance(courses[:2, None, walks], courses[:2, other], courses[1:, other]).min(axis=(0, 1), initial=1)
        found.append(np.stack([walks, other], axis=1)[gaps < _PINCH] // 2)
    return np.concatenate(found)


def _distance(point: Points, first: Points, last: Points) -> Points:
    span = last - first
    share = np.clip(dot(point - first, span) / np.maximum(dot(span, span), 1e-9), 0, 1)
    return lengths_of(point - first - span * share[..., None])
