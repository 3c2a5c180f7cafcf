"""The sides that are left standing are drawn as long smooth strokes.

A wall is a quadratic spline: it touches the middle of each side, and bends towards each post. Where walls meet, the
straightest two run through, and the others end on them.
"""

import math
from collections.abc import Iterable
from itertools import combinations

from mazebook.drawing.geometry import Point, Step, Stroke, along, between
from mazebook.mazes.grids.flowing.net import LEAST_GAP, Net

_TWIG = 0.62  # A loose end shorter than this looks like a slip of the pen.
_STRAIGHT = -0.7  # A loose end goes on bending if the cosine of its angle with the next side is under this.
_EASE, _MOST_EASE = 0.5, 0.26


class WallCurves:
    def __init__(self, net: Net, opened: Iterable[int]) -> None:
        self._net = net
        self._all: list[list[int]] = [[] for _ in net.posts]  # These list the posts that each is joined to.
        self._standing: list[list[int]] = [[] for _ in net.posts]
        self._is_held = bytearray(len(net.posts))  # A post on a border is held in place.
        gaps = set(opened)
        for side, (a, b) in enumerate(net.sides):
            if side < len(net.borders):
                self._is_held[a] = self._is_held[b] = True
                continue
            for table in (self._all,) if side in gaps else (self._all, self._standing):
                table[a].append(b)
                table[b].append(a)
        for post, others in enumerate(self._standing):
            if len(others) == 1 and not self._is_held[post] and self._is_twig(post, others[0]):
                self._standing[others.pop()].remove(post)
        self._through: dict[tuple[int, int], int] = {}  # A wall runs from one post, past a second, to a third.
        self._posts = list(net.posts)
        passing = {
            post: self._pair_up(post, others)
            for post, others in enumerate(self._standing)
            if len(others) > 1 and not self._is_held[post]
        }
        self._ease_steps({post: pair for post, pair in passing.items() if len(self._standing[post]) < 4})
        for post, (a, b) in passing.items():
            self._keep_clear(a, post, b)
        self._meets = list(self._posts)
        for post, (a, b) in passing.items():
            self._meets[post] = _apex(self._posts[a], self._posts[post], self._posts[b])

    def strokes(self) -> list[Stroke]:
        undrawn = dict.fromkeys((post, other) for post, others in enumerate(self._standing) for other in others)
        strokes = []
        # Walls are begun at their ends first, so that only rings are begun in the middle.
        for step in sorted(undrawn, key=lambda step: step[::-1] in self._through):
            if step in undrawn:
                chain = list(step)
                while step in undrawn:
                    del undrawn[step], undrawn[step[::-1]]
                    if step in self._through:
                        chain.append(self._through[step])
                        step = chain[-2], chain[-1]
                strokes.append(self._spline(chain))
        return strokes

    def _is_twig(self, tip: int, root: int) -> bool:
        is_branch = len(self._standing[root]) > 2 or self._is_held[root]
        return bool(is_branch) and math.dist(self._net.posts[tip], self._net.posts[root]) < _TWIG

    def _cosine(self, a: int, post: int, b: int) -> float:
        (ax, ay), (x, y), (bx, by) = self._net.posts[a], self._net.posts[post], self._net.posts[b]
        return ((ax - x) * (bx - x) + (ay - y) * (by - y)) / math.hypot(ax - x, ay - y) / math.hypot(bx - x, by - y)

    def _pair_up(self, post: int, others: list[int]) -> tuple[int, int]:
        choices = combinations(others, 2)
        a, b = others if len(others) == 2 else min(choices, key=lambda pair: self._cosine(pair[0], post, pair[1]))
        pairs, rest = [(a, b)], [other for other in others if other not in (a, b)]
        if len(rest) == 2 and self._cosine(rest[0], post, rest[1]) < _STRAIGHT:
            pairs.append((rest[0], rest[1]))
        for first, last in pairs:
            self._through[first, post], self._through[last, post] = last, first
        return a, b

    def _ease_steps(self, passing: dict[int, tuple[int, int]]) -> None:
        """Where a wall bends one way and then the other, flatten both bends a little."""
        posts, bends = self._net.posts, {}
        for post, (a, b) in passing.items():
            (ax, ay), (x, y), (bx, by) = posts[a], posts[post], posts[b]
            share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)
            bends[post] = ax + share * (bx - ax) - x, ay + share * (by - ay) - y
        for post, (x, y) in bends.items():
            beside = (bends[other] for other in passing[post] if other in bends)
            against = max((-x * other_x - y * other_y for other_x, other_y in beside), default=0)
            if against > 0.001:
                depth = math.hypot(x, y)
                move = min(_EASE * depth, _EASE * against / depth, _MOST_EASE)
                self._posts[post] = along(posts[post], (x / depth, y / depth), move)

    def _keep_clear(self, a: int, post: int, b: int) -> None:
        """Tighten the bend at the post if it would pinch a cell, or an opening that ends there."""
        posts, slack = self._net.posts, self._net.slack[post]
        here, apex = posts[post], _apex(self._posts[a], self._posts[post], self._posts[b])
        if (cut := math.dist(here, apex)) > 0.05:
            for other in self._all[post]:
                if other not in self._standing[post] and math.dist(apex, posts[other]) < LEAST_GAP:
                    slack = min(slack, max(0, math.dist(here, posts[other]) - LEAST_GAP))
            if cut > slack:
                back = here[0] - apex[0], here[1] - apex[1]
                self._posts[post] = along(self._posts[post], back, (1 - slack / cut) * 4 / 3)

    def _spline(self, chain: list[int]) -> Stroke:
        points = [self._posts[post] for post in chain]
        bends: Stroke = [  # This is `_bend` from the middle of each side to that of the next, spelled out for speed.
            ((ax + 5 * x) / 6, (ay + 5 * y) / 6, (cx + 5 * x) / 6, (cy + 5 * y) / 6, (x + cx) / 2, (y + cy) / 2)
            for (ax, ay), (x, y), (cx, cy) in zip(points, points[1:], points[2:])
        ]
        first = between(points[0], points[1])
        if len(chain) > 3 and chain[:2] == chain[-2:]:
            return [first, *bends]
        (tip, handle), (last, last_handle) = self._end(chain[0], chain[1]), self._end(chain[-1], chain[-2])
        if not bends:
            return [tip, (*handle, *last_handle, *last)]
        return [tip, _bend(tip, handle, first), *bends, _bend(between(points[-2], points[-1]), last_handle, last)]

    def _end(self, post: int, before: int) -> tuple[Point, Point]:
        """Return where a wall ends, and the Bezier handle before that. A loose end keeps the curve of its line."""
        here, back = self._posts[post], self._posts[before]
        tip = self._meets[post]
        if len(self._standing[post]) == 1 and not self._is_held[post]:
            onwards = min(self._all[post], key=lambda other: self._cosine(before, post, other))
            if self._cosine(before, post, onwards) < _STRAIGHT:
                tip = _apex(back, here, self._posts[onwards])
        return tip, between(here, back, 0.27)


def _apex(before: Point, post: Point, after: Point) -> Point:
    """Return the point at which the spline passes the post."""
    return 0.75 * post[0] + (before[0] + after[0]) / 8, 0.75 * post[1] + (before[1] + after[1]) / 8


def _bend(first: Point, towards: Point, last: Point) -> Step:
    return (*between(first, towards, 2 / 3), *between(last, towards, 2 / 3), *last)
