"""Cutting a tiling to an outline: whole tiles inside, and pieces of tiles along the edge."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely

from mazebook.drawing.areas import Area, points_of, polygons, stretches
from mazebook.drawing.geometry import Stroke, end_of, flatten
from mazebook.mazes.grids.named import Tiling
from mazebook.mazes.shapes.outline import PRECISION

_TOUCHING = 5 * PRECISION
_ARM = 0.13  # half the width under which the ink of two walls would close a gap


class Piece(NamedTuple):
    tile: int
    area: Area
    whole: bool


class Contact(NamedTuple):
    """A stretch of edge between two pieces. Between tiles, it runs clockwise around the first."""

    first: int
    second: int
    stroke: Stroke
    length: float


def cut_tiles(tiling: Tiling, outline: Area) -> tuple[list[Piece], list[Contact]]:
    shapely.prepare(outline)
    close = shapely.dwithin(outline, shapely.points(tiling.centres), 1.5)
    sides = {tile: tiling.sides(tile) for tile in range(len(tiling)) if close[tile]}
    pieces: list[Piece] = []
    contacts: list[Contact] = []
    pieces_of: dict[int, range] = {}
    for tile, around in sides.items():
        first = len(pieces)
        area = shapely.Polygon([point for _, side in around for point in flatten(side)[1:]])
        if outline.contains_properly(area):
            pieces.append(Piece(tile, area, True))
        else:
            for part in polygons(shapely.intersection(area, outline, grid_size=PRECISION)):
                body, *arms = _body_and_arms(part)
                for i, arm in enumerate(arms, 1):
                    contacts += _joints(body, arm, len(pieces), len(pieces) + i)
                pieces += [Piece(tile, piece, False) for piece in (body, *arms)]
        pieces_of[tile] = range(first, len(pieces))
    for tile, around in sides.items():
        for other, side in around:
            if other > tile and pieces_of[tile] and pieces_of.get(other):
                contacts += _along(side, pieces_of[tile], pieces_of[other], pieces)
    return pieces, contacts


def _body_and_arms(part: Area) -> list[Area]:
    """A thin arm between the outline and the tile's side is cut off, to be merged with the tile beyond."""
    if part.area > 0.995 * part.convex_hull.area:
        return [part]
    cores = polygons(part.buffer(-_ARM, join_style="mitre"))
    if not cores:
        return [part]
    reach = max(cores, key=lambda core: round(core.area, 4)).buffer(_ARM + 0.01, join_style="mitre")
    arms = [arm for arm in polygons(shapely.difference(part, reach, grid_size=PRECISION)) if arm.length > 0.8]
    bodies = polygons(shapely.difference(part, shapely.union_all(arms), grid_size=PRECISION)) if arms else [part]
    return [max(bodies, key=lambda body: body.area), *arms]


def _joints(body: Area, arm: Area, first: int, second: int) -> Iterator[Contact]:
    for line in shapely.get_parts(shapely.line_merge(body.boundary.intersection(arm.buffer(_TOUCHING)))):
        if line.length > 4 * _TOUCHING:
            yield Contact(first, second, list(points_of(line)), line.length)


def _along(side: Stroke, firsts: range, seconds: range, pieces: list[Piece]) -> Iterator[Contact]:
    """The side of a tile, cut wherever the piece on either hand changes."""
    if pieces[firsts[0]].whole and pieces[seconds[0]].whole:
        yield Contact(firsts[0], seconds[0], side, math.dist(side[0], end_of(side[-1])))
        return
    line = shapely.LineString(flatten(side))
    corners = shapely.points(shapely.get_coordinates([pieces[piece].area for piece in (*firsts, *seconds)]))
    stops = [0.0]
    for stop in sorted(shapely.line_locate_point(line, corners[shapely.dwithin(line, corners, _TOUCHING)])):
        if stops[-1] + 0.002 < stop < line.length - 0.002:
            stops.append(float(stop))
    spans: list[tuple[int, int, float, float]] = []
    for start, end in pairwise([*stops, line.length]):
        middle = line.interpolate((start + end) / 2)
        (gap_a, a), (gap_b, b) = (
            min((pieces[piece].area.distance(middle), piece) for piece in hand) for hand in (firsts, seconds)
        )
        if max(gap_a, gap_b) < _TOUCHING:
            if spans and spans[-1] == (a, b, spans[-1][2], start):
                start = spans.pop()[2]
            spans.append((a, b, start, end))
    for a, b, start, end in spans:
        entire = end - start == line.length
        yield Contact(a, b, side if entire else list(stretches(line, [(start, end)])[0]), end - start)
