"""This module turns a figure into a solid area. Mazes rest on its exact result."""

import math
from functools import lru_cache

import shapely

from mazebook.drawing.areas import Area, filled, fitted_into, polygons
from mazebook.errors import Advice, Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import is_emoji, line_art

_SPECK = 0.004  # A part up to this share of the whole area is dropped.
MOST_PARTS = 150


@lru_cache(maxsize=128)
def silhouette(figure: Figure, portable: bool = False) -> Area:
    """Return the figure as a solid area, centred on the origin, whose longer side is 1.

    With `portable`, its rings are normalised before they are buffered, so it is alike on every platform to the last few
    bits. That changes the result slightly: mazes on tilings rest on the one without it.
    """
    # On Windows, Shapely begins a ring at another corner.
    in_order = shapely.normalize if portable or figure.take else lambda area: area
    if figure.kind == "image":
        from mazebook.figures.tracing import traced

        area = traced(figure)
    else:
        area = filled(line_art(figure))
    if area.is_empty or not area.area:
        raise Refusal("it is blank. Use a dark figure on a light or transparent background.")
    area = fitted_into(area, (1, 1), (0, 0))
    if is_emoji(figure):
        # Emoji are line drawings: close the gaps in their lines, and fill them in.
        closed = polygons(in_order(area).buffer(0.0125))
        area = in_order(shapely.union_all([shapely.Polygon(part.exterior) for part in closed])).buffer(-0.0125)
    parts = [part for part in polygons(area) if part.area > _SPECK * area.area]
    if not parts or len(parts) > MOST_PARTS or math.fsum(part.area for part in parts) < 0.9 * area.area:
        or_all = f"fill it in: {{image: {figure}, take: all}}" * (figure.kind == "image" and figure.take != "all")
        raise Refusal(Advice("it is made of many small pieces.", ["use a solid figure"], or_all))
    whole = fitted_into(shapely.MultiPolygon(parts), (1, 1), (0, 0))
    return in_order(whole) if figure.take else whole
