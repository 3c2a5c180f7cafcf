"""A weave, as white lanes on a shaded ground, so that each bridge stands clear of its tunnel."""

from collections.abc import Sequence
from itertools import pairwise

from mazebook.drawing.geometry import Point, Stroke, along, between, end_of, join
from mazebook.drawing.ink import darker
from mazebook.drawing.marks import WHITE, Deferred, Mark, Outline, Shape
from mazebook.layout.art import Art
from mazebook.layout.maze.looks.look import Look, Pen
from mazebook.mazes.grids.grid import Grid
from mazebook.mazes.maze import MeasuredMaze
from mazebook.puzzles.geometry import Door
from mazebook.puzzles.rules import RuleMark

_WIDTH = 0.68  # of a lane with its edges, in cells
_SHADOW = 0.12


class Lanes(Look):
    room = 2  # for the inset lanes
    key_room = 1.7

    def __init__(self, maze: MeasuredMaze, grid: Grid, opened: bool, art: Art) -> None:
        super().__init__(maze, grid, opened, art)
        self.width = min(_WIDTH, 2 * grid.clearance)
        self._tunnels = {(bridge.before, bridge.after) for bridge in maze.bridges}
        self._path = Deferred(self._trace)

    def adapted(self, pen: Pen) -> Pen:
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
        grid = self.grid
        lanes: list[Stroke] = [
            [grid.centres[a], grid.centres[b]] if (a, b) in self._tunnels else grid.line_through((a, b))
            for a, b in self.maze.passages()
        ]
        return join(lanes + [[*grid.line_to(door)[:-1], self._porch(door)] for door in self.doors])

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        """An edge is what shows of a wide dark stroke under a narrower, slightly longer white one."""
        style, placing, edge, outline = self.style, pen.placing, pen.wall, pen.outline
        scale, lane = placing.scale, self.width * placing.scale

        def dark(path: Outline, cap: str) -> Shape:
            return Shape(path, placing, stroke=pen.wall_colour, width=style.line(lane), cap=cap)

        def white(path: Outline, cap: str) -> Shape:
            return Shape(path, placing, stroke=WHITE, width=style.line(lane - 2 * edge), cap=cap)

        shadows = [] if pen.floor == WHITE else self._decks(self.width / 2 - edge / scale)
        spread = style.line(lane + 2 * _SHADOW * scale)
        marks = [
            Shape(self.grid.floor(), placing, pen.floor or style.tint, pen.wall_colour, outline),
            dark(self._path, "round"),
            *self.swell(pen, self._path, lane, pen.wall_colour, 1.4 * edge),
            dark(self._mouths(outline / 2 / scale), "butt"),
            white(self._path, "round"),
            white(self._mouths((outline + 1) / 2 / scale), "butt"),
            Shape(shadows, placing, stroke=darker(pen.floor or style.tint), width=spread, cap="butt"),
            dark(self._decks(0.42), "butt"),
            white(self._decks(0.46), "butt"),
            line := self.route_line(pen, route, 0.6 * (lane - 2 * edge)),
        ]
        if pen.floor == WHITE:  # With no shading to show the tunnels, a fine line leads the eye under each bridge.
            gaps = [(end_of(before[-1]), end_of(after[0])) for before, after in pairwise(route)]
            stubs: list[Stroke] = [[a, between(a, b, 0.38)] for gap in gaps for a, b in (gap, gap[::-1])]
            marks.append(line._replace(outline=stubs, width=style.line(0.4 * line.width), dash=(), cap="butt"))
        return [mark for mark in marks if mark.outline]

    def line_through(self, cells: Sequence[int]) -> list[Stroke]:
        """A route, broken where it passes under a bridge."""
        grid = self.grid
        breaks = [i for i in range(1, len(cells)) if tuple(sorted(cells[i - 1 : i + 1])) in self._tunnels]
        strokes = [grid.line_through(cells[a:b]) for a, b in zip([0, *breaks], [*breaks, len(cells)])]
        for i, at in enumerate(breaks):
            before, after = grid.centres[cells[at - 1]], grid.centres[cells[at]]
            strokes[i].append(between(before, after, 0.2))
            strokes[i + 1].insert(0, between(before, after, 0.8))
        return strokes

    def _decks(self, half: float) -> Outline:
        spans: list[Stroke] = []
        for bridge in self.maze.bridges:
            (x, y), (after_x, after_y) = self.grid.anchors[bridge.cell], self.grid.anchors[bridge.after]
            spans.append([along((x, y), (after_y - y, after_x - x), end) for end in (-half, half)])
        return spans

    def _mouths(self, beyond: float) -> Outline:
        return [[self._porch(door), along(door.at, door.out, beyond)] for door in self.doors]

    def _porch(self, door: Door) -> Point:
        """Far enough inside a door that a lane's round end stays within the outline."""
        return along(door.at, door.out, -self.width / 2)
