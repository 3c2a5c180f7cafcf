"""A terrain is the area that a flowing maze fills, with nothing in it too thin for a corridor.

It is held as pixels, each labelled with the number of its *part*, or 0 outside. A *border* is a line between two
labels, and the *rim* is the borders with the outside. Lengths are in cells.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing import masks
from mazebook.drawing.borders import Border, borders_of, lengths_of, resampled, smoothed_line
from mazebook.drawing.geometry import Bounds, Box, Placing, flatten
from mazebook.drawing.masks import Labels, Mask, Points
from mazebook.drawing.symbols import rectangle
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

STEP = 0.1  # The points of any line are this far apart.
_MARGIN = 2  # The raster reaches this far beyond the maze.
_PIXELS, _LEAST_RESOLUTION, _MOST_RESOLUTION = 520, 6, 24
_PLAIN_RESOLUTION = 9


class Raster:
    """A raster is the pixels that cover a maze of one size, with `resolution` of them along each cell."""

    def __init__(self, size: Size, resolution: int = 0) -> None:
        self.size = size
        self.resolution = resolution or min(max(_PIXELS // max(size), _LEAST_RESOLUTION), _MOST_RESOLUTION)
        self.shape = ((size.rows + 2 * _MARGIN) * self.resolution, (size.columns + 2 * _MARGIN) * self.resolution)

    def fitting(self, bounds: Bounds) -> Placing:
        """Return the placing that centres a figure with these bounds in the maze, as large as will fit."""
        left, top, right, bottom = bounds
        scale = min(self.size.columns / (right - left), self.size.rows / (bottom - top))
        x, y = self.size.columns - scale * (left + right), self.size.rows - scale * (top + bottom)
        return Placing(scale, x / 2, y / 2)

    def painted(self, rings: Any, placing: Placing) -> Mask:
        placed = (np.asarray(ring) * placing.scale + placing[1:] for ring in rings)
        return masks.painted(((ring + _MARGIN) * self.resolution for ring in placed), self.shape)

    def pixels_at(self, points: Points) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        x, y = np.floor((points + _MARGIN) * self.resolution).astype(np.int64).T
        return np.clip(y, 0, self.shape[0] - 1), np.clip(x, 0, self.shape[1] - 1)

    def in_cells(self, pixels: Points) -> Points:
        return pixels / self.resolution - _MARGIN

    def borders(self, labels: Labels) -> list[Border]:
        traced = borders_of(labels, max(24, self.resolution * self.resolution // 10))
        return [border._replace(points=resampled(self.in_cells(border.points), STEP)) for border in traced]


@dataclass(frozen=True, eq=False)
class Terrain:
    raster: Raster
    labels: Labels
    borders: list[Border]
    bounds: Bounds
    is_uneven: bool = True  # If so, its doors must be chosen to face open space.
    is_figure: bool = False
    lost: float = 0  # This share of a figure is too thin to be part of the maze.
    art_edges: Points | None = None  # These points outline what is drawn beside the maze.

    @property
    def size(self) -> Size:
        return self.raster.size

    @cached_property
    def obstacles(self) -> Points:
        """Return points along all that a mark outside a door must keep clear of."""
        rim = [border.points[::2] for border in self.borders if not border.left]
        return np.concatenate(rim if self.art_edges is None else [*rim, self.art_edges])

    def part_at(self, points: Points) -> Labels:
        return self.labels[self.raster.pixels_at(points)]

    @cached_property
    def near_borders(self) -> Mask:
        """Return the pixels where a post would pinch a corridor, or stand outside the maze."""
        lines = np.zeros(self.raster.shape, bool)
        for border in self.borders:
            lines[self.raster.pixels_at(resampled(border.points, 1 / self.raster.resolution))] = True
        return np.asarray(masks.grown(lines, 0.72 * self.raster.resolution) | (self.labels == 0))

    def has_room_at(self, points: Points) -> Mask:
        return ~self.near_borders[self.raster.pixels_at(points)]

    def room_finder(self) -> Callable[[Sequence[float]], bool]:
        """Return a function that does what `has_room_at` does, but is quick for one point at a time."""
        crowded, scale, width = self.near_borders.tobytes(), self.raster.resolution, self.raster.shape[1]
        return lambda point: not crowded[int((point[1] + _MARGIN) * scale) * width + int((point[0] + _MARGIN) * scale)]


def frame(size: Size) -> Terrain:
    """Return a rectangle with rounded corners."""
    radius = max(0.9, 0.09 * min(size))
    return _inside(size, np.array(flatten(rectangle(Box(0, 0, *size), radius)[0], 24)), is_uneven=False)


def pebble(size: Size, rng: Rng, waviness: float) -> Terrain:
    """Return a rounded block with a wavy edge, different for each seed."""
    angle, side = np.linspace(0, math.tau, 12 * sum(size) + 1), min(size)
    circle = np.array([np.cos(angle), np.sin(angle)]).T
    ring = resampled(np.round(circle * size / 2 / ((circle**4).sum(axis=1) ** 0.25)[:, None], 3), 0.2)
    share, waves = np.linspace(0, math.tau, len(ring)), np.zeros(len(ring))
    lobes = min(max(3, round(len(ring) / 55)), 7) + rng.below(2)
    for count, height in ((lobes, 1.0), (lobes - 2, 0.6), (lobes + 3, 0.35)):
        waves += height * np.sin(count * share + math.tau * rng.random())
    ring += np.round(waves * waviness * side * min(1, side / 16), 3)[:, None] * ring / lengths_of(ring)[:, None]
    ring[-1] = ring[0]
    ring = smoothed_line(ring, 6, is_loop=True)
    return _inside(size, (ring - ring.min(axis=0)) / np.ptp(ring, axis=0) * size, is_uneven=True)


def _inside(size: Size, ring: Points, is_uneven: bool) -> Terrain:
    raster, ring = Raster(size, _PLAIN_RESOLUTION), np.round(ring, 4)
    border = Border(resampled(ring, STEP), 0, 1, is_loop=True)
    return Terrain(raster, raster.painted([ring], Placing()).astype(np.int32), [border], (0, 0, *size), is_uneven)
