"""Carving a recipe, again and again if need be, until a maze has all that its features promise."""

from mazebook.collector import collector_paused
from mazebook.errors import Refusal
from mazebook.mazes.as_laid import take_as_laid
from mazebook.mazes.carving import SolvedMaze
from mazebook.mazes.ground import grounds_of
from mazebook.mazes.with_paths import carve_with_paths
from mazebook.mazes.with_strings import carve_with_strings
from mazebook.mazes.with_walls import carve_with_walls
from mazebook.puzzles.catalogue import GRIDS
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import Rng

_MOST_GROUNDS = 1000
_CARVING = {
    "walls": carve_with_walls,
    "paths": carve_with_paths,
    "strings": carve_with_strings,
    "one path": take_as_laid,
}


@collector_paused()
def carve(recipe: Recipe) -> SolvedMaze:
    if maze := first_success(recipe, _MOST_GROUNDS):
        return maze
    raise Refusal(f"{recipe.size} has no room for {recipe.grid} with these keys. Use a larger size.", "size")


def first_success(recipe: Recipe, grounds: int) -> SolvedMaze | None:
    rng, carve_on = Rng(recipe.seed, "walls"), _CARVING[GRIDS[recipe.grid].made_of]
    return next(filter(None, (carve_on(recipe, ground, rng) for ground in grounds_of(recipe, grounds))), None)
