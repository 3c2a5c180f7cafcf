"""A maze as lines for walls."""

from functools import cached_property

from mazebook.drawing.geometry import Stroke
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import Deferred, Mark, Outline, Shape
from mazebook.layout.maze.looks.look import Look, Pen

_SLIMMER, _FULLER = 0.27, 0.33  # A swelling line is so many wall widths slimmer or fuller than an even one.


class Walls(Look):
    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        cap = self.style.template.walls.corners if self.maze.is_rectangular else "round"
        walls = ((self._inner, pen.wall), (self._outline, pen.outline))
        if pen.coats:
            floor = Shape(self.maze.floor.unpack(), pen.placing, fill=pen.floor)
            return [floor, *(self.coated(pen, coat, *wall) for coat in pen.coats for wall in walls)]
        return [
            *([self._route(pen, route)] if route else []),
            *(mark for strokes, width in walls for mark in self.wall(pen, strokes, width, cap)),
        ]

    def wall(self, pen: Pen, strokes: Outline, width: float, cap: str = "round") -> list[Mark]:
        slim = self.style.line(width - _SLIMMER * pen.wall)
        swell = self.swell(pen, strokes, slim, pen.wall_colour, width + _FULLER * pen.wall - slim)
        return [Shape(strokes, pen.placing, None, pen.wall_colour, slim if swell else width, cap), *swell]

    def highlight(self, pen: Pen, cell: int) -> list[Mark]:
        return [Shape(self.maze.cell_floors[cell], pen.placing, fill=darker(self.style.tint))]

    def gap(self, pen: Pen) -> float:
        return self.maze.narrowest * pen.placing.scale - (pen.wall + pen.outline) / 2

    def _route(self, pen: Pen, strokes: list[Stroke]) -> Shape:
        return self.route_line(pen, strokes, 0.68 * (2 * self.maze.clearance * pen.placing.scale - pen.outline))

    @cached_property
    def _inner(self) -> Outline:
        return Deferred(self.maze.walls.unpack, portable=True)

    @cached_property
    def _outline(self) -> Outline:
        return (self.maze.open_rim if self.doors else self.maze.floor).unpack()


class Shading(Walls):
    """The route fills its cells, and so draws a hidden picture."""

    may_tease = False

    def _route(self, pen: Pen, strokes: list[Stroke]) -> Shape:
        return Shape(strokes, pen.placing, stroke=pen.route_colour, width=pen.placing.scale, cap="butt")
