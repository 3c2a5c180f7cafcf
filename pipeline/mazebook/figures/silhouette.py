"""A figure as one solid area."""

import math
from collections.abc import Callable
from functools import lru_cache

import shapely

from mazebook.drawing.areas import Area, filled, fitted_into, polygons
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import is_emoji, line_art

_SPECK = 0.004  # of the whole area
MOST_PARTS = 150


@lru_cache(maxsize=128)
def silhouette(figure: Figure, portable: bool = False) -> Area:
    """The figure as a solid area with its longer side 1.

    A `portable` one is alike on every platform to the last few bits. Released mazes on tilings rest on the other.
    """
    in_order = shapely.normalize if portable else lambda area: area  # Windows begins a ring at another corner
    area = _traced(figure, in_order) if figure.kind == "image" else filled(line_art(figure))
    if area.is_empty or not area.area:
        raise Refusal("it is blank. Use a dark figure on a light or transparent background.")
    area = fitted_into(area, (1, 1), (0, 0))
    if is_emoji(figure):
        # Emoji are line drawings: close the gaps in their lines, and fill them in.
        closed = polygons(in_order(area).buffer(0.0125))
        area = in_order(shapely.union_all([shapely.Polygon(part.exterior) for part in closed])).buffer(-0.0125)
    parts = [part for part in polygons(area) if part.area > _SPECK * area.area]
    if not parts or len(parts) > MOST_PARTS or math.fsum(part.area for part in parts) < 0.9 * area.area:
        raise Refusal("it is made of many small pieces. Use a solid figure.")
    return fitted_into(shapely.MultiPolygon(parts), (1, 1), (0, 0))


def _traced(figure: Figure, in_order: Callable[[Area], Area]) -> Area:
    if not figure.is_svg:
        from mazebook.figures.raster import ink_runs

        steps = shapely.union_all([shapely.box(*run) for run in ink_runs(figure.data)])
        return in_order(in_order(steps).simplify(1.1).buffer(2)).buffer(-2)
    from mazebook.figures.svg import painted_areas

    layers = painted_areas(figure.data)
    all_white = all(min(colour) > 0.9 for _, colour in layers)  # a white logo, meant for a dark page
    area = shapely.Polygon()
    for layer, colour in layers:
        area = area.union(layer) if all_white or min(colour) <= 0.9 else area.difference(layer)
    return area
