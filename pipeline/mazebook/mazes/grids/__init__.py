"""The tilings. Each is scaled so that a corridor is about one unit wide."""

from mazebook.mazes.grids.circle import CircleGrid
from mazebook.mazes.grids.grid import Tiling
from mazebook.mazes.grids.hexagon import HexGrid
from mazebook.mazes.grids.square import SquareGrid
from mazebook.mazes.grids.triangle import TriangleGrid

GRIDS: dict[str, type[Tiling]] = {"square": SquareGrid, "hex": HexGrid, "triangle": TriangleGrid, "circle": CircleGrid}
