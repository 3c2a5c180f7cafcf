"""The one painter of mazes, for puzzles, keys, covers and exports."""

import math
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Stroke, along, backwards
from mazebook.drawing.marks import Colour, Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, arrow
from mazebook.drawing.units import MM
from mazebook.figures.figure import Figure
from mazebook.layout.maze.fitting import Spot, apart, extent_of, mark_radius, place, spot_at
from mazebook.layout.maze.icons import icon
from mazebook.layout.maze.looks import look_of
from mazebook.layout.maze.looks.look import Pen
from mazebook.layout.style import Style
from mazebook.mazes.grids.grid import Door
from mazebook.mazes.ground import grid_of
from mazebook.mazes.maze import MeasuredMaze

LEAST_MARK = 4 * MM  # across, for a start or a goal inside a maze
Icons = tuple[Figure | None, Figure | None]


class Fitted(NamedTuple):
    """A maze measured into a frame, before anything is drawn."""

    pen: Pen
    spots: tuple[Spot, Spot]  # of the start's mark and the goal's
    box: Box  # the centre line of the outer wall

    @property
    def pitch(self) -> float:
        return self.pen.placing.scale


class MazeDrawing:
    def __init__(self, maze: MeasuredMaze, style: Style, opened: bool = True, icons: Icons = (None, None)) -> None:
        self.maze, self._style, self.opened = maze, style, opened
        self.grid = grid_of(maze.recipe)
        self._doors = (maze.ends.entrance, maze.ends.exit) if opened else (None, None)
        self._open_doors = [door for door in self._doors if door]
        self._icons = icons if opened else (None, None)
        self.has_icons = any(self._icons)
        self.extent = extent_of(self.grid)
        self.look = look_of(maze.kinds)(maze, self.grid, self._open_doors, style)

    def scale(self, frame: Box) -> float:
        return place(self.grid, self._open_doors, frame, self.has_icons).scale

    def fit(self, frame: Box, route_colour: Colour | None = None) -> Fitted:
        pen, bounds = self._pen(frame, route_colour or self._style.route), self.grid.bounds
        radius = mark_radius(self.extent, frame, self.has_icons)
        start, goal = self._spot(pen, radius, is_goal=False), self._spot(pen, radius, is_goal=True)
        if len(self._open_doors) == 2:
            start, goal = apart((start, goal), self._open_doors, frame)
        return Fitted(pen, (start, goal), Box(*pen.placing.of(bounds[:2]), *pen.placing.of(bounds[2:])))

    def draw(self, fitted: Fitted, solved: float = 0) -> list[Mark]:
        """`solved` is the share of the route to show. A closed maze is marked only when it is solved."""
        marks = self.look.marks(fitted.pen, self._route(fitted, solved) if solved else [])
        if self.opened and not solved:
            small = self.small_inner_marks(fitted)
            marks = [*(mark for cell in small for mark in self.look.highlight(fitted.pen, cell)), *marks]
        if self.opened or solved:
            marks += self._end(fitted, is_goal=False) + self._end(fitted, is_goal=True)
        return marks

    def as_dense_key(self, fitted: Fitted) -> Fitted:
        style = self._style
        return fitted._replace(pen=fitted.pen._replace(wall_colour=style.dense_walls, route_colour=style.dense_route))

    def small_inner_marks(self, fitted: Fitted) -> dict[int, float]:
        """The cells whose marks are hard to find, and the width of each."""
        ends = zip((self.maze.ends.start, self.maze.ends.goal), self._doors, fitted.spots)
        return {cell: 2 * spot.radius for cell, door, spot in ends if not door and 2 * spot.radius < LEAST_MARK}

    def _pen(self, frame: Box, route_colour: Colour) -> Pen:
        grid, line, walls = self.grid, self._style.line, self._style.template.walls
        placing = place(grid, self._open_doors, frame, self.has_icons)
        limit = min(0.5 * grid.clearance + 0.07, 0.3) * placing.scale  # leaves the narrowest gate open
        wanted = max(walls.weight * placing.scale, walls.thinnest)
        wall = line(min(wanted, walls.thickest, 0.016 * frame.width, 0.8 * limit))
        outline = line(min(wall * walls.outline * (1.2 if grid.shaped else 1), limit, 0.024 * frame.width))
        return self.look.adapted(Pen(placing, wall, outline, self._style.walls, route_colour))

    def _route(self, fitted: Fitted, share: float) -> list[Stroke]:
        route = self.maze.route
        strokes = self.look.line_through(route[: max(2, math.ceil(share * len(route)))])
        entrance, exit = self._doors
        if entrance:
            strokes[0][:1] = backwards(self._way_out(entrance, fitted.spots[0].gap / fitted.pitch))
        if exit and share == 1:
            strokes[-1] += self._way_out(exit, fitted.spots[1].gap / fitted.pitch)[1:]
        return self.look.tidied(strokes)

    def _way_out(self, door: Door, gap: float) -> Stroke:
        return [*self.grid.line_to(door), along(door.at, door.out, door.setback + 0.6 * gap)]

    def _spot(self, pen: Pen, radius: float, is_goal: bool) -> Spot:
        """Outside its door, or else inside its cell."""
        door, figure = self._doors[is_goal], self._icons[is_goal]
        if door:
            return spot_at(door, pen.placing, radius * (0.6 if self.has_icons and not figure else 1))
        cell = self.maze.ends.goal if is_goal else self.maze.ends.start
        room = self.look.room_in(cell) * pen.placing.scale - pen.outline / 2
        fills = 0.92 if is_goal or figure or room < LEAST_MARK else 0.72
        return Spot(pen.placing.of(self.grid.centres[cell]), min(fills * room, max(2 * radius, LEAST_MARK)), 0)

    def _end(self, fitted: Fitted, is_goal: bool) -> list[Mark]:
        door, figure, spot = self._doors[is_goal], self._icons[is_goal], fitted.spots[is_goal]
        colour = self._style.goal if is_goal else self._style.start
        if figure:
            return icon(figure, spot.centre, spot.radius, colour, self._style)
        symbol = STAR if is_goal else arrow((-door.out[0], -door.out[1])) if door else DISC
        return [Shape(symbol, Placing(spot.radius, *spot.centre), fill=colour)]
