"""Kruskal: take the walls in random order, and open each that parts two unconnected cells."""

from array import array
from itertools import repeat

from mazebook.mazes.graph import Graph, Groups, Passage
from mazebook.mazes.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    return finish(graph, rng, Groups(len(graph)), [])


def finish(graph: Graph, rng: Rng, groups: Groups, passages: list[Passage]) -> list[Passage]:
    """Complete a forest to a tree. The row-by-row algorithms need this on grids with broken rows."""
    if len(passages) < len(graph) - 1:
        count = len(graph)
        # Packed numbers, not pairs: shuffling millions of objects would miss the cache at every step.
        walls = array("q", [a * count + b for a, around in enumerate(graph.neighbours) for b in around if a < b])
        opened = [a * count + b for a, b in groups.joining(map(divmod, rng.shuffled(walls), repeat(count)))]
        passages += map(divmod, sorted(opened), repeat(count))
    return passages
