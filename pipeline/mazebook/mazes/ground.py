"""What a maze is carved on: a plain grid, the one that its kind makes, or a ground of its own."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from mazebook.mazes.grids import GRIDS, TILINGS
from mazebook.mazes.grids.grid import Grid, TooFine
from mazebook.mazes.grids.named import Plot, SeededGrid
from mazebook.mazes.features import kinds_of
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.rng import Rng
from mazebook.sharing import shared_cache

_TRIAL_GROUNDS = 4


def is_seeded(recipe: Recipe) -> bool:
    return issubclass(GRIDS[recipe.grid], SeededGrid)


def grid_of(recipe: Recipe) -> Grid:
    """Each is built once and kept. Of seeded grounds, this is a typical one. Raises TooFine."""
    if is_seeded(recipe):
        if ground := _typical(Recipe(size=recipe.size, grid=recipe.grid, kinds=recipe.kinds)):
            return ground
        raise TooFine
    kinds = kinds_of(recipe)
    wide = any(kind.wide for kind in kinds)
    return next(filter(None, (kind.grid(recipe, wide) for kind in kinds)), None) or _plain(recipe.grid, recipe.size)


def grounds_of(recipe: Recipe, tries: int) -> Iterator[SeededGrid]:
    rng, named, kinds = Rng(recipe.seed, "ground"), cast(type[SeededGrid], GRIDS[recipe.grid]), kinds_of(recipe)
    terrain = next(filter(None, (kind.terrain(recipe) for kind in kinds)), None)
    starts = max((kind.starts(recipe) for kind in kinds), default=1)
    plot = Plot(recipe.size, recipe.ends, any(kind.wide for kind in kinds), terrain, starts)
    return filter(None, (named.lay(plot, rng) for _ in range(tries)))


def holds_figure(recipe: Recipe) -> bool:
    try:
        return not recipe.figure or (all(kind.fits(recipe) for kind in kinds_of(recipe)) and bool(grid_of(recipe)))
    except TooFine:
        return False


@lru_cache(maxsize=96)
def _plain(name: str, size: Size) -> Grid:
    return TILINGS[name](size)


@shared_cache(24)
def _typical(recipe: Recipe) -> Grid | None:
    """Where one of a few tries succeeds, any seed will in its many."""
    return next(grounds_of(recipe, _TRIAL_GROUNDS), None)
