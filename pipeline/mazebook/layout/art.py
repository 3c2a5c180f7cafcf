"""Pictures come from the library, the emoji font or the user's files, and each is drawn inside a circle."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mazebook.drawing.fonts import EMOJI
from mazebook.drawing.geometry import Point, Transform
from mazebook.drawing.ink import Ink, lightness, mixed
from mazebook.drawing.marks import BLACK, PAPER, WHITE, Colour, Group, Mark, Shape, Stamp, Symbol, Text
from mazebook.figures.figure import Figure
from mazebook.figures.library import RADIUS, artwork, artwork_name, entries, library_name
from mazebook.layout.icons import backing, face, icon
from mazebook.layout.style import Style

_EDGE = 0.5  # A picture's edge is its main colour, darkened by this share.
_HAZE, _QUIET_LINES = 0.14, 0.6  # A quiet picture is this share paler, and has the lines of one this share as large.
_FACE = 0.9  # A photograph fills this share of the radius of a head.
_EMOJI_MIDDLE = 0.35  # The middle of an emoji is so many ems above the baseline.
_REACH = 1.3 * RADIUS  # This leaves room for the boldest line on the smallest picture.

Icons = tuple[Figure | None, Figure | None]  # These stand at the start and at the goal.
Tokens = tuple[Figure, Figure]  # The first is collected, and the second is avoided.
PLAIN_TOKENS: Tokens = (Figure("art", "apple"), Figure("art", "spider"))


class Art(NamedTuple):
    """This draws pictures as one batch prints them."""

    style: Style
    mode: str  # It is "colour", "grey", "line", or "plain" for the glyphs of the emoji font.

    @property
    def in_lines(self) -> bool:
        return self.mode in ("line", "plain")

    @property
    def in_colour(self) -> bool:
        return self.mode == "colour" and self.style.ink.space != "grey"

    @property
    def image_ink(self) -> Ink:
        return Ink("grey", self.style.ink.least_tint) if self.mode == "grey" else self.style.ink

    def colour(self, rgb: Colour) -> Colour:
        return _in_mode(rgb, self.mode, self.style.ink)

    def picture(
        self,
        figure: Figure,
        centre: Point,
        radius: float,
        mirrored: bool = False,
        degrees: float = 0,
        quiet: bool = False,
    ) -> list[Mark]:
        """Draw an opaque picture, which can stand on any background. Scenery is `quiet`: paler and finer."""
        if figure.is_a_face:
            return face(figure, centre, _FACE * radius, self.style, self.image_ink)
        name = self._name_of(figure)
        if not name or self._prints_as_glyph(name):
            return self._outside_the_library(figure, centre, radius)
        scale = radius / RADIUS
        across = -scale if mirrored and name in entries() and entries()[name].may_mirror else scale
        transform = Transform(across, 0, 0, scale, *centre).then(Transform.turning(centre, degrees))
        edge, inside = _symbols(
            name, "line" if self.in_lines else self.mode, self.style.ink, quiet and not self.in_lines, figure.tints
        )
        radius *= _QUIET_LINES if quiet else 1
        if self.in_lines:
            bold, fine = min(max(0.036 * radius, 1.1), 3.2), min(0.02 * radius, 1.8)
            return [Stamp(edge, transform, self.style.line(bold)), Stamp(inside, transform, self.style.line(fine))]
        return [Stamp(edge, transform, self.style.line(min(0.6 + 0.03 * radius, 3.5))), Stamp(inside, transform)]

    def icon(self, figure: Figure, centre: Point, radius: float, colour: Colour, mirrored: bool = False) -> list[Mark]:
        """Draw a picture for bare paper, where a plain one takes the given colour."""
        name = self._name_of(figure)
        is_art = name and not (self.mode == "plain" and figure.kind != "art") and not self._prints_as_glyph(name)
        if is_art or figure.is_a_face:
            return self.picture(figure, centre, radius, mirrored)
        return icon(_as_glyph(figure), centre, radius, colour, self.style)

    def with_coloured_emoji(self, marks: Sequence[Mark]) -> Sequence[Mark]:
        """Lay a picture over each emoji in a text. The glyph stays unseen, so that the text can still be searched."""
        if not self.in_colour:
            return marks
        found: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Text) and mark.colour and _is_emoji(mark.run.text, mark):
                found += self._emoji_in(mark)
            elif isinstance(mark, Group) and not mark.snapshot:  # A page that is shown small keeps its own ink.
                found.append(mark._replace(marks=self.with_coloured_emoji(mark.marks)))
            else:
                found.append(mark)
        return found

    def _emoji_in(self, text: Text) -> list[Mark]:
        run, y = text.run, text.baseline - _EMOJI_MIDDLE * text.size
        letters, pictures = [], []
        for glyph, right in zip(run.glyphs, (*(glyph.x for glyph in run.glyphs[1:]), run.width)):
            if _is_emoji(glyph.text, text) and artwork_name(figure := Figure("emoji", glyph.text)):
                half = (right - glyph.x) * text.size / 2
                pictures += self.picture(figure, (text.x + glyph.x * text.size + half, y), min(half, 0.58 * text.size))
            else:
                letters.append(glyph)
        rest = [text._replace(run=run._replace(glyphs=tuple(letters))).in_outlines()] if letters else []
        return [text._replace(colour=()), *rest, *pictures] if pictures else [text]

    def _name_of(self, figure: Figure) -> str | None:
        """Return the name of a figure's artwork. In line art, an emoji outside the library is left to the font."""
        return library_name(figure) if self.in_lines else artwork_name(figure)

    def _prints_as_glyph(self, name: str) -> bool:
        return self.mode == "plain" and _glyph_of(name) is not None

    def _outside_the_library(self, figure: Figure, centre: Point, radius: float) -> list[Mark]:
        style = self.style.with_ink(self.image_ink) if self.mode == "grey" else self.style
        marks = icon(glyph := _as_glyph(figure), centre, radius, style.walls, style)
        return marks if figure.kind == "image" else [backing(glyph, centre, radius), *marks]


def _is_emoji(characters: str, text: Text) -> bool:
    """Return whether these characters of the text are emoji, of which some text fonts have a few too."""
    return bool(characters) and (text.run.font == EMOJI or max(characters) >= "\U0001f000")


def faces_right(figure: Figure) -> bool:
    name = library_name(figure)
    return bool(name and entries()[name].faces_right)


def stands(figure: Figure) -> bool:
    """Return whether the figure rests on the land, and so casts a shadow there."""
    name = library_name(figure)
    return figure.is_a_face or bool(name and entries()[name].group not in ("bugs", "space", "weather", "sea"))


def is_alive(figure: Figure) -> bool:
    """Return whether the figure is an animal, of which several may stand together."""
    name = library_name(figure)
    return bool(name and entries()[name].is_alive)


def is_rooted(figure: Figure) -> bool:
    """Return whether the figure can be shown growing from the edge of a page."""
    name = library_name(figure)
    return bool(name and entries()[name].is_rooted)


def foot_of(figure: Figure) -> float:
    """Return how far below its middle the figure stands, as a share of its radius."""
    return _foot(name) if (name := artwork_name(figure)) else _FACE if figure.is_a_face else 0.75


@cache
def _foot(name: str) -> float:
    return artwork(name).foot


def _as_glyph(figure: Figure) -> Figure:
    return (figure.kind == "art" and _glyph_of(figure.value)) or figure


def _glyph_of(name: str) -> Figure | None:
    from mazebook.figures.glyphs import plain_emoji

    emoji = plain_emoji(entries()[name].emoji)
    return Figure("emoji", emoji) if emoji else None


def _in_mode(rgb: Colour, mode: str, ink: Ink) -> Colour:
    return ink.colour((lightness(rgb),) * 3 if mode == "grey" else rgb)


@cache
def _symbols(name: str, mode: str, ink: Ink, quiet: bool, tints: tuple[Colour, ...]) -> tuple[Symbol, Symbol]:
    """Return a picture's edge and its inside as two symbols, since their lines differ in width."""
    drawn = artwork(name).tinted(tints)
    if mode == "line":
        edge = [Shape(drawn.silhouette, fill=WHITE, stroke=BLACK)]
        inside = [Shape(drawn.lines, stroke=BLACK), Shape(drawn.dark, fill=BLACK)]
    else:
        haze, dark = _HAZE * quiet, mixed(drawn.main_colour, (0.1, 0.05, 0.1), _EDGE)
        edge = [Shape(drawn.silhouette, stroke=_in_mode(mixed(dark, PAPER, haze), mode, ink))]
        inside = [Shape(rings, fill=_in_mode(mixed(rgb, PAPER, haze), mode, ink)) for rgb, rings in drawn.colour]
    return Symbol(edge, _REACH), Symbol(inside, _REACH)
