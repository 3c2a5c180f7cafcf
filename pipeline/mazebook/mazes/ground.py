"""A maze is carved on a ground: a tiling that all seeds share, or a grid that is laid for its own seed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, repeat
from typing import cast

from mazebook.mazes.features.outlines import shaped_grid, terrain_for
from mazebook.mazes.features.picture import can_hide_picture
from mazebook.mazes.features.ruled import count_starts
from mazebook.mazes.features.spread import parted
from mazebook.mazes.grids import GRID_TYPES, TILING_TYPES
from mazebook.mazes.grids.grid import Grid, TooFine
from mazebook.mazes.grids.named import GroundSpec, SeededGrid
from mazebook.puzzles.catalogue import TILINGS
from mazebook.puzzles.recipe import Forks, Recipe
from mazebook.puzzles.size import Size
from mazebook.rng import Rng
from mazebook.sharing import shared_cache

_TRIAL_GROUNDS = 4
_TO_A_SPREAD = 40  # Few grounds can be parted, so each try at a spread may lay so many.


def is_seeded(recipe: Recipe) -> bool:
    return recipe.grid not in TILINGS


def grid_of(recipe: Recipe) -> Grid:
    """Return the recipe's grid or, where each seed has its own, a typical one. It may raise TooFine."""
    if not is_seeded(recipe):
        return shaped_grid(recipe) if recipe.value("shape") else _tiling(recipe.grid, recipe.size)
    if ground := _typical(Recipe(size=recipe.size, grid=recipe.grid, features=recipe.features)):
        return ground
    raise TooFine


def grounds_of(recipe: Recipe, tries: int) -> Iterator[Grid]:
    """Yield a ground for each try. The laying of a seeded one may fail, which uses up its try."""
    if not recipe.value("spread"):
        return _whole_grounds(recipe, tries)
    rng = Rng(recipe.seed, "spread")
    return islice(filter(None, (parted(whole, rng) for whole in _whole_grounds(recipe, _TO_A_SPREAD * tries))), tries)


def _whole_grounds(recipe: Recipe, tries: int) -> Iterator[Grid]:
    if not is_seeded(recipe):
        return repeat(grid_of(recipe), tries)
    rng, grid_type = Rng(recipe.seed, "ground"), cast(type[SeededGrid], GRID_TYPES[recipe.grid])
    weave, forks = recipe.value("weave"), Forks(recipe.value("forks") or 0, recipe.value("step") or 1)
    spec = GroundSpec(
        recipe.size,
        recipe.ends,
        bool(weave),
        terrain_for(recipe),
        count_starts(recipe),
        forks,
        bool(recipe.value("spread")),
    )
    return filter(None, (grid_type.lay(spec, rng) for _ in range(tries)))


def holds_figure(recipe: Recipe) -> bool:
    """Return whether the recipe's figure, if it has one, can be held at its size, whatever the seed."""
    if recipe.value("picture"):
        return can_hide_picture(recipe)
    try:
        return not recipe.figure or bool(grid_of(recipe))
    except TooFine:
        return False


@lru_cache(maxsize=96)
def _tiling(name: str, size: Size) -> Grid:
    return TILING_TYPES[name](size)


@shared_cache(24)
def _typical(recipe: Recipe) -> Grid | None:
    """Where one of a few tries succeeds, any seed will succeed in its many."""
    return next(grounds_of(recipe, _TRIAL_GROUNDS), None)
