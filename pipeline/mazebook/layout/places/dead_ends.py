"""Each dead end of a trail gets a reason: a fallen tree across it, or a fox asleep at its tip."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Point, along, flatten, left_normal
from mazebook.layout.paint.regions import grown, ring_area
from mazebook.puzzles.geometry import PATH_WIDTH, MazeGeometry
from mazebook.rng import Rng

_BARRIERS = (0.8, 0.62)  # A barrier takes the first of these lengths that has room.
_SLEEPER = 1.05  # A sleeping animal is a piece of so many cells.
_ASLEEP = 0.5  # This share of the pages has each sleeper.
_TIP = PATH_WIDTH / 2


class Obstacle(NamedTuple):
    piece: str
    at: Point
    size: float
    degrees: float = 0


def obstacles_of(
    maze: MazeGeometry, ways: Area, water: Area, barriers: Sequence[str], sleepers: Sequence[str], rng: Rng
) -> Iterator[Obstacle]:
    """Yield one for each dead end where it touches no other part of the `ways`. Each sleeper comes at most once."""
    waiting, dry = [name for name in sleepers if rng.random() < _ASLEEP], shapely.box(*maze.bounds) - grown(water, 0.4)
    for tip, (x, y) in dead_ends(maze) if barriers else ():
        others = ways & ring_area(tip, _TIP + 0.15, 1.5)
        bed, across = shapely.Point(along(tip, (x, y), _TIP + 0.4)), along(tip, (x, y), _TIP + 0.1)
        if waiting and dry.contains(bed) and not others.dwithin(bed, 0.55):
            yield Obstacle(waiting.pop(), (bed.x, bed.y + 0.24), _SLEEPER)
            continue
        for size in _BARRIERS:
            bar = shapely.LineString([along(across, (y, -x), side * size) for side in (-0.45, 0.45)])
            if not others.dwithin(bar, 0.3 * size):
                yield Obstacle(rng.choice(barriers), across, size, math.degrees(math.atan2(y, x)) % 180 - 90)
                break


def dead_ends(maze: MazeGeometry) -> Iterator[tuple[Point, Point]]:
    """Yield the tip of each path that ends nowhere, and the direction in which it would go on."""
    cells = Counter(cell for passage in maze.passages() for cell in passage)
    last_steps = [step for run in map(flatten, maze.paths.runs.unpack()) for step in (run[1::-1], run[-2:])]
    for cell in sorted({*cells} - {*maze.clearings}):
        if cells[cell] == 1:
            centre = maze.centres[cell]
            before, tip = min(last_steps, key=lambda step: math.dist(step[1], centre))
            across, down = left_normal(before, tip)
            yield tip, (-down, across)
