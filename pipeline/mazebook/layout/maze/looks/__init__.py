"""A look turns a maze's geometry into marks. The catalogue says which look a grid or a feature has."""

from mazebook.layout.maze.looks.first import First
from mazebook.layout.maze.looks.flowing import Flowing
from mazebook.layout.maze.looks.illustrated import Illustrated
from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.maze.looks.look import Look
from mazebook.layout.maze.looks.outlined import Outlined
from mazebook.layout.maze.looks.place import PlaceLook
from mazebook.layout.maze.looks.trails import Trails
from mazebook.layout.maze.looks.walls import Shading, Walls

LOOKS: dict[str, type[Look]] = {
    "walls": Walls,
    "outlined": Outlined,
    "lanes": Lanes,
    "shading": Shading,
    "trails": Trails,
    "first": First,
    "place": PlaceLook,
    "flowing": Flowing,
    "illustrated": Illustrated,
}
