"""A first maze is one broad path for the very young, with up to three wrong turns.

With none, it is one of a few shapes to trace. Otherwise it is a tree among nine points, which are so far apart that
each fork is a plain choice. The step chooses the shape or the tree, so none returns soon. The seed turns and shakes it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from mazebook.drawing.geometry import Point, between
from mazebook.mazes.graph import links_of
from mazebook.mazes.grids.named import GroundSpec
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.mazes.grids.trails.sites import site_at, snapped
from mazebook.puzzles.catalogue import FIRST_SIZE
from mazebook.puzzles.geometry import BROAD_PATH, Bridge, Clearing
from mazebook.puzzles.recipe import Forks
from mazebook.rng import Rng

Line = list[Point]
Key = tuple[int, int]  # One of the nine points is known by its column and row.
Tree = tuple[tuple[Key, ...], ...]  # The route comes first, and then each wrong turn from its fork.

# Each runs from the middle of the start's clearing to that of the goal's. A point that comes twice is a bridge.
_SHAPES: dict[str, Line] = {
    "bend": [(0.6, 0.6), (2.1, 0.9), (3.1, 1.9), (3.4, 3.4)],
    "bowl": [(0.6, 0.6), (0.55, 2.2), (1.2, 3.4), (2.8, 3.4), (3.45, 2.2), (3.4, 0.6)],
    "snake": [(0.6, 0.6), (2.3, 0.6), (2.7, 1.6), (1.3, 2.4), (1.7, 3.4), (3.4, 3.4)],
    "switchback": [(0.6, 0.6), (2.3, 0.45), (3.6, 0.8), (3.4, 1.9), (0.6, 2.1), (0.4, 3.2), (1.7, 3.55), (3.4, 3.4)],
    "wave": [(0.6, 0.6), (0.4, 2.3), (0.45, 3.6), (1.45, 3.6), (1.5, 1.4), (2.5, 1.4), (2.55, 3.6), (3.55, 3.6),
             (3.6, 2.3), (3.4, 0.6)],
    "zigzag": [(0.6, 0.6), (2.7, 0.8), (3.8, 1.05), (2.8, 1.6), (1.2, 2.4), (0.2, 2.95), (1.3, 3.2), (3.4, 3.4)],
    "loop": [(0.6, 3.4), (2, 2.3), (2.9, 1.55), (2.8, 0.4), (1.2, 0.4), (1.1, 1.55), (2, 2.3), (3.4, 3.4)],
    "spiral": [(0.6, 0.6), (2.2, 0.4), (3.55, 0.7), (3.65, 2.2), (3.4, 3.55), (1.9, 3.65), (0.5, 3.4), (0.4, 2.15),
               (2, 2.05)],
}  # fmt: skip
_GENTLE = 2  # So many of the shapes come only at the beginning of a batch.
_LANES, _LANES_OF_ENDS = (0.48, 2, 3.52), (0.6, 2, 3.4)  # The nine points lie at these distances across and down.
_KEYS = list(product(range(3), range(3)))
_LEAST_ROUTE, _LEAST_POINTS = 5, 8
_TURNINGS = list(product((False, True), repeat=3))  # Each says whether to swap the axes, to mirror, and to flip.
_CLEARING, _GATE = 0.58, 0.3  # A path's first cell lies so far beyond its clearing.
_SHAKE, _SHAKE_OF_LANES = 0.14, 0.3


class FirstGrid(TrailGrid):
    clearance = BROAD_PATH / 2

    @classmethod
    def lay(cls, spec: GroundSpec, rng: Rng) -> "FirstGrid":
        (start, *middle, goal), *branches = _disguised(_lines_of(spec.forks), spec.forks, rng)
        clearings = [Clearing(start, _CLEARING), Clearing(goal, _CLEARING)]
        route = [clearings[0].mouth(middle[0], _GATE), *middle, clearings[1].mouth(middle[-1], _GATE)]
        # The route goes under a point that it has passed before.
        over = list(dict.fromkeys(route))
        points = [*over, *(point for branch in branches for point in branch[1:])]
        ways = [way for line in (over, *branches) for way in pairwise(map(points.index, line))]
        cells = list(map(points.index, route))
        bridges = [
            Bridge(cell, before, after) for before, cell, after in zip(cells, cells[1:], cells[2:]) if cell < before
        ]
        sites, ends = list(map(site_at, points)), (0, len(over) - 1)
        return cls(FIRST_SIZE, clearings, sites, links_of(len(points), ways), ends, (), bridges)


def _lines_of(forks: Forks) -> list[Line]:
    """Return the route, and then each wrong turn from its fork."""
    if not forks.wrong_turns:
        shapes = list(_SHAPES.values())
        later = _GENTLE + (forks.step - 1 - _GENTLE) % (len(shapes) - _GENTLE)
        return [shapes[min(forks.step - 1, later)]]
    trees = _trees(forks.wrong_turns)
    tree = trees[(forks.step - 1) % len(trees)]
    lanes = dict.fromkeys(_KEYS, _LANES) | dict.fromkeys((tree[0][0], tree[0][-1]), _LANES_OF_ENDS)
    return [[(lanes[key][key[0]], lanes[key][key[1]]) for key in line] for line in tree]


@cache
def _trees(wrong_turns: int) -> list[Tree]:
    """Return every tree with so many wrong turns, the shortest routes first. None is another one turned or reversed."""
    routes = (
        route for start in _KEYS if start != (1, 1) for route in _walks((start,), set()) if len(route) >= _LEAST_ROUTE
    )
    trees: list[Tree] = [(route,) for route in routes]
    for _ in range(wrong_turns):
        trees = [
            (*tree, branch)
            for tree in trees
            for fork in tree[0][1:-1]
            for branch in _walks((fork,), {key for line in tree for key in line})
        ]
    different = {_outline(tree): tree for tree in trees if sum(map(len, tree)) - wrong_turns >= _LEAST_POINTS}
    # Trees that were found one after another are much alike, so every third is taken in turn.
    return sorted(
        (tree for first in range(3) for tree in [*different.values()][first::3]), key=lambda tree: len(tree[0])
    )


def _walks(so_far: tuple[Key, ...], taken: set[Key]) -> Iterator[tuple[Key, ...]]:
    """Yield every way of walking on from here, by one step or more."""
    x, y = so_far[-1]
    for key in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if key in _KEYS and key not in so_far and key not in taken:
            yield (*so_far, key)
            yield from _walks((*so_far, key), taken)


def _outline(tree: Tree) -> tuple[Point, ...]:
    """Return the same value for all trees that look alike, however they are turned and wherever their ends are."""
    ways = [way for line in tree for way in pairwise(line)]
    return min(tuple(sorted(_turned(between(*way), turning, 2) for way in ways)) for turning in _TURNINGS)


def _turned(point: Point, turning: tuple[bool, ...], side: int) -> Point:
    (is_swapped, is_mirrored, is_flipped), (x, y) = turning, point
    x, y = (y, x) if is_swapped else (x, y)
    return side - x if is_mirrored else x, side - y if is_flipped else y


def _disguised(lines: list[Line], forks: Forks, rng: Rng) -> list[Line]:
    """Return the lines turned and shaken. They begin on the left, as a line of writing does."""
    side, ends = FIRST_SIZE.columns, (lines[0][0], lines[0][-1])
    turning = rng.choice([turning for turning in _TURNINGS if _turned(ends[0], turning, side)[0] < 1])
    shake = _SHAKE_OF_LANES if forks.wrong_turns else _SHAKE
    moved = {
        point: snapped(
            [value + (point not in ends) * shake * (rng.random() - 0.5) for value in _turned(point, turning, side)]
        )
        for point in dict.fromkeys(point for line in lines for point in line)
    }
    return [[moved[point] for point in line] for line in lines]
