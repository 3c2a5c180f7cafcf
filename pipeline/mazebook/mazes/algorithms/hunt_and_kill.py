"""Hunt-and-kill walks at random until it is stuck, then hunts for an unvisited cell beside a visited one.

`hunt_every` and `hunt_chance` end walks early: the sooner, the more and shorter the dead ends.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(
    graph: Graph, rng: Rng, *, scan: str = "rows", hunt_every: int = 0, hunt_chance: float = 0.0
) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    order, rank = _scan_order(graph, scan)
    visited, noticed = bytearray(len(graph)), bytearray(len(graph))
    # This holds the ranks of cells beside visited ones. As a heap, it gives what a scan from the top would find.
    frontier: list[int] = []
    add, take = (list.append, rng.pop) if scan == "random" else (heappush, heappop)
    passages: list[Passage] = []
    cell, steps = rng.below(len(graph)), 0
    for _ in range(len(graph) - 1):
        visited[cell] = True
        options, chosen = [], -1
        for other in neighbours[cell]:
            if not visited[other]:
                options.append(other)
        if options and not (0 < hunt_every <= steps) and not (hunt_chance and random() < hunt_chance):
            chosen = options[floor(random() * len(options))]
        for other in options:
            if other != chosen and not noticed[other]:
                noticed[other] = True
                add(frontier, rank[other])
        if chosen < 0:
            while visited[chosen := order[take(frontier)]]:
                pass
            cell, steps = rng.choice([other for other in neighbours[chosen] if visited[other]]), -1
        passages.append((cell, chosen))
        cell, steps = chosen, steps + 1
    return passages


def _scan_order(graph: Graph, scan: str) -> tuple[Sequence[int], Sequence[int]]:
    """Return the cells in the order of the scan, and each cell's rank in that order."""
    cells = range(len(graph))
    if scan != "columns":
        return cells, cells
    order = sorted(cells, key=lambda cell: round(graph.anchors[cell][0] * 1000))
    return order, sorted(cells, key=order.__getitem__)
