"""What every look can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from mazebook.drawing.geometry import Placing, Point, Stroke, backwards, flatten, part_way
from mazebook.drawing.marks import WHITE, Colour, Deferred, Mark, Outline, Shape
from mazebook.drawing.symbols import DISC
from mazebook.drawing.units import MM
from mazebook.layout.art import Art
from mazebook.layout.maze.looks.swelling import swells
from mazebook.mazes.ends import at_cells
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.maze import MeasuredMaze
from mazebook.puzzles.geometry import Door
from mazebook.puzzles.rules import RuleMark

LEAST_PITCH = 0.8 * MM  # under this, plain walls run together
_LARGEST_MARK = 0.55  # cells from its middle
_WIDEST_ROUTE = 9  # points
_LEAST_BY_HAND = 5.5  # points to a cell; under this, no swell would show


class Coat(NamedTuple):
    """One stroke along every wall or path, over the coats before it."""

    colour: Colour
    width: float  # as a share of the whole
    dash: tuple[float, ...] = ()  # as shares of the whole width too
    cap: str = "round"


class Pen(NamedTuple):
    """The measures of one drawing, in points, and its colours."""

    placing: Placing
    wall: float
    outline: float
    wall_colour: Colour
    route_colour: Colour
    coats: Sequence[Coat] = ()  # in place of plain lines
    floor: Colour | None = None  # or, on trails, the rails of bridges


class Doorway(NamedTuple):
    door: Door
    tip: Point  # where the route ends outside it


class Look(ABC):
    room: ClassVar[float] = 1  # the pitch that it needs to print cleanly, against plain walls
    key_room: ClassVar[float] = 1  # and to be read as a key
    corridor: ClassVar[float] = 1  # the width of a way, against the pitch
    least_gap: ClassVar[float] = 0.3  # of the pitch: how narrow a route may come out on a ground of another size
    marks_inside: ClassVar[bool] = False  # it has room of its own for the start and the goal
    may_be_dressed: ClassVar[bool] = True  # a scene may turn its walls into hedges or fences
    may_tease: ClassVar[bool] = True  # a cover may show the beginning of its route

    def __init__(self, maze: MeasuredMaze, grid: Grid, opened: bool, art: Art) -> None:
        self.maze, self.grid, self.opened, self.art, self.style = maze, grid, opened, art, art.style
        self.doors = [door for door in (maze.ends.entrance, maze.ends.exit) if door and opened]
        starts = (
            [maze.route[0], *maze.placed_rule.cells_of("false-start")]
            if maze.placed_rule and maze.ends.entrance
            else []
        )
        others = (at_cells(grid, start, start).entrance for start in starts if start != maze.ends.start)
        self.has_one_start = not (maze.placed_rule and maze.placed_rule.start is not None)
        self.other_ways_in = [door for door in others if door and opened]
        self.doors += self.other_ways_in

    @abstractmethod
    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        """The maze, with the route if there is one."""

    @property
    def beside(self) -> list[Stroke]:
        """The outlines of whatever it draws outside the maze."""
        return []

    def adapted(self, pen: Pen) -> Pen:
        """From the pen for plain walls."""
        return pen

    def line_through(self, cells: Sequence[int]) -> list[Stroke]:
        return [self.grid.line_through(cells)]

    def route(self, cells: Sequence[int], way_in: Doorway | None, way_out: Doorway | None) -> list[Stroke]:
        """The whole line, through the doors that are given."""
        strokes = self.line_through(cells)
        if way_in:
            strokes[0][:1] = backwards([*self.grid.line_to(way_in.door), way_in.tip])
        if way_out:
            strokes[-1] += [*self.grid.line_to(way_out.door)[1:], way_out.tip]
        return strokes

    @abstractmethod
    def gap(self, pen: Pen) -> float:
        """The least clear paper across the route, in points."""

    def highlight(self, pen: Pen, cell: int) -> list[Mark]:
        """Under the maze, to draw the eye to a small mark."""
        return []

    def room_in(self, cell: int) -> float:
        return self.grid.room_in(cell)

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        """The radius of the largest that covers no wall, in points."""
        room = (
            self.room_in(cell)
            if centre == self.grid.centres[cell]
            else min(0.5, self.grid.narrowest(self.maze.route) / 2)
        )
        return 0.94 * (min(room, _LARGEST_MARK) * pen.placing.scale - pen.outline / 2)

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        """Return the centre of a rule's mark in cells, and its radius in points. An arrow stands in its gate."""
        centre = self.grid.centres[mark.cell]
        if mark.to is not None:
            centre = part_way(flatten(self.grid.line_through((mark.cell, mark.to))), 0.5)
        return centre, self.room_for_mark(pen, mark.cell, centre)

    def pad(self, pen: Pen, centre: Point, radius: float, on_the_route: bool) -> list[Mark]:
        """What a rule's mark stands on."""
        return [Shape(DISC, Placing(radius, *centre), WHITE)] if on_the_route else []

    def swell(self, pen: Pen, strokes: Outline, width: float, colour: Colour, by: float) -> list[Shape]:
        """For a line of this width, if the template's are drawn by hand. It grows `by` so many points at most."""
        scale = pen.placing.scale
        if not self.style.template.walls.hand_drawn or scale < _LEAST_BY_HAND or not strokes:
            return []
        is_portable = isinstance(strokes, Deferred) and strokes.portable
        outline = Deferred(partial(swells, strokes, width / 2 / scale, by / 2 / scale), is_portable)
        return [Shape(outline, pen.placing, colour)]

    def coated(self, pen: Pen, coat: Coat, strokes: Outline, whole: float) -> Shape:
        dash = tuple(share * whole for share in coat.dash)
        return Shape(strokes, pen.placing, None, coat.colour, self.style.line(coat.width * whole), coat.cap, dash)

    def route_line(self, pen: Pen, strokes: list[Stroke], room: float) -> Shape:
        """In the template's style, and no wider than `room`."""
        route = self.style.template.route
        width = self.style.line(min(route.weight * pen.placing.scale, room, _WIDEST_ROUTE))
        dash = {"solid": (), "dashed": (1.6 * width, 1.9 * width), "dotted": (0.01, 1.6 * width)}[route.style]
        return Shape(strokes, pen.placing, stroke=pen.route_colour, width=width, dash=dash)
