"""A maze on a ground with walls. Its ends are chosen once it is carved."""

from mazebook.mazes.carving import SolvedMaze, solved
from mazebook.mazes.ends import END_FINDERS, at_cells, farthest
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.named import cell_at
from mazebook.mazes.steps import carve_passages, design, designs_of, is_as_designed
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

_TRIES = 3


def carve_with_walls(recipe: Recipe, grid: Grid, rng: Rng) -> SolvedMaze | None:
    return next(filter(None, (_try_once(recipe, grid, rng) for _ in range(_TRIES))), None)


def _try_once(recipe: Recipe, grid: Grid, rng: Rng) -> SolvedMaze | None:
    passages, bridges, ends, _ = carved = carve_passages(recipe, grid, rng)
    links, ends_rng = links_of(len(grid), passages), Rng(recipe.seed, "ends")
    ends = ends or grid.given_ends
    if recipe.start and recipe.goal:
        ends = at_cells(grid, *(cell_at(recipe.size, x - 1, y - 1) for x, y in (recipe.start, recipe.goal)))
    if not designs_of(recipe):
        return solved(grid, passages, bridges, ends or END_FINDERS[recipe.ends](grid, links, ends_rng), links)
    ends = ends or END_FINDERS[recipe.ends](grid, links, rng)  # This gives each try other ends.
    if not (designed := design(recipe, grid, carved._replace(ends=ends), rng)):
        return None
    links = links_of(len(grid), designed.passages)
    ends = farthest(grid, links, ends_rng) if recipe.ends == "farthest" and not designed.placed_rule else ends
    maze = solved(grid, designed.passages, designed.bridges, ends, links, designed.placed_rule)
    return maze if maze and is_as_designed(recipe, maze) else None
