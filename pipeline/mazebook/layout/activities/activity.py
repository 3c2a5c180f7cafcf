"""What the drawings of all activities share."""

from functools import cached_property
from typing import ClassVar, TypeVar

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import BLACK, WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.figures.library import RADIUS
from mazebook.figures.outlines import outlines_of
from mazebook.layout.art import PLAIN_TOKENS, Art
from mazebook.layout.drawing import Drawing
from mazebook.layout.maze.signs import Signs
from mazebook.layout.paint.brush import Brush
from mazebook.puzzles.activities import Activity, Thing

A = TypeVar("A", bound=Activity, covariant=True)


class ActivityDrawing(Drawing[A]):
    """An activity is about ten units wide."""

    least_key_scale: ClassVar[float] = 13

    @property
    def least_scale(self) -> float:
        return self.least_key_scale

    @cached_property
    def art(self) -> Art:
        """Return how its pictures print. The font's emoji would not have the outlines that were measured."""
        return self.cast.art._replace(mode="line") if self.cast.art.mode == "plain" else self.cast.art

    @property
    def accent(self) -> Colour:
        setting = self.cast.setting
        return Brush(self.art, setting.palette).accent if setting else self.art.style.accent

    def text(self, text: str, centre: Point, size: float, colour: Colour, room: float) -> list[Mark]:
        """Set plain, bold type about a point. On a small key or a sample it is drawn in outlines."""
        return Signs(self.art, PLAIN_TOKENS).text(text, centre, size, colour, room)

    def border(self, box: Box, scale: float) -> Mark:
        return Shape(rectangle(box, 0.25 * scale), stroke=self.accent, width=self.art.style.line(0.035 * scale))

    def picture(self, thing: Thing, placing: Placing, quiet: bool = False) -> list[Mark]:
        """Draw a picture. The user's image is traced, so it has no background, and the outline that was measured."""
        centre, radius = placing.of(thing.centre), placing.scale * thing.radius
        if thing.figure.kind == "art":
            return self.art.picture(thing.figure, centre, radius, thing.mirrored, quiet=quiet)
        if self.art.in_lines:
            return self.in_outlines(thing, placing)
        art, at = outlines_of(thing.figure), Placing(radius / RADIUS, *centre)
        edge = Shape(art.silhouette, at, stroke=BLACK, width=self.art.style.line(min(0.03 * radius, 2)))
        return [edge, *(Shape(rings, at, self.art.colour(rgb)) for rgb, rings in art.colour)]

    def in_outlines(self, thing: Thing, placing: Placing) -> list[Mark]:
        """Draw a picture as line art, even if it is the user's own image."""
        centre, radius, style = placing.of(thing.centre), placing.scale * thing.radius, self.art.style
        if thing.figure.kind == "art":
            return Art(style, "line").picture(thing.figure, centre, radius, thing.mirrored)
        art, at = outlines_of(thing.figure), Placing(radius / RADIUS, *centre)
        return [
            Shape(art.silhouette, at, WHITE, BLACK, style.line(min(0.03 * radius, 3))),
            Shape(art.lines, at, stroke=BLACK, width=style.line(min(0.02 * radius, 1.6))),
            Shape(art.dark, at, BLACK),
        ]
