"""A batch's keys as one recipe for each of its mazes, and a recipe as keys again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from mazebook.config.book import Lineup
from mazebook.config.model.batch import Batch
from mazebook.config.rules import size_at
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import line_art
from mazebook.mazes.algorithms import ALGORITHMS
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.grids.grid import Size, TooFine
from mazebook.mazes.ground import picture_cells
from mazebook.mazes.maze import Recipe

T = TypeVar("T")
_LARGEST_TRIED = 200
_CELLS_TO_THE_EM, _WIDEST_TEXT = 18, 60


def in_turn(cycle: Sequence[T], place: int) -> T:
    return cycle[place % len(cycle)]


def options_for(batch: Batch, algorithm: str) -> tuple[tuple[str, Any], ...]:
    """Those that this algorithm takes and that are not its defaults."""
    defaults = ALGORITHMS[algorithm].defaults
    return tuple(sorted((k, v) for k, v in batch.options.given().items() if defaults.get(k, v) != v))


def filled_in(figure: Figure | None, lineup: Lineup) -> Figure | None:
    return replace(figure, value=lineup.fill(figure.value)) if figure and figure.kind == "text" else figure


def recipe_at(lineup: Lineup, batch: Batch, place: int) -> Recipe:
    """Without its seed, and not yet tried against its figure."""
    algorithm = in_turn(batch.algorithm, place)
    return Recipe(
        size=size_at(batch, place),
        algorithm=algorithm,
        options=options_for(batch, algorithm),
        grid=in_turn(batch.grid, place),
        shape=filled_in(in_turn(batch.shape, place), lineup),
        picture=filled_in(in_turn(batch.picture, place), lineup),
        weave=batch.weave,
        loops=batch.loops,
        ends=batch.ends,
        start=batch.start,
        goal=batch.goal,
    )


def recipes_of(lineup: Lineup, batch: Batch) -> list[Recipe]:
    recipes = [recipe_at(lineup, batch, place) for place in range(batch.count)]
    fitting = {recipe: _fitted(recipe, may_grow=not batch.size) for recipe in dict.fromkeys(recipes)}
    return [fitting[recipe] for recipe in recipes]


def figure_fits(recipe: Recipe) -> bool:
    with _naming_figure(recipe), suppress(TooFine):
        if recipe.picture:
            picture_cells(recipe.picture, recipe.size)
        elif recipe.shape:
            recipe.build_grid()
        return True
    return False


def figure_key(recipe: Recipe) -> str:
    return "picture" if recipe.picture else "shape"


def keys_of(recipe: Recipe) -> dict[str, Any]:
    """What `mazebook.generate` needs to give this maze again."""
    keys: dict[str, Any] = {"algorithm": recipe.algorithm, "grid": recipe.grid, "size": str(recipe.size)}
    for key, value in recipe._asdict().items():
        if key not in keys and value != Recipe._field_defaults[key]:
            if isinstance(value, Figure):
                value = {"text": value.value} if value.kind == "text" else value.value
            elif key == "options":
                value = {name: dict(option) if name == "pick" else option for name, option in value}
            keys[key] = list(value) if isinstance(value, tuple) else value
    return keys


def _fitted(recipe: Recipe, may_grow: bool) -> Recipe:
    """A figure with no size of its own gets the first that holds it."""
    if may_grow and recipe.shape and recipe.shape.kind == "text":
        recipe = recipe._replace(size=_size_for_text(recipe, recipe.shape))
    if figure_fits(recipe):
        return recipe
    larger = next(filter(figure_fits, (recipe._replace(size=size) for size in _larger(recipe.size))), None)
    figure = recipe.picture or recipe.shape
    if not larger:
        raise Refusal(
            f"{figure} is too thin for a maze at any size up to {_LARGEST_TRIED}. "
            "Use a shorter word or a bolder figure, and fill in a line drawing.",
            figure_key(recipe),
        )
    if not may_grow:
        raise Refusal(f"{figure} is too thin for {recipe.size}. Use size: {larger.size}, or remove size.", "size")
    return larger


def _size_for_text(recipe: Recipe, text: Figure) -> Size:
    """Strokes of about three cells make a real maze, with narrow necks between the letters; a long word gets fewer."""
    with _naming_figure(recipe):
        points = [step[-2:] for stroke in line_art(text) for step in stroke]
    ems = [max(axis) - min(axis) for axis in zip(*points)]
    for size in (recipe.size, *_larger(recipe.size)):
        extent = GRIDS[recipe.grid].extent(size)
        if all(side >= _CELLS_TO_THE_EM * em for side, em in zip(extent, ems)) or extent[0] >= _WIDEST_TEXT:
            break
    return size


@contextmanager
def _naming_figure(recipe: Recipe) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{recipe.picture or recipe.shape}: {refusal}", figure_key(recipe)) from None


def _larger(size: Size) -> Iterator[Size]:
    while True:
        size = Size(*(side + max(2, side // 6) for side in size))
        if min(size) > _LARGEST_TRIED or max(size) > 4 * _LARGEST_TRIED:
            return
        yield size
