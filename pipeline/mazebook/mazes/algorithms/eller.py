"""Eller's algorithm goes row by row. It joins some neighbours, then lets each connected set go down at least once.

A high `join` gives long level corridors, and a high `down` long upright ones.
"""

from mazebook.mazes.algorithms.kruskal import finish
from mazebook.mazes.graph import Graph, UnionFind
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng, *, join: float = 0.75, down: float = 0.5) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    groups = UnionFind(len(graph))
    passages: list[Passage] = []
    for row in graph.rows:
        end = row[-1]
        chance = 1.0 if row is graph.rows[-1] else join
        passages += groups.joining((a, b) for a in row for b in neighbours[a] if a < b <= end and random() < chance)
        downward: dict[int, list[Passage]] = {}
        for a in row:
            for b in neighbours[a]:
                if b > end:
                    downward.setdefault(groups.find(a), []).append((a, b))
        taken: list[Passage] = []
        for offered in downward.values():
            taken += [passage for passage in offered if random() < down] or [rng.choice(offered)]
        passages += groups.joining(taken)
    return finish(graph, rng, groups, passages)
