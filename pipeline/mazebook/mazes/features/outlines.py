"""The area that a `shape` or an `illustration` gives a maze. The geometry libraries are loaded only when needed."""

from typing import TYPE_CHECKING, cast

from mazebook.figures.figure import Figure
from mazebook.mazes.grids import GRID_TYPES, TILING_TYPES
from mazebook.mazes.grids.grid import Grid, TooFine
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.sharing import shared_cache

if TYPE_CHECKING:
    from mazebook.mazes.grids.terrain import Terrain


def shaped_grid(recipe: Recipe) -> Grid:
    """Return the recipe's tiling cut to its shape, or raise TooFine. A weave's lanes need more room by the outline."""
    if grid := _cut(recipe.grid, recipe.size, _shape(recipe), bool(recipe.value("weave"))):
        return grid
    raise TooFine


def terrain_for(recipe: Recipe) -> "Terrain | None":
    """Return the area that a flowing grid must fill, if the recipe has a figure. It may raise TooFine."""
    if illustration := recipe.value("illustration"):
        return _terrain(illustration, recipe.size, True)
    return _terrain(_shape(recipe), recipe.size, False) if recipe.value("shape") else None


def detail_lost(recipe: Recipe) -> float:
    """Return the share of a shape that is too thin for the recipe's tiling. This is quicker than cutting the grid."""
    from mazebook.mazes.shapes import shaped_grid

    return shaped_grid.detail_lost(TILING_TYPES[recipe.grid], recipe.size, _shape(recipe))


def _shape(recipe: Recipe) -> Figure:
    return cast(Figure, recipe.value("shape")).filling(GRID_TYPES[recipe.grid].extent(recipe.size))


@shared_cache(128)
def _cut(tiling: str, size: Size, figure: Figure, wide: bool) -> Grid | None:
    from mazebook.mazes.shapes.shaped_grid import ShapedGrid

    try:
        return ShapedGrid(TILING_TYPES[tiling], size, figure, wide)
    except TooFine:
        return None


@shared_cache(48)
def _terrain(figure: Figure, size: Size, is_in_parts: bool) -> "Terrain":
    from mazebook.mazes.shapes.parts import illustration_terrain
    from mazebook.mazes.shapes.terrains import shape_terrain

    return illustration_terrain(figure, size) if is_in_parts else shape_terrain(figure, size)
