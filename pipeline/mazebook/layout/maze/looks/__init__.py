"""A look turns a maze into marks. A kind of maze names its look; the others have walls."""

from collections.abc import Sequence

from mazebook.layout.maze.looks.flowing import Flowing
from mazebook.layout.maze.looks.illustrated import Illustrated
from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.maze.looks.look import Look
from mazebook.layout.maze.looks.outlined import Outlined
from mazebook.layout.maze.looks.trails import Trails
from mazebook.layout.maze.looks.walls import Shading, Walls
from mazebook.puzzles import catalogue

LOOKS: dict[str, type[Look]] = {
    "walls": Walls,
    "outlined": Outlined,
    "lanes": Lanes,
    "shading": Shading,
    "trails": Trails,
    "flowing": Flowing,
    "illustrated": Illustrated,
}


def look_of(grid: str, features: Sequence[str]) -> type[Look]:
    return LOOKS[catalogue.look_of(grid, features)]
