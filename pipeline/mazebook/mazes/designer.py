"""A `Designer` lays a new route and decoys over a carved maze, and then completes it to a tree again.

The grid is divided into *zones*, and the route takes the cheapest path through a stop in each zone of a random *tour*.
A *decoy* is a long wrong branch that heads for one end. Both keep to the carved passages where they can, and so have
the texture of the algorithm that carved them.
"""

import heapq
import math
from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import chain, pairwise

from mazebook.drawing.geometry import Box
from mazebook.mazes.effort import decoy_depth
from mazebook.mazes.graph import UnionFind, links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Bridge, Passage
from mazebook.rng import Rng

_UNIT = 998  # Positions are whole numbers, this many to a cell, so that no choice rests on a distance's last bit.
_NEW_PASSAGE = 7  # A step through a wall costs this many times a step along a passage.
_ON_RIM = 4
_TURNING_BACK = 10  # This is the cost of each cell of the route that is given up.
_MORE_ZONES_FROM = (150, 400, 1000, 2400, 6000)  # A grid has two zones across, and one more from each of these sizes.
_TOURS_TRIED = 12
_FOR_DECOYS = 0.6  # Decoys may take this share of the cells off the route.
Zone = tuple[int, int]


def quarters_of(grid: Grid) -> list[int]:
    """Return each cell's quarter of the grid, from 0 clockwise from the top left, or -1 on a middle line."""
    x, y = Box(*grid.bounds).centre
    return [
        -1 if min(abs(a - x), abs(b - y)) < 0.01 else (a > x) + 0 if b < y else 2 + (a < x) for a, b in grid.centres
    ]


class Designer:
    def __init__(self, grid: Grid, passages: list[Passage], bridges: Sequence[Bridge], rng: Rng) -> None:
        self._grid, self._passages, self._rng = grid, passages, rng
        self._links = links_of(len(grid), passages)
        decks = {bridge.cell for bridge in bridges}
        self._fixed = [(a, b) for _, a, b in bridges]
        self._fixed += [(cell, other) for cell in sorted(decks) for other in self._links[cell]]
        self._exits = [
            [*linked, *(other for other in around if other not in linked and other not in decks and cell not in decks)]
            for cell, (linked, around) in enumerate(zip(self._links, grid.neighbours))
        ]
        self._places = [(round(x * _UNIT), round(y * _UNIT)) for x, y in grid.anchors]
        self._route: list[int] = []
        self._decoys: list[list[int]] = []

    def lay_route(self, start: int, goal: int) -> None:
        tolls, self._route = self._random_tolls(), [start]
        for stop in self._stops(start, goal):
            if stop not in self._route and stop != goal:
                self._extend(stop, tolls, barred=goal)
        self._extend(goal, tolls, barred=-1)

    def grow_decoys(self, count: int) -> None:
        """Grow decoys for each end in turn, from the third of the route farthest from it, or nearer if that is full."""
        route, taken = self._route, set(self._route)
        depth = decoy_depth(len(self._grid))
        longest = max(depth, int(_FOR_DECOYS * (len(self._grid) - len(route)) / (2 * count)))
        ends = (route[-1], route[0])
        forks = [self._forks(route), self._forks(route[::-1])]
        for wanted in range(1, count + 1):
            for end, untried in zip(ends, forks):
                while untried and sum(self._gain(decoy, end) >= 2 for decoy in self._decoys) < wanted:
                    if decoy := self._grow_decoy(untried.pop(), end, taken, depth, longest):
                        self._decoys.append(decoy)
                        taken.update(decoy)

    def completed(self, groups: UnionFind | None = None) -> list[Passage]:
        """Return all the passages: those designed, then the carved ones, then walls, but none that closes a loop."""
        designed = [step for path in (self._route, *self._decoys) for step in pairwise(path)]
        walls = [(a, b) for a, around in enumerate(self._exits) for b in around[len(self._links[a]) :] if a < b]
        steps = chain(self._fixed, designed, self._rng.shuffled(list(self._passages)), self._rng.shuffled(walls))
        return (groups or UnionFind(len(self._grid))).joining(steps)

    def split_between_starts(self, true: int, false: Sequence[int], goal: int) -> list[Passage] | None:
        """Return a tree for each start, or None. The true one holds the goal, and the rest get as near as they can."""
        taken = {*false, *(other for start in false for other in self._links[start][:1])}
        tolls = [toll + 900 * (cell in taken) for cell, toll in enumerate(self._random_tolls())]
        paths, closed = [], set(false)
        for start in (true, *false):
            came_from = self._search([(0, start, -1)], goal, tolls, closed | {start})
            path = [min(came_from, key=lambda cell: self._distance(cell, goal))]
            while came_from[path[-1]] >= 0:
                path.append(came_from[path[-1]])
            paths.append(path)
            closed.update(path)
        groups = UnionFind(len(self._grid))
        groups.joining((true, start) for start in false)  # Joined as if outside the maze, they never meet in it.
        self._route, self._decoys = paths[0], paths[1:]
        passages = self.completed(groups)
        is_whole = paths[0][0] == goal and {*map(frozenset, self._fixed)} <= {*map(frozenset, passages)}
        return passages if is_whole else None

    def _random_tolls(self) -> list[int]:
        rim, random = {door.cell for door in self._grid.doors}, self._rng.random
        return [(_ON_RIM if cell in rim else 1) * (10 + int(10 * random())) for cell in range(len(self._grid))]

    def _stops(self, start: int, goal: int) -> list[int]:
        """Return a cell near the middle of each zone of the longest of a few tours."""
        box, across = Box(*self._grid.bounds), 2 + bisect(_MORE_ZONES_FROM, len(self._grid))
        zones: dict[Zone, list[tuple[float, int]]] = {}
        zone_of = []
        for cell, (x, y) in enumerate(self._places):
            column, row = (x / _UNIT - box.left) / box.width * across, (y / _UNIT - box.top) / box.height * across
            zone_of.append((int(column), int(row)))
            off_middle = max(abs(column % 1 - 0.5), abs(row % 1 - 0.5))
            zones.setdefault(zone_of[-1], []).append((round(off_middle + 0.3 * self._rng.random(), 3), cell))
        tours = (_tour(zones, zone_of[start], zone_of[goal], across == 2, self._rng) for _ in range(_TOURS_TRIED))
        return [min(zones[zone])[1] for zone in max(tours, key=len)[1:-1]]

    def _extend(self, stop: int, tolls: list[int], barred: int) -> None:
        """Extend the route to the stop by the cheapest path. If its end is walled in, give up as little as will do."""
        route = self._route
        sources = [(15 * _TURNING_BACK * back, cell, -1) for back, cell in enumerate(reversed(route))]
        if stop in (came_from := self._search(sources, stop, tolls, {*route, barred})):
            leg = [stop]
            while came_from[leg[-1]] >= 0:
                leg.append(came_from[leg[-1]])
            route[route.index(leg[-1]) :] = reversed(leg)

    def _search(
        self, queue: list[tuple[int, int, int]], stop: int, tolls: list[int], closed: set[int]
    ) -> dict[int, int]:
        """Run Dijkstra's search until it finds the stop, and return the cell before each cell that it reached."""
        came_from: dict[int, int] = {}
        while queue and stop not in came_from:
            cost, cell, before = heapq.heappop(queue)
            if cell not in came_from:
                came_from[cell], passages = before, len(self._links[cell])
                for rank, other in enumerate(self._exits[cell]):
                    if other not in came_from and other not in closed:
                        toll = tolls[other] * (1 if rank < passages else _NEW_PASSAGE)
                        heapq.heappush(queue, (cost + toll, other, cell))
        return came_from

    def _forks(self, route: list[int]) -> list[int]:
        """Return the cells to branch from, the best last. Those come twice, as a cell may branch on either hand."""
        third = len(route) // 3 + 1
        return [*route[: third - 1 : -1], *self._rng.shuffled(route[:third] * 2)]

    def _grow_decoy(self, fork: int, end: int, taken: set[int], depth: int, longest: int) -> list[int] | None:
        """Return a walk from the fork that leans towards the end, cut where it gets nearest, or None if it fails."""
        random, path, seen = self._rng.random, [fork], {fork}
        best, gains, most = None, [0.0], 0.0
        start = self._distance(fork, end)
        for _ in range(6 * longest):
            cell = path[-1]
            options = [
                (self._distance(other, end) + 2 * random() + 1.5 * (rank >= len(self._links[cell])), other)
                for rank, other in enumerate(self._exits[cell])
                if other not in taken and other not in seen
            ]
            if options and len(path) <= longest:
                seen.add(onwards := min(options)[1])
                path.append(onwards)
                gains.append(max(gains[-1], start - self._distance(onwards, end)))
                if len(path) > depth and gains[-1] >= 2 and gains[-1] > most:
                    best, most = list(path), gains[-1]
            elif best or len(path) == 1:
                break
            else:
                del path[-1], gains[-1]
        return best

    def _gain(self, decoy: list[int], end: int) -> float:
        return self._distance(decoy[0], end) - min(self._distance(cell, end) for cell in decoy)

    def _distance(self, a: int, b: int) -> float:
        (ax, ay), (bx, by) = self._places[a], self._places[b]
        return math.sqrt((ax - bx) ** 2 + (ay - by) ** 2) / _UNIT


def _tour(zones: Collection[Zone], first: Zone, last: Zone, diagonally: bool, rng: Rng) -> list[Zone]:
    """Return a random walk that meets no zone twice, cut back to where it can step to the last zone."""
    tour = [first]
    while True:
        x, y = tour[-1]
        near = [zone for zone in zones if diagonally or abs(zone[0] - x) + abs(zone[1] - y) == 1]
        if not (options := [zone for zone in near if zone not in tour and zone != last]):
            while tour and not diagonally and abs(tour[-1][0] - last[0]) + abs(tour[-1][1] - last[1]) > 1:
                tour.pop()
            return [*tour, last]
        tour.append(rng.choice(options))
