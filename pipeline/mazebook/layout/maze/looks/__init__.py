"""A look turns a maze into marks. A kind of maze names its look; the others have walls."""

from collections.abc import Sequence

from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.maze.looks.look import Look
from mazebook.layout.maze.looks.outlined import Outlined
from mazebook.layout.maze.looks.walls import Shading, Walls
from mazebook.mazes.kinds import KINDS

LOOKS: dict[str, type[Look]] = {"outlined": Outlined, "lanes": Lanes, "shading": Shading}


def look_of(kinds: Sequence[str]) -> type[Look]:
    """The last kind with a look of its own decides."""
    return next((LOOKS[name] for key in reversed(kinds) if (name := KINDS[key].look)), Walls)
