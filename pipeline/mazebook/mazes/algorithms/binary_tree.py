"""Binary tree opens every cell towards the top left. On a square grid that is up or left, at random."""

from mazebook.mazes.graph import Graph, distances
from mazebook.puzzles.geometry import Passage
from mazebook.rng import Rng


def carve(graph: Graph, rng: Rng) -> list[Passage]:
    from_corner = [round((x + y) * 1000) for x, y in graph.anchors]
    steps = distances(graph.neighbours, from_corner.index(min(from_corner)))
    return [
        (rng.choice([other for other in around if steps[other] < steps[cell]]), cell)
        for cell, around in enumerate(graph.neighbours)
        if steps[cell]
    ]
