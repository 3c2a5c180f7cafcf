"""Wilson's algorithm adds loop-erased random walks to the maze, so every spanning tree is equally likely."""

from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    in_maze = bytearray(len(graph))
    in_maze[rng.below(len(graph))] = True
    last_exit = [0] * len(graph)  # Keeping only the last exit from each cell erases the loops.
    passages: list[Passage] = []
    for first in range(len(graph)):
        cell = first
        while not in_maze[cell]:
            options = neighbours[cell]
            last_exit[cell] = cell = options[floor(random() * len(options))]
        cell = first
        while not in_maze[cell]:
            in_maze[cell] = True
            passages.append((cell, last_exit[cell]))
            cell = last_exit[cell]
    return passages
