"""The one painter of mazes, for puzzles, keys, covers and exports."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mazebook.layout.icons import icon
from mazebook.layout.marks import DISC, STAR, WHITE, Box, Colour, Mark, Placing, Shape, arrow, darker, path_of
from mazebook.layout.style import Style
from mazebook.mazes.figure import Figure
from mazebook.mazes.geometry import Point, Stroke, along, backwards, join
from mazebook.mazes.grids.grid import Door
from mazebook.mazes.maze import Maze

_LANE = 0.68  # the width of a weave's corridors with their edges, in cells
Icons = tuple[Figure | None, Figure | None]


class Drawn(NamedTuple):
    marks: list[Mark]
    box: Box  # the centre line of the outer wall
    corridor: float


def mark_radius(frame: Box, cell: float, icons: bool) -> float:
    side = min(frame.width, frame.height)
    return (
        max(0.058 * side, min(11, 0.1 * side))
        if icons
        else min(max(0.4 * cell, 0.018 * side, 3), 0.045 * side)
    )


def scale_for(extent: Point, frame: Box, icons: bool = False, sideways: bool = False) -> float:
    """The cell size at which a maze fills the frame, with room for marks above and below, and perhaps beside."""
    reach = 2.5 * mark_radius(frame, min(frame.width / extent[0], frame.height / extent[1]), icons) + 2
    edge = min(0.15 * frame.width / extent[0], 0.012 * frame.width) + 1  # half the outer wall
    return min(
        (frame.width - 2 * (reach if sideways else edge)) / extent[0], (frame.height - 2 * reach) / extent[1]
    )


class MazeArt:
    def __init__(self, maze: Maze, style: Style, opened: bool = True, icons: Icons = (None, None)) -> None:
        self.maze, self._style, self._opened, self._icons = maze, style, opened, icons
        self._grid = grid = maze.recipe.build_grid()
        self._doors = (maze.ends.entrance, maze.ends.exit) if opened else (None, None)
        self.has_icons = opened and any(icons)
        left, top, right, bottom = grid.bounds
        self._lane = min(_LANE, 2 * grid.clearance)
        border = 0.7 if grid.shaped else 0  # for the setbacks of its doors
        self.extent = (right - left + border, bottom - top + border)

    def scale(self, frame: Box) -> float:
        scale = scale_for(self.extent, frame, self.has_icons)
        middle = Box(*self._grid.bounds).centre[0]
        radius = mark_radius(frame, scale, self.has_icons)
        for door in filter(None, self._doors):
            x = along(door.at, door.out, door.setback)[0] - middle
            if abs(x * scale + door.out[0] * (1.5 * radius + 2)) + radius > frame.width / 2:
                return scale_for(self.extent, frame, self.has_icons, sideways=True)
        return scale

    def draw(self, frame: Box, solved: float = 0, route: Colour | None = None) -> Drawn:
        """`solved` is the share of the route to show. A closed maze is marked only when it is solved."""
        scale = self.scale(frame)
        middle = Box(*self._grid.bounds).centre
        placing = Placing(scale, frame.centre[0] - middle[0] * scale, frame.centre[1] - middle[1] * scale)
        inner, outer = self._weights(scale, frame)
        radius = mark_radius(frame, scale, self.has_icons)
        gap = min(outer / 2 + 0.15 * radius + 1, 0.5 * radius + 2)
        line = [self._route(placing, solved, inner, outer, gap, route or self._style.route)] if solved else []
        if self.maze.recipe.weave:
            marks = self._lanes(placing, inner, outer) + line
        else:
            marks = line + self._walls(placing, inner, outer)
        if self._opened or solved:
            marks += self._end(0, placing, radius, gap, outer) + self._end(1, placing, radius, gap, outer)
        bounds = self._grid.bounds
        return Drawn(marks, Box(*placing.of(bounds[:2]), *placing.of(bounds[2:])), scale)

    @cached_property
    def _inner_path(self) -> str:
        return path_of(self._grid.walls(self.maze.passages()))

    @cached_property
    def _outer_path(self) -> str:
        return path_of(self._grid.outline(filter(None, self._doors)))

    def _weights(self, scale: float, frame: Box) -> tuple[float, float]:
        walls = self._style.template.walls
        limit = min(0.5 * self._grid.clearance + 0.07, 0.3) * scale  # leaves the narrowest gate open
        wanted = min(max(walls.weight * scale, walls.thinnest), walls.thickest, 0.016 * frame.width)
        inner = self._style.line(min(wanted, 0.8 * limit))
        if self.maze.recipe.weave:
            return self._style.line(inner * 0.62), inner
        bolder = walls.outline * (1.2 if self._grid.shaped else 1)
        return inner, self._style.line(min(inner * bolder, limit * 1.1, 0.024 * frame.width))

    def _walls(self, placing: Placing, inner: float, outer: float) -> list[Mark]:
        style = self._style
        cap = style.template.walls.corners if self._grid.rectangular else "round"
        walls = ((self._inner_path, inner), (self._outer_path, outer))
        return [
            Shape(path, placing, stroke=style.walls, width=width, cap=cap) for path, width in walls if path
        ]

    def _lanes(self, placing: Placing, line: float, outer: float) -> list[Mark]:
        """A weave: white lanes on a shaded ground, so that a bridge stands clear of its tunnel."""
        style, grid, scale = self._style, self._grid, placing.scale
        lane = self._lane * scale
        ground, lanes = self._lane_paths

        def white(path: str, cap: str) -> Shape:
            return Shape(path, placing, stroke=WHITE, width=style.line(lane - 2 * line), cap=cap)

        def edged(path: str, cap: str) -> Shape:
            return Shape(path, placing, stroke=style.walls, width=style.line(lane), cap=cap)

        def mouths(beyond: float) -> str:
            return path_of(
                [self._porch(door), along(door.at, door.out, beyond)] for door in self._doors if door
            )

        def decks(half: float) -> str:
            spans: list[Stroke] = []
            for bridge in self.maze.bridges:
                (x, y), (after_x, after_y) = grid.anchors[bridge.cell], grid.anchors[bridge.after]
                spans.append([along((x, y), (after_y - y, after_x - x), end) for end in (-half, half)])
            return path_of(spans)

        # An edge is a wide dark stroke that a narrower and slightly longer white one leaves showing.
        reach = outer / 2 / scale
        marks = [
            Shape(ground, placing, style.tint, style.walls, outer),
            edged(lanes, "round"),
            edged(mouths(reach), "butt"),
            white(lanes, "round"),
            white(mouths(reach + 0.5 / scale), "butt"),
            Shape(
                decks(self._lane / 2 - line / scale),
                placing,
                stroke=darker(style.tint),
                width=style.line(lane + 0.24 * scale),
                cap="butt",
            ),
            edged(decks(0.42), "butt"),
            white(decks(0.46), "butt"),
        ]
        return [mark for mark in marks if mark.path]

    @cached_property
    def _lane_paths(self) -> tuple[str, str]:
        grid = self._grid
        tunnels = {(bridge.before, bridge.after) for bridge in self.maze.bridges}
        lanes: list[Stroke] = [
            [grid.centres[a], grid.centres[b]] if (a, b) in tunnels else grid.line_through((a, b))
            for a, b in self.maze.passages()
        ]
        lanes += [[*grid.line_to(door)[:-1], self._porch(door)] for door in self._doors if door]
        return path_of(grid.ground()), path_of(join(lanes))

    def _porch(self, door: Door) -> Point:
        """Far enough inside a door that a lane's round end stays within the outline."""
        return along(door.at, door.out, -self._lane / 2)

    def _route(
        self, placing: Placing, share: float, inner: float, outer: float, gap: float, colour: Colour
    ) -> Mark:
        grid, maze, scale = self._grid, self.maze, placing.scale
        cells = maze.route[: max(2, math.ceil(share * len(maze.route)))]
        strokes = self._line(cells)
        entrance, exit = self._doors
        if entrance:
            strokes[0][:1] = backwards(self._way_out(entrance, 0.6 * gap / scale))
        if exit and share == 1:
            strokes[-1] += self._way_out(exit, 0.6 * gap / scale)[1:]
        path = path_of(strokes)
        if maze.recipe.picture:
            return Shape(path, placing, stroke=colour, width=scale, cap="butt")
        route = self._style.template.route
        if maze.bridges:  # darker, to stand out from the shaded ground
            colour = darker(colour)
        room = (
            0.6 * (self._lane * scale - 2 * inner)
            if maze.bridges
            else 0.68 * (2 * grid.clearance * scale - outer)
        )
        width = self._style.line(min(route.weight * scale, room, 9))
        dash = {"solid": (), "dashed": (1.6 * width, 1.9 * width), "dotted": (0.01, 1.6 * width)}[route.style]
        return Shape(path, placing, stroke=colour, width=width, dash=dash)

    def _line(self, cells: Sequence[int]) -> list[Stroke]:
        """Broken where it passes under a bridge."""
        grid = self._grid
        tunnels = {frozenset((bridge.before, bridge.after)) for bridge in self.maze.bridges}
        breaks = (
            [i for i in range(1, len(cells)) if frozenset(cells[i - 1 : i + 1]) in tunnels] if tunnels else []
        )
        strokes = [grid.line_through(cells[a:b]) for a, b in zip([0, *breaks], [*breaks, len(cells)])]
        for i, at in enumerate(breaks):
            before, after = grid.centres[cells[at - 1]], grid.centres[cells[at]]
            step = ((after[0] - before[0]) / 2, (after[1] - before[1]) / 2)
            strokes[i].append(along(before, step, 0.4))
            strokes[i + 1].insert(0, along(after, step, -0.4))
        return strokes

    def _way_out(self, door: Door, beyond: float) -> Stroke:
        return [*self._grid.line_to(door), along(door.at, door.out, door.setback + beyond)]

    def _end(self, which: int, placing: Placing, radius: float, gap: float, wall: float) -> list[Mark]:
        """The mark of the start (0) or the goal (1): outside its door, or else inside its cell."""
        style, door, figure = self._style, self._doors[which], self._icons[which] if self._opened else None
        cell, colour = self.maze.ends[which], (style.start, style.goal)[which]
        assert isinstance(cell, int)
        if door:
            radius = min(
                radius * (0.6 if self.has_icons and not figure else 1), door.room * placing.scale - gap / 2
            )
            centre = along(placing.of(door.at), door.out, door.setback * placing.scale + gap + radius)
            symbol = STAR if which else arrow((-door.out[0], -door.out[1]))
        else:
            room = self._lane / 2 if self.maze.bridges else self._grid.room_in(cell)
            radius = min(0.9 * (room * placing.scale - wall / 2), 2 * radius)
            centre = placing.of(self._grid.centres[cell])
            symbol = STAR if which else DISC
        if figure:
            return icon(figure, centre, radius, colour, style)
        return [Shape(symbol, Placing(radius * (0.8 if symbol is DISC else 1), *centre), fill=colour)]
