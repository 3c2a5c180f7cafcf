"""This module finds free places on a page.

It keeps each point's distance from whatever is already there, for a raster of points. A picture fits wherever that
distance is at least its radius. A search returns a place with its distance, or None.
"""

import math
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Point
from mazebook.layout.paint.forms import point_in
from mazebook.rng import Rng

_STEPS = 150  # The raster has so many points along its longer side.


class Room:
    def __init__(self, box: Box) -> None:
        self._box, self._step = box, max(box.width, box.height) / _STEPS
        self._xs = np.arange(box.left, box.right, self._step)[None, :]
        self._ys = np.arange(box.top, box.bottom, self._step)[:, None]
        from_sides = np.minimum(self._xs - box.left, box.right - self._xs)
        self._free = np.minimum(from_sides, np.minimum(self._ys - box.top, box.bottom - self._ys))
        self._alone = np.full(self._free.shape, max(box.width, box.height))  # This counts only pictures.

    def keep_clear(self, box: Box) -> None:
        across = np.maximum(np.maximum(box.left - self._xs, self._xs - box.right), 0)
        down = np.maximum(np.maximum(box.top - self._ys, self._ys - box.bottom), 0)
        np.minimum(self._free, _length(across, down), out=self._free)

    def keep_clear_of(self, points: ArrayLike, radius: float, reach: float) -> None:
        """Keep a disc clear around each point. No picture larger than `reach` may be placed afterwards."""
        half, (rows, columns) = math.ceil((reach + radius) / self._step), self._free.shape
        at = np.rint((np.asarray(points).reshape(-1, 2) - self._box[:2]) / self._step).astype(int) + half
        at = at[((at >= 0) & (at < (columns + 2 * half, rows + 2 * half))).all(axis=1)]
        np.minimum(self._free, reach, out=self._free)
        if not len(at):
            return
        far = 2 * half * half + 1
        squares = np.full((rows + 2 * half, columns + 2 * half), far, np.min_scalar_type(2 * far))
        squares[at[:, 1], at[:, 0]] = 0
        for length in (rows, columns):  # This finds the squared steps to the nearest point, down and then across.
            least = squares[half : half + length].copy()
            for shift in range(1, half + 1):
                either = np.minimum(squares[half - shift :][:length], squares[half + shift :][:length])
                either += shift * shift
                np.minimum(least, either, out=least)
            squares = np.ascontiguousarray(least.T)
        # Each point is taken to the nearest step, so its disc grows by as much as that can move it.
        away = np.sqrt(squares, dtype=float) * self._step - radius - 0.71 * self._step
        np.minimum(self._free, away, out=self._free)

    def keep_within(self, area: Area) -> None:
        away = shapely.distance(area.boundary, shapely.points(*np.broadcast_arrays(self._xs, self._ys)))
        np.minimum(self._free, away * shapely.contains_xy(area, self._xs, self._ys), out=self._free)

    def put(self, centre: Point, radius: float) -> None:
        away = _length(self._xs - centre[0], self._ys - centre[1]) - radius
        np.minimum(self._free, away, out=self._free)
        np.minimum(self._alone, away, out=self._alone)

    def loneliest(self, radius: float, apart: float, rng: Rng, within: Box | None = None) -> tuple[Point, float] | None:
        """Find a place with this much room, at least `apart` from other pictures and as far from them as may be."""
        fits = (self._free >= radius) & (self._alone >= radius + apart)
        at, xs, ys = self._places(fits, within)
        # The middle of a gap looks better than its side, and a bend in the scores keeps pages from all being alike.
        lean = (rng.random() - 0.5) * xs + (rng.random() - 0.5) * ys
        alone = np.minimum(self._alone.flat[at], self._box.width / 3)
        free = np.minimum(self._free.flat[at], 1.5 * radius)
        return self._best(at, alone + 5 * free + 0.15 * lean)

    def anywhere(self, radius: float, rng: Rng, within: Box) -> tuple[Point, float] | None:
        return self.nearest(point_in(within, rng), radius, math.inf, within)

    def nearest(self, to: Point, radius: float, reach: float, within: Box | None = None) -> tuple[Point, float] | None:
        at, xs, ys = self._places(self._free >= radius, within)
        away = _length(xs - to[0], 2 * (ys - to[1]))  # Height counts double, so that things stand side by side.
        return self._best(at[away < reach], -away[away < reach])

    def scattered(self, radius: float, spacing: float, rng: Rng) -> list[Point]:
        """Return free places that are about `spacing` apart."""
        stride, (rows, columns) = max(1, round(spacing / self._step)), self._free.shape
        play = math.ceil(0.65 * stride)
        tries = (
            (min(y + rng.below(play), rows - 1), min(x + rng.below(play), columns - 1))
            for y in range(0, rows, stride)
            for x in range(0, columns, stride)
        )
        return [self._point(y, x) for y, x in tries if self._free[y, x] >= radius]

    def _places(self, fits: Any, within: Box | None) -> tuple[Any, Any, Any]:
        """Return the flat indexes, the xs and the ys of the points that fit and are within the box."""
        if within:
            fits &= (self._xs > within.left) & (self._xs < within.right)
            fits &= (self._ys > within.top) & (self._ys < within.bottom)
        rows, columns = np.divmod(at := np.flatnonzero(fits), fits.shape[1])
        return at, self._xs[0, columns], self._ys[rows, 0]

    def _best(self, at: Any, scores: Any) -> tuple[Point, float] | None:
        if not len(at):
            return None
        y, x = divmod(int(at[np.argmax(scores.round(3))]), self._free.shape[1])
        return self._point(y, x), float(self._free[y, x])

    def _point(self, y: int, x: int) -> Point:
        return float(self._xs[0, x]), float(self._ys[y, 0])


def _length(across: Any, down: Any) -> Any:
    return np.sqrt(across * across + down * down)  # np.hypot takes five times as long.
