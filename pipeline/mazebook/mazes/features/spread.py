"""A spread is carved on one wide ground, of which only a few level ways cross the middle.

Each half is then parted in two, along a ragged line that grows at random. The start's part has only the first crossings
and the goal's only the last, so every route goes over, back and over again, whatever the algorithm.
"""

from collections.abc import Sequence
from copy import copy

from mazebook.mazes.carving import SolvedMaze
from mazebook.mazes.graph import distances, links_of
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.grids.paths import PathGrid
from mazebook.puzzles.geometry import Ends, Passage
from mazebook.rng import Rng

_LEAST, _MOST = 3, 5  # crossings
_CLEAR = 0.24  # No cell is nearer to the middle than this.
_APART, _FROM_THE_RIM = 1.4, 0.9  # Crossings are so many cells apart, and an eighth of the height at least.
_SLOPE = 0.15  # A crossing may fall by so much more than the most level way does.


def parted(ground: Grid, rng: Rng) -> Grid | None:
    """Return the ground with the ways that a spread may have, or None if it cannot be parted."""
    middle, xs = ground.bounds[2] / 2, [round(x, 2) for x, _ in ground.anchors]
    ends = (
        Ends(ground.ends[0], ground.ends[1], None, None) if isinstance(ground, PathGrid) else _side_doors(ground, rng)
    )
    if not ground.may_be_parted or any(round(abs(x - middle), 2) < _CLEAR for x in xs):
        return None
    if not xs[ends.start] < 0.7 * middle < 1.3 * middle < xs[ends.goal]:
        return None
    across = [(a, b) if xs[a] < middle else (b, a) for a, b in ground.edges() if (xs[a] < middle) != (xs[b] < middle)]
    if len(crossings := _crossings(ground, across, rng)) < _LEAST:
        return None
    if ground.anchors[ends.start][1] > ground.anchors[ends.goal][1]:
        crossings.reverse()
    straight = [way for crossing in crossings for way in _approaches(ground, crossing)]
    held = {cell for cell, _ in straight}
    within = [(a, b) for a, b in ground.edges() if (xs[a] < middle) == (xs[b] < middle) and not {a, b} & held]
    part = _parts(len(ground), within + straight, ends, crossings, rng)
    kept = [(a, b) for a, b in within if part[a] == part[b]]
    grid = copy(ground)
    grid.neighbours = links_of(len(ground), kept + straight + crossings)
    forced = [(min(way), max(way)) for way in straight + crossings]
    grid.fixed = [*({*ground.fixed} & {*kept} if ground.fixed else ()), *forced]
    grid.fixed.sort()
    grid.rectangular, grid.given_ends = False, ends
    is_sound = all(part[a] == part[b] for a, b in straight) and min(distances(grid.neighbours, 0)) >= 0
    return grid if is_sound else None


def has_a_clear_fold(maze: SolvedMaze) -> bool:
    """Return whether no mark of its rule lies on a way across the middle."""
    middle, anchors = maze.grid.bounds[2] / 2, maze.grid.anchors
    marks = maze.placed_rule.marks if maze.placed_rule else ()
    return not any(
        (anchors[mark.cell][0] < middle) != (anchors[mark.to][0] < middle) for mark in marks if mark.to is not None
    )


def _side_doors(grid: Grid, rng: Rng) -> Ends:
    """Return a door at each side, of which one is high and the other low."""
    lefts, rights = (sorted((d for d in grid.doors if d.out[0] == side), key=lambda d: d.at[1]) for side in (-1, 1))
    rng.choice((lefts, rights)).reverse()
    return Ends.through(*(rng.choice(doors[1 : len(doors) // 3 + 1]) for doors in (lefts, rights)))


def _crossings(grid: Grid, across: Sequence[Passage], rng: Rng) -> list[Passage]:
    """Return some of the most level ways across the middle, well apart, from the top down."""
    height = grid.bounds[3]
    levels = {(a, b): round((grid.anchors[a][1] + grid.anchors[b][1]) / 2, 2) for a, b in across}
    falls = {(a, b): round(abs(grid.anchors[a][1] - grid.anchors[b][1]), 2) for a, b in across}
    gentlest, most, chosen = min(falls.values(), default=0), _LEAST + 1 + rng.below(_MOST - _LEAST), list[Passage]()
    for way in rng.shuffled(list(across)):
        is_apart = all(abs(levels[way] - levels[other]) >= max(_APART, height / 8) for other in chosen)
        is_able = falls[way] <= gentlest + _SLOPE and _FROM_THE_RIM < levels[way] < height - _FROM_THE_RIM
        if is_able and is_apart and len(chosen) < most and (not grid.is_curved or len(_approaches(grid, way)) == 2):
            chosen.append(way)
    return sorted(chosen, key=levels.__getitem__)


def _approaches(grid: Grid, crossing: Passage) -> list[Passage]:
    """Return the level ways that lead on from a crossing's cells, where paths curve and would otherwise bend it."""
    beyond = ((cell, other) for cell in crossing for other in grid.neighbours[cell] if other not in crossing)
    return [(a, b) for a, b in beyond if grid.anchors[a][1] == grid.anchors[b][1]] if grid.is_curved else []


def _parts(cells: int, ways: list[Passage], ends: Ends, crossings: list[Passage], rng: Rng) -> list[int]:
    """Return each cell's part: the start's, the rest of the left half, the rest of the right half, or the goal's."""
    first = 1 + rng.below(len(crossings) - 2)
    second = first + 1 + rng.below(len(crossings) - 1 - first)
    seeds = {ends.start: 0, ends.goal: 3}
    for rank, (left, right) in enumerate(crossings):
        seeds |= {left: int(rank >= first), right: 2 + (rank >= second)}
    part, links, edge = [seeds.get(cell, -1) for cell in range(cells)], links_of(cells, ways), sorted(seeds)
    while edge:
        for other in links[cell := rng.pop(edge)]:
            if part[other] < 0:
                part[other] = part[cell]
                edge.append(other)
    return part
