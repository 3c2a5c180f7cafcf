"""What a maze is carved on: a plain grid, or the one that its kind makes. Each is built once and kept."""

from functools import lru_cache

from mazebook.mazes.grids import GRIDS
from mazebook.mazes.grids.grid import Grid, Size, TooFine
from mazebook.mazes.kinds import kinds_of
from mazebook.mazes.recipe import Recipe


def grid_of(recipe: Recipe) -> Grid:
    kinds = kinds_of(recipe)
    wide = any(kind.wide for kind in kinds)
    return next(filter(None, (kind.grid(recipe, wide) for kind in kinds)), None) or _plain(recipe.grid, recipe.size)


def holds_figure(recipe: Recipe) -> bool:
    try:
        return not recipe.figure or (all(kind.fits(recipe) for kind in kinds_of(recipe)) and bool(grid_of(recipe)))
    except TooFine:
        return False


@lru_cache(maxsize=96)
def _plain(name: str, size: Size) -> Grid:
    return GRIDS[name](size)
