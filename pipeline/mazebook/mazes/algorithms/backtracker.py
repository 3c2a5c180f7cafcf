"""The recursive backtracker walks into unvisited cells at random, and steps back when there are none."""

from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    passages: list[Passage] = []
    cell = rng.below(len(graph))
    unvisited = bytearray(b"\1") * len(graph)
    unvisited[cell] = False
    stack: list[int] = []  # A cell with no other option is not worth returning to.
    while True:
        options = []
        for other in neighbours[cell]:  # A comprehension would cost a third more on Python 3.11.
            if unvisited[other]:
                options.append(other)
        if len(options) > 1:
            stack.append(cell)
            chosen = options[floor(random() * len(options))]
        elif options:
            chosen = options[0]
        elif stack:
            cell = stack.pop()
            continue
        else:
            return passages
        unvisited[chosen] = False
        passages.append((cell, chosen))
        cell = chosen
