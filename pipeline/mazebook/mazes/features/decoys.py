"""A maze whose route sees the whole page, with long false paths that set off well from both ends."""

import math

from mazebook.mazes.carving import SolvedMaze, UnsolvedMaze, measured
from mazebook.mazes.designer import Designer, quarters_of
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

_AMPLE = 130  # So many cells for each decoy are always enough. About 40 usually are.
_SCANT, _SCANT_IF_SHALLOW = 24, 9
_MOST_ON_RIM = 0.34  # This is a share of the route, unless the maze is nearly all rim.


def lay_decoys(recipe: Recipe, grid: Grid, carved: UnsolvedMaze, rng: Rng) -> UnsolvedMaze | None:
    assert carved.ends
    designer = Designer(grid, carved.passages, carved.bridges, rng)
    designer.lay_route(carved.ends.start, carved.ends.goal)
    designer.grow_decoys(recipe.value("decoys"))
    return carved._replace(passages=designer.completed())


def has_its_decoys(recipe: Recipe, carving: SolvedMaze) -> bool:
    grid, route = carving.grid, carving.route
    if not recipe.figure:  # The limb of a figure may be a dead end.
        quarters, rim = quarters_of(grid), {door.cell for door in grid.doors}
        on_rim = sum(cell in rim for cell in route) / len(route)
        if len({quarters[cell] for cell in route}) < 4 or on_rim > max(_MOST_ON_RIM, len(rim) / len(grid)):
            return False
    return bool(measured(carving).decoys() >= recipe.value("decoys"))


def has_ample_room(recipe: Recipe, cells: int) -> bool:
    """Return whether the maze is so roomy that its size need not be tried."""
    is_simple = not recipe.value("weave") and not recipe.value("shape") and max(recipe.size) < 2 * min(recipe.size)
    return is_simple and not recipe.start and cells >= _AMPLE * (recipe.value("decoys") + 1)


def is_hopeless(recipe: Recipe) -> bool:
    """Return whether the maze is so cramped that its size need not be tried."""
    cells = math.prod(recipe.size)
    return bool(recipe.value("decoys") > max(cells / _SCANT, min(cells, 150) / _SCANT_IF_SHALLOW))
