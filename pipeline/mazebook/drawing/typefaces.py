"""This module reads a font's metrics and outlines with HarfBuzz. Lengths are ems, and y runs downwards."""

import re
from functools import cache, cached_property
from typing import Any

import uharfbuzz

from mazebook.bundled import bundled_font
from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Point, Stroke, between, end_of

_SLANT = 0.2
_USUAL_HEIGHT = 1.15  # From the top of a b to the tail of a g, the tallest bundled font has 1.14.


class Typeface:
    def __init__(self, font: Font) -> None:
        self.face = uharfbuzz.Face(font.data or bundled_font(font.name).read_bytes(), font.index)
        self.shaper = uharfbuzz.Font(self.face)
        self.shaper.set_variations({"wght": font.weight})
        self.shaper.synthetic_slant = _SLANT * font.slanted
        self.units: int = self.face.upem

    @property
    def name(self) -> str:
        return re.sub(r"[^A-Za-z0-9-]", "", self.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "")

    @cached_property
    def line_height(self) -> float:
        """Return the least distance between lines, or 0 unless the letters are so tall that usual lines touch."""
        glyphs = filter(None, map(self.shaper.get_nominal_glyph, map(ord, "bdfhklgjpqy")))
        boxes = list(filter(None, map(self.shaper.get_glyph_extents, glyphs)))
        top = max((box.y_bearing for box in boxes), default=0)
        height = (top - min((box.y_bearing + box.height for box in boxes), default=0)) / self.units
        metrics = self.shaper.get_font_extents("ltr")
        stated = (metrics.ascender - metrics.descender + metrics.line_gap) / self.units
        return float(min(max(stated, 1.1 * height), 1.5 * height)) if height > _USUAL_HEIGHT else 0

    def has(self, character: str) -> bool:
        """Return whether the font can print it. A letter with no ink does not count, since trial fonts have those."""
        glyph = self.shaper.get_nominal_glyph(ord(character.replace("\u00a0", " ")))
        extents = glyph and self.shaper.get_glyph_extents(glyph)
        return bool(extents and extents.width) if character.isalnum() else bool(glyph)

    def width(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int, origin: Point) -> list[Stroke]:
        self.shaper.draw_glyph_with_pen(glyph, pen := StrokePen(1 / self.units, origin))
        return pen.strokes


@cache
def typeface(font: Font) -> Typeface:
    return Typeface(font)


class StrokePen:
    def __init__(self, scale: float, origin: Point) -> None:
        self.strokes: list[Stroke] = []
        self._scale, self._origin = scale, origin

    def _placed(self, point: Any) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] - point[1] * self._scale

    def moveTo(self, point: Point) -> None:
        self.strokes.append([self._placed(point)])

    def lineTo(self, point: Point) -> None:
        self.strokes[-1].append(self._placed(point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.strokes[-1].append((*self._placed(first), *self._placed(second), *self._placed(end)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        start, control, end = end_of(self.strokes[-1][-1]), self._placed(control), self._placed(end)
        self.strokes[-1].append((*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end))

    def closePath(self) -> None:
        """HarfBuzz has drawn the closing line already."""
