"""The code of each grid in the catalogue. Each is scaled so that a corridor is about one unit wide."""

from mazebook.mazes.grids.circle import CircleGrid
from mazebook.mazes.grids.first import FirstGrid
from mazebook.mazes.grids.flowing.grid import ContourGrid, OrganicGrid, SwirlGrid
from mazebook.mazes.grids.hexagon import HexGrid
from mazebook.mazes.grids.named import NamedGrid, Tiling
from mazebook.mazes.grids.places.hedges import HedgeGrid
from mazebook.mazes.grids.places.islands import IslandGrid
from mazebook.mazes.grids.places.ramparts import RampartGrid
from mazebook.mazes.grids.places.rooms import RoomGrid
from mazebook.mazes.grids.places.streets import StreetGrid
from mazebook.mazes.grids.places.tangle import TangleGrid
from mazebook.mazes.grids.square import SquareGrid
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.mazes.grids.triangle import TriangleGrid

TILING_TYPES: dict[str, type[Tiling]] = {
    "square": SquareGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
}
GRID_TYPES: dict[str, type[NamedGrid]] = {
    **TILING_TYPES,
    "trails": TrailGrid,
    "first": FirstGrid,
    **{grid.name: grid for grid in (RampartGrid, StreetGrid, RoomGrid, HedgeGrid, IslandGrid, TangleGrid)},
    **{grid.flow: grid for grid in (ContourGrid, SwirlGrid, OrganicGrid)},
}
