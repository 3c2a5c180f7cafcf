"""A path is drawn along its passages. Each site is first eased towards its neighbours, and then rounded off."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, pairwise

from mazebook.drawing.geometry import Point, Step, Stroke, along, backwards, between, end_of, flatten, join
from mazebook.mazes.graph import links_of
from mazebook.puzzles.geometry import Bridge, Clearing, Passage

_PULL = 0.42  # Easing moves a site this share of the way to the middle of its two neighbours.
_VERGE = 0.6  # It keeps this many cells between a site and a clearing.
_APART = 0.84  # It keeps this many cells between the middles of two paths.


class Curves:
    def __init__(
        self,
        sites: Sequence[Point],
        passages: Iterable[Passage],
        bridges: Sequence[Bridge],
        clearings: Sequence[Clearing],
    ) -> None:
        # A tunnel runs through a site of its own, under its bridge's.
        self._under = {(min(b.before, b.after), max(b.before, b.after)): len(sites) + i for i, b in enumerate(bridges)}
        steps = [step for a, b in passages for step in pairwise(self._through((a, b)))]
        self._sites = [*sites, *(sites[bridge.cell] for bridge in bridges)]
        self._links = links_of(len(self._sites), steps)
        self._bridges = bridges
        self._ease({cell for bridge in bridges for cell in bridge} | set(self._under.values()), clearings)
        self.middles = [self._middle(cell) for cell in range(len(self._sites))]

    def runs(self) -> list[Stroke]:
        """Return the middle lines of the paths, from fork to fork and on to the dead ends."""
        pieces: list[Stroke] = []
        for cell, around in enumerate(self._links):
            if len(around) == 2:
                pieces.append(self._bend(around[0], cell, around[1]))
            else:
                pieces += [self._spoke(cell, other) for other in around]
        return join(pieces)

    def fillets(self) -> list[Stroke]:
        """Return the bends that round the corners of each fork."""
        forks = (cell for cell, around in enumerate(self._links) if len(around) > 2)
        return [self._bend(a, cell, b) for cell in forks for a, b in combinations(self._links[cell], 2)]

    def decks(self) -> list[Stroke]:
        return [self._bend(self._links[cell][0], cell, self._links[cell][1]) for cell, _, _ in self._bridges]

    def line_through(self, cells: Sequence[int]) -> list[Stroke]:
        """Return the line through these cells, in pieces that break where it passes under a bridge."""
        path = self._through(cells)
        strokes: list[Stroke] = [backwards(self._spoke(path[0], path[1]))]
        for a, cell, b in zip(path, path[1:], path[2:]):
            bend = self._bend(a, cell, b)
            if cell >= len(self._sites) - len(self._under):
                strokes[-1].append(between(end_of(bend[0]), self.middles[cell], 0.15))
                strokes.append([between(end_of(bend[-1]), self.middles[cell], 0.15), end_of(bend[-1])])
            else:
                strokes[-1].append(_by_way_of(self.middles[cell], bend))
        strokes[-1] += self._spoke(path[-1], path[-2])[1:]
        return strokes

    def _through(self, cells: Sequence[int]) -> list[int]:
        path = [cells[0]]
        for a, b in pairwise(cells):
            under = self._under.get((min(a, b), max(a, b)))
            path += [b] if under is None else [under, b]
        return path

    def _bend(self, a: int, cell: int, b: int) -> Stroke:
        """Return nearly an arc of a circle, from the middle of one passage to that of the next."""
        site = self._sites[cell]
        first, last = between(site, self._sites[a]), between(site, self._sites[b])
        cos_half_turn = min(1, math.dist(first, last) / (math.dist(first, site) + math.dist(site, last)))
        handle = 4 / 3 * cos_half_turn / (1 + cos_half_turn)
        return [first, (*between(first, site, handle), *between(last, site, handle), *last)]

    def _spoke(self, cell: int, other: int) -> Stroke:
        """Return the curve from the middle of a passage to that of a fork or a dead end."""
        first, middle = between(self._sites[cell], self._sites[other]), self.middles[cell]
        towards = between(first, self._sites[cell], 0.35)
        return [first, (*towards, *between(towards, middle), *middle)]

    def _middle(self, cell: int) -> Point:
        around = self._links[cell]
        if len(around) < 2:
            return self._sites[cell]
        xs, ys = zip(*(flatten(self._bend(a, cell, b), 2)[1] for a, b in combinations(around, 2)))
        return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)

    def _ease(self, fixed: set[int], clearings: Sequence[Clearing]) -> None:
        """Move each site once towards its two neighbours, if other paths leave room. This turns zigzags into waves."""
        sites, links = self._sites, self._links
        bins: dict[tuple[int, int], list[int]] = {}
        for cell, (x, y) in enumerate(sites):
            bins.setdefault((int(x / 2), int(y / 2)), []).append(cell)
        for cell, around in enumerate(links):
            if len(around) != 2 or cell in fixed:
                continue
            x, y = sites[cell]
            near = (bins.get((int(x / 2) + dx, int(y / 2) + dy), ()) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            others = [other for other in chain(*near) if other != cell and math.dist(sites[other], (x, y)) < 2]
            for share in (_PULL, _PULL / 2):
                to = between((x, y), between(sites[around[0]], sites[around[1]]), share)
                keeps_off = (math.dist(to, centre) > radius + _VERGE for centre, radius in clearings)
                if self._has_room(cell, to, others) and all(keeps_off):
                    sites[cell] = to
                    break

    def _has_room(self, cell: int, to: Point, others: list[int]) -> bool:
        sites, links = self._sites, self._links
        for other in others:
            site = sites[other]
            for end in links[other]:
                if end != cell and _from_segment(to, site, sites[end]) < _APART:
                    return False
            for end in links[cell]:
                if end != other and _from_segment(site, to, sites[end]) < _APART:
                    return False
        return True


def _by_way_of(point: Point, bend: Stroke) -> Step:
    """Return the bend, pulled aside so that its middle is at the point. A fork's middle lies between all its bends."""
    middle, curve = flatten(bend, 2)[1], bend[1]
    pull = (point[0] - middle[0], point[1] - middle[1])
    return (*along((curve[0], curve[1]), pull, 4 / 3), *along((curve[2], curve[3]), pull, 4 / 3), *curve[4:])


def _from_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy)
    share = 0 if share < 0 else 1 if share > 1 else share
    return math.hypot(a[0] + dx * share - point[0], a[1] + dy * share - point[1])
