"""A tiling is cut to an outline, which leaves whole tiles inside it and pieces of tiles along its edge."""

import math
from collections.abc import Iterator, Sequence, Sized
from itertools import chain, compress, pairwise
from typing import Any, NamedTuple, cast

import numpy as np
import shapely

from mazebook.drawing.areas import Area, points_along, points_of, polygons, substrings
from mazebook.drawing.geometry import Point, Stroke, flatten
from mazebook.mazes.grids.named import Tiling
from mazebook.mazes.shapes.outline import PRECISION

_TOUCHING = 5 * PRECISION
_ARM = 0.13  # In an arm under twice this width, the ink of two walls would close the gap.


class Piece(NamedTuple):
    tile: int
    area: Area
    whole: bool


class Contact(NamedTuple):
    """A contact is a stretch of edge between two pieces. Between tiles, it runs clockwise round the first."""

    first: int
    second: int
    stroke: Stroke
    length: float


class _Side(NamedTuple):
    stroke: Stroke
    firsts: range  # These two are the pieces on either hand.
    seconds: range


def cut_tiles(tiling: Tiling, outline: Area) -> tuple[list[Piece], list[Contact]]:
    shapely.prepare(outline)
    close = np.flatnonzero(shapely.dwithin(outline, shapely.points(tiling.centres), 1.5)).tolist()
    sides = {tile: tiling.sides(tile) for tile in close}
    rings = [[point for _, side in around for point in _corners(side)[1:]] for around in sides.values()]
    areas = shapely.polygons(_make_all(shapely.linearrings, rings))
    inside, near = shapely.contains_properly(outline, areas), shapely.dwithin(outline, areas, _TOUCHING)
    pieces: list[Piece] = []
    contacts: list[Contact] = []
    pieces_of: dict[int, range] = {}
    for tile, area, is_whole in zip(compress(sides, near), areas[near], inside[near].tolist()):
        first = len(pieces)
        if is_whole:
            pieces.append(Piece(tile, area, True))
        else:
            for part in polygons(shapely.intersection(area, outline, grid_size=PRECISION)):
                body, *arms = _body_and_arms(part)
                for i, arm in enumerate(arms, 1):
                    contacts += _joints(body, arm, len(pieces), len(pieces) + i)
                pieces += [Piece(tile, piece, False) for piece in (body, *arms)]
        if len(pieces) > first:
            pieces_of[tile] = range(first, len(pieces))
    shared = [
        _Side(side, firsts, pieces_of[other])
        for tile, firsts in pieces_of.items()
        for other, side in sides[tile]
        if other > tile and other in pieces_of
    ]
    uncut = [pieces[side.firsts[0]].whole and pieces[side.seconds[0]].whole for side in shared]
    cut = _contacts_along([side for side, is_uncut in zip(shared, uncut) if not is_uncut], pieces)
    for (stroke, firsts, seconds), is_uncut in zip(shared, uncut):
        if is_uncut:
            contacts.append(Contact(firsts[0], seconds[0], stroke, math.dist(stroke[0], stroke[-1][-2:])))
        else:
            contacts += next(cut)
    return pieces, contacts


def _body_and_arms(part: Area) -> list[Area]:
    """Return the body, then each thin arm between the outline and the tile's side, to merge with the tile beyond."""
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


def _contacts_along(sides: list[_Side], pieces: list[Piece]) -> Iterator[list[Contact]]:
    """Yield each side's contacts, cut wherever a piece changes. Measuring all sides at once is far quicker."""
    areas = np.array([piece.area for piece in pieces])
    paths = [_corners(side.stroke) for side in sides]
    lines = _make_all(shapely.linestrings, paths)
    lengths, hands = shapely.length(lines).tolist(), [(*side.firsts, *side.seconds) for side in sides]
    corners, of_piece = shapely.get_coordinates(areas[list(chain.from_iterable(hands))], return_index=True)
    owners = _owners(hands)[of_piece]
    boxes = shapely.bounds(lines)[owners]
    close = ((corners > boxes[:, :2] - 2 * _TOUCHING) & (corners < boxes[:, 2:] + 2 * _TOUCHING)).all(axis=1)
    points, owners = shapely.points(corners[close]), owners[close]
    on_line = shapely.dwithin(lines[owners], points, _TOUCHING)
    located = shapely.line_locate_point(lines[owners[on_line]], points[on_line])
    stops = [[0.0] for _ in sides]
    for side, stop in sorted(zip(owners[on_line].tolist(), located.tolist())):
        if stops[side][-1] + 0.002 < stop < lengths[side] - 0.002:
            stops[side].append(stop)
    parts = [list(pairwise([*cuts, length])) for cuts, length in zip(stops, lengths)]
    middles = [points_along(path, ((start + end) / 2 for start, end in cuts)) for path, cuts in zip(paths, parts)]
    pairs = [(point, piece) for row, hand in zip(middles, hands) for point in row for piece in hand]
    spots = shapely.points([point for point, _ in pairs])
    gaps = iter(shapely.distance(areas[[piece for _, piece in pairs]], spots).tolist())
    for (stroke, firsts, seconds), path, cuts, length in zip(sides, paths, parts, lengths):
        spans: list[tuple[int, int, float, float]] = []
        for start, end in cuts:
            (gap_a, a), (gap_b, b) = (min((next(gaps), piece) for piece in hand) for hand in (firsts, seconds))
            if max(gap_a, gap_b) < _TOUCHING:
                if spans and spans[-1] == (a, b, spans[-1][2], start):
                    start = spans.pop()[2]
                spans.append((a, b, start, end))
        yield [
            Contact(a, b, stroke if end - start == length else list(substrings(path, [(start, end)])[0]), end - start)
            for a, b, start, end in spans
        ]


def _corners(side: Stroke) -> list[Point]:
    return cast("list[Point]", side) if len(side) == len(side[-1]) == 2 else flatten(side)


def _owners(lists: Sequence[Sized]) -> Any:
    return np.repeat(np.arange(len(lists)), list(map(len, lists)))


def _make_all(make: Any, lines: list[list[Point]]) -> Any:
    corners = np.fromiter(chain.from_iterable(chain.from_iterable(lines)), float).reshape(-1, 2)
    return make(corners, indices=_owners(lines))
