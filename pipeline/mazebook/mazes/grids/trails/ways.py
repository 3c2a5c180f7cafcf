"""Which sites may be joined. Any choice of these ways can be drawn: none crowds another, or meets one too sharply."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, product

from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Crossing
from mazebook.mazes.grids.trails.sites import UNIT, Site, Sites
from mazebook.mazes.rng import Rng

_LONGEST = 25  # sixteenths, as are the next two. Ways this short, and this clear of other sites, cannot cross
_CLEAR = 13
_VERGE = 9  # between a way and a clearing
_SHARPEST = 0.42  # the cosine of the least angle between two ways, about 65 degrees
_STRAIGHT = -0.75  # the cosine beyond which two ways run on through a crossing
_IN_LANE = 6  # how much shorter a way along a ring counts

Way = tuple[int, int]


def lay_ways(sites: Sites, with_crossings: bool, rng: Rng) -> tuple[list[list[int]], list[Crossing]]:
    """The neighbours of each site, and the sites where one path may pass under another."""
    points, lanes = sites.points, sites.lanes
    candidates = _candidates(sites)
    neighbours: list[list[int]] = [[] for _ in points]

    def cosine(at: int, a: int, b: int) -> float:
        (x, y), (ax, ay), (bx, by) = points[at], points[a], points[b]
        ax, ay, bx, by = ax - x, ay - y, bx - x, by - y
        return (ax * bx + ay * by) / math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by))

    def fits(at: int, other: int) -> bool:
        return all(known == other or cosine(at, other, known) < _SHARPEST for known in neighbours[at])

    def join(a: int, b: int) -> None:
        if b not in neighbours[a] and fits(a, b) and fits(b, a):
            neighbours[a].append(b)
            neighbours[b].append(a)

    def crosses(at: int, around: Sequence[int]) -> bool:
        north, south, west, east = around
        square = all(cosine(at, a, b) < _SHARPEST for a in (north, south) for b in (west, east))
        runs_on = max(cosine(at, north, south), cosine(at, west, east)) < _STRAIGHT
        return square and runs_on and all(fits(at, other) and fits(other, at) for other in around)

    join(0, 1)
    join(2, 3)
    crossings = []
    if with_crossings:
        possible = links_of(len(points), candidates)
        for at in rng.shuffled(list(range(4, len(points)))):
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
    points = sites.points
    around: defaultdict[Site, list[tuple[int, int, int]]] = defaultdict(list)  # each square, with the eight beside it
    for index, (x, y) in enumerate(points):
        column, row = x // _LONGEST, y // _LONGEST
        for square in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            around[square].append((index, x, y))
    discs = [((round(x * UNIT), round(y * UNIT)), round(radius * UNIT) + _VERGE) for (x, y), radius in sites.clearings]
    ways = []
    for a, (x, y) in enumerate(points):
        column, row = x // _LONGEST, y // _LONGEST
        nearby = around[column, row]
        near = [b for b, bx, by in nearby if 0 < (bx - x) * (bx - x) + (by - y) * (by - y) <= _LONGEST * _LONGEST]
        in_the_way = [(points[b], _CLEAR) for b in near]
        in_the_way += [(c, r) for c, r in discs if abs(c[0] - x) < r + _LONGEST and abs(c[1] - y) < r + _LONGEST]
        if a not in (0, 2):  # the start and the goal have one way each
            ways += [(a, b) for b in near if b > a and b != 2 and _is_clear(points[a], points[b], in_the_way)]
    return ways


def _is_clear(a: Site, b: Site, discs: list[tuple[Site, int]]) -> bool:
    (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
    length = dx * dx + dy * dy
    for (cx, cy), radius in discs:
        if (
            0 < (cx - x) * dx + (cy - y) * dy < length
            and ((cx - x) * dy - (cy - y) * dx) ** 2 < radius * radius * length
        ):
            return False
    return True
