"""Carving beyond a plain spanning tree: around passages fixed beforehand, with crossings, with loops."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from mazebook.mazes.graph import Graph, Groups, Passage, links_of, rows_by
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.rng import Rng

Carver = Callable[[Graph, Rng], list[Passage]]


class Bridge(NamedTuple):
    """A cell with a tunnel under it, from the cell `before` (north or west) to the cell `after`."""

    cell: int
    before: int
    after: int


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


def weave(grid: Grid, share: float, carver: Carver, rng: Rng) -> tuple[list[Passage], list[Bridge]]:
    """Try a crossing at the given share of the cells that could have one, then carve the rest."""
    groups = Groups(len(grid))
    fixed: list[Passage] = []
    bridges: dict[int, Bridge] = {}
    for cell, *around in rng.shuffled(list(grid.crossings))[: math.ceil(share * len(grid.crossings))]:
        north, south, west, east = map(groups.find, around)
        closes_a_loop = north == south or west == east or {north, south} == {west, east}
        if closes_a_loop or any(other in bridges for other in around):
            continue
        under, over = (around[:2], around[2:]) if rng.random() < 0.5 else (around[2:], around[:2])
        bridges[cell] = Bridge(cell, *under)
        fixed += groups.joining([(under[0], under[1]), (over[0], cell), (cell, over[1])])
    return carve_around(grid, fixed, carver, rng, closed=bridges), sorted(bridges.values())


def open_loops(grid: Grid, passages: list[Passage], bridges: list[Bridge], share: float, rng: Rng) -> list[Passage]:
    """The further passages that open the given share of the dead ends."""
    links = links_of(len(grid), passages)
    closed = {bridge.cell for bridge in bridges}
    dead_ends = rng.shuffled([cell for cell, linked in enumerate(links) if len(linked) == 1])
    wanted = math.ceil(share * len(dead_ends))
    opened: list[Passage] = []
    for cell in dead_ends:
        ways = [other for other in grid.neighbours[cell] if other not in links[cell] and other not in closed]
        if wanted > 0 and len(links[cell]) == 1 and ways:
            other = rng.choice(ways)
            wanted -= 1 + (len(links[other]) == 1)
            links[cell].append(other)
            links[other].append(cell)
            opened.append((cell, other))
    return opened


def _ordered(a: int, b: int) -> Passage:
    return (a, b) if a < b else (b, a)
