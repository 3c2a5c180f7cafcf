"""Prim's algorithm joins a random cell of the frontier to the maze, until no frontier is left."""

from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng

UNSEEN, FRONTIER, IN_MAZE = range(3)


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random, pop = graph.neighbours, rng.random, rng.pop
    state = bytearray(len(graph))
    frontier = [rng.below(len(graph))]
    passages: list[Passage] = []
    while frontier:
        cell = pop(frontier)
        state[cell] = IN_MAZE
        options = []
        for other in neighbours[cell]:
            if state[other] == IN_MAZE:
                options.append(other)
            elif state[other] == UNSEEN:
                state[other] = FRONTIER
                frontier.append(other)
        if options:
            passages.append((options[floor(random() * len(options))], cell))
    return passages
