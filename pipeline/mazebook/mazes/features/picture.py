"""A maze whose solution, shaded in, draws a picture."""

from functools import lru_cache

from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.mazes.carving import Carver, UnsolvedMaze, carve_around
from mazebook.mazes.ends import at_cells
from mazebook.mazes.features.threads import can_hide_in_route, hide_in_route
from mazebook.mazes.grids.grid import Grid
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.size import Size
from mazebook.rng import Rng

_MARGIN = 2  # So many cells lie between the picture and the rim.


def carve_picture(recipe: Recipe, grid: Grid, carver: Carver, rng: Rng) -> UnsolvedMaze:
    hidden = hide_in_route(recipe.size, _cells(recipe.value("picture"), recipe.size), rng)
    if not hidden:
        raise Refusal(f"{recipe.figure} is too fine for {recipe.size}. Use a larger size.", "size")
    threads, start, goal = hidden
    return UnsolvedMaze(carve_around(grid, threads, carver, rng), ends=at_cells(grid, start, goal))


def can_hide_picture(recipe: Recipe) -> bool:
    return bool(_cells(recipe.value("picture"), recipe.size))


@lru_cache(maxsize=32)
def _cells(figure: Figure, size: Size) -> frozenset[int]:
    """Return the cells whose centres the figure covers, or none if it is too fine to be hidden at this size."""
    import shapely

    from mazebook.drawing.areas import fitted_into
    from mazebook.figures.silhouette import silhouette

    columns, rows = size
    if min(size) <= 2 * _MARGIN:
        return frozenset()
    area = fitted_into(
        silhouette(figure.filling(size)), (columns - 2 * _MARGIN, rows - 2 * _MARGIN), (columns / 2, rows / 2)
    )
    shapely.prepare(area)
    cells = range(columns * rows)
    inside = shapely.contains_xy(area, [c % columns + 0.5 for c in cells], [c // columns + 0.5 for c in cells])
    covered = frozenset(cell for cell in cells if inside[cell])
    return covered if can_hide_in_route(size, covered) else frozenset()
