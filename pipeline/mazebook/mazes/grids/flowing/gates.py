"""This module chooses the gates among the wide sides of a mesh."""

from itertools import chain, combinations

import numpy as np

from mazebook.drawing.borders import lengths_of
from mazebook.drawing.masks import Mask, Points
from mazebook.mazes.graph import UnionFind
from mazebook.mazes.grids.flowing.posts import Posts
from mazebook.mazes.grids.flowing.spacing import Indexes
from mazebook.rng import Rng

_GAPS_IN_GUIDES, _GAPS_IN_BORDERS = 0.45, 0.2  # These shares of their sides are offered as gates.
_LOOPS, _SPARE = 0.16, 4  # A ground should have this many loops for each cell, and this many more.


def flowing_sides(points: Points, sides: Indexes, posts: Posts) -> Mask:
    """Return which sides run along guides. Where a guide ends, or there is none, the straightest way on counts too."""
    before = np.array(posts.before)
    flows = (before[sides[:, 0]] == sides[:, 1]) | (before[sides[:, 1]] == sides[:, 0])
    is_open_ended = np.bincount(sides[flows].ravel(), minlength=len(points)) < 2
    is_open_ended[: posts.fixed_count] = False
    halves = np.flatnonzero(is_open_ended[tails := sides.ravel()])
    spans = points[tails[halves ^ 1]] - points[tails[halves]]
    headings = spans / lengths_of(spans)[:, None]
    leaving: dict[int, list[tuple[int, float, float]]] = {}
    for half, post, (x, y) in zip(halves.tolist(), tails[halves].tolist(), headings.tolist()):
        leaving.setdefault(post, []).append((half // 2, x, y))
    for at_post in leaving.values():
        a, b = min(
            combinations(at_post, 2),
            key=lambda p: p[0][1] * p[1][1] + p[0][2] * p[1][2] - 2 * flows[p[0][0]] - 2 * flows[p[1][0]],
        )
        flows[a[0]] = flows[b[0]] = True
    return np.asarray(flows)


def gates_among(
    sides: Indexes, between: Indexes, wide: Indexes, flows: Mask, borders: int, fixed_count: int, rng: Rng
) -> list[int]:
    """Return every wide side across the flow, but few along it and no two in a row, so that walls are long.

    More are added where they are needed to connect the cells, or to leave an algorithm enough loops to choose from.
    """
    ends, cells, runs_along = sides.tolist(), np.sort(between, axis=1).tolist(), flows.tolist()
    gates: dict[tuple[int, int], int] = {}
    # A wall that runs into a border is not cut just short of it.
    into_borders = sides[flows & (sides.min(axis=1) < fixed_count)].tolist()
    beside_a_gap = {post for side in into_borders for post in side if post >= fixed_count}
    passed_over = []
    for side in rng.shuffled(wide.tolist()):
        a, b = cells[side]
        if side < borders or runs_along[side]:
            share = _GAPS_IN_BORDERS if side < borders else _GAPS_IN_GUIDES
            if rng.random() > share or ends[side][0] in beside_a_gap or ends[side][1] in beside_a_gap:
                passed_over.append(side)
                continue
            beside_a_gap.update(ends[side])
        gates.setdefault((a, b), side)
    groups = UnionFind(int(between.max()) + 1)
    groups.joining(gates)
    passed_over.sort(key=lambda side: side < borders)
    gates |= {(cells[side][0], cells[side][1]): side for side in passed_over if groups.join(*cells[side])}
    count = len(set(chain.from_iterable(gates)))
    for anywhere in (False, True):
        for side in passed_over:
            if len(gates) < (1 + _LOOPS) * count + _SPARE and (anywhere or beside_a_gap.isdisjoint(ends[side])):
                gates.setdefault((cells[side][0], cells[side][1]), side)
                beside_a_gap.update(ends[side])
    return sorted(gates.values())
