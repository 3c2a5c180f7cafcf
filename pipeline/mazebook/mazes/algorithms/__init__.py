"""Each module's `carve(graph, rng, **options)` returns the passages of a spanning tree.

The order in which an algorithm draws random numbers is part of every book made with it: never change it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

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


class Algorithm(NamedTuple):
    carve: Callable[..., list[Passage]]
    summary: str
    random_walk: bool = False  # takes quadratic time in a narrow strip

    @property
    def defaults(self) -> dict[str, Any]:
        """Its options, which are the keyword arguments of `carve`."""
        return self.carve.__kwdefaults__ or {}


DEFAULT_ALGORITHM = "recursive-backtracker"
ALGORITHMS = {
    "recursive-backtracker": Algorithm(backtracker.carve, "long winding corridors and a long solution"),
    "hunt-and-kill": Algorithm(hunt_and_kill.carve, "winding, with few dead ends"),
    "wilson": Algorithm(wilson.carve, "no bias: every maze is equally likely", random_walk=True),
    "kruskal": Algorithm(kruskal.carve, "many short dead ends"),
    "eller": Algorithm(eller.carve, "an even texture, made row by row"),
    "growing-tree": Algorithm(growing_tree.carve, "from winding to spiky, as you choose"),
    "prim": Algorithm(prim.carve, "spiky, with a direct solution"),
    "aldous-broder": Algorithm(aldous_broder.carve, "as wilson, but slower", random_walk=True),
    "recursive-division": Algorithm(division.carve, "long straight walls, like rooms"),
    "sidewinder": Algorithm(sidewinder.carve, "one open corridor along the top; easy from the bottom"),
    "binary-tree": Algorithm(binary_tree.carve, "a strong diagonal drift; the easiest"),
}
