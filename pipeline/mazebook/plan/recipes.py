"""A batch's keys as one recipe for each of its mazes."""

from dataclasses import replace
from functools import partial
from typing import Any

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import IN_TURN, Batch, MazeKeys, in_turn
from mazebook.errors import Refusal
from mazebook.figures.figure import UPRIGHT, Figure
from mazebook.mazes.algorithms import CARVERS
from mazebook.mazes.maze import make_maze
from mazebook.plan.cache import cached_on_disk
from mazebook.plan.fitting import fitted
from mazebook.plan.places import grids_of
from mazebook.puzzles.catalogue import (
    EVERY_PLACE,
    FEATURES,
    FIRST_SIZE,
    GRIDS,
    OTHER_SPREADS,
    PLACES,
    USUAL_PLACE,
    USUAL_SPREAD,
)
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.rules import RuleSpec
from mazebook.sharing import ParallelMap, prefetch, serial_map
from mazebook.text import letters_of


@cached_on_disk
def maze_of(recipe: Recipe) -> MeasuredMaze:
    return make_maze(recipe)


def options_for(batch: Batch, algorithm: str) -> tuple[tuple[str, Any], ...]:
    """Return the batch's options that this algorithm takes and that differ from its defaults."""
    defaults = CARVERS[algorithm].__kwdefaults__ or {}
    return tuple(sorted((k, v) for k, v in batch.options.given().items() if defaults.get(k, v) != v))


def recipe_at(specs: PuzzleSpecs, batch: Batch, place: int, grid: str = "") -> Recipe:
    """Return the recipe of one place in a batch. It has no seed yet, and its size may not hold it.

    Under `grid: places`, pass the grid that `grids_of` chose, or it is chosen again.
    """

    def value(key: str) -> Any:
        found = in_turn(getattr(batch, key), place) if key in IN_TURN else getattr(batch, key)
        if isinstance(found, RuleSpec):
            return _with_one_word(found, batch, specs, place)
        return specs.filled_in(found) if isinstance(found, Figure) else found

    keys = {key: value(key) for key in (*Recipe._fields, *FEATURES) if key in MazeKeys.model_fields}
    is_a_place = keys["grid"] in (*PLACES, EVERY_PLACE)
    if keys["grid"] == EVERY_PLACE:
        keys["grid"] = grid or grids_of(specs, batch)[place]
    size = USUAL_PLACE if is_a_place and not batch.size else batch.size_at(place)
    if batch.spread:  # The fold lies between two columns, so their number is made even.
        usual = OTHER_SPREADS.get(keys["grid"], USUAL_SPREAD)
        size = size._replace(columns=size.columns + size.columns % 2) if batch.size else usual
    if keys["grid"] == "first":
        size, (keys["forks"], keys["step"]) = FIRST_SIZE, batch.forks_at(place)
    fills_a_page = not batch.size and not specs.source.one_maze
    if fills_a_page and (shape := keys["shape"]) and shape.may_wrap and _is_a_long_line(shape.value):
        keys["shape"] = replace(shape, wrap=UPRIGHT)
    if not GRIDS[keys["grid"]].has_walls and keys["rule"] and keys["rule"].name == "which-way":
        keys["weave"] = 1.0  # Only bridges can tangle the paths of the several starts.
    return Recipe.of(**keys | {"size": size, "options": options_for(batch, keys["algorithm"])})


def _is_a_long_line(text: str) -> bool:
    """Return whether this would be a thin band across an upright page. A number is not broken, nor a typed layout."""
    return sum(map(str.isalpha, text)) > 2 and "\n" not in text


def recipes_of(specs: PuzzleSpecs, batch: Batch, parallel_map: ParallelMap = serial_map) -> list[Recipe]:
    recipes = [recipe_at(specs, batch, *at) for at in enumerate(grids_of(specs, batch))]
    prefetch(parallel_map, partial(fitted, may_grow=not batch.size), (recipe for recipe in recipes if recipe.features))
    fitting = {recipe: fitted(recipe, may_grow=not batch.size) for recipe in dict.fromkeys(recipes)}
    return [fitting[recipe] for recipe in recipes]


def _with_one_word(rule: RuleSpec, batch: Batch, specs: PuzzleSpecs, place: int) -> RuleSpec:
    if not isinstance(rule.value, str | tuple):
        return rule
    if not (letters := letters_of(specs.phrase_at(batch, place))):
        raise Refusal("the word needs a name with letters in it. Correct the name.", "rule")
    return rule._replace(value=letters)
