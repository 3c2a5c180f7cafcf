"""A maze that fills the outline of a figure."""

from typing import TYPE_CHECKING, ClassVar, cast

from mazebook.figures.figure import Figure
from mazebook.mazes.grids import FLOWING, GRIDS, TILINGS
from mazebook.mazes.grids.grid import Grid, TooFine
from mazebook.mazes.features.kind import Kind
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.sharing import shared_cache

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
        if grid := _cut(recipe.grid, recipe.size, _figure(recipe), wide):
            return grid
        raise TooFine

    def terrain(self, recipe: Recipe) -> "Terrain":
        return _terrain(_figure(recipe), recipe.size)

    def is_blurred(self, recipe: Recipe) -> bool:
        from mazebook.mazes.shapes.shaped_grid import detail_lost

        tiling = TILINGS.get(recipe.grid)
        return bool(tiling and detail_lost(tiling, recipe.size, _figure(recipe)) > _RECOGNISABLE_LOSS)

    def is_recognisable(self, recipe: Recipe, grid: Grid) -> bool:
        return len(grid) >= _RECOGNISABLE_CELLS and grid.detail_lost <= _RECOGNISABLE_LOSS


def _figure(recipe: Recipe) -> Figure:
    return cast(Figure, recipe.value("shape")).filling(GRIDS[recipe.grid].extent(recipe.size))


@shared_cache(128)
def _cut(tiling: str, size: Size, figure: Figure, wide: bool) -> Grid | None:
    from mazebook.mazes.shapes.shaped_grid import ShapedGrid  # the geometry libraries load only when needed

    try:
        return ShapedGrid(TILINGS[tiling], size, figure, wide)
    except TooFine:
        return None


@shared_cache(24)
def _terrain(figure: Figure, size: Size) -> "Terrain":
    from mazebook.mazes.shapes.terrains import shape_terrain

    return shape_terrain(figure, size)
