"""A maze in the making, and carving around passages that were fixed beforehand."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from mazebook.mazes.ends import Ends
from mazebook.mazes.graph import Graph, Groups, Links, Passage, links_of, rows_by
from mazebook.mazes.grids.grid import Bridge, Grid
from mazebook.mazes.rng import Rng
from mazebook.mazes.solver import backtrack, breadth_first_tree

Carver = Callable[[Graph, Rng], list[Passage]]


def carve_around(
    grid: Grid, fixed: list[Passage], carver: Carver, rng: Rng, closed: Collection[int] = ()
) -> list[Passage]:
    """Complete a forest to a tree, with no further passage into the `closed` cells.

    Each piece of the forest is shrunk to one cell, so any algorithm can do the rest.
    """
    groups = Groups(len(grid))
    groups.joining(fixed)
    leaders = [cell for cell in range(len(grid)) if groups.find(cell) == cell]
    number = {leader: index for index, leader in enumerate(leaders)}
    piece = [number[groups.find(cell)] for cell in range(len(grid))]
    walls: dict[Passage, list[Passage]] = {}
    for a, b in grid.edges():
        if piece[a] != piece[b] and a not in closed and b not in closed:
            walls.setdefault(_ordered(piece[a], piece[b]), []).append((a, b))
    if not walls:
        return fixed
    shrunk = Graph(
        links_of(len(leaders), walls),
        [grid.anchors[leader] for leader in leaders],
        rows_by(grid.row_of[leader] for leader in leaders),
    )
    return fixed + [rng.choice(walls[_ordered(a, b)]) for a, b in carver(shrunk, rng)]


def _ordered(a: int, b: int) -> Passage:
    return (a, b) if a < b else (b, a)


class Carving(NamedTuple):
    """A solved maze with its working tables."""

    grid: Grid
    passages: list[Passage]
    bridges: Sequence[Bridge]
    ends: Ends
    route: list[int]
    tree: Links  # all passages, or with loops those of shortest routes from the start


def solved(grid: Grid, passages: list[Passage], bridges: Sequence[Bridge], ends: Ends, links: Links) -> Carving:
    has_loops = len(passages) >= len(grid)
    tree = links_of(len(grid), breadth_first_tree(links, ends.start)) if has_loops else links
    route = backtrack(tree, ends.start, ends.goal)
    return Carving(grid.as_carved(links, route), passages, bridges, ends, route, tree)
