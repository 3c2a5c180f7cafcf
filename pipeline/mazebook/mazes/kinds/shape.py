"""A maze that fills the outline of a figure."""

from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, cast

from mazebook.figures.figure import Figure
from mazebook.mazes.grids import FLOWING, GRIDS, TILINGS
from mazebook.mazes.grids.grid import Grid, Size
from mazebook.mazes.kinds.kind import Kind
from mazebook.mazes.recipe import Recipe

if TYPE_CHECKING:
    from mazebook.mazes.grids.terrain import Terrain

_RECOGNISABLE_CELLS, _RECOGNISABLE_LOSS = 50, 0.025


class Shaped(Kind):
    example: ClassVar = {"size": Size(8, 8), "shape": Figure("name", "heart")}
    clashes: ClassVar = {"grid": "trails fill a whole scene"}
    grids = (*TILINGS, *FLOWING)
    look = "outlined"
    most_side = 800

    def grid(self, recipe: Recipe, wide: bool) -> Grid:
        return _cut(recipe.grid, recipe.size, _figure(recipe), wide)

    def terrain(self, recipe: Recipe) -> "Terrain":
        return _terrain(_figure(recipe), recipe.size)

    def is_recognisable(self, recipe: Recipe, grid: Grid) -> bool:
        return len(grid) >= _RECOGNISABLE_CELLS and grid.detail_lost <= _RECOGNISABLE_LOSS


def _figure(recipe: Recipe) -> Figure:
    return cast(Figure, recipe.value("shape")).filling(GRIDS[recipe.grid].extent(recipe.size))


@lru_cache(maxsize=96)
def _cut(tiling: str, size: Size, figure: Figure, wide: bool) -> Grid:
    from mazebook.mazes.shapes.shaped_grid import ShapedGrid  # the geometry libraries load only when needed

    return ShapedGrid(TILINGS[tiling], size, figure, wide)


@lru_cache(maxsize=24)
def _terrain(figure: Figure, size: Size) -> "Terrain":
    from mazebook.mazes.shapes.terrains import shape_terrain

    return shape_terrain(figure, size)
