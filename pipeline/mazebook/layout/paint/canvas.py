"""A canvas collects the marks of one picture. It is painted in the maze's own units, and with colours by name.

A child must see at a glance what is a way. So a way is pale, its edge is the boldest and darkest line of the picture,
and whatever lies on it is *faint*: in line art, that has grey lines in place of black.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

from mazebook.drawing.areas import Area, contours_of
from mazebook.drawing.geometry import Placing, Point, Stroke, Transform, moved
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import BLACK, WHITE, Colour, Group, Mark, Shape, Stamp, Symbol
from mazebook.figures.figure import Figure
from mazebook.layout.art import Art
from mazebook.layout.paint.brush import SOOT, lighter, shaded
from mazebook.layout.paint.pieces import HEIGHT, Layer, piece

Colours = Mapping[str, Sequence[Colour]]  # A name may have several colours, of which each thing takes one.
Inks = tuple[Colour | None, Colour | None]  # These are a fill and an outline.
Region = Area | Sequence[Stroke]

_FAINT_LINE, _LEAST_FAINT = (0.58, 0.58, 0.58), 0.56  # These are lightnesses.
_FINENESS = 0.06  # An outline strays by at most so many points, which saves most of its corners.
_LEAST_UNTINTED = 62  # points to a cell
_EDGE_LIGHTNESS = 0.27
_SHADE, _LIGHT, _OUTLINE = 0.09, 0.3, 0.24
_BOLD, _FINE = (0.042, 1.2, 2.6), (0.012, 0.55, 0.95)  # Each is a share of the pitch, and the least and most points.


class Canvas:
    def __init__(self, art: Art, placing: Placing, colours: Colours, ink: Colour = BLACK) -> None:
        """Line art is drawn in `ink`."""
        self.art, self.placing, self.colours, self.in_lines, self._ink = art, placing, colours, art.in_lines, ink
        self.bold, self.fine = (
            art.style.line(min(max(share * placing.scale, least), most)) for share, least, most in (_BOLD, _FINE)
        )
        self.marks: list[Mark] = []
        self._symbols: dict[tuple[str, int, bool, bool], Symbol] = {}

    def rgb(self, name: str, variant: int = 0) -> Colour:
        """Return a named colour. After the name, each + lightens it, ~ does so a little, and - darkens it."""
        choices = self.colours[plain := name.rstrip("+-~")]
        rgb = choices[variant % len(choices)]
        for sign in name[len(plain) :]:
            rgb = shaded(rgb, _SHADE) if sign == "-" else lighter(rgb, _LIGHT if sign == "+" else _LIGHT / 2.5)
        return rgb

    def form(self, region: Region, colour: str, variant: int = 0, faint: bool = False, edged: bool = True) -> None:
        """Paint a thing. Line art always outlines it."""
        fill, edge = self._inks(self.rgb(colour, variant), faint)
        is_edged = edged or self.in_lines
        self._add(Shape(self._outline(region), self.placing, fill, edge if is_edged else None, self.fine))

    def tone(self, region: Region, colour: str, variant: int = 0) -> None:
        """Paint light or shade, which line art leaves out."""
        if not self.in_lines:
            self._add(Shape(self._outline(region), self.placing, self.art.colour(self.rgb(colour, variant))))

    def lines(
        self,
        strokes: Sequence[Stroke],
        colour: str,
        variant: int = 0,
        faint: bool = False,
        width: float = 0,
        dash: tuple[float, ...] = (),
    ) -> None:
        """Draw fine lines. A `width` makes them broader, except in line art. It and the dash are in cells."""
        scale = self.placing.scale
        ink = self._inks(SOOT, faint)[1] if self.in_lines else self.art.colour(self.rgb(colour, variant))
        points = self.fine if self.in_lines else max(self.fine, width * scale)
        self._add(Shape(strokes, self.placing, None, ink, points, dash=tuple(scale * length for length in dash)))

    def way(self, region: Region, colour: str, edge: str = "", variant: int = 0) -> None:
        """Paint what may be walked on, with its bold edge."""
        fill = WHITE if self.in_lines else self.art.colour(self.rgb(colour, variant))
        self._add(Shape(self._outline(region), self.placing, fill, self.dark(edge or colour, variant), self.bold))

    def tint(self, region: Region, grey: float) -> None:
        if ink := self.tint_of(grey):
            self.fill(region, ink)

    def tint_of(self, grey: float) -> Colour | None:
        """Return a tint if this is line art so fine that its lines alone would not tell a way from the rest."""
        return self.art.colour((grey,) * 3) if self.in_lines and self.placing.scale < _LEAST_UNTINTED else None

    def fill(self, region: Region, ink: Colour) -> None:
        self._add(Shape(self._outline(region), self.placing, ink))

    def edge(self, strokes: Sequence[Stroke], colour: str) -> None:
        """Draw bold lines that may not be crossed."""
        self._add(Shape(strokes, self.placing, None, self.dark(colour), self.bold))

    def dark(self, colour: str, variant: int = 0) -> Colour:
        """Return the ink of a bold edge in this hue."""
        if self.in_lines:
            return self._ink
        rgb = self.rgb(colour, variant)
        if lightness(rgb) > 2 * _EDGE_LIGHTNESS:  # A pale colour would turn grey as it darkened.
            rgb = tuple((channel / max(rgb)) ** 2.2 for channel in rgb)
        return self.art.colour(mixed((0, 0, 0), rgb, min(1, _EDGE_LIGHTNESS / max(lightness(rgb), 0.01))))

    def piece(
        self,
        name: str,
        foot: Point,
        height: float,
        variant: int = 0,
        mirrored: bool = False,
        degrees: float = 0,
        faint: bool = False,
        weight: float = 0,
    ) -> None:
        """Stamp a piece. One with a `weight` has dark lines, that share as wide as an edge."""
        scale, at = height * self.placing.scale / HEIGHT, self.placing.of(foot)
        transform = Transform(-scale if mirrored else scale, 0, 0, scale, *at)
        if degrees:
            transform = transform.then(Transform.turning(at, degrees))
        if (key := (name, variant, faint, bool(weight))) not in self._symbols:
            inks = (self._layer_inks(layer, *key[1:]) for layer in piece(name).layers)
            self._symbols[key] = _symbol(name, tuple(inks))
        self.marks.append(Stamp(self._symbols[key], transform, max(weight * self.bold, self.fine)))

    def picture(self, figure: Figure, centre: Point, radius: float, mirrored: bool = False) -> None:
        """Draw a picture of the library as scenery."""
        self.marks += self.art.picture(
            figure, self.placing.of(centre), radius * self.placing.scale, mirrored, quiet=True
        )

    @contextmanager
    def inside(self, region: Region) -> Iterator[None]:
        """Cut all that is painted meanwhile to this region."""
        before, self.marks = self.marks, []
        yield
        if self.marks and (clip := [moved(stroke, self.placing.of) for stroke in self._outline(region)]):
            before.append(Group(self.marks, clip=clip))
        self.marks = before

    def _layer_inks(self, layer: Layer, variant: int, faint: bool, is_bold: bool) -> Inks:
        fill, edge = self._inks(rgb := self.rgb(layer.colour, variant), faint)
        if layer.manner == "form":
            return fill, self.dark(layer.colour, variant) if is_bold else edge
        flat = self.art.colour(_paled(rgb) if faint else rgb)
        by_manner: dict[str, Inks] = {
            "tone": (None if self.in_lines else flat, None),
            "solid": (edge if self.in_lines else flat, None),
            "blank": (fill, None),
            "line": (None, edge if self.in_lines else flat),
        }
        return by_manner[layer.manner]

    def _inks(self, rgb: Colour, faint: bool) -> tuple[Colour, Colour]:
        """Return the fill and the outline of a form."""
        if self.in_lines:
            return WHITE, self.art.colour(_FAINT_LINE) if faint else self._ink
        edge = shaded(rgb, _OUTLINE) if lightness(rgb) < 0.93 else mixed(rgb, (0.45, 0.5, 0.62), 0.5)
        if faint:
            return self.art.colour(_paled(rgb, 0.06)), self.art.colour(_paled(edge))
        return self.art.colour(rgb), self.art.colour(edge)

    def _outline(self, region: Region) -> Sequence[Stroke]:
        return region if isinstance(region, Sequence) else contours_of(region, _FINENESS / self.placing.scale)

    def _add(self, shape: Shape) -> None:
        if shape.outline:
            self.marks.append(shape)


def _paled(rgb: Colour, further: float = 0) -> Colour:
    """Return the colour, lightened if it is too dark to lie on a way."""
    least, own = _LEAST_FAINT + further, lightness(rgb)
    return rgb if own >= least else lighter(rgb, (least - own) / (1 - own))


@cache
def _symbol(name: str, inks: tuple[Inks, ...]) -> Symbol:
    drawn = piece(name)
    shapes: list[Shape] = []
    for layer, (fill, edge) in zip(drawn.layers, inks):
        shape = Shape(layer.outline, fill=fill, stroke=edge)
        if layer.manner == "tone" and fill and shapes[-1].stroke:  # The last outline stays on top of its shading.
            last = shapes.pop()
            shapes += [*[last._replace(stroke=None)] * bool(last.fill), shape, last._replace(fill=None)]
        elif fill or edge:
            shapes.append(shape)
    return Symbol(shapes, math.ceil(1.3 * max(map(abs, drawn.box))))
