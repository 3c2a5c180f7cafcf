"""Areas for painting: round, swept, smoothed and wavy ones, and points within and along them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
import shapely.affinity
from numpy.typing import NDArray

from mazebook.drawing.areas import Area, points_along, points_of
from mazebook.drawing.geometry import Box, Point, Step, Stroke, flatten, polar
from mazebook.layout.paint.forms import ridge, smooth
from mazebook.rng import Rng

_CIRCLE = np.array([polar((0, 0), 1, math.tau * step / 40) for step in range(40)])


def area_of(stroke: Sequence[Step]) -> Area:
    return shapely.make_valid(shapely.Polygon(flatten(list(stroke))), method="structure")


def round_area(centre: Point, across: float, down: float | None = None) -> Area:
    return shapely.polygons(_CIRCLE * (across, down or across) + centre)


def ring_area(centre: Point, inner: float, outer: float) -> Area:
    return shapely.polygons(_CIRCLE * outer + centre, [_CIRCLE * inner + centre])


def widened(strokes: Iterable[Sequence[Step]], width: float, corners: str = "round") -> Area:
    """Return the area that a pen of this width paints along the strokes."""
    lines = shapely.line_merge(shapely.MultiLineString([flatten(list(stroke), 6) for stroke in strokes]))
    cap, join = ("round", "round") if corners == "round" else (corners, "mitre")
    fewer = lines.simplify(width / 200, preserve_topology=False)  # Each corner costs time, and these would not show.
    return fewer.buffer(width / 2, quad_segs=6, cap_style=cap, join_style=join, mitre_limit=2)


def grown(area: Area, by: float) -> Area:
    return shapely.buffer(area, by, quad_segs=5)


def filleted(area: Area, radius: float) -> Area:
    """Return the area with its inner corners rounded, and its narrower gaps closed."""
    return grown(grown(area, radius), -radius)


def rounded(area: Area, radius: float) -> Area:
    """Return the area with its outer corners rounded, and without its narrower parts."""
    return grown(grown(area, -radius), radius)


def shifted(area: Area, across: float, down: float) -> Area:
    return shapely.affinity.translate(area, across, down)


def swept(area: Area, down: float, steps: int = 3) -> Area:
    """Return all that the area covers as it slides down. It must be thicker than one step."""
    return shapely.union_all([shifted(area, 0, down * step / steps) for step in range(steps + 1)])


def solid(area: Area) -> Area:
    """Return the area without its holes."""
    return shapely.union_all([shapely.Polygon(part.exterior) for part in shapely.get_parts(area)])


def below(edge: Sequence[Step], view: Box) -> Area:
    """Return what lies under a line that crosses the view from left to right."""
    points, far = flatten(list(edge)), view.inset(-view.height)
    return area_of([(far.left, points[0][1]), *points, (far.right, points[-1][1]), far[2:], (far.left, far.bottom)])


def wavy(view: Box, level: float, swell: float, humps: int, rng: Rng) -> Stroke:
    return smooth(ridge(view, level, swell, humps, rng))


def scattered(area: Area, spacing: float, rng: Rng, play: float = 0.8) -> list[Point]:
    """Return points inside the area, in staggered rows from which each strays by up to `play` of the spacing."""
    return list(map(tuple, points_within(area, spacing, rng, play).tolist()))


def points_within(area: Area, spacing: float, rng: Rng | None = None, play: float = 0) -> NDArray[np.float64]:
    if area.is_empty:
        return np.empty((0, 2))
    box = Box(*area.bounds)
    row, column = np.indices((math.ceil(box.height / spacing / 0.87), math.ceil(box.width / spacing) + 1)).reshape(
        2, -1
    )
    across, down = play * (randoms(rng, 2 * len(row)).reshape(-1, 2).T - 0.5) if rng else (0, 0)
    xs, ys = box.left + spacing * (column + row % 2 / 2 + across), box.top + 0.87 * spacing * (row + 0.5 + down)
    shapely.prepare(area)
    return np.column_stack((xs, ys)).compress(shapely.contains_xy(area, xs, ys), axis=0)


def randoms(rng: Rng, count: int) -> NDArray[np.float64]:
    return np.fromiter(iter(rng.random, None), float, count)


def spaced_along(lines: Area, spacing: float) -> list[Point]:
    """Return points at even steps along each line."""
    points: list[Point] = []
    for line in shapely.get_parts(lines):
        if count := round(line.length / spacing):
            points += points_along(points_of(line), (line.length * (step + 0.5) / count for step in range(count)))
    return points
