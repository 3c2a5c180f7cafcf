"""Corridors too narrow for a pencil get a warning, and walls that would run together an error."""

from collections.abc import Callable

from mazebook.config.model.batch import Batch
from mazebook.drawing.units import MM
from mazebook.layout.maze.looks import look_of
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.recipe import Recipe
from mazebook.plan.recipes import figure_fits


def least_pitch(batch: Batch) -> float:
    """Under this, walls run together."""
    return 0.8 * MM * look_of(batch.kinds).room


def narrow_corridors(
    batch: Batch, recipe: Recipe, per_page: int, corridor_at: Callable[[int], float], wanted: float, key: str
) -> str:
    """The finding, and only such remedies as work. `key` is the setting that holds `per_page`."""
    corridor = max(0, corridor_at(per_page))
    fewer = [count for count in PER_PAGE if count < per_page and corridor_at(count) >= wanted]
    smaller = Size(*(int(side * corridor / wanted * 0.96) for side in recipe.size))
    remedies = [f"{key}: {fewer[-1]}"] if fewer else []
    if batch.difficulty:
        remedies.append("a lower difficulty")
    elif min(smaller) > 2 and figure_fits(recipe._replace(size=smaller)):
        remedies.append(f"at most {smaller}")
    elif recipe.figure:
        remedies.append("a bolder, solid figure or a shorter word")
    if not fewer:
        remedies.append("a larger page")
    finding = f"{recipe.size} at {per_page} a page leaves corridors of {corridor / MM:.1f} mm"
    return f"{finding}. Use {', or '.join(remedies)}."
