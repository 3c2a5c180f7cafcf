"""A brush paints with one page's palette as it prints: in colour, in greys, or as outlines to colour in."""

from functools import cache
from typing import NamedTuple

from mazebook.config.model.theme import Palette
from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import BLACK, PAPER, WHITE, Colour, Mark, Outline, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.layout.art import Art

_CREAM = (1.0, 0.98, 0.91)
SOOT = (0.08, 0.06, 0.14)


def lighter(rgb: Colour, share: float) -> Colour:
    return mixed(rgb, PAPER, share)


@cache
def shaded(rgb: Colour, share: float) -> Colour:
    """Return the colour deeper as well as darker, as a painter would mix it."""
    return tuple(channel ** (1 + 3 * share) * (1 - 0.6 * share) for channel in rgb)


class Brush(NamedTuple):
    art: Art
    palette: Palette

    @property
    def is_night(self) -> bool:
        return not self.art.in_lines and lightness(self.palette.sky) < 0.5

    @property
    def headline(self) -> Colour:
        return self.art.colour(self.palette.accent) if self.art.in_colour else self.sentence

    @property
    def sentence(self) -> Colour:
        return WHITE if self.is_night else BLACK

    @property
    def accent(self) -> Colour:
        """Return an accent colour that can be read on white paper."""
        accent = self.palette.accent if lightness(self.palette.accent) < 0.58 else self.palette.sky
        return self.art.colour(accent) if self.art.in_colour and lightness(accent) < 0.58 else BLACK

    @property
    def stars(self) -> tuple[Colour, Colour]:
        """Return the colours of a level's earned and unearned stars."""
        return self.art.colour((0.98, 0.68, 0.05)) if self.art.in_colour else BLACK, self.art.colour((0.8, 0.8, 0.8))

    def form(self, outline: Outline, rgb: Colour, width: float = 1.2) -> list[Mark]:
        """Paint a thing in the scene, which line art outlines."""
        if self.art.in_lines:
            return [Shape(outline, fill=WHITE, stroke=BLACK, width=self.art.style.line(width))]
        return self.tone(outline, rgb)

    def tone(self, outline: Outline, rgb: Colour) -> list[Mark]:
        """Paint light or shade, which line art leaves out."""
        return [] if self.art.in_lines or not outline else [Shape(outline, fill=self.art.colour(rgb))]

    def strokes(self, outline: Outline, rgb: Colour, width: float) -> list[Mark]:
        colour, width = (BLACK, 0.8) if self.art.in_lines else (self.art.colour(rgb), width)
        return [Shape(outline, stroke=colour, width=self.art.style.line(width))]

    def sign(self, box: Box, unit: float) -> list[Mark]:
        """Return a framed board with a nail at each end, for a headline that has no sky to stand in."""
        nails = [
            Shape(DISC, Placing(0.4 * unit, x, box.centre[1]), self.accent)
            for x in (box.left + 1.4 * unit, box.right - 1.4 * unit)
        ]
        board = WHITE if self.art.in_lines else self.art.colour(_CREAM)
        return [
            Shape(rectangle(box, 2.5 * unit), fill=board, stroke=self.accent, width=self.art.style.line(0.45 * unit)),
            *nails,
        ]

    def plate(self, box: Box, radius: float) -> Mark:
        """Return a patch of white paper for text to stand on."""
        edge = BLACK if self.art.in_lines else self.art.colour(shaded(self.palette.land, 0.3))
        return Shape(rectangle(box, radius), fill=WHITE, stroke=edge, width=self.art.style.line(0.9))
