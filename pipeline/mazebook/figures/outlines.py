"""This module gives any picture as outlines, and compares the shapes of two."""

from functools import lru_cache

import numpy as np
import shapely

from mazebook.drawing.areas import Area, contours_of, filled, points_of
from mazebook.drawing.geometry import Step, Stroke, flatten
from mazebook.drawing.ink import lightness
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import RADIUS, Artwork, artwork, artwork_name

_STEPS = 48  # Shapes are compared at so many points across.
_DARK, _MOST_DARK = 0.25, 0.35  # Colours this dark are ink, if they are under this share of the picture.
_BESIDE_THE_INK = 12  # A border so near to the ink would only double its line.
_RECTANGULAR = 0.985  # An outline that fills this share of the box round it is only a rectangle.


@lru_cache(maxsize=256)
def outlines_of(figure: Figure) -> Artwork:
    """Return the picture as the library stores its own: within a circle of `RADIUS` about the origin."""
    if name := artwork_name(figure):
        return artwork(name)
    from mazebook.figures.flat_art import flat_art

    try:
        art = flat_art(figure)
    except Refusal as refusal:
        raise Refusal(f"{figure}: {refusal.message.replace('an illustration', 'an activity')}", "subjects") from None
    whole = filled(art.silhouette)
    (x, y), radius = shapely.minimum_bounding_circle(whole).centroid.coords[0], shapely.minimum_bounding_radius(whole)

    def fitted(rings: list[Stroke]) -> list[Stroke]:
        scale = RADIUS / radius
        return [[(round((a - x) * scale), round((b - y) * scale)) for a, b in flatten(ring)] for ring in rings]

    layers = [(colour, fitted(rings)) for colour, rings in art.layers]
    areas = [filled(rings) for _, rings in layers]  # Each colour also lies under the later ones.
    seen = [(colour, area - above) for (colour, _), area, above in zip(layers, areas, [*areas[1:], shapely.Polygon()])]
    # What is dark stays as ink, such as the lines of a drawing, unless it is the figure's own colour.
    ink = shapely.union_all([part for colour, part in seen if lightness(colour) < _DARK])
    ink = ink if ink.area < _MOST_DARK * areas[0].area else shapely.Polygon()
    borders = shapely.union_all([area.boundary for area in areas[1:]]) - ink.buffer(_BESIDE_THE_INK)
    lines = [list[Step](points_of(line)) for line in shapely.get_parts(shapely.line_merge(borders))]
    return Artwork(layers, contours_of(areas[0]), lines, contours_of(ink))


@lru_cache(maxsize=256)
def silhouette_area(figure: Figure) -> Area:
    return filled(outlines_of(figure).silhouette)


def is_a_rectangle(area: Area) -> bool:
    return bool(area.area > _RECTANGULAR * area.envelope.area)


def likeness(one: Figure, other: Figure, mirrored: bool = False) -> float:
    """Return the share of their two shadows that they have in common, when one is laid over the other."""
    first, second = _shadow(one, False), _shadow(other, mirrored)
    return (first & second).bit_count() / max(1, (first | second).bit_count())


def fullness(figure: Figure) -> float:
    """Return the share of its circle that the picture covers."""
    return _shadow(figure, False).bit_count() / (np.pi / 4 * _STEPS**2)


@lru_cache(maxsize=1024)
def _shadow(figure: Figure, mirrored: bool) -> int:
    """Return one bit for each point of a raster. The points lie between whole numbers, so none is on a corner."""
    steps = (np.arange(_STEPS) - (_STEPS - 1) / 2) * 2 * RADIUS / _STEPS
    inside = shapely.contains_xy(silhouette_area(figure), steps[None, :: -1 if mirrored else 1], steps[:, None])
    return int.from_bytes(np.packbits(inside).tobytes())
