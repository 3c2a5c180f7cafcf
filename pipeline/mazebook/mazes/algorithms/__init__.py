"""The maze algorithms are listed here. Each `carve(graph, rng, **options)` returns the passages of a spanning tree.

The order in which an algorithm draws random numbers is part of every book made with it: never change it.
"""

from collections.abc import Callable

from mazebook.mazes.algorithms import (
    aldous_broder,
    backtracker,
    binary_tree,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from mazebook.puzzles.geometry import Passage

CARVERS: dict[str, Callable[..., list[Passage]]] = {
    "recursive-backtracker": backtracker.carve,
    "hunt-and-kill": hunt_and_kill.carve,
    "wilson": wilson.carve,
    "kruskal": kruskal.carve,
    "eller": eller.carve,
    "growing-tree": growing_tree.carve,
    "prim": prim.carve,
    "aldous-broder": aldous_broder.carve,
    "recursive-division": division.carve,
    "sidewinder": sidewinder.carve,
    "binary-tree": binary_tree.carve,
}
