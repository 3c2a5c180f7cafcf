"""The one painter of mazes, for puzzles, keys, covers and exports."""

import math
from functools import cached_property, partial
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Stroke, along, backwards
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import Colour, Deferred, Mark, Outline, Shape
from mazebook.drawing.symbols import DISC, STAR, arrow
from mazebook.figures.figure import Figure
from mazebook.layout.maze.fitting import Spot, extent_of, mark_radius, place, spot_at
from mazebook.layout.maze.icons import icon
from mazebook.layout.maze.looks.lanes import Lanes
from mazebook.layout.style import Style
from mazebook.mazes.grids.grid import Door
from mazebook.mazes.ground import grid_of
from mazebook.mazes.maze import MeasuredMaze

Icons = tuple[Figure | None, Figure | None]
_WIDEST_ROUTE = 9  # points


class Drawn(NamedTuple):
    marks: list[Mark]
    box: Box  # the centre line of the outer wall
    corridor: float


class _Pen(NamedTuple):
    """The measures of one drawing, in points."""

    placing: Placing
    wall: float
    outline: float
    mark: float  # radius


class MazeDrawing:
    def __init__(self, maze: MeasuredMaze, style: Style, opened: bool = True, icons: Icons = (None, None)) -> None:
        self.maze, self._style, self._opened = maze, style, opened
        self._grid = grid_of(maze.recipe)
        self._doors = (maze.ends.entrance, maze.ends.exit) if opened else (None, None)
        self._open_doors = [door for door in self._doors if door]
        self._icons = icons if opened else (None, None)
        self.has_icons = any(self._icons)
        self.extent = extent_of(self._grid)

    def scale(self, frame: Box) -> float:
        return place(self._grid, self._open_doors, frame, self.has_icons).scale

    def draw(self, frame: Box, solved: float = 0, route: Colour | None = None) -> Drawn:
        """`solved` is the share of the route to show. A closed maze is marked only when it is solved."""
        pen = self._pen(frame)
        line = [self._route(pen, solved, route or self._style.route)] if solved else []
        if self._lanes:
            marks = self._lanes.draw(self._style, pen.placing, pen.wall, pen.outline) + line
        else:
            marks = line + self._walls(pen)
        if self._opened or solved:
            marks += self._end(pen, is_goal=False) + self._end(pen, is_goal=True)
        bounds = self._grid.bounds
        return Drawn(marks, Box(*pen.placing.of(bounds[:2]), *pen.placing.of(bounds[2:])), pen.placing.scale)

    @cached_property
    def _lanes(self) -> Lanes | None:
        return Lanes(self.maze, self._grid, self._open_doors) if self.maze.bridges else None

    @cached_property
    def _inner_walls(self) -> Outline:
        # A worker would take longer to cut a shape's grid again than to trace it.
        return Deferred(partial(_inner_walls, self.maze), portable=not self._grid.shaped)

    @cached_property
    def _outline(self) -> Outline:
        return self._grid.outline(self._open_doors)

    def _pen(self, frame: Box) -> _Pen:
        grid, line, walls = self._grid, self._style.line, self._style.template.walls
        placing = place(grid, self._open_doors, frame, self.has_icons)
        limit = min(0.5 * grid.clearance + 0.07, 0.3) * placing.scale  # leaves the narrowest gate open
        wanted = max(walls.weight * placing.scale, walls.thinnest)
        wall = line(min(wanted, walls.thickest, 0.016 * frame.width, 0.8 * limit))
        outline = line(min(wall * walls.outline * (1.2 if grid.shaped else 1), limit, 0.024 * frame.width))
        if self._lanes:  # whose edges come in pairs
            wall, outline = line(0.62 * wall), wall
        return _Pen(placing, wall, outline, mark_radius(self.extent, frame, self.has_icons))

    def _walls(self, pen: _Pen) -> list[Mark]:
        style = self._style
        cap = style.template.walls.corners if self._grid.rectangular else "round"
        paths = ((self._inner_walls, pen.wall), (self._outline, pen.outline))
        return [Shape(path, pen.placing, None, style.walls, width, cap) for path, width in paths]

    def _route(self, pen: _Pen, share: float, colour: Colour) -> Mark:
        maze, lanes, scale = self.maze, self._lanes, pen.placing.scale
        cells = maze.route[: max(2, math.ceil(share * len(maze.route)))]
        strokes = lanes.line_through(cells) if lanes else [self._grid.line_through(cells)]
        entrance, exit = self._doors
        if entrance:
            strokes[0][:1] = backwards(self._way_out(entrance, pen))
        if exit and share == 1:
            strokes[-1] += self._way_out(exit, pen)[1:]
        if maze.recipe.value("picture"):
            return Shape(strokes, pen.placing, stroke=colour, width=scale, cap="butt")
        room = 0.68 * (2 * self._grid.clearance * scale - pen.outline)
        if lanes:  # darker, to stand out from the shaded ground
            room, colour = 0.6 * (lanes.width * scale - 2 * pen.wall), darker(colour)
        route = self._style.template.route
        width = self._style.line(min(route.weight * scale, room, _WIDEST_ROUTE))
        dash = {"solid": (), "dashed": (1.6 * width, 1.9 * width), "dotted": (0.01, 1.6 * width)}[route.style]
        return Shape(strokes, pen.placing, stroke=colour, width=width, dash=dash)

    def _way_out(self, door: Door, pen: _Pen) -> Stroke:
        beyond = 0.6 * spot_at(door, pen.placing, pen.mark).gap / pen.placing.scale
        return [*self._grid.line_to(door), along(door.at, door.out, door.setback + beyond)]

    def _end(self, pen: _Pen, is_goal: bool) -> list[Mark]:
        """The mark of the start or the goal: outside its door, or else inside its cell."""
        door, figure = self._doors[is_goal], self._icons[is_goal]
        if door:
            spot = spot_at(door, pen.placing, pen.mark * (0.6 if self.has_icons and not figure else 1))
            symbol = STAR if is_goal else arrow((-door.out[0], -door.out[1]))
        else:
            cell = self.maze.ends.goal if is_goal else self.maze.ends.start
            room = self._lanes.width / 2 if self._lanes else self._grid.room_in(cell)
            radius = (0.92 if is_goal or figure else 0.72) * (room * pen.placing.scale - pen.outline / 2)
            spot = Spot(pen.placing.of(self._grid.centres[cell]), min(radius, 2 * pen.mark), 0)
            symbol = STAR if is_goal else DISC
        colour = self._style.goal if is_goal else self._style.start
        if figure:
            return icon(figure, spot.centre, spot.radius, colour, self._style)
        return [Shape(symbol, Placing(spot.radius, *spot.centre), fill=colour)]


def _inner_walls(maze: MeasuredMaze) -> list[Stroke]:
    return grid_of(maze.recipe).walls(maze.passages())
