"""This module works on areas as pixels. It uses whole numbers, so that every platform gives the same result."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]  # The label is 0 where there is nothing.
Points = NDArray[np.float64]  # Each row is a point.

_SUBPIXELS = 64
_NEARLY_HALF = 0.4871  # Adding 0.5 would let the last bit decide how an exact half is rounded.


def painted(rings: Iterable[Sequence[Any]], shape: tuple[int, ...]) -> Mask:
    """Return the pixels whose centres a fill of these rings covers."""
    winding = np.zeros((shape[0], shape[1] + 1), np.int16)
    for ring in rings:
        first = np.floor(np.asarray(ring) * _SUBPIXELS + _NEARLY_HALF).astype(np.int64)
        last = np.roll(first, -1, axis=0)
        ends = np.clip((np.stack([first[:, 1], last[:, 1]]) + _SUBPIXELS // 2 - 1) // _SUBPIXELS, 0, shape[0])
        counts = abs(ends[1] - ends[0])
        side = np.repeat(np.arange(len(first)), counts)
        rows = ends.min(axis=0)[side] + np.arange(len(side)) - (counts.cumsum() - counts)[side]
        (x, y), (across, down) = first[side].T, (last - first)[side].T
        crossing = x + (rows * _SUBPIXELS + _SUBPIXELS // 2 - y) * across // down
        np.add.at(winding, (rows, np.clip((crossing + _SUBPIXELS // 2) // _SUBPIXELS, 0, shape[1])), np.sign(down))
    return np.asarray(winding.cumsum(axis=1, dtype=np.int16)[:, :-1] != 0)


def grown(mask: Mask, radius: float) -> Mask:
    """Return the mask grown by `radius` pixels in every direction."""
    result, widened, width = np.zeros_like(mask), mask.copy(), 0
    for rise in range(min(int(radius), len(mask) - 1), -1, -1):
        while width < math.isqrt(int(radius * radius) - rise * rise):
            width += 1
            widened[:, width:] |= mask[:, :-width]
            widened[:, :-width] |= mask[:, width:]
        result[rise:] |= widened[: len(mask) - rise]
        result[: len(mask) - rise] |= widened[rise:]
    return result


def shrunk(mask: Mask, radius: float) -> Mask:
    return ~grown(~mask, radius)


def without_cracks(mask: Mask, radius: float) -> Mask:
    return shrunk(grown(mask, radius), radius)


def without_holes(mask: Mask, up_to: float = math.inf) -> Mask:
    """Return the mask with its holes of at most `up_to` pixels filled. The top left pixel must lie outside it."""
    gaps = pieces(~mask)
    filled = np.bincount(gaps.ravel()) <= up_to
    filled[gaps[0, 0]] = False
    return np.asarray(mask | filled[gaps])


def pieces(values: NDArray[Any]) -> Labels:
    """Label each connected patch of one value, from 1 in reading order. What is 0 or false stays 0."""
    begins = np.ones(values.shape, bool)
    begins[:, 1:] = values[:, 1:] != values[:, :-1]
    runs = begins.cumsum(dtype=np.int32).reshape(values.shape) - 1
    meeting = (values[1:] == values[:-1]) & (begins[1:] | begins[:-1])
    above, below = runs[:-1][meeting], runs[1:][meeting]
    leader = np.arange(runs[-1, -1] + 1)
    while (leader[above] != leader[below]).any():
        np.minimum.at(leader, np.maximum(leader[above], leader[below]), np.minimum(leader[above], leader[below]))
        while (leader != leader[leader]).any():
            leader = leader[leader]
    counted = values[begins] != 0
    numbers = (counted & (leader == np.arange(len(leader)))).cumsum(dtype=np.int32)
    return np.asarray((numbers[leader] * counted)[runs])


def sizes(labels: Labels) -> NDArray[np.int64]:
    """Return how many pixels each label has, counting none for label 0."""
    counts = np.bincount(labels.ravel())
    counts[0] = 0
    return counts


def fill_with_nearest(labels: Labels, within: Mask) -> Labels:
    """Give each unlabelled pixel of `within` the nearest label. The mask must not touch the array's edge."""
    flat, width = labels.ravel().copy(), labels.shape[1]
    waiting = np.flatnonzero(within.ravel() & (flat == 0))
    straight = (1, -1, width, -width)
    steps = [(*straight, width + 1, width - 1, 1 - width, -1 - width), straight]  # In turn, these grow an octagon.
    while (found := np.max([flat[waiting + step] for step in steps[0]], axis=0, initial=0)).any():
        flat[waiting] = found
        waiting = waiting[found == 0]
        steps.reverse()
    return flat.reshape(labels.shape)


def without_corner_contacts(mask: Mask) -> Mask:
    """Return the mask filled in where two pixels touch only at a corner, so that each of its borders is a loop."""
    mask = mask.copy()
    while (
        crossed := (mask[1:, 1:] == mask[:-1, :-1]) & (mask[1:, :-1] == mask[:-1, 1:]) & (mask[1:, 1:] != mask[1:, :-1])
    ).any():
        mask[1:, 1:] |= crossed
        mask[1:, :-1] |= crossed
    return mask
