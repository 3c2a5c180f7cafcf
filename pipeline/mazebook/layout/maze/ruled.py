"""A rule's marks on a maze, and on its key the order in which they are met."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase

from mazebook.drawing.geometry import Point, between, flatten, left_normal
from mazebook.drawing.marks import Mark
from mazebook.drawing.units import MM
from mazebook.layout.maze.looks.look import Look, Pen
from mazebook.layout.maze.signs import Signs
from mazebook.mazes.maze import MeasuredMaze
from mazebook.mazes.rules import RULES
from mazebook.mazes.ruling import Asked, Marked

_UNEVEN = 1.1  # how much larger than the small marks of a maze the others may be
_ORDERED = ("item", "key", "door")


def starts_of(maze: MeasuredMaze) -> dict[int, str]:
    """Where there are several: each with its letter, from left to right."""
    if not maze.ruling or maze.ruling.start is None:
        return {}
    cells = sorted([maze.ruling.start, *maze.ruling.cells_of("false-start")], key=maze.grid.centres.__getitem__)
    return dict(zip(cells, ascii_uppercase))


def placed_marks(look: Look, pen: Pen) -> Iterator[tuple[Marked, Point, float, Point]]:
    """Each with its centre and radius on the page, and its heading."""
    maze, centres = look.maze, look.grid.centres
    starts = [Marked(cell, "false-start", letter) for cell, letter in starts_of(maze).items()]
    for mark in starts or (maze.ruling.marks if maze.ruling else ()):
        centre, heading = centres[mark.cell], (1.0, 0.0)
        if mark.to is not None:
            line = flatten(look.grid.line_through((mark.cell, mark.to)))
            centre, ahead = (_part_way(line, share) for share in (0.5, 0.52))
            across, down = left_normal(centre, ahead)
            heading = (-down, across)
        yield mark, pen.placing.of(centre), look.room_for_mark(pen, mark.cell, centre), heading


def rule_marks(look: Look, signs: Signs, pen: Pen, solved: bool) -> list[Mark]:
    marks: list[Mark] = []
    placed, route = list(placed_marks(look, pen)), look.maze.route
    widest, on_route = signs.widest(mark for mark, *_ in placed), set(route if solved else ())
    most = _UNEVEN * sorted(radius for _, _, radius, _ in placed)[len(placed) // 4]
    for mark, centre, radius, heading in placed:
        marks += look.pad(pen, centre, min(radius, most), mark.cell in on_route)
        marks += signs.sign(mark, centre, min(radius, most), heading, widest)
    ordered = {mark.cell for mark, *_ in placed if solved and mark.role in _ORDERED}
    for number, at in enumerate(sorted(map(route.index, ordered)), 1):
        # Just before its mark, on the route, where it covers no wall.
        before, own = (look.grid.centres[cell] for cell in route[at - 1 : at + 1])
        centre = between(own, before) if route[at - 1] in ordered else before
        radius = 0.85 * min(most, look.room_for_mark(pen, route[at - 1], before)) * (0.6 if centre != before else 1)
        marks += signs.badge(str(number), pen.placing.of(centre), radius)
    return marks


def direct_way_and_errands(walk: Sequence[int]) -> tuple[list[int], list[list[int]]]:
    """An errand runs from the direct way to where the walk turns back."""
    direct: list[int] = []
    farthest: list[list[int]] = []
    for at, cell in enumerate(walk):
        if len(direct) > 1 and direct[-2] == cell:
            farthest += [list(direct)] if walk[at - 2] == cell else []
            direct.pop()
        else:
            direct.append(cell)
    kept = set(direct)
    return direct, [way[sum(cell in kept for cell in way) - 1 :] for way in farthest]


def _part_way(line: list[Point], share: float) -> Point:
    left = share * math.fsum(map(math.dist, line, line[1:]))
    for a, b in pairwise(line):
        if left < (length := math.dist(a, b)):
            return between(a, b, left / length)
        left -= length
    return line[-1]


def pitch_for_marks(rules: Iterable[Asked | None]) -> float:
    return MM * max((RULES[asked.name].pitch for asked in rules if asked), default=0)
