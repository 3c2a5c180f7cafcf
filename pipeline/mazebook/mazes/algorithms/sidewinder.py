"""Sidewinder cuts each row into runs at random, and opens one passage up from each run."""

from mazebook.mazes.algorithms.kruskal import finish
from mazebook.mazes.graph import Graph, UnionFind
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    chosen: list[Passage] = []
    for row in graph.rows:
        first, last = row[0], row[-1]
        upward: list[Passage] = []
        for cell in row:
            for other in neighbours[cell]:
                if other < first:
                    upward.append((other, cell))
            if cell < last and cell + 1 in neighbours[cell] and (not upward or random() < 0.5):
                chosen.append((cell, cell + 1))
            elif upward:
                chosen.append(rng.choice(upward))
                upward = []
    groups = UnionFind(len(graph))
    return finish(graph, rng, groups, groups.joining(chosen))
