"""These functions choose where a maze starts and ends. The choice never changes its inner walls."""

import math
from collections.abc import Callable, Sequence

from mazebook.drawing.geometry import Point, between
from mazebook.mazes.graph import Links, distances
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.solver import router
from mazebook.puzzles.geometry import Door, Ends
from mazebook.rng import Rng

_PAIRS_TRIED = 8
_EXHAUSTIVE_STEPS = 3_000_000


def at_cells(grid: Grid, start: int, goal: int) -> Ends:
    def door(cell: int, heading: int) -> Door | None:
        doors = [door for door in grid.doors if door.cell == cell]
        return max(doors, key=lambda door: door.out[1] * heading + abs(door.out[1]) * 2, default=None)

    return Ends(start, goal, door(start, -1), door(goal, 1))


def opposite(grid: Grid, links: Links, rng: Rng) -> Ends:
    """Return doors at the top and the bottom, one left and one right, so that the route crosses the maze."""
    if grid.shaped:
        return _across_shape(grid, links, rng)
    tops, bottoms = list(grid.facing[-1]), list(grid.facing[1])
    if rng.random() < 0.5:
        tops.reverse()
    else:
        bottoms.reverse()
    entrance = rng.choice(tops[: max(1, len(tops) // 2)])
    exits = [door for door in bottoms[: max(1, len(bottoms) // 2)] if door.cell != entrance.cell]
    return Ends.through(entrance, rng.choice(exits or grid.partners(entrance)))


def corners(grid: Grid, links: Links, rng: Rng) -> Ends:
    def nearest(doors: Sequence[Door], corner: Point, heading: int) -> Door:
        return min(doors, key=lambda d: (round(math.dist(grid.centres[d.cell], corner), 6), -d.out[1] * heading))

    entrance = nearest(grid.entrances, grid.bounds[:2], -1)
    return Ends.through(entrance, nearest(grid.partners(entrance), grid.bounds[2:], 1))


def farthest(grid: Grid, links: Links, rng: Rng) -> Ends:
    def longest_from(entrance: Door) -> tuple[int, Door, Door]:
        steps = distances(links, entrance.cell)
        exit = max(grid.partners(entrance), key=lambda door: steps[door.cell])
        return steps[exit.cell], entrance, exit

    entrances = grid.entrances
    # In a tree, the door farthest from any door is an end of the longest route. With loops, or
    # with doors that must lie apart, that is only a good guess, so all are tried where that is quick.
    sweep_is_exact = not grid.shaped and sum(map(len, links)) == 2 * (len(links) - 1)
    if sweep_is_exact or len(entrances) * len(links) > _EXHAUSTIVE_STEPS:
        entrances = [longest_from(entrances[0])[2]]
    _, first, second = max(map(longest_from, entrances), key=lambda found: found[0])
    return _in_reading_order(first, second)


def centre(grid: Grid, links: Links, rng: Rng) -> Ends:
    middle = between(grid.bounds[:2], grid.bounds[2:])
    on_rim = {door.cell for door in grid.doors}
    goal = min(range(len(grid)), key=lambda cell: (cell in on_rim, round(math.dist(grid.centres[cell], middle), 6)))
    steps = distances(links, goal)
    doors = [door for door in grid.facing[-1] if door.cell != goal] or grid.doors
    entrance = max(doors, key=lambda door: steps[door.cell])
    return Ends(entrance.cell, goal, entrance, None)


END_FINDERS: dict[str, Callable[[Grid, Links, Rng], Ends]] = {
    "opposite": opposite,
    "corners": corners,
    "farthest": farthest,
    "centre": centre,
}


def _across_shape(grid: Grid, links: Links, rng: Rng) -> Ends:
    """Return, of a few distant pairs of doors, the one whose route has the most cells off the rim."""
    entrances = grid.entrances
    on_rim, route = {door.cell for door in grid.doors}, router(links)

    def pair() -> Ends:
        tries = [(door := rng.choice(entrances), rng.choice(grid.partners(door))) for _ in range(4)]
        # Height counts double: in at the top and out at the bottom, where the shape allows it.
        spans = [round(abs(a.at[0] - b.at[0]) + 2 * abs(a.at[1] - b.at[1]), 3) for a, b in tries]
        return _in_reading_order(*tries[spans.index(max(spans))])

    def inner_cells(ends: Ends) -> int:
        return len(cells := route(ends.start, ends.goal)) - len(on_rim.intersection(cells))

    return max((pair() for _ in range(_PAIRS_TRIED)), key=inner_cells)


def _in_reading_order(a: Door, b: Door) -> Ends:
    first, second = sorted((a, b), key=lambda door: round(door.at[0] + 2 * door.at[1], 6))
    return Ends.through(first, second)
