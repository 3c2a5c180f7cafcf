"""A look turns a maze into marks. A kind of maze names its look; the others have walls."""

from collections.abc import Iterable

from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.maze.looks.look import Look
from mazebook.layout.maze.looks.walls import Shading, Walls
from mazebook.mazes.kinds import KINDS

LOOKS: dict[str, type[Look]] = {"lanes": Lanes, "shading": Shading}


def look_of(kinds: Iterable[str]) -> type[Look]:
    return next((LOOKS[name] for key in kinds if (name := KINDS[key].look)), Walls)
