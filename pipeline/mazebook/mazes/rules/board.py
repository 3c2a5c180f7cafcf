"""A `Board` is a carved maze as a rule sees it: the route, the branches off it, and the walls that could be opened."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.solver import find_route
from mazebook.puzzles.geometry import Bridge, Ends, Passage
from mazebook.puzzles.rules import RuleMark
from mazebook.rng import Rng


class Board:
    def __init__(self, grid: Grid, passages: list[Passage], bridges: Sequence[Bridge], ends: Ends, rng: Rng) -> None:
        self.grid, self.passages, self.bridges, self.ends, self.rng = grid, list(passages), bridges, ends, rng
        self.links = links_of(len(grid), passages)
        self.route = find_route(self.links, ends.start, ends.goal)
        self.marks: list[RuleMark] = []
        self.start: int | None = None
        # A cell's fork is the index on the route at which its branch leaves, and its depth is its steps from there.
        self.fork, self.depth = [-1] * len(grid), [0] * len(grid)
        for place, cell in enumerate(self.route):
            self.fork[cell] = place
        for cell in (order := list(self.route)):
            for other in self.links[cell]:
                if self.fork[other] < 0:
                    self.fork[other], self.depth[other] = self.fork[cell], self.depth[cell] + 1
                    order.append(other)
        self._decks = {bridge.cell for bridge in bridges}
        self._taken = {ends.start, ends.goal, *self._decks}
        self._crowded: set[int] = set()

    def walls(self) -> list[Passage]:
        """Return the walls between different branches in random order, each with the earlier branch's cell first."""
        pairs = ((a, b) for a, around in enumerate(self.grid.neighbours) for b in around if self.fork[a] < self.fork[b])
        return self.rng.shuffled([(a, b) for a, b in pairs if b not in self.links[a] and not {a, b} & self._decks])

    def short_cuts(self) -> list[Passage]:
        """Return the same walls as `walls`, with roughly those first whose opening would save the most steps."""

        def saving(wall: Passage) -> int:
            a, b = wall
            return min(max(self.fork[b] - self.fork[a] - self.depth[a] - self.depth[b] - 1, -6), 12)

        return sorted(self.walls(), key=lambda wall: -saving(wall) // 4)

    def open(self, a: int, b: int) -> None:
        self.passages.append((a, b))
        self.links[a].append(b)
        self.links[b].append(a)

    def is_free(self, cell: int, spaced: bool = False, more_exits: int = 0) -> bool:
        """Return whether the cell can take a mark. If `spaced`, no other mark may be beside it."""
        if cell in self._taken or (spaced and cell in self._crowded):
            return False
        return self.grid.holds_a_mark(cell, len(self.links[cell]) + more_exits)

    def distance_to_marks(self, cell: int) -> float:
        anchors = self.grid.anchors
        gaps = (round(math.dist(anchors[cell], anchors[mark.cell]) + 0.013) for mark in self.marks)
        return min(gaps, default=math.inf)

    def put(self, mark: RuleMark) -> None:
        self.marks.append(mark)
        self._taken.add(mark.cell)
        self._crowded.update(self.grid.neighbours[mark.cell])

    def keep_clear(self, *cells: int) -> None:
        self._taken.update(cells)

    def is_unmarked(self, cell: int) -> bool:
        return cell not in self._taken or cell in (self.ends.start, self.ends.goal)

    def evenly_along(self, path: Sequence[int], count: int) -> list[int] | None:
        """Return `count` free cells at even steps along the path, or None if it has too few."""
        free = [cell for cell in path if self.is_free(cell)]
        if len(free) < count:
            return None
        cuts = [len(free) * step // count for step in range(count + 1)] if count else []
        return [free[(first + last - 1 + self.rng.below(2)) // 2] for first, last in pairwise(cuts)]

    def in_branches(self, count: int) -> Iterator[int]:
        """Yield up to `count` free cells off the route and apart from other marks, those soon after a fork first."""
        cells = self.rng.shuffled([cell for cell, depth in enumerate(self.depth) if depth])
        cells.sort(key=lambda cell: (self.depth[cell] != 2) + (self.depth[cell] > 3))
        return islice((cell for cell in cells if self.is_free(cell, spaced=True)), count)
