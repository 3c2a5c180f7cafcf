"""What every look can do, and the pen that it draws with."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import ClassVar, NamedTuple

from mazebook.drawing.geometry import Placing, Point, Stroke, between, end_of, flatten, part_way
from mazebook.drawing.marks import WHITE, Colour, Deferred, Mark, Outline, Shape
from mazebook.drawing.symbols import DISC
from mazebook.drawing.units import MM
from mazebook.layout.art import Art
from mazebook.layout.maze.looks.swelling import swells
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.rules import RuleMark

LEAST_PITCH = 0.8 * MM  # Under this, plain walls run together.
LARGEST_MARK = 0.55  # A rule's mark has at most this radius, in cells.
_WIDEST_ROUTE = 9  # points
_LEAST_SWELLING_PITCH = 5.5  # Under so many points to a cell, no swell would show.


class Coat(NamedTuple):
    """A coat is one stroke along every wall or path, over the coats before it."""

    colour: Colour
    width: float  # This and the dash are shares of the whole width.
    dash: tuple[float, ...] = ()
    cap: str = "round"


class Pen(NamedTuple):
    """A pen holds the measures of one drawing, in points, and its colours."""

    placing: Placing
    wall: float
    outline: float
    wall_colour: Colour
    route_colour: Colour
    coats: Sequence[Coat] = ()  # These take the place of plain lines.
    floor: Colour | None = None
    rails: Colour | None = None  # The bridges of paths have rails.


class Look(ABC):
    room: ClassVar[float] = 1  # To print cleanly, it needs so many times the pitch that plain walls need.
    key_room: ClassVar[float] = 1  # It needs so many times their pitch to be read as a key.
    corridor: ClassVar[float] = 1  # A way through it is this share of the pitch wide.
    least_gap: ClassVar[float] = 0.3  # At another size, the route may be only this share of the pitch wide.
    is_irregular: ClassVar[bool] = False  # Its gates differ in width, even without a shape.
    material: ClassVar[str] = "walls"  # A scene paints it as a theme's "walls", "lanes" or "paths", or "" not at all.
    material_width: ClassVar[float] = 0.26  # A theme's walls are so many cells thick.
    may_tease: ClassVar[bool] = True  # A cover may show the beginning of its route.

    def __init__(self, maze: MazeGeometry, opened: bool, art: Art) -> None:
        self.maze, self.art, self.style = maze, art, art.style
        self.doorways = maze.doorways if opened else ()
        self.doors = [doorway.door for doorway in self.doorways]
        self.clearings = maze.clearings if opened else {}

    @abstractmethod
    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        """Draw the maze, with the route if there is one."""

    @abstractmethod
    def gap(self, pen: Pen) -> float:
        """Return the least width of clear paper across the route, in points."""

    @property
    def beside(self) -> list[Stroke]:
        """Return the outlines of whatever it draws outside the maze."""
        return []

    def footprint(self, pen: Pen) -> Iterator[tuple[list[Point], float]]:
        """Yield points on the page, each set with a radius, whose discs cover all that it draws."""
        edge = (point for stroke in (*self.maze.floor.unpack(), *self.beside) for point in dotted(stroke, 0.2))
        yield list(map(pen.placing.of, edge)), pen.outline / 2 + 0.1 * pen.placing.scale
        yield list(map(pen.placing.of, self.maze.centres)), 0.6 * pen.placing.scale

    def adapt_pen(self, pen: Pen) -> Pen:
        """Return this look's pen, given the pen for plain walls."""
        return pen

    def smoothed(self, route: list[Stroke]) -> list[Stroke]:
        return route

    def highlight(self, pen: Pen, cell: int) -> list[Mark]:
        """Return what goes under the maze, to draw the eye to a small mark in this cell."""
        return []

    def room_in(self, cell: int) -> float:
        return self.maze.rooms[cell]

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        """Return the radius of the largest mark that covers no wall, in points."""
        room = self.room_in(cell) if centre == self.maze.centres[cell] else min(0.5, self.maze.narrowest / 2)
        return 0.94 * (min(room, LARGEST_MARK) * pen.placing.scale - pen.outline / 2)

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        """Return the centre of a rule's mark in cells, and its radius in points. An arrow stands in its gate."""
        centre = self.maze.centres[mark.cell] if mark.to is None else part_way(self.line_to(mark.cell, mark.to), 0.5)
        return centre, self.room_for_mark(pen, mark.cell, centre)

    def line_to(self, cell: int, neighbour: int) -> list[Point]:
        return flatten([step for stroke in self.maze.passage_lines[cell, neighbour] for step in stroke])

    def pad(self, pen: Pen, centre: Point, radius: float, on_the_route: bool) -> list[Mark]:
        """Return what a rule's mark stands on."""
        return [Shape(DISC, Placing(radius, *centre), WHITE)] if on_the_route else []

    def swell(self, pen: Pen, strokes: Outline, width: float, colour: Colour, by: float) -> list[Shape]:
        """Return the shapes that widen a line here and there by up to `by` points, if the template has `hand_drawn`."""
        scale = pen.placing.scale
        if not self.style.template.walls.hand_drawn or scale < _LEAST_SWELLING_PITCH or not strokes:
            return []
        is_portable = isinstance(strokes, Deferred) and strokes.portable
        outline = Deferred(partial(swells, strokes, width / 2 / scale, by / 2 / scale), is_portable)
        return [Shape(outline, pen.placing, colour)]

    def coated(self, pen: Pen, coat: Coat, strokes: Outline, whole: float) -> Shape:
        dash = tuple(share * whole for share in coat.dash)
        return Shape(strokes, pen.placing, None, coat.colour, self.style.line(coat.width * whole), coat.cap, dash)

    def route_line(self, pen: Pen, strokes: list[Stroke], room: float) -> Shape:
        """Draw the route in the template's style, and no wider than `room`."""
        route = self.style.template.route
        width = self.style.line(min(route.weight * pen.placing.scale, room, _WIDEST_ROUTE))
        dash = {"solid": (), "dashed": (1.6 * width, 1.9 * width), "dotted": (0.01, 1.6 * width)}[route.style]
        return Shape(strokes, pen.placing, stroke=pen.route_colour, width=width, dash=dash)


def dotted(stroke: Stroke, spacing: float) -> Iterator[Point]:
    """Yield points along the stroke, at most `spacing` apart."""
    yield end_of(stroke[0])
    for a, b in pairwise(flatten(stroke, 5)):
        count = math.ceil(math.dist(a, b) / spacing)
        yield from (between(a, b, i / count) for i in range(1, count))
        yield b
