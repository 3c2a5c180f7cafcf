"""Kruskal's algorithm takes the walls in random order, and opens each that parts two unconnected cells."""

from array import array
from itertools import repeat

from mazebook.mazes.graph import Graph, UnionFind
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng

_BAND = 2048  # The passages of this many cells are sorted together, which is few enough to stay in the cache.


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    return finish(graph, rng, UnionFind(len(graph)), [])


def finish(graph: Graph, rng: Rng, groups: UnionFind, passages: list[Passage]) -> list[Passage]:
    """Complete a forest to a tree. The row-by-row algorithms need this on grids with broken rows."""
    if len(passages) < len(graph) - 1:
        count = len(graph)
        # Walls are packed into numbers, because shuffling millions of pairs would miss the cache at every step.
        walls = array("q", [a * count + b for a, around in enumerate(graph.neighbours) for b in around if a < b])
        bands = [array("q") for _ in range(0, count, _BAND)]
        for a, b in groups.joining_lazily(map(divmod, rng.shuffled(walls), repeat(count))):
            bands[a // _BAND].append(a * count + b)
        for band in bands:
            passages += map(divmod, sorted(band), repeat(count))
    return passages
