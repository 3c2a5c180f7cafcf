"""What a maze is carved on: a grid, perhaps cut to a shape, perhaps with a picture marked on it.

Each is built once and kept. The geometry libraries load only when a book has a figure.
"""

from functools import lru_cache

from mazebook.figures.figure import Figure
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.grids.grid import Grid, Size, TooFine
from mazebook.mazes.picture import can_hide


@lru_cache(maxsize=96)
def grid_for(name: str, size: Size, shape: Figure | None, wide: bool) -> Grid:
    """`wide` leaves room for the thick walls of a weave."""
    if shape is None:
        return GRIDS[name](size)
    from mazebook.mazes.shapes.shaped_grid import ShapedGrid

    return ShapedGrid(GRIDS[name], size, shape, wide)


@lru_cache(maxsize=32)
def picture_cells(picture: Figure, size: Size) -> frozenset[int]:
    from mazebook.mazes.shapes.outline import cells_inside

    cells = cells_inside(picture, size)
    if not can_hide(size, cells):
        raise TooFine
    return cells
