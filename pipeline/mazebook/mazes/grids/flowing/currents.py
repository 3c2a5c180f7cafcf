"""A field says which way walls run at every point. Its angles are doubled, so that opposite directions are equal."""

import math

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing.geometry import Point
from mazebook.drawing.masks import Points
from mazebook.puzzles.size import Size

_SAMPLES = 2  # A field has this many samples along each cell.
_FINE = 128  # Sources are rounded to this many steps between two samples.
Field = NDArray[np.float64]


class DirectionField:
    def __init__(self, field: Field) -> None:
        self._cos, self._sin, self._width = field[0].ravel().tolist(), field[1].ravel().tolist(), field.shape[2]

    def heading(self, x: float, y: float, across: float, down: float) -> Point:
        """Return, of the two unit vectors along the field at (x, y), the one nearer to the direction (across, down)."""
        x, y = (x + 1) * _SAMPLES, (y + 1) * _SAMPLES
        right, low, above = x % 1, y % 1, int(y) * self._width + int(x)
        below, left, high, cos, sin = above + self._width, 1 - right, 1 - low, self._cos, self._sin
        c = high * (left * cos[above] + right * cos[above + 1]) + low * (left * cos[below] + right * cos[below + 1])
        s = high * (left * sin[above] + right * sin[above + 1]) + low * (left * sin[below] + right * sin[below + 1])
        strength = math.sqrt(c * c + s * s) + 1e-9
        x, y = (strength + c) * across + s * down, s * across + (strength - c) * down
        length = math.sqrt(x * x + y * y)
        return (x / length, y / length) if length else (across, down)


def shape_for(size: Size) -> tuple[int, int]:
    return (size.rows + 2) * _SAMPLES + 1, (size.columns + 2) * _SAMPLES + 1


def alongside(sources: Points, size: Size) -> tuple[Field, Field]:
    """Return a field that runs round the nearest of these points, and the distance to that point from each sample."""
    x, y = _to_nearest((sources + 1) * _SAMPLES, shape_for(size))
    squared = x * x + y * y
    field = np.stack([y * y - x * x, -2 * x * y]) / (squared + 0.2 * _FINE * _FINE)
    return field, np.sqrt(squared) / (_FINE * _SAMPLES)


def blurred(field: Field, passes: int) -> Field:
    field = field.copy()
    for _ in range(passes):
        field[:, 1:-1] = (field[:, :-2] + field[:, 1:-1] + field[:, 2:]) / 3
        field[:, :, 1:-1] = (field[:, :, :-2] + field[:, :, 1:-1] + field[:, :, 2:]) / 3
    return field


def _to_nearest(sources: Points, shape: tuple[int, int]) -> NDArray[np.int64]:
    """Return the vector from each sample to its nearest source, by jump flooding: it asks ever closer samples."""
    exact = np.rint(sources * _FINE).astype(np.int64)
    across, down = np.arange(shape[1]) * _FINE, np.arange(shape[0])[:, None] * _FINE
    xs, ys = np.full((2, *shape), 1 << 24)
    columns, rows = (np.clip((exact[:, axis] + _FINE // 2) // _FINE, 0, shape[1 - axis] - 1) for axis in (0, 1))
    _, firsts = np.unique(rows * shape[1] + columns, return_index=True)
    xs[rows[firsts], columns[firsts]], ys[rows[firsts], columns[firsts]] = exact[firsts].T
    best = (xs - across) ** 2 + (ys - down) ** 2
    for jump in (*(1 << power for power in reversed(range(max(shape).bit_length() - 1))), 1):
        ahead, behind, every = slice(jump, None), slice(None, -jump), slice(None)
        for first, second in ((ahead, behind), (behind, ahead)):
            for here, there in (((first, every), (second, every)), ((every, first), (every, second))):
                x, y = xs[there].copy(), ys[there].copy()
                offered = (x - across[here[1]]) ** 2 + (y - down[here[0]]) ** 2
                nearer = offered < best[here]
                for known, new in ((best, offered), (xs, x), (ys, y)):
                    np.copyto(known[here], new, where=nearer)
    return np.stack([xs - across, ys - down])
