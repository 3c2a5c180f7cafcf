"""An algorithm sees a grid as a `Graph`. This module also holds the graph tools that the generators share."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from mazebook.drawing.geometry import Point
from mazebook.puzzles.geometry import Passage

Links = Sequence[Sequence[int]]  # For each cell, this lists the cells one step away.


@dataclass(eq=False)
class Graph:
    """A graph's cells are all connected, and are numbered from 0, row by row."""

    neighbours: Links
    anchors: Sequence[Point]  # An anchor is where a cell sits in its tiling.
    rows: Sequence[Sequence[int]]
    rectangular: bool = False  # This means a plain square grid, with nothing cut out or merged.

    def __len__(self) -> int:
        return len(self.neighbours)

    @cached_property
    def row_of(self) -> list[int]:
        return [number for number, row in enumerate(self.rows) for _ in row]

    def edges(self) -> list[Passage]:
        return [(a, b) for a, around in enumerate(self.neighbours) for b in around if a < b]


class UnionFind:
    """This union-find records which cells are connected so far. The lowest cell of a group is its leader."""

    def __init__(self, count: int) -> None:
        self._parent = array("i", range(count))

    def find(self, cell: int) -> int:
        parent = self._parent
        while (up := parent[cell]) != cell:
            parent[cell] = cell = parent[up]
        return cell

    def join(self, a: int, b: int) -> bool:
        """Connect two cells, and return False if they were connected already."""
        return bool(self.joining([(a, b)]))

    def joining(self, edges: Iterable[Passage]) -> list[Passage]:
        """Join the edges in order, and return those that connected something new."""
        return list(self.joining_lazily(edges))

    def joining_lazily(self, edges: Iterable[Passage]) -> Iterator[Passage]:
        parent = self._parent
        for edge in edges:
            a, b = edge
            while (up := parent[a]) != a:  # `find` is spelled out, because this is Kruskal's inner loop.
                parent[a] = a = parent[up]
            while (up := parent[b]) != b:
                parent[b] = b = parent[up]
            if a != b:
                if a < b:
                    parent[b] = a
                else:
                    parent[a] = b
                yield edge


def links_of(count: int, passages: Iterable[Passage]) -> list[list[int]]:
    links: list[list[int]] = [[] for _ in range(count)]
    for a, b in passages:
        links[a].append(b)
        links[b].append(a)
    return links


def distances(links: Links, source: int) -> list[int]:
    """Return the number of steps from the source to every cell, or -1 for a cell that cannot be reached."""
    steps = [-1] * len(links)
    steps[source] = 0
    queue = [source]
    for cell in queue:
        further = steps[cell] + 1
        for other in links[cell]:
            if steps[other] < 0:
                steps[other] = further
                queue.append(other)
    return steps


def rows_by(row_of_cell: Iterable[int]) -> list[list[int]]:
    rows: dict[int, list[int]] = {}
    for cell, row in enumerate(row_of_cell):
        rows.setdefault(row, []).append(cell)
    return list(rows.values())
