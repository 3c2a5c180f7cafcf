"""Dots are set on a picture's outline, each where the line so far strays most from it.

Parts that are too thin for dots, such as legs and whiskers, are printed ready drawn, with the eyes and the inner lines.
Lengths are in thousandths of the picture's width, or of a little less than its height.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
import shapely
import shapely.affinity

from mazebook.activities.brief import Brief
from mazebook.drawing.areas import Area, filled, points_of, polygons
from mazebook.drawing.geometry import Point, flatten
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import RADIUS
from mazebook.figures.outlines import is_a_rectangle, outlines_of, silhouette_area
from mazebook.puzzles.activities import DotToDot, Line
from mazebook.rng import Rng

_TALLNESS, _MARGIN = 1.15, 74
_EVENNESS = 0.14  # A point counts as straying by this share of its way to the nearer dot.
_LOOSENESS = 1.3  # Dots that are as close as they may be are on average so many times as far apart.
_MOST_STRAY, _RIM = 42, 40
_LEAST_BODY = 0.62  # The dots must go round this share of the picture.
_DIGIT, _CAPITAL = 0.58, 0.74  # A digit is so many ems wide and high.
_NEARER = 1.22  # Any other dot is at least so many times as far from a number as its own is.
_SIDES = np.array(
    [(round(math.cos(turn * math.tau / 16), 4), round(math.sin(turn * math.tau / 16), 4)) for turn in range(16)]
)


def candidates(brief: Brief, rng: Rng) -> Iterator[DotToDot]:
    wanted, figures = brief.graded(12, 20, 34, 56, 90, 120), brief.lively_figures("solid", "detailed")
    # A picture that takes about the right number of dots comes first. The user's own come in their order.
    for play, figure in product((math.inf,) if brief.are_own_subjects else (0.12, 0.3, math.inf), figures):
        try:
            if puzzle := _dotted(figure, wanted, play, brief.grade):
                yield puzzle
        except Refusal:
            if brief.are_own_subjects:
                raise
    raise brief.too_few("dot-to-dots that all differ")


def _dotted(figure: Figure, wanted: int, play: float, grade: float) -> DotToDot | None:
    """Return the puzzle, or None if its number of dots misses what is `wanted` by more than the share `play`."""
    left, top, right, bottom = (whole := silhouette_area(figure)).bounds
    scale = 1000 / max(right - left, (bottom - top) / _TALLNESS)
    origin = _MARGIN - scale * left, _MARGIN - scale * top

    def placed(area: Area) -> Area:
        return shapely.affinity.affine_transform(area, (scale, 0, 0, scale, *origin))

    def refusal(reason: str) -> Refusal:
        return Refusal(f"{figure} makes no dot-to-dot: {reason}. Use a solid figure on a plain background.", "subjects")

    whole, thinnest = placed(whole), min(max(600 / wanted, 16), 36)
    if (body := _body_of(whole, thinnest)).area < _LEAST_BODY * whole.area:
        raise refusal("it is too thin, or in several pieces")
    if is_a_rectangle(body):
        raise refusal("its outline is only a rectangle")
    if (
        body.length < (1 - play) * wanted * _LOOSENESS * _least_gap(wanted)
        or abs(len(dots := _dots_on(body, wanted)) / wanted - 1) > play
    ):
        return None
    if not (joined := shapely.Polygon(dots)).is_valid:
        raise refusal("its outline is too ragged")
    type_size = round(min(max(190 / math.sqrt(len(dots)), 20), 44))
    if not (boxes := _number_boxes(dots, joined, type_size)):
        raise refusal("its outline is too crowded for the numbers")
    art = outlines_of(figure)
    ink = placed(shapely.MultiLineString([flatten(line) for line in (*art.lines, *art.silhouette) if len(line) > 1]))
    near = [body.exterior, joined.exterior, *boxes, *shapely.buffer(shapely.points(dots), 6, quad_segs=1)]
    kept_clear = shapely.union_all(shapely.buffer(near, 13, quad_segs=2))
    # A line that follows the outline closely would give it away.
    rim = body.exterior.buffer(_RIM, quad_segs=2) & body
    pieces = shapely.get_parts(shapely.line_merge(ink - kept_clear))
    lines = [line for line in pieces if line.length > 45 and (line & rim).length < 0.6 * line.length]
    patches = polygons(placed(filled(art.dark)) - kept_clear - rim) if art.dark else []
    dark = [patch for patch in patches if patch.area > 150]
    return DotToDot(
        grade,
        figure,
        (round(scale * (right - left)) + 2 * _MARGIN, round(scale * (bottom - top)) + 2 * _MARGIN),
        _whole(dots),
        _whole([box.centroid.coords[0] for box in boxes]),
        type_size,
        _in_order(lines),
        _in_order([ring for part in dark for ring in (part.exterior, *part.interiors)]),
        (_whole([origin])[0], round(scale * RADIUS)),
    )


def _body_of(whole: Area, thinnest: float) -> Area:
    """Return the largest part, without its narrow gaps and its thin limbs. Its corners stay sharp."""

    def grown(area: Area, by: float) -> Area:
        # On Windows, Shapely begins a ring at another corner.
        return shapely.normalize(shapely.normalize(area).buffer(by, join_style="mitre", mitre_limit=2.5))

    def largest(area: Area) -> Area:
        parts = polygons(area)
        return shapely.Polygon(max(parts, key=lambda part: part.area).exterior) if parts else area

    closed = largest(grown(grown(largest(whole).simplify(2), thinnest), -thinnest))
    return shapely.normalize(largest(grown(largest(grown(closed, -thinnest)), thinnest) & closed))


def _least_gap(dots: int) -> float:
    """Return a gap that is 4 mm on a letter page at the highest levels, and on a page of 6x9 in up to medium."""
    return min(max(13 + 1700 / dots, 32), 62)


def _dots_on(body: Area, wanted: int) -> list[Point]:
    """Return about so many dots, clockwise from the top: more if the outline needs them, or fewer if no more fit."""
    ring = np.rint(shapely.get_coordinates(body.exterior.simplify(2).segmentize(7))[:-1])
    ring = ring[::-1] if not body.exterior.is_ccw else ring
    ring = np.roll(ring, -np.lexsort((ring[:, 0], ring[:, 1]))[0], axis=0)
    ring, gap = np.vstack([ring, ring[:1]]), _least_gap(wanted)
    chosen, is_free = [0, len(ring) - 1], _lengths(ring - ring[0]) >= gap
    strays, worth = _lengths(ring - ring[0]), _lengths(ring - ring[0])
    while is_free.any() and (len(chosen) <= wanted or strays[is_free].max() > _MOST_STRAY):
        best = int(np.argmax(np.where(is_free, worth, -1)))
        is_free &= _lengths(ring - ring[best]) >= gap
        place = (chosen := sorted([*chosen, best])).index(best)
        for first, last in ((chosen[place - 1], best), (best, chosen[place + 1])):
            points, chord = ring[first : last + 1] - ring[first], ring[last] - ring[first]
            along = np.clip((points * chord).sum(axis=1) / (chord * chord).sum(), 0, 1)
            strays[first : last + 1] = _lengths(points - along[:, None] * chord)
            to_a_dot = np.minimum(_lengths(points), _lengths(points - chord))
            worth[first : last + 1] = strays[first : last + 1] + _EVENNESS * to_a_dot
    return [(x, y) for x, y in ring[chosen[:-1]].tolist()]


def _number_boxes(dots: list[Point], joined: Area, size: float) -> list[Area]:
    """Return a box for each number, outside the line if it can be, or none if any has no place plainly its own."""
    points, boxes, outline = np.array(dots), list[Area](), joined.exterior
    shapely.prepare(joined)
    for index, dot in enumerate(points):
        half = np.array([_DIGIT * len(str(index + 1)), _CAPITAL]) * size / 2
        centres = np.rint(dot + _SIDES / np.abs(_SIDES / (half + 0.3 * size + 5)).max(axis=1)[:, None])
        options = shapely.box(*(centres - half).T, *(centres + half).T)
        others = _lengths(centres[:, None] - np.delete(points, index, axis=0)).min(axis=1)
        to_the_line, own = shapely.distance(options, outline), _lengths(centres - dot)
        is_able = (others >= _NEARER * own) & (to_the_line > 2)
        if boxes:
            is_able &= shapely.distance(options[:, None], boxes).min(axis=1) > 0.3 * size
        if not is_able.any():
            return []
        worth = (
            to_the_line
            + 0.2 * np.minimum(others, 3 * size)
            - 0.3 * own
            - size * shapely.contains_xy(joined, *centres.T)
        )
        boxes.append(options[np.argmax(np.where(is_able, worth.round(2), -np.inf))])
    return boxes


def _lengths(steps: Any) -> Any:
    return np.sqrt((steps * steps).sum(axis=-1))


def _whole(points: list[Point]) -> Line:
    return tuple((round(x), round(y)) for x, y in points)


def _in_order(lines: list[Area]) -> tuple[Line, ...]:
    return tuple(sorted(_whole(points_of(line)) for line in lines))
