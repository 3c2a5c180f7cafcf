"""The steps of one try at a maze, and the features that act in each."""

from functools import partial

from mazebook.mazes.algorithms import CARVERS
from mazebook.mazes.carving import SolvedMaze, UnsolvedMaze, carve_around
from mazebook.mazes.features.decoys import has_its_decoys, lay_decoys
from mazebook.mazes.features.loops import open_loops
from mazebook.mazes.features.picture import carve_picture
from mazebook.mazes.features.ruled import place_rule
from mazebook.mazes.features.spread import has_a_clear_fold
from mazebook.mazes.features.weave import carve_weave
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

DESIGNS = {"decoys": lay_decoys, "rule": place_rule}


def designs_of(recipe: Recipe) -> list[str]:
    """Return the features of the recipe that may find no room."""
    return [key for key in DESIGNS if recipe.value(key)]


def carve_passages(recipe: Recipe, grid: Grid, rng: Rng) -> UnsolvedMaze:
    carver = partial(CARVERS[recipe.algorithm], **dict(recipe.options))
    if recipe.value("weave"):
        carved = carve_weave(recipe, grid, carver, rng)
    elif recipe.value("picture"):
        carved = carve_picture(recipe, grid, carver, rng)
    elif grid.fixed:
        carved = UnsolvedMaze(carve_around(grid, list(grid.fixed), carver, rng))
    else:
        carved = UnsolvedMaze(carver(grid, rng))
    return open_loops(recipe, grid, carved) if recipe.value("loops") else carved


def design(recipe: Recipe, grid: Grid, carved: UnsolvedMaze | None, rng: Rng) -> UnsolvedMaze | None:
    """Rework a maze whose ends are known. Return None if this try found no room."""
    for key in designs_of(recipe):
        carved = carved and DESIGNS[key](recipe, grid, carved, rng)
    return carved


def is_as_designed(recipe: Recipe, maze: SolvedMaze) -> bool:
    if recipe.value("spread") and not has_a_clear_fold(maze):
        return False
    return not recipe.value("decoys") or has_its_decoys(recipe, maze)


def shown_features(recipe: Recipe, maze: SolvedMaze) -> tuple[str, ...]:
    """Return the features that can be seen in the maze. A small one may come out with no bridge or no loop."""
    is_missing = {"weave": not maze.bridges, "loops": len(maze.passages) < len(maze.grid)}
    return tuple(key for key, _ in recipe.features if not is_missing.get(key))
