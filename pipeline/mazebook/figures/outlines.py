"""This module gives any picture as outlines, and compares the shapes of two."""

from functools import lru_cache

import numpy as np
import shapely

from mazebook.drawing.areas import Area, filled
from mazebook.drawing.geometry import Stroke, flatten
from mazebook.drawing.ink import lightness
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import RADIUS, Artwork, artwork, artwork_name

_STEPS = 48  # Shapes are compared at so many points across.
_DARK, _MOST_DARK = 0.25, 0.03  # A patch this dark is filled in, if it is under this share of the picture.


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
    patches = [(colour, [*ring, ring[0]]) for colour, rings in layers[1:] for ring in rings if len(ring) > 2]
    most = _MOST_DARK * whole.area * (RADIUS / radius) ** 2
    dark = [ring for colour, ring in patches if lightness(colour) < _DARK and shapely.Polygon(ring).area < most]
    return Artwork(layers, [[*ring, ring[0]] for ring in fitted(art.silhouette)], [ring for _, ring in patches], dark)


@lru_cache(maxsize=256)
def area_of(figure: Figure) -> Area:
    return filled(outlines_of(figure).silhouette)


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
    inside = shapely.contains_xy(area_of(figure), steps[None, :: -1 if mirrored else 1], steps[:, None])
    return int.from_bytes(np.packbits(inside).tobytes())
