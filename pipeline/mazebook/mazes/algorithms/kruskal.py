"""Kruskal: take the walls in random order, and open each that parts two unconnected cells."""

from mazebook.mazes.graph import Graph, Groups, Passage
from mazebook.mazes.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    return finish(graph, rng, Groups(len(graph)), [])


def finish(graph: Graph, rng: Rng, groups: Groups, passages: list[Passage]) -> list[Passage]:
    """Complete a forest to a tree. The row-by-row algorithms need this on grids with broken rows."""
    if len(passages) < len(graph) - 1:
        passages += groups.joining(rng.shuffled(graph.edges()))
    return passages
