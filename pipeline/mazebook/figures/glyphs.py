"""This module gives the outlines of emoji and letters in the bundled fonts. Units are ems, and y runs downwards.

Mazes rest on its exact result. Letters are set one by one with no kerning, unless their script needs shaping.
"""

import io
import math
from functools import cache
from itertools import accumulate
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from mazebook.bundled import bundled_font
from mazebook.drawing.characters import HIDDEN, NEEDS_SHAPING, named
from mazebook.drawing.fonts import Font, fallback_fonts
from mazebook.drawing.geometry import Point, Stroke
from mazebook.drawing.shaping import shape
from mazebook.drawing.typefaces import StrokePen
from mazebook.errors import Refusal
from mazebook.figures.figure import STYLE_MARKS
from mazebook.text import quoted

_LEADING = 0.92
_OTHER_LETTERS = "Use Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari or Thai letters, or an image of the text."


def emoji_strokes(emoji: str) -> list[Stroke]:
    return _strokes(_font("noto-emoji"), _emoji_glyphs(len(emoji) > 1)[emoji], (0, 0))


def plain_emojis() -> list[str]:
    return list(_emoji_glyphs(True))


def plain_emoji(typed: str) -> str | None:
    """Return the emoji without its skin tones and variation selectors, or None if the font does not have it."""
    emoji = typed.translate(STYLE_MARKS)
    return emoji if emoji in _emoji_glyphs(len(emoji) > 1) else None


def text_strokes(text: str, font_name: str = "noto-sans-bold") -> list[Stroke]:
    """Return the outlines of a text, with each line centred on x = 0."""
    font = _font(font_name)
    characters = font.getBestCmap()
    strokes: list[Stroke] = []
    for row, line in enumerate(text.splitlines()):
        if NEEDS_SHAPING.search(line):
            strokes += _shaped_strokes(line, font_name, row * _LEADING)
            continue
        for character in (line := HIDDEN.sub("", line)):
            if ord(character) not in characters:
                raise Refusal(f"{named(character)} is not among the letters for shapes. {_OTHER_LETTERS}")
        names = [characters[ord(character)] for character in line]
        advances = [font["hmtx"][name][0] / font["head"].unitsPerEm for name in names]
        x = -math.fsum(advances) / 2
        for name, advance in zip(names, advances):
            strokes += _strokes(font, name, (x, row * _LEADING))
            x += advance
    return strokes


def _shaped_strokes(line: str, font_name: str, y: float) -> list[Stroke]:
    try:
        runs = shape(line, [(Font(font_name), *fallback_fonts(bold=True))] * len(line))
    except Refusal:
        raise Refusal(f"{quoted(line)} has signs that are not among the letters for shapes. {_OTHER_LETTERS}") from None
    lefts = accumulate((run.width for run in runs), initial=-math.fsum(run.width for run in runs) / 2)
    return [stroke for run, x in zip(runs, lefts) for stroke in run.outline(x, y)]


@cache
def _font(name: str) -> Any:
    return TTFont(io.BytesIO(bundled_font(name).read_bytes()))


@cache
def _emoji_glyphs(with_sequences: bool) -> dict[str, str]:
    """Return each emoji's glyph name. Emoji of several characters are slow to read, so they are optional."""
    font = _font("noto-emoji")
    characters = {name: chr(code) for code, name in font.getBestCmap().items()}
    found = {chr(code): name for code, name in font.getBestCmap().items() if code > 0x7F}
    for lookup in font["GSUB"].table.LookupList.Lookup if with_sequences else ():
        for table in lookup.SubTable:
            for first, ligatures in getattr(getattr(table, "ExtSubTable", table), "ligatures", {}).items():
                for ligature in ligatures:
                    sequence = "".join(characters.get(name, "?") for name in (first, *ligature.Component))
                    found.setdefault(sequence.translate(STYLE_MARKS), ligature.LigGlyph)
    return {emoji: name for emoji, name in found.items() if hasattr(font["glyf"].glyphs[name], "data")}


def _strokes(font: Any, name: str, origin: Point) -> list[Stroke]:
    glyphs = font.getGlyphSet()
    pen = StrokePen(1 / font["head"].unitsPerEm, origin)
    glyphs[name].draw(_CubicPen(glyphs, pen))
    return pen.strokes


class _CubicPen(BasePen):  # type: ignore[misc]
    """This passes a glyph on to another pen, with its components resolved and its quadratic curves made cubic."""

    def __init__(self, glyphs: Any, pen: StrokePen) -> None:
        super().__init__(glyphs)
        self._moveTo, self._lineTo, self._curveToOne = pen.moveTo, pen.lineTo, pen.curveTo
