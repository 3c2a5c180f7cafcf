"""This module converts between strokes and Shapely's areas, and finds points along lines."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from typing import Any

import shapely
import shapely.affinity

from mazebook.drawing.geometry import Point, Stroke, between, flatten

Area = Any  # It is a Shapely geometry.


def filled(contours: Iterable[Stroke], even_odd: bool = False) -> Area:
    """Return the area that a fill of these contours paints, by the nonzero rule or the even-odd rule."""
    rings = [[*points, points[0]] for contour in contours if len(points := flatten(contour, 12)) > 2]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shapely.LineString(r) for r in rings])]))
    boxes = shapely.STRtree([shapely.LineString(ring) for ring in rings])

    def painted(face: Area) -> bool:
        inside = face.representative_point()
        winding = sum(_winding(rings[i], (inside.x, inside.y)) for i in boxes.query(inside))
        return bool(winding % 2 if even_odd else winding)

    return shapely.union_all([face for face in faces if painted(face)])


def polygons(area: Area) -> list[Area]:
    """Return the area's separate polygons in reading order, so that nothing depends on Shapely's order."""
    if isinstance(area, shapely.Polygon):
        return [] if area.is_empty else [area]
    parts = [part for part in shapely.get_parts(area) if part.geom_type == "Polygon" and not part.is_empty]
    if len(parts) > 1:
        parts.sort(key=lambda part: (round(part.centroid.y, 3), round(part.centroid.x, 3)))
    return parts


def points_of(line: Area) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]


def points_along(corners: list[Point], distances: Iterable[float]) -> list[Point]:
    """Return exactly the points of Shapely's `line_interpolate_point`, without walking the line anew for each."""
    lengths = [math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay)) for (ax, ay), (bx, by) in pairwise(corners)]
    reached, points = [0.0, *accumulate(lengths)], []
    for distance in distances:
        if (leg := bisect_right(reached, distance) - 1) == len(lengths):
            points.append(corners[-1])
        else:
            points.append(between(corners[leg], corners[leg + 1], (distance - reached[leg]) / lengths[leg]))
    return points


def substrings(corners: list[Point], spans: Sequence[tuple[float, float]]) -> list[list[Point]]:
    """Return the parts of a line that lie between pairs of distances along it."""
    reached = [
        0.0,
        *accumulate(((bx - ax) ** 2 + (by - ay) ** 2) ** 0.5 for (ax, ay), (bx, by) in pairwise(corners[:-1])),
    ]
    ends = iter(points_along(corners, (stop for span in spans for stop in span)))
    return [
        [next(ends), *corners[bisect_right(reached, start) : bisect_left(reached, end)], next(ends)]
        for start, end in spans
    ]


def contours_of(area: Area, stray: float = 0) -> list[Stroke]:
    """Return contours that fill to this area by either fill rule. They may stray so far, to save corners."""
    rings = shapely.get_rings(polygons(shapely.orient_polygons(area)) or None)
    if stray:
        rings = shapely.simplify(rings, stray, preserve_topology=False)
    return [list(points_of(ring)) for ring in rings if not ring.is_empty]


def _winding(ring: list[Point], point: Point) -> int:
    x, y = point
    return sum(
        1 if by > ay else -1
        for (ax, ay), (bx, by) in pairwise(ring)
        if (ay > y) != (by > y) and ax + (y - ay) * (bx - ax) / (by - ay) > x
    )


def fitted_into(area: Area, extent: Point, centre: Point) -> Area:
    left, top, right, bottom = area.bounds
    scale = min(extent[0] / (right - left), extent[1] / (bottom - top))
    x, y = centre[0] - scale * (left + right) / 2, centre[1] - scale * (top + bottom) / 2
    return shapely.affinity.affine_transform(area, [scale, 0, 0, scale, x, y])


def enclosed(rings: Iterable[Stroke]) -> Area:
    """Return the area that the rings enclose. It is quicker than `filled`, but the rings must not cross."""
    return reduce(
        shapely.symmetric_difference,
        (shapely.make_valid(shapely.Polygon(flatten(ring, 4)), method="structure") for ring in rings),
    )
