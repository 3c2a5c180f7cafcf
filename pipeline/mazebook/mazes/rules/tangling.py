"""A tangle is a set of paths from several starts that cross on bridges, so that no eye can tell them apart.

The main paths take turns to advance, each to a stop at the other side of the page. One may tunnel under another
wherever that runs straight. The true path, from the first start, ends at the goal, and the others as near to it as they
can. Dead ends then fill what is left of the ground.
"""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Bridge, Passage
from mazebook.rng import Rng

_TRIES = 8
_STOPS = (0.5, 0.75)  # The stops lie these shares of the way down the ground.
_FEW = 3  # More starts than this would shut each other in, if each had two stops.
_STRAIGHT = -0.75  # Two steps run straight through a cell if the cosine of their angle is under this.
_TUNNEL, _TURN, _BESIDE = 2, 3, 6  # These costs compare with 5 to 14 for a step.


class Tangle:
    def __init__(self, grid: Grid, starts: Sequence[int], goal: int, rng: Rng) -> None:
        self._grid, self._starts, self._goal, self._rng = grid, starts, goal, rng
        self.true_start = starts[0]
        self.passages: list[Passage] = []
        self.bridges: list[Bridge] = []
        self._links: dict[int, list[int]] = {start: [] for start in starts}  # It holds the cells that are taken.
        self._start_of = {start: start for start in starts}
        self._at_bridges: set[int] = set()

    def lay_main_paths(self) -> bool:
        """Return whether the true path, once laid, reaches the goal and crosses twice, and every other crosses once."""
        width, height = self._grid.bounds[2:]
        for start in self._starts:
            self._extend(start, [start, *self._grid.neighbours[start]])
        heads = {start: self._links[start][0] for start in self._starts}
        for down in _STOPS if len(self._starts) <= _FEW else _STOPS[:1]:
            for start, head in heads.items():
                x = (self._grid.anchors[head][0] + width * (0.3 + 0.4 * self._rng.random())) % width
                heads[start] = self._walk(start, head, (x, down * height), may_finish=False)
        for start, head in heads.items():
            self._walk(start, head, self._grid.anchors[self._goal], may_finish=start == self.true_start)
        pairs = [{self._start_of[bridge.cell], self._start_of[bridge.before]} for bridge in self.bridges]
        crossings = Counter(start for pair in pairs if len(pair) == 2 for start in pair)
        return self._goal in self._links and len(crossings) == len(self._starts) and crossings[self.true_start] > 1

    def add_dead_ends(self) -> None:
        """Grow a branch from each cell of the paths, in random order, until it is shut in."""
        closed = {self._goal, *self._starts, *(bridge.cell for bridge in self.bridges)}
        forks = self._rng.shuffled([cell for cell in self._links if cell not in closed])
        for cell in forks:
            while free := [other for other in self._grid.neighbours[cell] if other not in self._links]:
                self._extend(self._start_of[cell], [cell, onwards := self._rng.choice(free)])
                forks += [cell, onwards]
                cell = onwards

    def _walk(self, start: int, first: int, target: Sequence[float], may_finish: bool) -> int:
        """Extend a start's path as cheaply as possible to the cell nearest the target, and return that cell."""
        barred = () if may_finish else (self._goal, *self._grid.neighbours[self._goal])
        tolls = [5 + self._rng.below(10) for _ in range(len(self._grid))]
        for cell in self._links:  # No tunnel can pass under two paths that run side by side.
            for other in self._grid.neighbours[cell]:
                tolls[other] += _BESIDE
        came_from: dict[int, int] = {}
        queue = [(0, first, first)]
        while queue:
            cost, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            for other in self._grid.neighbours[cell]:
                toll = tolls[other] + _TURN * (not self._is_straight(before, cell, other))
                if other in self._links:
                    other, toll = self._beyond(cell, other), _TUNNEL
                if other not in self._links and other not in barred:
                    heapq.heappush(queue, (cost + toll, other, cell))
        path = [min(came_from, key=lambda cell: round(math.dist(self._grid.anchors[cell], target), 6))]
        while path[-1] != first:
            path.append(came_from[path[-1]])
        self._extend(start, path[::-1])
        return path[0]

    def _beyond(self, cell: int, deck: int) -> int:
        """Return the cell at the far end of a tunnel under `deck`, or `deck` itself if there can be none."""
        over = self._links[deck]
        if len(over) != 2 or cell in over or deck in self._at_bridges or not self._is_straight(over[0], deck, over[1]):
            return deck
        return next((other for other in self._grid.neighbours[deck] if self._is_straight(cell, deck, other)), deck)

    def _extend(self, start: int, path: Sequence[int]) -> None:
        for a, b in pairwise(path):
            if b not in self._grid.neighbours[a]:
                taken = (cell for cell in self._grid.neighbours[a] if cell in self._links)
                deck = next(cell for cell in taken if self._beyond(a, cell) == b)
                self.bridges.append(Bridge(deck, min(a, b), max(a, b)))
                self._at_bridges |= {deck, a, b}
            self.passages.append((a, b))
            self._links[a].append(b)
            self._links[b], self._start_of[b] = [a], start

    def _is_straight(self, a: int, cell: int, b: int) -> bool:
        (ax, ay), (x, y), (bx, by) = (self._grid.anchors[index] for index in (a, cell, b))
        lengths = math.sqrt(((ax - x) ** 2 + (ay - y) ** 2) * ((bx - x) ** 2 + (by - y) ** 2))
        return (ax - x) * (bx - x) + (ay - y) * (by - y) < _STRAIGHT * lengths


def tangled(grid: Grid, starts: Sequence[int], goal: int, rng: Rng) -> Tangle | None:
    """Return the tangle with most bridges among a few tries, or None if each came to nothing."""
    true, *false = rng.shuffled(list(starts))
    tries = (Tangle(grid, [true, *rng.shuffled(false)], goal, rng) for _ in range(_TRIES))
    if best := max(filter(Tangle.lay_main_paths, tries), key=lambda tangle: len(tangle.bridges), default=None):
        best.add_dead_ends()
    return best
