"""A weave, as white lanes on a shaded ground, so that each bridge stands clear of its tunnel."""

from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, along, between, end_of, join
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import WHITE, Deferred, Mark, Outline, Shape
from mazebook.layout.maze.looks.look import Look, Pen
from mazebook.puzzles.geometry import Door
from mazebook.puzzles.rules import RuleMark

_WIDTH = 0.68  # A lane with its edges is so many cells wide.
_SHADOW = 0.12


class Lanes(Look):
    material = "lanes"
    room = 2
    key_room = 1.7

    @property
    def width(self) -> float:
        return min(_WIDTH, 2 * self.maze.clearance)

    def adapt_pen(self, pen: Pen) -> Pen:
        """Edges come in pairs, so they are finer; the route is darker, to stand out from the shaded ground."""
        return pen._replace(
            wall=self.style.line(0.62 * pen.wall), outline=pen.wall, route_colour=darker(pen.route_colour)
        )

    def gap(self, pen: Pen) -> float:
        return self.width * pen.placing.scale - 2 * pen.wall

    def room_in(self, cell: int) -> float:
        return self.width / 2

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        return 0.98 * self.gap(pen) / 2

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        """The disc of a start is solid, so it may cover the edges of its own lane. It reaches no other."""
        centre, radius = super().place_of(pen, mark)
        return centre, 0.6 * self.width * pen.placing.scale if mark.role == "false-start" else radius

    def _trace(self) -> list[Stroke]:
        porches: list[Stroke] = [[*line[:-1], self._porch(door)] for door, line, _ in self.doorways]
        return join(self.maze.paths.runs.unpack() + porches)

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        """An edge is what shows of a wide dark stroke under a narrower, slightly longer white one."""
        style, placing, edge, outline = self.style, pen.placing, pen.wall, pen.outline
        scale, lane, lanes = placing.scale, self.width * placing.scale, Deferred(self._trace)

        def dark(path: Outline, cap: str) -> Shape:
            return Shape(path, placing, stroke=pen.wall_colour, width=style.line(lane), cap=cap)

        def white(path: Outline, cap: str) -> Shape:
            return Shape(path, placing, stroke=WHITE, width=style.line(lane - 2 * edge), cap=cap)

        shadows = [] if pen.floor == WHITE else self._decks(self.width / 2 - edge / scale)
        shadow_width = style.line(lane + 2 * _SHADOW * scale)
        marks = [
            Shape(self.maze.floor.unpack(), placing, pen.floor or style.tint, pen.wall_colour, outline),
            dark(lanes, "round"),
            *self.swell(pen, lanes, lane, pen.wall_colour, 1.4 * edge),
            dark(self._mouths(outline / 2 / scale), "butt"),
            white(lanes, "round"),
            white(self._mouths((outline + 1) / 2 / scale), "butt"),
            Shape(shadows, placing, stroke=darker(pen.floor or style.tint), width=shadow_width, cap="butt"),
            dark(self._decks(0.42), "butt"),
            white(self._decks(0.46), "butt"),
            line := self.route_line(pen, route, 0.6 * (lane - 2 * edge)),
        ]
        if pen.floor == WHITE:  # With no shading to show the tunnels, a fine line leads the eye under each bridge.
            gaps = [(end_of(before[-1]), end_of(after[0])) for before, after in pairwise(route)]
            stubs: list[Stroke] = [[a, between(a, b, 0.38)] for gap in gaps for a, b in (gap, gap[::-1])]
            marks.append(line._replace(outline=stubs, width=style.line(0.4 * line.width), dash=(), cap="butt"))
        return [mark for mark in marks if mark.outline]

    def _decks(self, half: float) -> Outline:
        spans: list[Stroke] = []
        for bridge in self.maze.bridges:
            (x, y), (after_x, after_y) = self.maze.centres[bridge.cell], self.maze.centres[bridge.after]
            spans.append([along((x, y), (after_y - y, after_x - x), end) for end in (-half, half)])
        return spans

    def _mouths(self, beyond: float) -> Outline:
        return [[self._porch(door), along(door.at, door.out, beyond)] for door in self.doors]

    def _porch(self, door: Door) -> Point:
        """Return a point so far inside the door that a lane's round end stays within the outline."""
        return along(door.at, door.out, -self.width / 2)
