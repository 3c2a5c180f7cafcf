"""This module places the clearings of a ground, and the sites between them.

Sites are put on rings round the clearings and along the edge, and then wherever there is still room. Their coordinates
are whole numbers, in sixteenths of a cell, so that every platform lays the same ground.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, NamedTuple

from mazebook.drawing.geometry import Point, along, between, left_normal, polar
from mazebook.puzzles.geometry import Clearing
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

UNIT = 16
Site = tuple[int, int]

# These radii are shares of the ground's shorter side.
_END, _LANDMARK, _NOOK = 0.126, (0.075, 0.1), (0.04, 0.055)
_VERGE = 0.62  # A path that skirts a clearing has its middle this many cells from it.
_END_VERGE = 0.018
_RINGS = 3
_ACROSS = 10_000  # The lanes across a spread are numbered from here.
_STEP = 0.2  # Places are tried this many cells apart along a ring or the edge.


class Sites(NamedTuple):
    clearings: list[Clearing]  # The start's comes first, then the goal's, further starts' and those for scenery.
    points: list[Site]  # Each start or goal comes with its one neighbour, in the same order, and then the rest.
    lanes: list[int]  # A site's lane numbers the ring or edge that it lies on, or is 0.
    ends: int = 2  # This many of the clearings are starts or the goal.


def lay_sites(size: Size, ends: str, rng: Rng, is_a_spread: bool) -> Sites | None:
    clearings = _end_clearings(size, "farthest" if is_a_spread else ends, rng)
    if is_a_spread:
        clearings.sort()
    space = FreeSpace(size)
    # Other paths keep further from the start and the goal, or they would look like ways in.
    skirted = [clearing._replace(radius=clearing.radius + min(_END_VERGE * min(size), 0.4)) for clearing in clearings]
    for clearing in skirted:
        space.keep_out(clearing)
    approaches = [point for clearing in clearings for point in _approach(size, clearing, rng)]
    for point in approaches:
        space.put(site_at(point), 0)
    if len(set(space.points)) < 4 or min(math.dist(a, b) for a, b in combinations(space.points, 2)) < UNIT - 1.01:
        return None
    if is_a_spread:
        space.part(rng)
        approaches = [(x / UNIT, y / UNIT) for x, y in space.points]
    for clearing in _scenery_clearings(size, skirted, approaches, rng):
        skirted.append(clearing)
        space.keep_out(clearing)
    for ring in range(_RINGS):
        for index, (centre, radius) in enumerate(skirted):
            if ring == 0 or index < 5:
                space.put_along(_circle(centre, radius + _VERGE + 0.07 + 1.03 * ring, rng), 2 + ring * 1000 + index)
        if ring == 0:
            space.put_along(_edge_line(size, rng), 1)
    space.fill()
    return Sites([*clearings, *skirted[2:]], space.points, space.lanes)


def _end_clearings(size: Size, ends: str, rng: Rng) -> list[Clearing]:
    radius = round(_END * min(size), 2)

    def round_the_edge(share: float) -> Clearing:
        side, along_it = divmod(4 * (share % 1), 1)
        along_it = min(max(1.5 * along_it - 0.25, 0), 1)  # Corners leave the most room for paths.
        x, y = ((along_it, 0), (1, along_it), (1 - along_it, 1), (0, 1 - along_it))[int(side)]
        centre = radius + x * (size.columns - 2 * radius), radius + y * (size.rows - 2 * radius)
        return Clearing(snapped(centre), radius)

    first, turn = rng.random(), 0.42 + 0.16 * rng.random()
    if ends == "corners":
        return [round_the_edge(0), round_the_edge(0.5)]
    if ends == "centre":
        return [round_the_edge(math.floor(4 * first) / 4), Clearing((size.columns / 2, size.rows / 2), radius)]
    if ends == "farthest":
        first, turn = math.floor(4 * first) / 4, 0.5
    return [round_the_edge(first), round_the_edge(first + turn)]


def _approach(size: Size, clearing: Clearing, rng: Rng) -> list[Point]:
    """Return the end of the path and the site after it. They lie to one side, so that a hero can face the path."""
    (x, y), radius = clearing
    down = (0.15 + 0.45 * rng.random()) * (1 if y < size.rows / 2 else -1)
    across = math.sqrt(1 - down * down) * (1 if x + rng.random() - 0.5 < size.columns / 2 else -1)
    return [along(clearing.centre, (across, down), radius + reach) for reach in (0.3, 1.35)]


def _scenery_clearings(size: Size, taken: list[Clearing], approaches: list[Point], rng: Rng) -> list[Clearing]:
    """Return the clearings for scenery. Each is the loneliest of a few tries, so that they do not bunch."""
    side, found = min(size), list(taken)
    landmarks = 1 if side < 8 else 2 if side < 12 else 3 + rng.below(2)
    nooks = min(max(0, side - 10), 6)
    for least, most in (*[_LANDMARK] * landmarks, *[_NOOK] * nooks):
        radius = round(side * (least + (most - least) * rng.random()), 2)

        def loneliness(centre: Point, radius: float = radius) -> float:
            from_clearings = min(math.dist(centre, other.centre) - other.radius for other in found) - 2 * _VERGE
            from_approaches = min(math.dist(centre, point) for point in approaches) - _VERGE
            return round(min(from_clearings, from_approaches) - radius, 6)

        tries = [snapped([radius + rng.random() * (cells - 2 * radius) for cells in size]) for _ in range(5)]
        if loneliness(centre := max(tries, key=loneliness)) > 0.1:
            found.append(Clearing(centre, radius))
    return found[len(taken) :]


def _circle(centre: Point, radius: float, rng: Rng) -> list[Site]:
    (x, y), ring = site_at(centre), _ring(round(radius * UNIT))
    first = rng.below(len(ring))
    return [(x + dx, y + dy) for dx, dy in ring[first:] + ring[:first]]


@cache
def _ring(radius: int) -> list[Site]:
    count = math.ceil(math.tau * radius / (_STEP * UNIT))
    return [site_at(polar((0, 0), radius / UNIT, math.tau * (i + 0.37) / count)) for i in range(count)]


def _edge_line(size: Size, rng: Rng) -> Iterator[Site]:
    """Yield a wavy line just inside the edge of the ground."""
    corners = [(0.3, 0.3), (size.columns - 0.3, 0.3), (size.columns - 0.3, size.rows - 0.3), (0.3, size.rows - 0.3)]
    swell = min(0.1 + min(size) / 40, 0.5)
    for a, b in pairwise([*corners, corners[0]]):
        phase, wave, inwards = rng.random() * math.tau, 3.5 + 2.5 * rng.random(), left_normal(b, a)
        for step in range(count := round(math.dist(a, b) / _STEP)):
            inset = swell * (1 + math.sin(phase + math.tau * _STEP * step / wave))
            yield site_at(along(between(a, b, step / count), inwards, inset))


def site_at(point: Point) -> Site:
    return round(point[0] * UNIT), round(point[1] * UNIT)


def snapped(point: Sequence[float]) -> Point:
    return round(point[0] * UNIT) / UNIT, round(point[1] * UNIT) / UNIT


@cache
def _outside_disc(radius: int) -> "NDArray[np.bool_]":
    """Return which points of the square round a disc lie outside it."""
    import numpy as np

    squares = np.arange(-radius, radius + 1) ** 2
    return np.add.outer(squares, squares) >= radius * radius


class FreeSpace:
    """This records where a site may still go, with one byte for each sixteenth of a cell."""

    def __init__(self, size: Size, margin: int = 5) -> None:
        """The margin keeps a path's ink inside the bounds."""
        import numpy as np  # A plain book need not load it.

        self._width, self._height = size.columns * UNIT + 1, size.rows * UNIT + 1
        # Both hold the same memory. The bytes are quick to search, and the rows are quick to block.
        self._free = bytearray(self._width * self._height)
        self._rows = np.frombuffer(self._free, bool).reshape(self._height, self._width)
        self._rows[margin:-margin, margin:-margin] = True
        self.points: list[Site] = []
        self.lanes: list[int] = []

    def keep_out(self, clearing: Clearing) -> None:
        self._block(site_at(clearing.centre), round((clearing.radius + _VERGE) * UNIT))

    def put(self, site: Site, lane: int) -> None:
        self.points.append(site)
        self.lanes.append(lane)
        self._block(site, UNIT)

    def put_along(self, line: Iterable[Site], lane: int) -> None:
        free, width, height = self._free, self._width, self._height
        for x, y in line:
            if 0 <= x < width and 0 <= y < height and free[y * width + x]:
                self.put((x, y), lane)

    def part(self, rng: Rng) -> None:
        """Put level rows of sites across the middle, for the crossings of a spread, and keep all others off it."""
        middle, half = self._width // 2, UNIT // 2
        for y in range(UNIT + rng.below(half), self._height - UNIT, 2 * UNIT - half // 2):
            row = [(middle + half * across, y) for across in (-3, -1, 1, 3)]
            if all(self._rows[y, x] for x, _ in row):
                self.put_along(row, _ACROSS + y)
        self._rows[:, middle - half : middle + half + 1] = False

    def fill(self) -> None:
        at = 0
        while (at := self._free.find(1, at)) >= 0:
            self.put((at % self._width, at // self._width), 0)

    def _block(self, site: Site, radius: int) -> None:
        left, top = site[0] - radius, site[1] - radius
        disc = _outside_disc(radius)
        if left < 0 or top < 0:
            disc, left, top = disc[max(0, -top) :, max(0, -left) :], max(0, left), max(0, top)
        window = self._rows[top : top + disc.shape[0], left : left + disc.shape[1]]
        window &= disc[: window.shape[0], : window.shape[1]]
