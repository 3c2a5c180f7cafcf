"""Areas as pixels. All of it is whole-number work, so it comes out alike on every platform and in every year."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]  # 0 where there is nothing
Points = NDArray[np.float64]  # a row for each

_SUBPIXELS = 64  # steps to a pixel
_NEARLY_HALF = 0.4871  # rounds to the nearest step, but for halves, where a last bit would tip the balance


def painted(rings: Iterable[Sequence[Any]], shape: tuple[int, ...]) -> Mask:
    """The pixels whose centres a fill of these rings covers."""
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
    """By a disc."""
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
    """Its top left pixel must lie outside it."""
    gaps = pieces(~mask)
    filled = np.bincount(gaps.ravel()) <= up_to
    filled[gaps[0, 0]] = False
    return np.asarray(mask | filled[gaps])


def pieces(values: NDArray[Any]) -> Labels:
    """Numbers each connected patch of one value, from 1 in reading order. What is 0 or false stays 0."""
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
    """Of each label, with none for 0."""
    counts = np.bincount(labels.ravel())
    counts[0] = 0
    return counts


def spread(labels: Labels, within: Mask) -> Labels:
    """Each pixel without a label takes the nearest one. The mask must keep off the edges."""
    flat, width = labels.ravel().copy(), labels.shape[1]
    waiting = np.flatnonzero(within.ravel() & (flat == 0))
    straight = (1, -1, width, -width)
    steps = [(*straight, width + 1, width - 1, 1 - width, -1 - width), straight]  # in turn, they grow an octagon
    while (found := np.max([flat[waiting + step] for step in steps[0]], axis=0, initial=0)).any():
        flat[waiting] = found
        waiting = waiting[found == 0]
        steps.reverse()
    return flat.reshape(labels.shape)


def without_corner_contacts(mask: Mask) -> Mask:
    """With no two pixels that touch at a corner alone, so that each border of it is a loop."""
    mask = mask.copy()
    while (
        crossed := (mask[1:, 1:] == mask[:-1, :-1]) & (mask[1:, :-1] == mask[:-1, 1:]) & (mask[1:, 1:] != mask[1:, :-1])
    ).any():
        mask[1:, 1:] |= crossed
        mask[1:, :-1] |= crossed
    return mask
