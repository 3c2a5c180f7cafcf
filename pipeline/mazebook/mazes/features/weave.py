"""A maze whose passages cross over and under one another."""

import math

from mazebook.mazes.carving import Carver, UnsolvedMaze, carve_around
from mazebook.mazes.graph import UnionFind
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Bridge, Passage
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng


def carve_weave(recipe: Recipe, grid: Grid, carver: Carver, rng: Rng) -> UnsolvedMaze:
    """Try a bridge at the given share of the cells that could have one, then carve the rest."""
    groups = UnionFind(len(grid))
    fixed: list[Passage] = []
    bridges: dict[int, Bridge] = {}
    tries = math.ceil(recipe.value("weave") * len(grid.crossings))
    for cell, *around in rng.shuffled(list(grid.crossings))[:tries]:
        north, south, west, east = map(groups.find, around)
        closes_a_loop = north == south or west == east or {north, south} == {west, east}
        if closes_a_loop or any(other in bridges for other in around):
            continue
        under, over = (around[:2], around[2:]) if rng.random() < 0.5 else (around[2:], around[:2])
        bridges[cell] = Bridge(cell, *under)
        fixed += groups.joining([(under[0], under[1]), (over[0], cell), (cell, over[1])])
    return UnsolvedMaze(carve_around(grid, fixed, carver, rng, closed=bridges), sorted(bridges.values()))
