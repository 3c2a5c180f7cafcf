"""This module finds the faces of a mesh, and which of their sides are wide enough to be opened.

Each side s is two half-edges, or *halves*: 2s runs forwards and 2s + 1 backwards, each with a face on its right hand. A
half is *wide* if the line from its middle to the centre of that face keeps clear of the face's other sides.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Mask, Points
from mazebook.mazes.grids.flowing.net import CLEARANCE
from mazebook.mazes.grids.flowing.spacing import Indexes, cross, dot, totals

_MOST_CORNERS = 30  # A face with more corners has no wide side.
_PINCH = 0.56
_SHIFTS = 0.22 * np.array(sorted(product(range(-2, 3), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)[:21])


class Faces(NamedTuple):
    face_of: Indexes
    following: Indexes  # This is the next half round the same face.
    centres: Points
    areas: Points  # The outside of a mesh has a negative area.
    is_wide: Mask
    pinches: Indexes  # A pinch is a pair of sides that all but touch across a face.

    def only(self, kept_sides: Mask) -> "Faces":
        kept = np.repeat(kept_sides, 2)
        return self._replace(face_of=self.face_of[kept], is_wide=self.is_wide[kept])


def faces_of(points: Points, sides: Indexes, middles: Points, rim_count: int, earlier: "Faces | None") -> Faces:
    """Return the faces of the mesh. What was found for an `earlier` mesh is kept for those that have not grown."""
    tails, middle = sides.ravel(), np.repeat(middles, 2, axis=0)
    heads, out = sides[:, ::-1].ravel(), middle - points[tails]
    # The last bit of an angle differs between platforms, so the halves are sorted by a number that rises with it.
    slope = out[:, 0] / np.maximum(abs(out[:, 0]) + abs(out[:, 1]), 1e-9)
    order = np.lexsort((np.where(out[:, 1] < 0, 3 + slope, 1 - slope), tails))
    starts = np.searchsorted(tails[order], np.arange(len(points) + 1))
    place = np.arange(len(order))
    previous = np.where(place == starts[tails[order]], starts[tails[order] + 1], place) - 1
    following = np.empty_like(order)
    following[order ^ 1] = order[previous]

    face, count, onwards = [-1] * len(order), 0, following.tolist()
    for half in range(len(order)):
        count += face[half] < 0
        while face[half] < 0:
            face[half], half = count - 1, onwards[half]
    face_of = np.array(face)

    segments = ((points[tails], middle), (middle, points[heads]))
    areas = totals(face_of, cross(*segments[0]) + cross(*segments[1])) / 2
    moment = np.add(*((a + b) * cross(a, b)[:, None] for a, b in segments))
    centres = np.stack([totals(face_of, moment[:, axis]) for axis in (0, 1)], axis=1)
    centres /= 6 * np.where(abs(areas) < 1e-9, 1, areas)[:, None]

    courses = np.stack([points[tails], middle, points[heads]])
    corners, is_wide = np.bincount(face_of)[face_of], np.zeros(len(tails), bool)
    is_new = abs(areas[face_of] - earlier.areas[earlier.face_of]) > 1e-6 if earlier else np.ones(len(tails), bool)
    if earlier:
        is_wide[~is_new] = earlier.is_wide[~is_new]
        centres[face_of[~is_new]] = earlier.centres[earlier.face_of[~is_new]]
    halves = np.flatnonzero(is_new & (corners <= _MOST_CORNERS))
    is_wide[halves] = _are_wide(halves, centres[face_of[halves]], courses, following)

    # A crooked cell may have a better middle than its centroid.
    halves = halves[np.isin(face_of[halves], face_of[~is_wide & (corners > 4)])]
    offers = centres[face_of[halves]] + _SHIFTS[:, None]
    wide = _are_wide(np.tile(halves, len(_SHIFTS)), offers.reshape(-1, 2), courses, following).reshape(len(_SHIFTS), -1)
    worth = np.where(halves < 2 * rim_count, 0.125, 1)
    best = np.argmax([totals(face_of[halves], worth * at_offer, count) for at_offer in wide], axis=0)
    is_wide[halves] = wide[best[face_of[halves]], np.arange(len(halves))]
    pinches = _pinches(np.flatnonzero((corners > 4) & (corners <= _MOST_CORNERS)), corners, courses, following)
    return Faces(face_of, following, centres + _SHIFTS[best], areas, is_wide, pinches)


def _are_wide(halves: Indexes, centres: Points, courses: Points, following: Indexes) -> Mask:
    gates = courses[1, halves]
    is_wide = cross(courses[2, halves] - courses[0, halves], centres - gates) > 0
    pending, other = np.arange(len(halves)), following[halves]
    while len(pending := pending[unfinished := (other != halves[pending]) & is_wide[pending]]):
        other, gate, centre = other[unfinished], gates[pending], centres[pending]
        course = courses[:, other]
        from_ends = _distance(np.stack([gate, centre])[:, None], course[:2], course[1:]).min(axis=(0, 1))
        is_clear = np.minimum(from_ends, _distance(course, gate, centre).min(axis=0)) >= CLEARANCE
        crosses = cross(centre - gate, course[0] - gate) * cross(centre - gate, course[2] - gate) < 0
        crosses &= cross(course[2] - course[0], gate - course[0]) * cross(course[2] - course[0], centre - course[0]) < 0
        is_wide[pending] = is_clear & ~crosses
        other = following[other]
    return is_wide


def _pinches(halves: Indexes, corners: Indexes, courses: Points, following: Indexes) -> Indexes:
    found, other = [np.empty((0, 2), np.int64)], following[halves]
    for steps in range(2, int(corners[halves].max(initial=0)) - 2):
        kept = corners[halves] > steps + 2
        halves, other = halves[kept], following[other[kept]]
        gaps = _distance(courses[:2, None, halves], courses[:2, other], courses[1:, other]).min(axis=(0, 1), initial=1)
        found.append(np.stack([halves, other], axis=1)[gaps < _PINCH] // 2)
    return np.concatenate(found)


def _distance(point: Points, first: Points, last: Points) -> Points:
    span = last - first
    share = np.clip(dot(point - first, span) / np.maximum(dot(span, span), 1e-9), 0, 1)
    return lengths_of(point - first - span * share[..., None])
