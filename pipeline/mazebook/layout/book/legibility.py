"""Corridors too narrow for a pencil get a warning, and walls that would run together an error."""

from collections.abc import Callable

from mazebook.config.model.batch import Batch
from mazebook.layout.maze.looks import look_of
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.recipe import Recipe
from mazebook.plan.recipes import fits


def least_pitch(batch: Batch) -> float:
    """Under this, walls run together."""
    return LEAST_PITCH * max(look_of(grid, batch.kinds).room for grid in batch.grid)


def remedies(
    batch: Batch,
    recipe: Recipe,
    per_page: int,
    pitch_at: Callable[[int], float],
    wanted: float,
    key: str,
    wanted_if_resized: float,
) -> str:
    """Only such as give the wanted pitch. `key` is the setting that holds `per_page`."""
    fewer = [count for count in PER_PAGE if count < per_page and pitch_at(count) >= wanted]
    smaller = Size(*(int(side * max(0, pitch_at(per_page)) / wanted_if_resized * 0.96) for side in recipe.size))
    cures = [f"{key}: {fewer[-1]}"] if fewer else []
    if batch.difficulty:
        cures.append("a lower difficulty")
    elif min(smaller) > 2 and fits(recipe._replace(size=smaller)):
        cures.append(f"at most {smaller}")
    elif recipe.figure and recipe.figure.wrap:
        cures.append("a size in the proportions of the page")
    elif recipe.figure:
        cures.append("a bolder, solid figure or a shorter word")
    if not fewer:
        cures.append("a larger page")
    return f"Use {', or '.join(cures)}."
