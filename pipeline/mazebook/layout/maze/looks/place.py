"""A place on plain paper, or on its key. In a scene, `PlaceScene` has the same painter paint it in full."""

from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from mazebook.config.model.outfits import Outfit, outfit_names, outfit_of, usual_colours
from mazebook.drawing.geometry import Placing, Point, Stroke
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.art import Art
from mazebook.layout.maze.looks.look import Look, Pen
from mazebook.puzzles.geometry import MazeGeometry
from mazebook.puzzles.rules import RuleMark
from mazebook.rng import Rng

if TYPE_CHECKING:
    from mazebook.layout.paint.canvas import Canvas
    from mazebook.layout.places.place import Place

_ROUTE = 0.19  # The route is at most so many cells wide.
_MARK = 0.35  # A rule's mark has this radius, in cells.


class PlaceLook(Look):
    room = 2.2
    key_room = 1.7
    corridor = 0.5
    material = ""

    def __init__(self, maze: MazeGeometry, opened: bool, art: Art) -> None:
        super().__init__(maze, opened, art)
        assert maze.place
        self.name, self.clearings = maze.place.name, maze.place.stands if opened else {}

    @cached_property
    def painter_type(self) -> "type[Place]":
        """Return the class that paints this place. A book without places need not load any."""
        return resolve_name(f"mazebook.layout.places.{self.name}:{self.name.capitalize()}")  # type: ignore[no-any-return]

    def painter(self, canvas: "Canvas", outfit: Outfit, seed: str) -> "Place":
        return self.painter_type(self.maze, canvas, outfit, Rng(seed, "place"))

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        from mazebook.layout.paint.canvas import Canvas

        outfit = outfit_of(self.name, outfit_names(self.name)[0])
        colours = {**usual_colours(), **outfit.colours}
        canvas = Canvas(self.art._replace(mode="line"), pen.placing, colours, pen.wall_colour)
        self.painter(canvas, outfit, "").paint_plainly()
        return [*canvas.marks, *([self.route_line(pen, route, _ROUTE * pen.placing.scale)] if route else [])]

    def gap(self, pen: Pen) -> float:
        return 2 * self.maze.clearance * pen.placing.scale

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        return _MARK * pen.placing.scale

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        if mark.role == "false-start":  # Its letter stands under whoever holds the string.
            (x, y), radius = self.clearings[mark.cell]
            points = radius * pen.placing.scale
            return (x - 0.3 * radius, y + 1.22 * radius), min(max(0.25 * points, self.style.least_sign), 0.34 * points)
        return super().place_of(pen, mark)

    def pad(self, pen: Pen, centre: Point, radius: float, on_the_route: bool) -> list[Mark]:
        return [Shape(DISC, Placing(1.04 * radius, *centre), WHITE, pen.wall_colour, self.style.line(0.07 * radius))]
