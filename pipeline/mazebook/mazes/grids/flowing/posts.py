"""Posts are set about a cell apart along each line, facing each other across a corridor where they can."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mazebook.drawing.borders import Border, lengths_of
from mazebook.drawing.geometry import Point, Stroke
from mazebook.drawing.masks import Points
from mazebook.mazes.grids.flowing.currents import DirectionField
from mazebook.mazes.grids.terrain import STEP, Terrain
from mazebook.rng import Rng

_CLOSEST = 0.72  # A post keeps this far from any other post or line.
_SHORTEST, _USUAL, _LONGEST = 8, 10, 14  # Posts on a line are this many of its points apart.
_TURN = 0.7  # This is the cosine of the sharpest turn that a streamline takes in half a step.
_CORNER = 0.72  # A turn in a border needs a post if its cosine is under this.


class BorderSide(NamedTuple):
    first: int
    last: int
    points: Points
    left: int
    right: int

    @property
    def middle(self) -> Points:
        half = len(self.points) // 2
        return np.asarray((self.points[half] + self.points[~half]) / 2)

    @property
    def curve(self) -> Stroke:
        """Return the side as two cubic curves that meet in its middle, or as a line if it is very short."""
        line, last = self.points.tolist(), len(self.points) - 1
        if last < 3:
            return [tuple(line[0]), tuple(line[-1])]
        (x, y), reach, half = self.middle.tolist(), last / 6, last // 2
        across, down = ((line[-half][axis] - line[half - 1][axis]) * reach / (last - 2 * half + 2) for axis in (0, 1))
        leaving, arriving = (
            [a + reach * (2 * b - 1.5 * a - 0.5 * c) for a, b, c in zip(*end)] for end in (line[:3], line[:-4:-1])
        )
        return [tuple(line[0]), (*leaving, x - across, y - down, x, y), (x + across, y + down, *arriving, *line[-1])]


class Posts:
    def __init__(self, terrain: Terrain, rng: Rng) -> None:
        self._terrain, self._has_room = terrain, terrain.room_finder()
        self.points: list[Point] = []
        self.headings: list[Point] = []  # Each post has the heading of its line, or (0, 0) if it is on none.
        self.before: list[int] = []  # This is the post before each on its guide, or else itself.
        self.border_sides: list[BorderSide] = []
        self._width = terrain.size.columns + 5
        self._buckets: list[list[int]] = [[] for _ in range(self._width * (terrain.size.rows + 5))]
        self._around = [row * self._width + column for row in (-1, 0, 1) for column in (-1, 0, 1)]
        self._on_borders: dict[Point, int] = {}
        for border in sorted(terrain.borders, key=lambda border: border.left > 0):
            self._add_border(border, rng)
        self.fixed_count = len(self.points)  # The posts on borders come first, and never move.

    def add_along(self, guide: Points) -> None:
        line, headings = guide.tolist(), _headings(guide).tolist()
        at, previous = 0, -1
        while at < len(line):
            if previous >= 0 or at < _USUAL:
                shift = self._shift_to_face(line[at], headings[at], previous)
                at = min(max(at + shift, 0), len(line) - 1)
            if self._is_clear(line[at], previous):
                previous = self._add(line[at], headings[at], previous)
                is_last = at + _SHORTEST >= len(line)
                at = len(line) if is_last else min(at + _USUAL, len(line) - 1)
            else:
                previous, at = -1, max(at + 3, _USUAL)

    def add_streamlines(self, field: DirectionField) -> None:
        """Set posts on evenly spaced streamlines (Jobard and Lefer, 1997), each begun one corridor from a post."""
        for width, spacing in ((1.0, 0.93), (0.8, 0.77)):
            for (x, y), (across, down) in zip(self.points, self.headings):  # Both lists grow meanwhile.
                for hand in (width, -width):
                    spot = [x + hand * down, y - hand * across]
                    if self._has_room(spot) and self._is_clear(spot, -1, spacing):
                        first = self._add(spot, field.heading(spot[0], spot[1], across, down), -1)
                        self._stream(field, first, 1)
                        self._stream(field, first, -1)

    def _stream(self, field: DirectionField, post: int, sense: int) -> None:
        (x, y), across, down = self.points[post], sense * self.headings[post][0], sense * self.headings[post][1]
        while True:
            chord = field.heading(x + across / 2, y + down / 2, across, down)
            spot = [x + chord[0], y + chord[1]]
            heading = field.heading(spot[0], spot[1], *chord)
            shift = self._shift_to_face(spot, heading, post) * STEP
            spot = [spot[0] + shift * heading[0], spot[1] + shift * heading[1]]
            if (
                chord[0] * across + chord[1] * down < _TURN
                or not self._has_room(spot)
                or not self._is_clear(spot, post)
            ):
                return
            (x, y), (across, down) = spot, field.heading(spot[0], spot[1], *heading) if abs(shift) > STEP else heading
            new = self._add(spot, (sense * across, sense * down), post if sense > 0 else -1)
            if sense < 0:
                self.before[post] = new
            post = new

    def add_scattered(self, spots: Points, spacing: float) -> None:
        """Set a post at each spot in turn that is at least `spacing` from all others."""
        for spot in spots[self._terrain.has_room_at(spots)].tolist():
            if self._is_clear(spot, -1, spacing):
                self._add(spot, (0, 0), -1)

    def _add_border(self, border: Border, rng: Rng) -> None:
        line = border.points
        if border.is_loop:
            corners = _corners(np.concatenate([line[:-1], line]))
            first = (corners[0] if corners else rng.below(len(line))) % (len(line) - 1)
            line = np.concatenate([line[first:-1], line[: first + 1]])
        least = 4 if (line[0] == line[-1]).all() else 1
        stops, headings = list(_stops([0, *_corners(line), len(line) - 1], least, rng)), _headings(line)
        posts = []
        for stop in stops:
            if (point := (float(line[stop, 0]), float(line[stop, 1]))) not in self._on_borders:
                self._on_borders[point] = self._add(point, headings[stop].tolist(), -1)
            posts.append(self._on_borders[point])
        for (first, last), (start, stop) in zip(pairwise(posts), pairwise(stops)):
            self.border_sides.append(BorderSide(first, last, line[start : stop + 1], border.left, border.right))

    def _add(self, point: Iterable[float], heading: Iterable[float], before: int) -> int:
        (x, y), (across, down), post = point, heading, len(self.points)
        self.points.append((x, y))
        self.headings.append((across, down))
        self.before.append(post if before < 0 else before)
        column, row = int(x + 2), int(y + 2)
        for bucket in self._around:
            self._buckets[row * self._width + column + bucket].append(post)
        return post

    def _near(self, point: list[float]) -> list[int]:
        """Return all the posts within a cell of the point, and most of those within a cell and a half."""
        return self._buckets[int(point[1] + 2) * self._width + int(point[0] + 2)]

    def _shift_to_face(self, point: list[float], heading: Sequence[float], previous: int) -> int:
        (x, y), (across, down), best, shift = point, heading, math.inf, 0
        least, most = (_SHORTEST - _USUAL, _LONGEST - _USUAL) if previous >= 0 else (0, _SHORTEST)
        for post in self._near(point):
            post_x, post_y = self.points[post]
            ahead = ((post_x - x) * across + (post_y - y) * down) / STEP
            if least - 1.5 < ahead < most + 1.5:
                aside = abs((post_x - x) * down - (post_y - y) * across)
                if 0.5 < aside < 1.6 and (cost := abs(ahead - 0.5) + 5 * aside) < best:
                    best, shift = cost, min(max(round(ahead), least), most)
        return shift

    def _is_clear(self, point: list[float], previous: int, spacing: float = _CLOSEST) -> bool:
        """Return whether the point is clear of all posts, and of the guides between them."""
        x, y = point
        for post in self._near(point):
            post_x, post_y = self.points[post]
            away_x, away_y = x - post_x, y - post_y
            squared = away_x * away_x + away_y * away_y
            if squared < spacing * spacing:
                return False
            if squared < 1.2 and post != previous and (before := self.before[post]) != post:
                back_x, back_y = self.points[before][0] - post_x, self.points[before][1] - post_y
                onto, length = away_x * back_x + away_y * back_y, back_x * back_x + back_y * back_y
                if 0 < onto < length and squared - onto * onto / length < _CLOSEST * _CLOSEST:
                    return False
        return True


def _headings(line: Points) -> Points:
    index = np.arange(len(line))
    chords = line[np.minimum(index + 2, len(line) - 1)] - line[np.maximum(index - 2, 0)]
    return np.asarray(chords / np.maximum(lengths_of(chords), 1e-9)[:, None])


def _corners(line: Points) -> list[int]:
    """Return the indexes of the line's corners. Of two with no room for a side between them, the sharper is kept."""
    headings = _headings(line)
    straightness = headings[:-6, 0] * headings[6:, 0] + headings[:-6, 1] * headings[6:, 1]
    corners: list[int] = []
    for index in np.argsort(straightness, kind="stable")[: int((straightness < _CORNER).sum())].tolist():
        if all(abs(index + 3 - other) >= _SHORTEST for other in (0, len(line) - 1, *corners)):
            corners.append(index + 3)
    return sorted(corners)


def _stops(corners: list[int], least: int, rng: Rng) -> Iterator[int]:
    """Yield the indexes along a border at which posts stand: its corners, and almost even steps between them."""
    for first, last in pairwise(corners):
        steps = last - first
        count = max(round(steps / (_USUAL + 1.5 * rng.random())), math.ceil(least / (len(corners) - 1)))
        count = min(max(count, math.ceil(steps / _LONGEST)), steps)
        slack = 0.9 * (steps > 9 * count)
        yield first
        yield from (first + round(steps * step / count + slack * (2 * rng.random() - 1)) for step in range(1, count))
    yield corners[-1]
