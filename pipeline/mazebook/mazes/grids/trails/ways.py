"""This module chooses the ways between sites, and the crossings at which one path may pass under another."""

import math
from collections.abc import Sequence
from itertools import combinations

from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Crossing
from mazebook.mazes.grids.trails.sites import UNIT, Sites
from mazebook.rng import Rng

# These three are in sixteenths of a cell. Ways this short, and this clear of other sites, cannot cross.
_LONGEST = 25
_CLEAR = 13
_VERGE = 9  # A way keeps this far from a clearing.
_SHARPEST = 0.42  # This is the cosine of the least angle between two ways, about 65 degrees.
_STRAIGHT = -0.75  # Two ways run straight through a crossing if the cosine of their angle is under this.
_IN_LANE = 6  # A way along a lane costs this much less.
_BATCH = 64  # This many sites are measured at once, so that a large ground needs little memory.

Way = tuple[int, int]


def lay_ways(sites: Sites, with_crossings: bool, rng: Rng) -> tuple[list[list[int]], list[Crossing]]:
    """Return each site's neighbours, and the crossings. Crossings are laid first, then short ways and lanes."""
    points, lanes = sites.points, sites.lanes
    candidates = _candidates(sites)
    neighbours: list[list[int]] = [[] for _ in points]

    def cosine(at: int, a: int, b: int) -> float:
        (x, y), (ax, ay), (bx, by) = points[at], points[a], points[b]
        ax, ay, bx, by = ax - x, ay - y, bx - x, by - y
        return (ax * bx + ay * by) / math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by))

    def fits(at: int, other: int) -> bool:
        for known in neighbours[at]:  # noqa: SIM110 - twice as quick as all(), and the inner loop of a picture book
            if known != other and cosine(at, other, known) >= _SHARPEST:
                return False
        return True

    def join(a: int, b: int) -> None:
        if b not in neighbours[a] and fits(a, b) and fits(b, a):
            neighbours[a].append(b)
            neighbours[b].append(a)

    def crosses(at: int, around: Sequence[int]) -> bool:
        north, south, west, east = around
        square = all(cosine(at, a, b) < _SHARPEST for a in (north, south) for b in (west, east))
        runs_on = max(cosine(at, north, south), cosine(at, west, east)) < _STRAIGHT
        return square and runs_on and all(fits(at, other) and fits(other, at) for other in around)

    for end in range(0, 2 * sites.ends, 2):
        join(end, end + 1)
    crossings = []
    if with_crossings:
        possible = links_of(len(points), candidates)
        for at in rng.shuffled(list(range(2 * sites.ends, len(points)))):
            fours = (
                order
                for a, b, c, d in combinations(possible[at], 4)
                for order in ((a, b, c, d), (a, c, b, d), (a, d, b, c))
            )
            if around := next((four for four in fours if crosses(at, four)), None):
                crossings.append(Crossing(at, *around))
                for other in around:
                    join(at, other)

    def cost(way: Way) -> float:
        a, b = way
        length = math.sqrt((points[a][0] - points[b][0]) ** 2 + (points[a][1] - points[b][1]) ** 2)
        return 0.3 * length + 4 * rng.random() - (_IN_LANE if lanes[a] == lanes[b] > 0 else 0)

    for way in sorted(candidates, key=cost):
        join(*way)
    return neighbours, [crossing for crossing in crossings if len(neighbours[crossing.cell]) == 4]


def _candidates(sites: Sites) -> list[Way]:
    """Return the short ways that keep clear of other sites and clearings. It uses whole numbers, so platforms agree."""
    import numpy as np  # A plain book need not load it.

    xs, ys = np.array(sites.points, np.int64).T
    found = []
    columns, rows = xs.astype(np.int32), ys.astype(np.int32)  # Narrow numbers are quicker to compare.
    for first in range(0, len(xs), _BATCH):
        batch = slice(first, first + _BATCH), None
        squares = np.square(columns - columns[batch]) + np.square(rows - rows[batch])
        found.append(np.flatnonzero((squares > 0) & (squares <= _LONGEST**2)) + first * len(xs))
    a, b = np.divmod(np.concatenate(found), len(xs))
    # A clearing or a nearby site may block a way. Each site has a row of those near it, padded with itself.
    place = np.arange(len(a)) - np.searchsorted(a, a)
    near = np.repeat(np.arange(len(xs))[:, None], place.max(initial=0) + 1, axis=1)
    near[a, place] = b
    is_wanted = (b > a) & ~np.isin([a, b], range(0, 2 * sites.ends, 2)).any(axis=0)  # Each end has one way only.
    a, b = a[is_wanted], b[is_wanted]
    x, y = xs[a, None], ys[a, None]
    dx, dy = xs[b, None] - x, ys[b, None] - y
    length, is_clear = dx * dx + dy * dy, np.ones(len(a), bool)
    discs = np.array([(round(x * UNIT), round(y * UNIT), round(r * UNIT) + _VERGE) for (x, y), r in sites.clearings])
    for cx, cy, radius in ((xs[near[a]], ys[near[a]], _CLEAR), discs.T):
        along, across = (cx - x) * dx + (cy - y) * dy, (cx - x) * dy - (cy - y) * dx
        is_clear &= ~((along > 0) & (along < length) & (across * across < radius * radius * length)).any(axis=1)
    return list(zip(a[is_clear].tolist(), b[is_clear].tolist()))
