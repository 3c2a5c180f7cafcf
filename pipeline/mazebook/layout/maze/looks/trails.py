"""A maze as paths. Each coat goes over all of them before the next, so that forks merge."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mazebook.drawing.geometry import Placing, Point, Stroke, between, end_of, polar
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.maze.looks.look import Coat, Look, Pen
from mazebook.mazes.grids.trails.grid import TrailGrid
from mazebook.puzzles.geometry import PATH_WIDTH, Clearing
from mazebook.puzzles.rules import RuleMark

if TYPE_CHECKING:
    from mazebook.layout.maze.looks.trail_spots import TrailSpot

_PARAPET = 1.22  # the width of a bridge, against its path's
_SPOT = 0.41  # cells from the middle of a mark
_PAD = 1.06  # The radius of the spot under a mark, against that of the mark.
_FLARE = 0.62  # cells along a clearing's edge, to either side of its path


class Trails(Look):
    room = 2.2
    key_room = 2.0
    corridor = PATH_WIDTH
    marks_inside = True
    grid: TrailGrid

    def adapted(self, pen: Pen) -> Pen:
        edge = self.style.line(min(0.55 * pen.wall, 0.06 * pen.placing.scale))
        inside = 1 - 2 * edge / (PATH_WIDTH * pen.placing.scale)
        return pen._replace(wall=edge, outline=edge, coats=(Coat(pen.wall_colour, 1), Coat(WHITE, inside)))

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        whole = PATH_WIDTH * pen.placing.scale
        solid = [coat for coat in pen.coats if not coat.dash]
        marks: list[Mark] = [*self.swell(pen, self._runs, whole * solid[0].width, solid[0].colour, 1.6 * pen.wall)]
        for coat in pen.coats:
            marks.append(self.coated(pen, coat, self._runs if coat.dash else self.paths, whole))
            for centre, radius in () if coat.dash else self.clearings:
                inset = (1 - coat.width) * whole / 2
                marks.append(
                    Shape(DISC, Placing(radius * pen.placing.scale - inset, *pen.placing.of(centre)), coat.colour)
                )
        if decks := self.grid.curves.decks():
            rails = [Coat(darker(pen.wall_colour), _PARAPET)]
            if pen.floor:  # bright inside, to show on any ground
                rails = [rails[0]._replace(width=_PARAPET + 0.2), Coat(pen.floor, _PARAPET + 0.06), solid[0]]
            for index, coat in enumerate((*rails, *solid[1:])):  # each a little longer, so that no seam shows
                longer = [_lengthened(deck, 0.03 * index) for deck in decks]
                marks.append(self.coated(pen, coat._replace(cap="butt"), longer, whole))
        if route:
            marks.append(self.route_line(pen, route, 0.62 * (whole - 2 * pen.wall)))
        return marks

    @property
    def clearings(self) -> Sequence[Clearing]:
        """Of the start, the goal and any further starts; a closed maze has none."""
        return self.grid.clearings[: len(self.grid.ends)] if self.opened else []

    def line_through(self, cells: Sequence[int]) -> list[Stroke]:
        strokes = self.grid.curves.line_through(cells)
        if self.opened:
            if cells[0] in self.grid.ends:
                strokes[0].insert(0, self.mouth(self.grid.ends.index(cells[0])))
            if cells[-1] == self.maze.ends.goal:
                strokes[-1].append(self.mouth(1))
        return strokes

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        return _SPOT * pen.placing.scale

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        if mark.role == "false-start":  # Its letter stands at the mouth of its clearing.
            return super().place_of(pen, mark)
        centre, radius = self._spots[mark.cell]
        return centre, radius / _PAD * pen.placing.scale

    @cached_property
    def _spots(self) -> "dict[int, TrailSpot]":
        from mazebook.layout.maze.looks.trail_spots import spots_on  # A plain book need not load numpy.

        return spots_on(self.grid, (mark.cell for mark in self.maze.placed_rule.marks) if self.maze.placed_rule else ())

    def pad(self, pen: Pen, centre: Point, radius: float, on_the_route: bool) -> list[Mark]:
        """The path widens into a round spot."""
        return [
            Shape(
                DISC,
                Placing(_PAD * radius, *centre),
                WHITE,
                pen.coats[0].colour,
                self.style.line(0.03 * pen.placing.scale),
            )
        ]

    def mouth(self, end: int, beyond: float = 0) -> Point:
        """Return where the path meets the edge of a clearing: 0 is the start's, and 1 the goal's."""
        (centre, radius), gate = self.grid.clearings[end], self.grid.centres[self.grid.ends[end]]
        return between(centre, gate, (radius + beyond) / math.dist(centre, gate))

    def gap(self, pen: Pen) -> float:
        return PATH_WIDTH * pen.placing.scale - 2 * pen.wall

    @cached_property
    def _runs(self) -> list[Stroke]:
        return self.grid.curves.runs()

    @cached_property
    def paths(self) -> list[Stroke]:
        return [
            *self._runs,
            *self.grid.curves.fillets(),
            *(s for end in range(len(self.clearings)) for s in self._flare(end)),
        ]

    def _flare(self, end: int) -> list[Stroke]:
        """The path widens into its clearing."""
        (centre, radius), gate = self.grid.clearings[end], self.grid.centres[self.grid.ends[end]]
        angle, inner = math.atan2(gate[0] - centre[0], centre[1] - gate[1]), radius - PATH_WIDTH / 2
        strokes: list[Stroke] = [[gate, centre]]
        for side in (-1, 1):
            turn = side * min(_FLARE / radius, 0.8)
            bend = polar(centre, inner / math.cos(turn / 2), angle + turn / 2)
            strokes.append(
                [gate, (*between(gate, polar(centre, inner, angle), 0.6), *bend, *polar(centre, inner, angle + turn))]
            )
        return strokes


def _lengthened(bend: Stroke, by: float) -> Stroke:
    first, (x1, y1, x2, y2, x, y) = end_of(bend[0]), bend[1]
    before, after = (
        between(end, handle, -by / math.dist(end, handle)) for end, handle in ((first, (x1, y1)), ((x, y), (x2, y2)))
    )
    return [before, *bend, after]
