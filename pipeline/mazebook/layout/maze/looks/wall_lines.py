"""Measuring between the walls of one maze. Lengths are in cells."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import shapely

from mazebook.drawing.areas import Area, contours_of, polygons
from mazebook.drawing.geometry import Point, Stroke, end_of, flatten

_SLIVER = 0.15  # A gap under twice this width reads as a flaw.
_SLIVER_DEPTH = 0.17  # It must run this much farther than that, which no corner of a cell does.
_JOG, _SLIGHT_TURN, _SHARP_TURN, _HAIRPIN = 0.32, math.radians(15), math.radians(100), math.radians(140)
_STRAY = 0.22  # A line may pass this far from the middle of a cell.


class WallLines:
    def __init__(self, walls: Iterable[Stroke], outline: Iterable[Stroke]) -> None:
        self._walls, self._outline = _lines(walls), _lines(outline).simplify(0.004)

    def slivers(self, floor: list[Stroke], doorways: list[Stroke]) -> list[Stroke]:
        """Return the pockets and needles between walls and outline, to be inked in."""
        area = max(map(shapely.Polygon, floor), key=lambda part: part.area)
        area = shapely.Polygon(area.exterior, [ring for ring in floor if shapely.Polygon(ring).area < area.area])
        pieces = _segments(self._walls)
        near = pieces[shapely.dwithin(_prepared(area.boundary), pieces, 4 * _SLIVER)]
        walls = shapely.line_merge(shapely.multilinestrings(near)).buffer(_SLIVER, quad_segs=3)
        roomy = max(polygons(area.buffer(-_SLIVER, quad_segs=3).difference(walls)), key=lambda part: part.area)
        tight = shapely.get_parts(area.difference(roomy.buffer(_SLIVER + 0.01, quad_segs=4)))
        reach, openings = _prepared(roomy.buffer(_SLIVER + _SLIVER_DEPTH, quad_segs=3)), _lines(doorways)
        deep = tight[~shapely.covers(reach, tight) & ~shapely.dwithin(openings, tight, 0.01)]
        return [contour for part in deep for contour in contours_of(part)]

    def narrows(self, route: list[Stroke]) -> list[float]:
        """Return the least widths across the route: from wall to wall, from wall to outline, and within the outline."""
        line = _prepared(_lines(route))
        walls, outline = (part[shapely.dwithin(line, part, 1)] for part in map(_segments, (self._walls, self._outline)))
        widths = []
        for one_hand, other_hand in ((walls, walls), (walls, outline), (outline, outline)):
            first, second = shapely.STRtree(other_hand).query(one_hand, "dwithin", 1)
            spans = shapely.shortest_line(one_hand[first], other_hand[second])
            widths.append(float(shapely.length(spans[shapely.intersects(line, spans)]).min(initial=1)))
        return widths

    def without_kinks(self, route: Stroke, centres: Sequence[Point], clearance: float) -> Stroke:
        """Pull the line straight at jogs and hairpins, as far as the walls allow."""
        ink = _prepared(shapely.multilinestrings([*shapely.get_parts(self._walls), *shapely.get_parts(self._outline)]))
        middles, line = shapely.STRtree(shapely.points(centres)), list(route)

        def allowed(old: Sequence[Point], new: Sequence[Point], stray: float) -> bool:
            way = shapely.LineString(new)
            passed = middles.geometries[middles.query(shapely.LineString(old), "dwithin", _STRAY)]
            return not shapely.dwithin(ink, way, clearance - 0.01) and bool(shapely.dwithin(way, passed, stray).all())

        def may_be_cut(a: Point, b: Point, c: Point) -> bool:
            turn, shortest = _turn(a, b, c), min(math.dist(a, b), math.dist(b, c))
            is_kink = turn > _SHARP_TURN or (turn > _SLIGHT_TURN and shortest < _JOG)
            return shortest < 0.001 or (is_kink and allowed((a, b, c), (a, c), 1 if turn > _HAIRPIN else _STRAY))

        at = 1
        while at < len(line) - 1:
            if len(line[at]) == len(line[at + 1]) == 2 and may_be_cut(*map(end_of, line[at - 1 : at + 2])):
                del line[at]
                at = max(1, at - 1)
            else:
                at += 1
        return line


def _turn(a: Point, b: Point, c: Point) -> float:
    angle = math.atan2(c[1] - b[1], c[0] - b[0]) - math.atan2(b[1] - a[1], b[0] - a[0])
    return abs(math.remainder(angle, math.tau))


def _lines(strokes: Iterable[Stroke]) -> Area:
    return shapely.MultiLineString([flatten(stroke, 4) for stroke in strokes if len(stroke) > 1])


def _segments(lines: Area) -> Any:
    points, owners = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    joined = owners[1:] == owners[:-1]
    return shapely.linestrings(np.stack([points[:-1][joined], points[1:][joined]], axis=1))


def _prepared(geometry: Area) -> Area:
    shapely.prepare(geometry)
    return geometry
