"""This module defines strokes, boxes and transforms. The y axis runs downwards."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
# A stroke begins with a point. Each further step is a line (x, y) or a cubic curve (x1, y1, x2, y2, x, y).
Step = tuple[float, ...]
Stroke = list[Step]


def end_of(step: Step) -> Point:
    return step[-2], step[-1]


def is_closed(stroke: Stroke) -> bool:
    return len(stroke) > 2 and math.dist(stroke[0], stroke[-1][-2:]) < 1e-6


def along(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def left_normal(a: Point, b: Point) -> Point:
    """Return the unit vector to the left of the line from a to b. On a clockwise outline it points outwards."""
    length = math.dist(a, b)
    return (b[1] - a[1]) / length, (a[0] - b[0]) / length


def polar(centre: Point, radius: float, angle: float) -> Point:
    """Return the point at this radius and angle from the centre. Angles run clockwise from twelve o'clock."""
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc(centre: Point, radius: float, first: float, last: float) -> Stroke:
    """Return a circular arc as cubic curves of at most 60 degrees, which stray by under 0.003% of the radius."""
    count = max(1, math.ceil(abs(last - first) / (math.pi / 3) - 1e-9))
    angles = [first + (last - first) * i / count for i in range(count + 1)]
    handle = radius * 4 / 3 * math.tan((last - first) / count / 4)
    stroke: Stroke = [polar(centre, radius, first)]
    for a, b in pairwise(angles):
        end = polar(centre, radius, b)
        leaving = along(polar(centre, radius, a), (math.cos(a), math.sin(a)), handle)
        arriving = along(end, (math.cos(b), math.sin(b)), -handle)
        stroke.append((*leaving, *arriving, *end))
    return stroke


def backwards(stroke: Stroke) -> Stroke:
    turned: Stroke = [end_of(stroke[-1])]
    for step, before in pairwise(reversed(stroke)):
        turned.append((*step[2:4], *step[0:2], *end_of(before)) if len(step) == 6 else end_of(before))
    return turned


def flatten(stroke: Stroke, pieces: int = 8) -> list[Point]:
    points = [end_of(stroke[0])]
    for step in stroke[1:]:
        if len(step) == 6:
            xs, ys = (_cubic(pieces, start, *step[axis::2]) for axis, start in enumerate(points[-1]))
            points += zip(xs, ys)
        points.append(end_of(step))
    return points


def _cubic(pieces: int, start: float, first: float, second: float, end: float) -> list[float]:
    """Return one coordinate of the points that part a curve into pieces, by de Casteljau's method."""
    values = []
    for piece in range(1, pieces):
        t = piece / pieces
        a, b, c = start + (first - start) * t, first + (second - first) * t, second + (end - second) * t
        a, b = a + (b - a) * t, b + (c - b) * t
        values.append(a + (b - a) * t)
    return values


def straightened(steps: Iterable[Step]) -> Stroke:
    """Return the stroke without the points that lie in the middle of a straight run."""
    stroke: Stroke = []
    for step in steps:
        if len(stroke) > 1 and len(step) == 2 == len(stroke[-1]):
            before, (x, y) = stroke[-2], stroke[-1]
            dx, dy, ex, ey = x - before[-2], y - before[-1], step[0] - x, step[1] - y
            if abs(dx * ey - dy * ex) < 1e-9 and dx * ex + dy * ey >= 0:
                stroke[-1] = step
                continue
        stroke.append(step)
    return stroke


def join(pieces: Iterable[Stroke]) -> list[Stroke]:
    """Chain pieces that meet end to end into long strokes, which print without notches."""
    waiting = dict(enumerate(pieces))
    meeting: dict[Point, list[int]] = {}
    for index, piece in waiting.items():
        meeting.setdefault(_snapped(piece[0]), []).append(index)
        meeting.setdefault(_snapped(piece[-1]), []).append(index)

    def extended(stroke: Stroke) -> Stroke:
        while free := [i for i in meeting[_snapped(stroke[-1])] if i in waiting]:
            piece = waiting.pop(free[0])
            stroke += (piece if _snapped(piece[0]) == _snapped(stroke[-1]) else backwards(piece))[1:]
        return stroke

    return [
        straightened(extended(backwards(extended(list(waiting.pop(index))))))
        for index in range(len(waiting))
        if index in waiting
    ]


def _snapped(step: Step) -> Point:
    # The odd factor keeps lattice coordinates away from the edges of a rounding step.
    return (step[-2] * 997.3 + 0.37) // 1, (step[-1] * 997.3 + 0.37) // 1


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def overlaps(self, other: "Box") -> bool:
        meets_across = self.left < other.right and other.left < self.right
        return meets_across and self.top < other.bottom and other.top < self.bottom

    def shifted(self, across: float, down: float = 0) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def band(self, first: float, last: float) -> "Box":
        """Return the horizontal strip between two shares of the box's height."""
        return self._replace(top=self.top + first * self.height, bottom=self.top + last * self.height)

    def largest_inside(self, aspect: float, align: Point = (0.5, 0.5)) -> "Box":
        """Return the largest box inside this one that is `aspect` times as wide as it is high."""
        width, height = min(self.width, self.height * aspect), min(self.height, self.width / aspect)
        left, top = self.left + align[0] * (self.width - width), self.top + align[1] * (self.height - height)
        return Box(left, top, left + width, top + height)

    def split(self, columns: int, rows: int, gap: float) -> list["Box"]:
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        corners = ((self.left + c * width, self.top + r * height) for r in range(rows) for c in range(columns))
        return [Box(x, y, x + width - gap, y + height - gap) for x, y in corners]

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, centre[0] + width / 2, centre[1] + height / 2)


class Placing(NamedTuple):
    """A placing scales and moves a path from its own units onto the page."""

    scale: float = 1
    x: float = 0
    y: float = 0

    def of(self, point: Sequence[float]) -> Point:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def box(self, box: Box) -> Box:
        return Box(*self.of(box[:2]), *self.of(box[2:]))


class Transform(NamedTuple):
    """An affine transform takes (x, y) to (a x + c y + e, b x + d y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def turning(cls, centre: Point, degrees: float) -> "Transform":
        """Return a clockwise rotation about the centre."""
        (x, y), cos, sin = centre, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    def of(self, point: Sequence[float]) -> Point:
        return self.a * point[0] + self.c * point[1] + self.e, self.b * point[0] + self.d * point[1] + self.f

    @property
    def stretch(self) -> float:
        return math.hypot(self.a, self.b)

    @property
    def inverse(self) -> "Transform":
        size = self.a * self.d - self.b * self.c
        linear = Transform(self.d / size, -self.b / size, -self.c / size, self.a / size)
        return Transform(e=-self.e, f=-self.f).then(linear)

    def then(self, outer: "Transform") -> "Transform":
        (a, b, c, d, e, f), (p, q, r, s, _, _) = self, outer
        return Transform(p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, *outer.of((e, f)))


def moved(stroke: Stroke, move: Callable[[Sequence[float]], Point]) -> Stroke:
    return [move(step) if len(step) == 2 else (*move(step[:2]), *move(step[2:4]), *move(step[4:])) for step in stroke]


def part_way(line: list[Point], share: float) -> Point:
    """Return the point at this share of a line's length."""
    left = share * math.fsum(map(math.dist, line, line[1:]))
    for a, b in pairwise(line):
        if left < (length := math.dist(a, b)):
            return between(a, b, left / length)
        left -= length
    return line[-1]
