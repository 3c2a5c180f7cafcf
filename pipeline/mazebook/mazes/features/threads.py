"""A picture is hidden in a maze by threading the route through all of its cells.

A *thread* is a path or loop that never branches. After Okamoto and Uehara (2009), the cells are grouped in 2x2
*blocks*, each a tiny loop, and loops are spliced into one another. Here they are spliced into a *spine*, a path that
crosses the picture, so the ends lie on opposite sides. The background is made by the same moves and then cut into long
false paths, so that its texture is the picture's.
"""

import heapq
from collections.abc import Collection, Iterable, Set
from itertools import pairwise

from mazebook.mazes.graph import UnionFind
from mazebook.puzzles.geometry import Passage
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

LEAST_COVERED = 0.9  # The route must cover this share of the picture's cells.
LEAST_INSIDE = 0.85  # This share of the route must lie in the picture.
_STIRS = 3
_FALSE_PATH_CELLS = 70  # Shorter false paths have more dead ends, which the picture lacks.


def can_hide_in_route(size: Size, picture: Set[int]) -> bool:
    """Return whether a few tries hide the picture with a little to spare. If so, any seed will succeed in its many."""
    return hide_in_route(size, picture, Rng("", "trial"), tries=4, spare=0.015) is not None


def hide_in_route(
    size: Size, picture: Set[int], rng: Rng, tries: int = 120, spare: float = 0.0
) -> tuple[list[Passage], int, int] | None:
    """Return the passages of the route and the false paths, not yet joined, with the start and the goal.

    Return None if the picture is too fine to beat `LEAST_COVERED` and `LEAST_INSIDE` by `spare`.
    """
    for attempt in range(tries):
        threads = _Threads(size, divmod(attempt % 4, 2), rng)  # The blocks take each of their four offsets in turn.
        if not (blocks := threads.blocks_of(picture)):
            continue
        start, goal = threads.lay_spine(blocks)
        threads.fill(blocks, picture)
        threads.splice({cell for cell, linked in enumerate(threads.links) if linked}, most=len(threads.links))
        route = threads.follow(start)
        drawn = sum(cell in picture for cell in route)
        if drawn >= (LEAST_COVERED + spare) * len(picture) and drawn >= (LEAST_INSIDE + spare) * len(route):
            threads.fill_background(set(route))
            return UnionFind(len(threads.links)).joining(rng.shuffled(threads.passages())), start, goal
    return None


class _Threads:
    """These are the threads on a square grid. Any 2x2 square of cells, block or not, is named by its top left cell."""

    def __init__(self, size: Size, first_block: tuple[int, int], rng: Rng) -> None:
        self.columns, self.rows = size
        self.rng = rng
        self.links: list[list[int]] = [[] for _ in range(size.columns * size.rows)]
        self.blocks = [
            y * self.columns + x
            for y in range(first_block[1], self.rows - 1, 2)
            for x in range(first_block[0], self.columns - 1, 2)
        ]
        self.squares = [y * self.columns + x for y in range(self.rows - 1) for x in range(self.columns - 1)]

    def passages(self) -> list[Passage]:
        return [(a, b) for a, linked in enumerate(self.links) for b in linked if a < b]

    def follow(self, start: int) -> list[int]:
        route = [start, self.links[start][0]]
        while len(linked := self.links[route[-1]]) == 2:
            route.append(sum(linked) - route[-2])
        return route

    def blocks_of(self, picture: Set[int]) -> list[int]:
        """Return the blocks inside the picture, and those that join its parts with the fewest stray cells."""
        stray = {block: sum(cell not in picture for cell in self._corners(block)) for block in self.blocks}
        solid = [block for block in self.blocks if not stray[block]]
        if len(solid) < 4:
            return []
        chosen: set[int] = set()
        came_from: dict[int, int] = {}
        cheapest = {solid[0]: 0}
        queue = [(0, solid[0])]
        while queue:
            cost, block = heapq.heappop(queue)
            if not stray[block]:
                joined = block
                while joined not in chosen:
                    chosen.add(joined)
                    joined = came_from.get(joined, joined)
                cost = cheapest[block] = 0
            for other in self._blocks_beside(block):
                if other in stray and other not in chosen and cost + stray[other] < cheapest.get(other, 1 << 30):
                    cheapest[other], came_from[other] = cost + stray[other], block
                    heapq.heappush(queue, (cheapest[other], other))
        return sorted(chosen)

    def lay_spine(self, blocks: list[int]) -> tuple[int, int]:
        """Lay a path from rim to rim that covers every cell of the blocks it passes through, and return its ends."""
        xs, ys = [block % self.columns for block in blocks], [block // self.columns for block in blocks]
        level = self.columns - max(xs) + min(xs) < self.rows - max(ys) + min(ys)
        places, onwards, length = (xs, 1, self.columns) if level else (ys, self.columns, self.rows)
        near, far = min(places), max(places)
        first, last = (self.rng.choice([b for b, at in zip(blocks, places) if at == end]) for end in (near, far))
        entry = first + self.rng.below(2) * (self.columns if level else 1)
        path = [entry - onwards * i for i in range(near, 0, -1)]
        for block, following in pairwise([*self._block_path(set(blocks), first, last), last + 2 * onwards]):
            corners, step = self._corners(block), (following - block) // 2
            turned = corners[corners.index(entry) :] + corners[: corners.index(entry)]
            # Going round a block one way or the other ends on every side but the one it was entered by.
            path += turned if turned[-1] + step not in corners else [entry, *turned[:0:-1]]
            entry = path[-1] + step
        path += [entry + onwards * i for i in range(length - far - 2)]
        self._link(pairwise(path))
        return path[0], path[-1]

    def fill(self, blocks: Iterable[int], region: Set[int]) -> None:
        """Cover the free blocks with loops, bulge into the region's other cells, and stir the result."""
        for block in blocks:
            if not any(self.links[cell] for cell in self._corners(block)):
                self._link(pairwise([*self._corners(block), block]))
        self._bulge(region)
        self._stir(region)

    def fill_background(self, route: Set[int]) -> None:
        background = set(range(len(self.links))) - route
        for cell in background:
            self.links[cell].clear()
        self.fill(self.blocks, background)
        self.splice(background, most=_FALSE_PATH_CELLS)

    def splice(self, region: Set[int], most: int) -> None:
        """Merge threads that run side by side, into threads of at most `most` cells."""
        groups = UnionFind(len(self.links))
        groups.joining(self.passages())
        lengths = [0] * len(self.links)
        for cell in region:
            lengths[groups.find(cell)] += 1
        for _ in range(2):
            for a, b, c, d in self._parallels(region):
                length = lengths[groups.find(a)] + lengths[groups.find(c)]
                if length <= most and groups.join(a, c):
                    lengths[groups.find(a)] = length
                    self._swap(a, b, c, d)

    def _bulge(self, region: Set[int]) -> None:
        grown = True
        while grown:
            grown = False
            for square in self.rng.shuffled(list(self.squares)):
                ring = self._corners(square)
                for i in range(4):
                    a, b, c, d = ring[i], ring[i - 1], ring[i - 2], ring[i - 3]
                    free = not self.links[c] and not self.links[d] and c in region and d in region
                    if free and b in self.links[a] and a in region and b in region:
                        self._unlink(a, b)
                        self._link([(b, c), (c, d), (d, a)])
                        grown = True

    def _stir(self, region: Set[int]) -> None:
        for _ in range(_STIRS):
            for parallel in self._parallels(region):
                if self.rng.random() < 0.5:
                    self._swap(*parallel)

    def _parallels(self, region: Set[int]) -> Iterable[tuple[int, int, int, int]]:
        """Yield, in random order, each square that has just two passages, a-b and c-d, facing each other."""
        links = self.links
        for square in self.rng.shuffled(list(self.squares)):
            a, b, d, c = self._corners(square)
            if a in region and b in region and c in region and d in region:
                if c in links[a]:
                    b, c = c, b
                if b in links[a] and d in links[c] and c not in links[a] and d not in links[b]:
                    yield a, b, c, d

    def _swap(self, a: int, b: int, c: int, d: int) -> None:
        self._unlink(a, b)
        self._unlink(c, d)
        self._link([(a, c), (b, d)])

    def _link(self, passages: Iterable[Passage]) -> None:
        for a, b in passages:
            self.links[a].append(b)
            self.links[b].append(a)

    def _unlink(self, a: int, b: int) -> None:
        self.links[a].remove(b)
        self.links[b].remove(a)

    def _corners(self, square: int) -> list[int]:
        return [square, square + 1, square + self.columns + 1, square + self.columns]

    def _blocks_beside(self, block: int) -> list[int]:
        x = block % self.columns
        across = [block + step for step in (-2, 2) if 0 <= x + step < self.columns]
        return [block - 2 * self.columns, block + 2 * self.columns, *across]

    def _block_path(self, blocks: Collection[int], first: int, last: int) -> list[int]:
        onward = {last: last}
        frontier = [last]
        while first not in onward:
            block = self.rng.pop(frontier)
            for other in self._blocks_beside(block):
                if other in blocks and other not in onward:
                    onward[other] = block
                    frontier.append(other)
        path = [first]
        while path[-1] != last:
            path.append(onward[path[-1]])
        return path
