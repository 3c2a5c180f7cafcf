"""Pictures on the page: from the library, the emoji font or the user's files, each inside a circle."""

from functools import cache
from typing import NamedTuple

from mazebook.drawing.geometry import Point, Transform
from mazebook.drawing.ink import Ink, lightness, mixed
from mazebook.drawing.marks import BLACK, WHITE, Colour, Mark, Shape, Stamp, Symbol
from mazebook.figures.figure import Figure
from mazebook.figures.library import RADIUS, artwork, entries, library_name
from mazebook.layout.icons import backing, icon
from mazebook.layout.style import Style

_EDGE = 0.5  # how dark the edge of a picture is, against its main colour
_REACH = 1.3 * RADIUS  # with room for the boldest line on the smallest picture


class Art(NamedTuple):
    """How the pictures of one batch print."""

    style: Style
    mode: str  # colour, grey, line, or plain for the glyphs of the emoji font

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
        self, figure: Figure, centre: Point, radius: float, mirrored: bool = False, degrees: float = 0
    ) -> list[Mark]:
        """Opaque, so that it can stand on any ground."""
        name = library_name(figure)
        if not name or self._prints_as_glyph(name):
            return self._outside_the_library(figure, centre, radius)
        scale = radius / RADIUS
        across = -scale if mirrored and entries()[name].may_mirror else scale
        transform = Transform(across, 0, 0, scale, *centre).then(Transform.turning(centre, degrees))
        edge, inside = _symbols(name, "line" if self.in_lines else self.mode, self.style.ink)
        if self.in_lines:
            bold, fine = min(max(0.036 * radius, 1.1), 3.2), min(0.02 * radius, 1.8)
            return [Stamp(edge, transform, self.style.line(bold)), Stamp(inside, transform, self.style.line(fine))]
        return [Stamp(edge, transform, self.style.line(min(0.6 + 0.03 * radius, 3.5))), Stamp(inside, transform)]

    def icon(self, figure: Figure, centre: Point, radius: float, colour: Colour, mirrored: bool = False) -> list[Mark]:
        """On paper, where a plain one takes the template's colour."""
        name = library_name(figure)
        if name and not (self.mode == "plain" and figure.kind != "art") and not self._prints_as_glyph(name):
            return self.picture(figure, centre, radius, mirrored)
        return icon(_as_glyph(figure), centre, radius, colour, self.style)

    def _prints_as_glyph(self, name: str) -> bool:
        return self.mode == "plain" and _glyph_of(name) is not None

    def _outside_the_library(self, figure: Figure, centre: Point, radius: float) -> list[Mark]:
        style = self.style.with_ink(self.image_ink) if self.mode == "grey" else self.style
        marks = icon(glyph := _as_glyph(figure), centre, radius, style.walls, style)
        return marks if figure.kind == "image" else [backing(glyph, centre, radius), *marks]


def faces_right(figure: Figure) -> bool:
    name = library_name(figure)
    return bool(name and entries()[name].faces_right)


def stands(figure: Figure) -> bool:
    """Whether it rests on the ground, and so casts a shadow there."""
    name = library_name(figure)
    return bool(name and entries()[name].group not in ("bugs", "space", "weather", "sea"))


def is_rooted(figure: Figure) -> bool:
    """Whether it can be shown growing from the edge of a page."""
    name = library_name(figure)
    return bool(name and entries()[name].is_rooted)


def foot_of(figure: Figure) -> float:
    """How far below its middle it stands, as a share of its radius."""
    return _foot(name) if (name := library_name(figure)) else 0.75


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
def _symbols(name: str, mode: str, ink: Ink) -> tuple[Symbol, Symbol]:
    """The edge and the inside, whose lines differ in width."""
    drawn = artwork(name)
    if mode == "line":
        edge = [Shape(drawn.silhouette, fill=WHITE, stroke=BLACK)]
        inside = [Shape(drawn.lines, stroke=BLACK), Shape(drawn.dark, fill=BLACK)]
    else:
        edge = [Shape(drawn.silhouette, stroke=_in_mode(mixed(drawn.main_colour, (0.1, 0.05, 0.1), _EDGE), mode, ink))]
        inside = [Shape(rings, fill=_in_mode(rgb, mode, ink)) for rgb, rings in drawn.colour]
    return Symbol(edge, _REACH), Symbol(inside, _REACH)
