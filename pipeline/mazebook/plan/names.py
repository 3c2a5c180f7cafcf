"""Mazes in the shape of a name. Names are not the publisher's to choose, so each comes as near as it can."""

from contextlib import suppress
from dataclasses import replace

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.errors import Refusal
from mazebook.figures.figure import UPRIGHT
from mazebook.plan.fitting import fits, fitted
from mazebook.plan.grading.reach import Ladder
from mazebook.plan.recipes import maze_of, recipe_at
from mazebook.plan.seeds import puzzle_seed
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.text import holds_a_name

_DRAWS = 8
_ONE_LINE_UP_TO = Size(32, 40)


def is_named(batch: Batch, specs: PuzzleSpecs) -> bool:
    is_wrapped = any(figure.kind == "text" and figure.wrap for _, figure in batch.figures())
    has_a_name = any(figure.kind == "text" and holds_a_name(figure.value) for _, figure in batch.figures())
    return bool((is_wrapped and batch.difficulty) or ((specs.name or specs.hero_name) and has_a_name))


def nearest_recipe(specs: PuzzleSpecs, batch: Batch, place: int) -> Recipe:
    """Return the name's recipe at a size that holds it, and in several lines if one would be too fine."""
    recipe = recipe_at(specs, batch, place)
    if (text := recipe.figure) and text.kind == "text" and not text.wrap:
        largest = recipe._replace(size=recipe.size if batch.size else _ONE_LINE_UP_TO)
        if not fits(largest):
            recipe = recipe.with_value(recipe.figure_key, replace(text, wrap=UPRIGHT))
    if batch.difficulty and not batch.size:
        with suppress(Refusal):
            if (ladder := Ladder(recipe, batch.difficulty[1])).reach:
                return ladder.recipe_for(_aim(batch, place))
    return recipe if fits(recipe) else fitted(recipe, may_grow=True)


def nearest_maze(recipe: Recipe, batch: Batch, seed: str, place: int) -> MeasuredMaze:
    """Make a few mazes, and return the one nearest to the effort that this place should have."""
    mazes = (maze_of(recipe._replace(seed=puzzle_seed(seed, place, attempt))) for attempt in range(_DRAWS))
    return min(mazes, key=lambda maze: abs(maze.effort - _aim(batch, place))) if batch.difficulty else next(mazes)


def _aim(batch: Batch, place: int) -> float:
    assert batch.difficulty
    low, high = batch.difficulty
    return round(low + (high - low) * (place + 0.5) / batch.count, 3)
