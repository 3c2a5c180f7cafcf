"""What a maze is carved on: a plain grid, the one that its kind makes, or a ground of its own."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from mazebook.mazes.grids import GRIDS, TILINGS
from mazebook.mazes.grids.grid import Grid, Size, TooFine
from mazebook.mazes.grids.named import SeededGrid
from mazebook.mazes.kinds import kinds_of
from mazebook.mazes.recipe import Recipe
from mazebook.mazes.rng import Rng


def is_seeded(recipe: Recipe) -> bool:
    return issubclass(GRIDS[recipe.grid], SeededGrid)


def grid_of(recipe: Recipe) -> Grid:
    """Each is built once and kept. Not for a seeded ground."""
    kinds = kinds_of(recipe)
    wide = any(kind.wide for kind in kinds)
    return next(filter(None, (kind.grid(recipe, wide) for kind in kinds)), None) or _plain(recipe.grid, recipe.size)


def grounds_of(recipe: Recipe, tries: int) -> Iterator[SeededGrid]:
    rng, named = Rng(recipe.seed, "ground"), cast(type[SeededGrid], GRIDS[recipe.grid])
    with_crossings = any(kind.wide for kind in kinds_of(recipe))
    return filter(None, (named.lay(recipe.size, recipe.ends, with_crossings, rng) for _ in range(tries)))


def holds_figure(recipe: Recipe) -> bool:
    try:
        return not recipe.figure or (all(kind.fits(recipe) for kind in kinds_of(recipe)) and bool(grid_of(recipe)))
    except TooFine:
        return False


@lru_cache(maxsize=96)
def _plain(name: str, size: Size) -> Grid:
    return TILINGS[name](size)
