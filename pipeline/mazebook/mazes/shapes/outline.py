"""From a figure to one smooth outline that a maze can fill."""

import math
from functools import lru_cache

import shapely
import shapely.affinity

from mazebook.errors import Refusal
from mazebook.mazes.figure import Figure
from mazebook.mazes.geometry import Point
from mazebook.mazes.grids.grid import Size
from mazebook.mazes.ground import TooFine
from mazebook.mazes.picture import MARGIN
from mazebook.mazes.shapes.areas import Area, filled, polygons
from mazebook.mazes.shapes.bridges import bridges
from mazebook.mazes.shapes.line_art import is_emoji, line_art

PRECISION = 1e-4  # coordinates are snapped to this, so that library versions agree
_WAIST = 0.42  # half the narrowest part that is kept, in cells
_CRACK = 0.12  # half the narrowest gap between two stretches of outline
_SPECK = 0.004  # of the whole area
_MOST_LOST = 0.05
_MOST_ADDED = 0.2
_MOST_PARTS = 150


@lru_cache(maxsize=128)
def silhouette(figure: Figure) -> Area:
    """The figure as a solid area with its longer side 1."""
    area = _traced(figure) if figure.kind == "image" else filled(line_art(figure))
    if area.is_empty or not area.area:
        raise Refusal("it is blank. Use a dark figure on a light or transparent background.")
    area = _fitted(area, (1, 1), (0, 0))
    if is_emoji(figure):
        # Emoji are line drawings: close the gaps in their lines, and fill them in.
        closed = polygons(area.buffer(0.0125))
        area = shapely.union_all([shapely.Polygon(part.exterior) for part in closed]).buffer(-0.0125)
    parts = [part for part in polygons(area) if part.area > _SPECK * area.area]
    if not parts or len(parts) > _MOST_PARTS or math.fsum(part.area for part in parts) < 0.9 * area.area:
        raise Refusal("it is made of many small pieces. Use a solid figure.")
    return _fitted(shapely.MultiPolygon(parts), (1, 1), (0, 0))


def outline(figure: Figure, extent: Point, centre: Point) -> tuple[Area, float]:
    """One polygon in cell units, with no part too thin for a corridor; and the share of the figure lost."""
    # Just inside the extent, so that straight edges do not fall on the grid's own lines.
    area = _fitted(silhouette(figure), (extent[0] - 0.02, extent[1] - 0.02), centre)
    cores = polygons(area.buffer(_CRACK).buffer(-_CRACK - _WAIST))
    if not 0 < len(cores) <= _MOST_PARTS:
        raise TooFine
    whole = shapely.union_all([part.buffer(_WAIST) for part in (*cores, *bridges(cores))])
    whole = shapely.set_precision(whole.buffer(_CRACK).buffer(-_CRACK).simplify(0.002), PRECISION)
    lost, added = area.difference(whole).area / area.area, whole.difference(area).area / area.area
    if lost > _MOST_LOST or added > _MOST_ADDED or whole.geom_type != "Polygon":
        raise TooFine
    holes = [hole for hole in whole.interiors if shapely.Polygon(hole).area > 0.3]
    return shapely.orient_polygons(shapely.Polygon(whole.exterior, holes).normalize()), lost


def cells_inside(figure: Figure, size: Size) -> frozenset[int]:
    """The cells of a square grid whose centres the figure covers."""
    columns, rows = size
    if min(size) <= 2 * MARGIN:
        raise TooFine
    area = _fitted(silhouette(figure), (columns - 2 * MARGIN, rows - 2 * MARGIN), (columns / 2, rows / 2))
    shapely.prepare(area)
    cells = range(columns * rows)
    inside = shapely.contains_xy(area, [c % columns + 0.5 for c in cells], [c // columns + 0.5 for c in cells])
    return frozenset(cell for cell in cells if inside[cell])


def _traced(figure: Figure) -> Area:
    if not figure.is_svg:
        from mazebook.mazes.shapes.raster import ink_runs

        steps = shapely.union_all([shapely.box(*run) for run in ink_runs(figure.data)])
        return steps.simplify(1.1).buffer(2).buffer(-2)
    from mazebook.mazes.shapes.svg import painted_areas

    layers = painted_areas(figure.data)
    all_white = all(min(colour) > 0.9 for _, colour in layers)  # a white logo, meant for a dark page
    area = shapely.Polygon()
    for layer, colour in layers:
        area = area.union(layer) if all_white or min(colour) <= 0.9 else area.difference(layer)
    return area


def _fitted(area: Area, extent: Point, centre: Point) -> Area:
    left, top, right, bottom = area.bounds
    scale = min(extent[0] / (right - left), extent[1] / (bottom - top))
    x, y = centre[0] - scale * (left + right) / 2, centre[1] - scale * (top + bottom) / 2
    return shapely.affinity.affine_transform(area, [scale, 0, 0, scale, x, y])
