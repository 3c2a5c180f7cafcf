"""Sidewinder: cut each row into runs at random, and open one way up from each run."""

from mazebook.mazes.algorithms.kruskal import finish
from mazebook.mazes.graph import Graph, Groups
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    chosen: list[Passage] = []
    for row in graph.rows:
        first, last = row[0], row[-1]
        ways_up: list[Passage] = []
        for cell in row:
            for other in neighbours[cell]:
                if other < first:
                    ways_up.append((other, cell))
            if cell < last and cell + 1 in neighbours[cell] and (not ways_up or random() < 0.5):
                chosen.append((cell, cell + 1))
            elif ways_up:
                chosen.append(rng.choice(ways_up))
                ways_up = []
    groups = Groups(len(graph))
    return finish(graph, rng, groups, groups.joining(chosen))
