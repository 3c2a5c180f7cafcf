"""A first maze needs no carving, since its ground is laid as the finished paths."""

from typing import cast

from mazebook.mazes.carving import SolvedMaze, solved
from mazebook.mazes.grids.first import FirstGrid
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.geometry import Ends
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng


def take_as_laid(recipe: Recipe, ground: Grid, rng: Rng) -> SolvedMaze | None:
    grid = cast(FirstGrid, ground)
    return solved(grid, grid.edges(), grid.bridges, Ends(grid.ends[0], grid.ends[1], None, None), grid.neighbours)
