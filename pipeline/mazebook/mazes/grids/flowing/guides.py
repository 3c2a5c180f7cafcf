"""Each style of flow sets its posts along different guides. Where two guides come too close, the earlier is kept."""

import math
from collections.abc import Iterator

import numpy as np

from mazebook.drawing.borders import lengths_of, resampled
from mazebook.drawing.masks import Mask, Points
from mazebook.mazes.grids.flowing.currents import DirectionField, alongside, blurred, shape_for
from mazebook.mazes.grids.flowing.posts import Posts
from mazebook.mazes.grids.terrain import STEP, Terrain
from mazebook.rng import Rng

_DARTS = 12
_SWELL_MARGIN = 12  # This many samples are added at each edge, which blurring leaves rough.
_LEAST_WHIRLPOOL = 130  # There is at most one whirlpool to this many cells.


def contours(posts: Posts, terrain: Terrain, rng: Rng) -> None:
    """Set posts on rings inside each border. Without a figure, the rings bend round a few hills, as on a map."""
    hills = [] if terrain.is_figure else _hills(terrain, rng)
    sources = np.concatenate([*(border.points for border in terrain.borders), *hills])
    field, depth = alongside(sources, terrain.size)
    near = blurred(field, 1 if terrain.is_figure else 2)
    deep = blurred(near, 10 if terrain.is_figure else 30)
    for hill in hills:
        posts.add_along(hill)
    posts.add_streamlines(DirectionField(near + (deep - near) * np.clip((depth - 1.2) / 3, 0, 1)))


def coral(posts: Posts, terrain: Terrain, rng: Rng) -> None:
    """Set posts on folds that wander and curl, which are the contour lines of a smooth random surface."""
    rows, columns = shape_for(terrain.size)
    shape = (1, rows // 2 + 2 * _SWELL_MARGIN, columns // 2 + 2 * _SWELL_MARGIN)
    coarse = blurred(np.array([rng.random() for _ in range(math.prod(shape))]).reshape(shape), 22)
    swell = blurred(coarse.repeat(2, axis=1).repeat(2, axis=2), 4)[0, _SWELL_MARGIN:, _SWELL_MARGIN:]
    x = swell[:rows, 1 : columns + 1] - swell[:rows, :columns]
    y = swell[1 : rows + 1, :columns] - swell[:rows, :columns]
    folds = np.stack([y * y - x * x, -2 * x * y]) / (x * x + y * y + 1e-12)
    field, depth = alongside(np.concatenate([border.points for border in terrain.borders]), terrain.size)
    posts.add_streamlines(DirectionField(blurred(folds + (field - folds) * np.clip((2.6 - depth) / 1.6, 0, 1), 3)))


def whirlpools(posts: Posts, terrain: Terrain, rng: Rng) -> None:
    """Set posts on spirals, each tucked under those before it."""
    area = int((terrain.labels > 0).sum()) / terrain.raster.resolution**2
    count = round(math.sqrt(math.sqrt(area)) * (0.75 + 0.4 * rng.random()) - 0.7)
    count = max(1, min(count, int(area / _LEAST_WHIRLPOOL)))
    centres, spacing = _far_apart(terrain, count, rng), math.sqrt(area / count)
    radii = [spacing * (0.5 + 0.16 * rng.random()) for _ in centres]
    turns = [(rng.random() * math.tau, rng.choice((-1, 1))) for _ in centres]
    stride = terrain.raster.resolution
    floor = terrain.raster.in_cells(np.argwhere(terrain.labels[::stride, ::stride])[:, ::-1].astype(float) * stride)
    covered: list[tuple[Points, float]] = []
    for index, centre in enumerate(centres):
        # It reaches as far as the floor that no later one will cover.
        beyond = np.array([lengths_of(floor - other) - radius for other, radius in zip(centres, radii)])
        nearest = floor[(beyond.argmin(axis=0) == index) & (beyond[index] > 0)]
        reach = float(lengths_of(nearest - centre).max(initial=radii[index])) + 1
        later = [lengths_of(other - centre) - 0.3 * spacing for other in centres[index + 1 :]]
        radii[index] = max(radii[index], min([reach, *map(float, later)]))
        _add_spiral(posts, terrain, centre, 0.3, radii[index], turns[index], covered)
        covered.append((centre, radii[index] - 0.6))
    for index, centre in reversed(list(enumerate(centres))):
        reach = min(radii[index] + 0.7 * spacing, 2.2 * spacing)
        _add_spiral(posts, terrain, centre, radii[index], reach, turns[index], covered)
        covered.append((centre, reach - 0.6))


def _add_spiral(
    posts: Posts,
    terrain: Terrain,
    centre: Points,
    first: float,
    last: float,
    turn: tuple[float, int],
    covered: list[tuple[Points, float]],
) -> None:
    """Set posts on a spiral that widens by a cell at each turn, from radius `first` to `last`, where it is free."""
    radius = np.sqrt(np.arange(first * first, last * last, 2 * STEP / math.pi))
    angle = turn[0] + turn[1] * math.tau * radius
    if len(radius) > 2:
        line = resampled(centre + np.round(radius * np.array([np.cos(angle), np.sin(angle)]), 3).T, STEP)
        free = terrain.has_room_at(line)
        for other, reach in covered:
            free[free] = lengths_of(line[free] - other) > reach
        for stretch in _free_stretches(line, free):
            posts.add_along(stretch)


def _hills(terrain: Terrain, rng: Rng) -> list[Points]:
    """Return a few short bent lines, to stand as the ridges of hills."""
    side = min(terrain.size)
    if side < 11:
        return []
    count = max(1, round(math.sqrt(math.sqrt(math.prod(terrain.size))) * (0.35 + 0.3 * rng.random()) - 0.6))
    hills: list[Points] = []
    for centre in _far_apart(terrain, count, rng):
        angle, bend = rng.random() * math.tau, rng.random() * 3 - 1.5
        half = side * (0.1 + 0.2 * rng.random()) / math.sqrt(count)
        share = np.linspace(-1, 1, 41)
        steps = np.round([np.cos(angle + bend * share), np.sin(angle + bend * share)], 3).T * half / 20
        line = resampled(centre + steps.cumsum(axis=0) - steps.cumsum(axis=0)[20], STEP)
        hills += _free_stretches(line, terrain.has_room_at(line))
    return hills


def _far_apart(terrain: Terrain, count: int, rng: Rng) -> list[Points]:
    """Return `count` points. Each is the farthest of a few random darts from the others and from the rim."""
    rim = np.concatenate([border.points[::5] for border in terrain.borders if not border.left])
    floor = np.flatnonzero(terrain.labels[::3, ::3])
    width = terrain.labels[::3, ::3].shape[1]
    centres: list[Points] = []

    def room(dart: Points) -> float:
        return float(min([2.6 * lengths_of(rim - dart).min(), *(lengths_of(other - dart) for other in centres)]))

    for _ in range(count):
        darts = _DARTS if centres or count == 1 else 3
        spots = (divmod(int(floor[rng.below(len(floor))]), width) for _ in range(darts))
        centres.append(max((terrain.raster.in_cells(3 * np.array([x, y])) for y, x in spots), key=room))
    return centres


def _free_stretches(line: Points, free: Mask) -> Iterator[Points]:
    changes = np.flatnonzero(np.diff(free, prepend=False, append=False)).tolist()
    return (line[first:last] for first, last in zip(changes[::2], changes[1::2]) if last - first > 4)
