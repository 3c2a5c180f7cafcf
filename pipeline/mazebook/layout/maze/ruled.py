"""A rule's marks on a maze, and on its key the order in which they are met."""

import math

from mazebook.drawing.geometry import Point, between, left_normal, part_way
from mazebook.drawing.marks import Mark
from mazebook.layout.maze.looks.look import Look, Pen
from mazebook.layout.maze.signs import Signs
from mazebook.puzzles.rules import RuleMark

_UNEVEN = 1.1  # No mark is more than so many times as large as the small marks of its maze.
_ORDERED = ("item", "key", "door")


def placed_marks(look: Look, pen: Pen) -> list[tuple[RuleMark, Point, float, Point]]:
    """Return each mark with its centre and radius on the page, and its heading. None is much larger than the rest."""
    maze = look.maze
    starts = [RuleMark(cell, "false-start", letter) for cell, letter in maze.starts.items()]
    marks = starts or (maze.placed_rule.marks if maze.placed_rule else ())
    places = [look.place_of(pen, mark) for mark in marks]
    most = _UNEVEN * sorted(radius for _, radius in places)[len(places) // 4] if places else 0
    return [
        (mark, pen.placing.of(centre), min(radius, most), _heading(look, mark, centre))
        for mark, (centre, radius) in zip(marks, places)
    ]


def _heading(look: Look, mark: RuleMark, centre: Point) -> Point:
    """Return the direction of an arrow's passage, where that comes nearest to its centre."""
    if mark.to is None:
        return 1.0, 0.0
    line = look.line_to(mark.cell, mark.to)
    share = min((step / 20 for step in range(19)), key=lambda share: math.dist(part_way(line, share), centre))
    across, down = left_normal(part_way(line, share), part_way(line, share + 0.02))
    return -down, across


def smallest_type(look: Look, signs: Signs, pen: Pen) -> float:
    """Return the size of the smallest sum, letter or number of a maze, or infinity if it has none."""
    placed = placed_marks(look, pen)
    widest = signs.widest(mark for mark, *_ in placed)
    return min((signs.type_size(mark, radius, widest) for mark, _, radius, _ in placed if mark.text), default=math.inf)


def rule_marks(look: Look, signs: Signs, pen: Pen, solved: bool) -> list[Mark]:
    marks: list[Mark] = []
    placed, route = placed_marks(look, pen), look.maze.route
    widest, on_route = signs.widest(mark for mark, *_ in placed), set(route if solved else ())
    most = max(radius for _, _, radius, _ in placed)
    for mark, centre, radius, heading in placed:
        marks += look.pad(pen, centre, radius, mark.cell in on_route)
        marks += signs.sign(mark, centre, radius, heading, widest)
    ordered = {mark.cell for mark, *_ in placed if solved and mark.role in _ORDERED}
    for number, at in enumerate(sorted(map(route.index, ordered)), 1):
        # The number stands on the route just before its mark, where it covers no wall.
        before, marked = (look.maze.centres[cell] for cell in route[at - 1 : at + 1])
        centre = between(marked, before) if route[at - 1] in ordered else before
        radius = 0.85 * min(most, look.room_for_mark(pen, route[at - 1], before)) * (0.6 if centre != before else 1)
        marks += signs.badge(str(number), pen.placing.of(centre), radius)
    return marks
