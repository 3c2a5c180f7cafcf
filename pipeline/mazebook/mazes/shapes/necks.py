"""A neck is a line that joins separate parts of a figure: letters, dots, accents, or parts that touch at a corner."""

import math

import shapely

from mazebook.drawing.areas import Area
from mazebook.mazes.graph import UnionFind

_STEP = 0.25  # The level or upright lines that are tried are this many cells apart.
_MINOR = 0.3  # A part is minor under this share of the tallest part's height.


def necks(parts: list[Area]) -> list[Area]:
    """Return the shortest necks that join all parts. Minor parts come last, or the dot of an i would carry the word."""
    heights = [part.bounds[3] - part.bounds[1] for part in parts]
    minor = [height < _MINOR * max(heights) for height in heights]
    gaps = sorted(
        (minor[a] or minor[b], round(parts[a].distance(parts[b]), 3), a, b) for b in range(len(parts)) for a in range(b)
    )
    return [_link(parts[a], parts[b]) for a, b in UnionFind(len(parts)).joining((a, b) for *_, a, b in gaps)]


def _link(first: Area, second: Area) -> Area:
    """Return a level or upright line between two parts, or the shortest line if that is much shorter."""
    direct = shapely.shortest_line(first, second)
    links = [link for axis in (0, 1) for link in _straight_links(first, second, axis)]
    shortest = min((link.length for link in links), default=math.inf)
    if shortest > 1.5 * direct.length + 1:
        return direct
    short = [link for link in links if link.length < shortest + 0.05]
    # Between two stems take the lowest, as handwriting does: the middle one would make an H of them.
    (_, first_y), (_, second_y) = short[-1].coords
    return short[-1] if abs(first_y - second_y) < 1e-6 else short[len(short) // 2]


def _straight_links(first: Area, second: Area, axis: int) -> list[Area]:
    """Return the shortest line between the parts at each step along the axis where both lie."""
    low, high = (max(first.bounds[axis], second.bounds[axis]), min(first.bounds[axis + 2], second.bounds[axis + 2]))
    far = max(map(abs, first.bounds + second.bounds)) + 1
    places = [step * _STEP for step in range(math.ceil(low / _STEP), math.floor(high / _STEP) + 1)]
    lines = [shapely.LineString([(-far, at), (far, at)] if axis else [(at, -far), (at, far)]) for at in places]
    links = shapely.shortest_line(shapely.intersection(first, lines), shapely.intersection(second, lines))
    return [link for link in links if link is not None]
