"""A maze as paths. Each coat goes over all of them before the next, so that forks merge."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from mazebook.drawing.geometry import Placing, Point, Stroke, between, end_of, polar
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.maze.looks.look import Coat, Look, Pen, dotted
from mazebook.puzzles.geometry import PATH_WIDTH
from mazebook.puzzles.rules import RuleMark

if TYPE_CHECKING:
    from mazebook.layout.maze.looks.trail_spots import TrailSpot

_SPARE = 0.03  # Scenery keeps so many cells from a path.
_PARAPET = 1.22  # A bridge is so many times as wide as its path.
_SPOT = 0.41  # A mark has this radius, in cells.
_PAD = 1.06  # The spot under a mark is so many times as wide as the mark.
_FLARE = 0.62  # A path widens by so many cells to either side where it meets a clearing.


class Trails(Look):
    room = 2.2
    key_room = 2.0
    corridor = PATH_WIDTH
    material = "paths"

    def adapt_pen(self, pen: Pen) -> Pen:
        edge = self.style.line(min(0.55 * pen.wall, 0.06 * pen.placing.scale))
        inside = 1 - 2 * edge / (self.corridor * pen.placing.scale)
        return pen._replace(wall=edge, outline=edge, coats=(Coat(pen.wall_colour, 1), Coat(WHITE, inside)))

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        whole = self.corridor * pen.placing.scale
        solid = [coat for coat in pen.coats if not coat.dash]
        marks: list[Mark] = [*self.swell(pen, self._runs, whole * solid[0].width, solid[0].colour, 1.6 * pen.wall)]
        for coat in pen.coats:
            marks.append(self.coated(pen, coat, self._runs if coat.dash else self._paths, whole))
            for centre, radius in () if coat.dash else self.clearings.values():
                inset = (1 - coat.width) * whole / 2
                marks.append(
                    Shape(DISC, Placing(radius * pen.placing.scale - inset, *pen.placing.of(centre)), coat.colour)
                )
        if decks := self.maze.paths.decks.unpack():
            rails = [Coat(darker(pen.wall_colour), _PARAPET)]
            if pen.rails:  # They are bright inside, to show on any ground.
                rails = [rails[0]._replace(width=_PARAPET + 0.2), Coat(pen.rails, _PARAPET + 0.06), solid[0]]
            for index, coat in enumerate((*rails, *solid[1:])):  # Each is a little longer, to hide the seam.
                longer = [_lengthened(deck, 0.03 * index) for deck in decks]
                marks.append(self.coated(pen, coat._replace(cap="butt"), longer, whole))
        if route:
            marks.append(self.route_line(pen, route, 0.62 * (whole - 2 * pen.wall)))
        return marks

    def footprint(self, pen: Pen) -> Iterator[tuple[list[Point], float]]:
        points = [pen.placing.of(point) for stroke in self._paths for point in dotted(stroke, 0.25)]
        yield points, (self.corridor / 2 + _SPARE) * pen.placing.scale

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

        return spots_on(self.maze)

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

    def gap(self, pen: Pen) -> float:
        return self.corridor * pen.placing.scale - 2 * pen.wall

    @cached_property
    def _runs(self) -> list[Stroke]:
        return self.maze.paths.runs.unpack()

    @cached_property
    def _paths(self) -> list[Stroke]:
        return [
            *self._runs,
            *self.maze.paths.fillets.unpack(),
            *(stroke for cell in self.clearings for stroke in self._flare(cell)),
        ]

    def _flare(self, cell: int) -> list[Stroke]:
        """The path widens into its clearing."""
        (centre, radius), gate = self.clearings[cell], self.maze.centres[cell]
        angle, inner = math.atan2(gate[0] - centre[0], centre[1] - gate[1]), radius - self.corridor / 2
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
