"""Aldous-Broder takes one random walk, and opens the passage by which it first enters each cell."""

from math import floor

from mazebook.mazes.graph import Graph
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    neighbours, random = graph.neighbours, rng.random
    visited = bytearray(len(graph))
    cell = previous = rng.below(len(graph))
    passages: list[Passage] = []
    for _ in range(len(graph) - 1):
        visited[cell] = True
        while visited[cell]:
            options = neighbours[cell]
            previous, cell = cell, options[floor(random() * len(options))]
        passages.append((previous, cell))
    return passages
