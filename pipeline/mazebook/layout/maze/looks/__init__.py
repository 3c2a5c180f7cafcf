"""A look turns a maze into marks. A kind of maze names its look; the others have walls."""

from collections.abc import Sequence

from mazebook.layout.maze.looks.flowing import Flowing
from mazebook.layout.maze.looks.illustrated import Illustrated
from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.maze.looks.look import Look
from mazebook.layout.maze.looks.outlined import Outlined
from mazebook.layout.maze.looks.trails import Trails
from mazebook.layout.maze.looks.walls import Shading, Walls
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.features import KINDS

LOOKS: dict[str, type[Look]] = {
    "outlined": Outlined,
    "lanes": Lanes,
    "shading": Shading,
    "trails": Trails,
    "flowing": Flowing,
    "illustrated": Illustrated,
}


def look_of(grid: str, kinds: Sequence[str]) -> type[Look]:
    """The last kind with a look of its own decides, unless the grid has one that the kind's is no variety of."""
    own = LOOKS.get(GRIDS[grid].look, Walls)
    asked = (LOOKS[name] for key in reversed(kinds) if (name := KINDS[key].look))
    return next((look for look in asked if own is Walls or issubclass(look, own)), own)
