"""A ground with several starts has its sites on a bent square lattice, so that paths can cross anywhere.

The starts stand in a row above it. The goal takes a corner at the bottom, or the middle.
"""

import math
from itertools import pairwise

from mazebook.drawing.geometry import Point, along
from mazebook.mazes.grids.trails.sites import FreeSpace, Sites, site_at, snapped
from mazebook.puzzles.geometry import Clearing
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_START, _GOAL = 0.095, 0.115  # These radii are shares of the ground's shorter side.
# These lengths are in cells.
_STEP, _SWELL, _EDGE = 1.07, 0.28, 0.62
_PATH_GAP, _APPROACH = 0.25, 1.3  # A clearing is this far from the end of its path, and from the lattice.
_SKIRT = 0.1  # Other paths keep so much further off, or they would look like ways in.


def lay_lattice(size: Size, ends: str, starts: int, rng: Rng) -> Sites | None:
    """Return the clearings and sites, or None if there is no room for the starts or the goal."""
    small = round(min(_START * min(size), 0.4 * size.columns / starts - 0.2), 2)
    large, side = round(_GOAL * min(size), 2), rng.choice((-1, 1))
    lattice = _lattice(size, 2 * small + _APPROACH, rng)
    places = [(place + 0.5) * size.columns / starts for place in range(starts)]
    below = [min(lattice[0], key=lambda point: abs(point[0] - x)) for x in places]
    if any(b[0] - a[0] < 2 * small + _SKIRT for a, b in pairwise(below)):
        return None
    reach = large + _APPROACH
    x, y = (size.columns / 2, 0.62 * size.rows) if ends == "centre" else (size.columns * (side > 0), size.rows)
    inside = [
        (round(math.dist((at[0] + side * reach, at[1]), (x, y)), 6), at)
        for row in lattice[1:]
        for at in row
        if large <= at[0] + side * reach <= size.columns - large and at[1] <= size.rows - large
    ]
    if not inside:
        return None
    _, beside = min(inside)
    first, *others = ((point, (0, -1), small) for point in below)
    space, clearings = FreeSpace(size), []
    for point, heading, radius in (first, (beside, (side, 0), large), *others):
        clearings.append(Clearing(snapped(along(point, heading, radius + _APPROACH)), radius))
        space.keep_out(clearings[-1]._replace(radius=radius + _SKIRT))
        space.put(site_at(along(point, heading, _APPROACH - _PATH_GAP)), 0)
        space.put(site_at(point), 0)
    space.put_along((site_at(point) for row in lattice for point in row), 0)
    return Sites(clearings, space.points, space.lanes, len(clearings))


def _lattice(size: Size, top: float, rng: Rng) -> list[list[Point]]:
    """Return the rows of the lattice, bent by two slow waves. The first row is level, so that the starts are."""
    across, down = (rng.random() * math.tau for _ in range(2))
    width, height = size.columns - 2 * _EDGE, size.rows - _EDGE - top
    columns, rows = int(width / _STEP), max(1, int(height / _STEP))

    def bent(column: int, row: int) -> Point:
        x, y = _EDGE + column * width / columns, top + row * height / rows
        swell = _SWELL * min(row / 6, 1)
        return snapped((x + _SWELL * math.sin(across + 0.8 * y), y + swell * math.sin(down + 0.8 * x)))

    return [[bent(column, row) for column in range(columns + 1)] for row in range(rows + 1)]
