"""A flowing maze over its picture: in tints, or in black ink with bolder lines between the parts."""

import colorsys
from functools import cached_property
from typing import TYPE_CHECKING

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, moved
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import PAPER, WHITE, Colour, Group, Mark, Shape
from mazebook.figures.library import main_colour
from mazebook.layout.maze.looks.flowing import Flowing
from mazebook.layout.maze.looks.look import Pen

if TYPE_CHECKING:
    from mazebook.drawing.areas import Area
    from mazebook.figures.flat_art import FlatArt

_TINT = 0.46  # A tint goes this share of the way to white.
_DARKEST = 0.68  # A tint is at least this light, so that walls and a pencil show on it.
_BOLDEST = 0.21  # cells
_PALER_KEY = 0.5
_SLIVER = 0.07  # The rim's own line stands for paint of twice this width, in cells.


class Illustrated(Flowing):
    material = ""

    def pad(self, pen: Pen, centre: Point, radius: float, on_the_route: bool) -> list[Mark]:
        """A mark may have the colour of the tint."""
        return super().pad(pen, centre, radius, True)

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        in_lines = self.art.mode == "line" or (self.art.mode == "plain" and self.style.ink.space == "grey")
        wall = self.style.line(0.72 * pen.wall) if in_lines else pen.wall
        bold = max(pen.outline, min(2.3 * wall, _BOLDEST * pen.placing.scale)) if in_lines else pen.outline
        border = bold if in_lines else (wall + bold) / 2
        lines = (
            (self._inner, wall),
            (self.maze.borders.unpack(), border),
            (self._outline, bold),
        )
        return [
            *(self._inked(pen) if in_lines else self._painted(pen, _PALER_KEY if route else 0)),
            *([self._route(pen, route)] if route else []),
            *(mark for strokes, width in lines if strokes for mark in self.wall(pen, strokes, width)),
        ]

    def _painted(self, pen: Pen, paler: float) -> list[Mark]:
        """Beside the maze and on its islands, the picture has its full colours."""

        def tint(rgb: Colour) -> Colour:
            return self.art.colour(mixed(_tint(rgb), PAPER, paler))

        under = self._layers(pen, [(tint(rgb), rings) for rgb, rings in self._picture.layers])
        floor, ground = self._on_page(pen, self.maze.floor.unpack()), tint(main_colour(self._picture.layers))
        marks: list[Mark] = [Shape(floor, fill=ground), Group(under, clip=floor)]
        if beside := self._on_page(pen, self.beside):
            edge = self.art.colour(mixed(main_colour(self._picture.layers), (0.1, 0.05, 0.1), 0.6))
            full = self._layers(pen, [(self.art.colour(rgb), rings) for rgb, rings in self._picture.layers])
            marks[:0] = [Shape(beside, stroke=edge, width=self.style.line(pen.wall)), Group(full, clip=beside)]
        return marks

    def _inked(self, pen: Pen) -> list[Mark]:
        """What is too thin for a corridor is solid, and an eye keeps its glint."""
        marks: list[Mark] = [Shape(self.maze.floor.unpack(), pen.placing, fill=WHITE)]
        if self.beside:
            layers = [
                (WHITE if lightness(rgb) > 0.9 else pen.wall_colour, rings) for rgb, rings in self._picture.layers
            ]
            marks.append(
                Shape(self.beside, pen.placing, pen.wall_colour, pen.wall_colour, self.style.line(0.5 * pen.wall))
            )
            if self._insides:
                marks.append(Group(self._layers(pen, layers), clip=self._on_page(pen, self._insides)))
        return marks

    def _layers(self, pen: Pen, layers: list[tuple[Colour, list[Stroke]]]) -> list[Mark]:
        placing = Placing(self._placing.scale * pen.placing.scale, *pen.placing.of(self._placing[1:]))
        return [Shape(rings, placing, colour) for colour, rings in layers]

    def _on_page(self, pen: Pen, strokes: list[Stroke]) -> list[Stroke]:
        return [moved(stroke, pen.placing.of) for stroke in strokes]

    @cached_property
    def _picture(self) -> "FlatArt":
        from mazebook.figures.flat_art import flat_art

        assert self.maze.figure
        return flat_art(self.maze.figure)

    @cached_property
    def _placing(self) -> Placing:
        """Return the change from the picture's units to cells."""
        art, box = Box(*self._picture.bounds), Box(*self.maze.bounds)
        scale = box.width / art.width
        return Placing(scale, box.left - scale * art.left, box.top - scale * art.top)

    @cached_property
    def _beside_area(self) -> "Area":
        import shapely

        from mazebook.drawing.areas import enclosed

        whole = enclosed(moved(ring, self._placing.of) for ring in self._picture.silhouette)
        rest = whole.difference(enclosed(self.maze.floor.unpack()))
        return shapely.intersection(rest.buffer(-_SLIVER).buffer(3 * _SLIVER), rest)

    @cached_property
    def beside(self) -> list[Stroke]:
        from mazebook.drawing.areas import contours_of

        return contours_of(self._beside_area)

    @cached_property
    def _insides(self) -> list[Stroke]:
        from mazebook.drawing.areas import contours_of

        return contours_of(self._beside_area.buffer(-_SLIVER))


def _tint(rgb: Colour) -> Colour:
    """Return the colour lighter but as warm, since white alone would turn a brown to grey."""
    hue, light, saturation = colorsys.rgb_to_hls(*rgb)
    most = 0.5 + 0.45 * min(1, abs(hue - 0.37) / 0.25)  # A green would glare.
    tint = colorsys.hls_to_rgb(hue, _TINT + (1 - _TINT) * light, min(1.1 * saturation, 4 * (max(rgb) - min(rgb)), most))
    return mixed(tint, PAPER, max(0, 1 - (1 - _DARKEST) / (1.001 - lightness(tint))))
