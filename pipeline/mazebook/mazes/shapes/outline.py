"""A figure becomes one smooth outline: its cracks are closed, thin parts dropped, and the rest joined by necks."""

import shapely

from mazebook.drawing.areas import Area, fitted_into, polygons
from mazebook.drawing.geometry import Point
from mazebook.figures.figure import Figure
from mazebook.figures.silhouette import MOST_PARTS, silhouette
from mazebook.mazes.grids.grid import TooFine
from mazebook.mazes.shapes.necks import necks

PRECISION = 1e-4  # Coordinates are snapped to this, so that library versions agree.
_WAIST = 0.42  # This is half the width of the narrowest part that is kept, in cells.
_CRACK = 0.12  # This is half the narrowest gap between two stretches of outline.
_MOST_LOST = 0.05
_MOST_ADDED = 0.2


def outline(figure: Figure, extent: Point, centre: Point) -> tuple[Area, float]:
    """Return one polygon, in cells, with no part too thin for a corridor, and the share of the figure that was lost."""
    # The figure stays just inside the extent, so that straight edges do not fall on the grid's lines.
    area = fitted_into(silhouette(figure), (extent[0] - 0.02, extent[1] - 0.02), centre)
    cores = polygons(area.buffer(_CRACK).buffer(-_CRACK - _WAIST))
    if not 0 < len(cores) <= MOST_PARTS:
        raise TooFine
    whole = shapely.union_all([part.buffer(_WAIST) for part in (*cores, *necks(cores))])
    whole = whole.buffer(_CRACK).buffer(-_CRACK)
    whole = shapely.set_precision((whole.normalize() if figure.take else whole).simplify(0.002), PRECISION)
    if not area.is_valid:  # Scaling can make a hairline touch itself.
        area = shapely.make_valid(area, method="structure")
    lost = area.difference(whole).area / area.area
    added = whole.area / area.area - 1 + lost
    if lost > _MOST_LOST or added > _MOST_ADDED or whole.geom_type != "Polygon":
        raise TooFine
    holes = [hole for hole in whole.interiors if shapely.Polygon(hole).area > 0.3]
    return shapely.orient_polygons(shapely.Polygon(whole.exterior, holes).normalize()), lost
