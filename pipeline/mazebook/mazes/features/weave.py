"""A maze whose passages cross over and under one another."""

import math
from typing import ClassVar

from mazebook.mazes.carving import Carver, carve_around
from mazebook.mazes.graph import Groups
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.features.kind import UnsolvedMaze, Kind
from mazebook.puzzles.geometry import Bridge, Passage
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.rng import Rng


class Weave(Kind):
    example: ClassVar = {"size": Size(5, 4), "weave": 1.0}
    clashes: ClassVar = {"grid": "bridges need the square grid or trails"}
    grids = ("square", "trails")
    look = "lanes"
    most_side = 1400
    wide = True

    def size_fault(self, size: Size) -> str:
        return f"{size} has no room for a bridge. Use at least 3x3, or remove weave." if min(size) < 3 else ""

    def carve(self, recipe: Recipe, grid: Grid, carver: Carver, rng: Rng) -> UnsolvedMaze:
        """Try a bridge at the given share of the cells that could have one, then carve the rest."""
        groups = Groups(len(grid))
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

    def shows(self, grid: Grid, carved: UnsolvedMaze) -> bool:
        return bool(carved.bridges)
