"""Icons are glyphs and users' images. Each is drawn inside a circle, so its caller can keep it off the walls."""

import math
from functools import lru_cache

from mazebook.drawing.geometry import Box, Placing, Point, arc, flatten, moved
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import WHITE, Colour, Group, Mark, Outline, Shape
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import line_art
from mazebook.figures.user_image import user_image
from mazebook.layout import images
from mazebook.layout.style import Style

_RADIUS = 100  # An icon's paths are this large, so that three decimals are plenty.


def icon(figure: Figure, centre: Point, radius: float, colour: Colour, style: Style) -> list[Mark]:
    if figure.kind == "image":
        return [images.in_circle(figure, centre, radius, style.ink)]
    return [Shape(_outline(figure), Placing(radius / _RADIUS, *centre), fill=colour)]


def face(photo: Figure, centre: Point, radius: float, style: Style, ink: Ink) -> list[Mark]:
    """Draw a photograph cropped round, in a ring."""
    pixels = images.portrait(photo, Box.around(centre, 2 * radius, 2 * radius), ink)
    ring = Shape([arc(centre, radius, 0, math.tau)], fill=WHITE, stroke=style.text, width=style.line(0.07 * radius))
    return [ring, Group([pixels], clip=ring.outline), ring._replace(fill=None)]


def backing(figure: Figure, centre: Point, radius: float) -> Mark:
    """Return a white shape to lay behind a line drawing, so that the background does not show through it."""
    return Shape(_filled_in(figure), Placing(radius / _RADIUS, *centre), fill=WHITE)


@lru_cache(maxsize=64)
def _filled_in(figure: Figure) -> Outline:
    import shapely

    from mazebook.drawing.areas import contours_of, filled, polygons

    closed = polygons(filled(_outline(figure)).buffer(3, quad_segs=2))
    return contours_of(shapely.union_all([shapely.Polygon(part.exterior) for part in closed]).buffer(-3).simplify(0.2))


def check_icon(figure: Figure) -> list[str]:
    """Refuse a figure that cannot be an icon, or return the warnings about one that can."""
    if figure.kind in ("art", "name"):  # These are built in.
        return []
    try:
        if figure.kind != "image":
            _outline(figure)
            return []
        picture = user_image(figure)
        return [f"{figure}: {warning}" for warning in picture.drawn and picture.warnings()]
    except Refusal as refusal:
        raise Refusal(f"{figure}: {refusal}") from None


@lru_cache(maxsize=64)
def _outline(figure: Figure) -> Outline:
    strokes = line_art(figure)
    if not (points := [point for stroke in strokes for point in flatten(stroke)]):
        raise Refusal("it is blank. Use a figure with something drawn in it.")
    x, y = [(min(axis) + max(axis)) / 2 for axis in zip(*points)]
    scale = _RADIUS / max(math.dist((x, y), point) for point in points)
    return [moved(stroke, lambda at: ((at[0] - x) * scale, (at[1] - y) * scale)) for stroke in strokes]
