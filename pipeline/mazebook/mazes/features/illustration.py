"""A maze that fills a coloured picture, which keeps its face and the borders between its parts."""

from typing import TYPE_CHECKING, ClassVar

from mazebook.figures.figure import Figure
from mazebook.mazes.grids import FLOWING
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.features.kind import Kind
from mazebook.mazes.features.ruled import longest_sign
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.sharing import shared_cache

if TYPE_CHECKING:
    from mazebook.mazes.grids.terrain import Terrain

_RECOGNISABLE_CELLS, _RECOGNISABLE_LOSS = 45, 0.1


class Illustration(Kind):
    example: ClassVar = {"size": Size(13, 13), "illustration": Figure("art", "fish"), "grid": "contour"}
    clashes: ClassVar = {
        "grid": "the walls must follow the picture, as those of contour, swirl and organic do",
        "shape": "the picture is the shape",
        "weave": "bridges need the square grid or trails",
        "picture": "a hidden picture needs a plain rectangle around it",
    }
    grids = tuple(FLOWING)
    usual_grid = "contour"
    look = "illustrated"

    def usual_size(self, recipe: Recipe) -> Size | None:
        return None if longest_sign(recipe) else Size(32, 40)  # Signs need cells as large as the picture allows.

    def terrain(self, recipe: Recipe) -> "Terrain":
        return _terrain(recipe.value("illustration"), recipe.size)

    def is_recognisable(self, recipe: Recipe, grid: Grid) -> bool:
        return len(grid) >= _RECOGNISABLE_CELLS and grid.detail_lost <= _RECOGNISABLE_LOSS


@shared_cache(24)
def _terrain(figure: Figure, size: Size) -> "Terrain":
    from mazebook.mazes.shapes.parts import illustration_terrain

    return illustration_terrain(figure, size)
