"""The one painter of mazes, for puzzles, keys, covers and exports."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mazebook.layout.icons import icon
from mazebook.layout.marks import DISC, STAR, Box, Colour, Mark, Placing, Shape, arrow, path_of
from mazebook.layout.style import Style
from mazebook.mazes.figure import Figure
from mazebook.mazes.geometry import Point, Stroke, along, backwards
from mazebook.mazes.grids.grid import Door
from mazebook.mazes.maze import Maze

_HEDGE = 0.28  # the width of a weave's walls, in cells; its corridors are inset by half of this
Icons = tuple[Figure | None, Figure | None]


class Drawn(NamedTuple):
    marks: list[Mark]
    box: Box  # the centre line of the outer wall
    corridor: float


def mark_radius(frame: Box, cell: float, icons: bool) -> float:
    side = min(frame.width, frame.height)
    return side * 0.058 if icons else min(max(0.4 * cell, 0.018 * side, 3), 0.045 * side)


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
        border = 0.7 if grid.shaped else _HEDGE if maze.recipe.weave else 0  # setbacks and thick walls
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

    def draw(self, frame: Box, solved: float = 0, marked: bool = True, route: Colour | None = None) -> Drawn:
        """`solved` is the share of the route to show. A closed maze is marked only when it is solved."""
        scale = self.scale(frame)
        middle = Box(*self._grid.bounds).centre
        placing = Placing(scale, frame.centre[0] - middle[0] * scale, frame.centre[1] - middle[1] * scale)
        inner, outer = self._weights(scale, frame)
        radius = mark_radius(frame, scale, self.has_icons)
        gap = min(outer / 2 + 0.15 * radius + 1, 0.5 * radius + 2)
        marks: list[Mark] = []
        if solved:
            marks.append(self._route(placing, solved, outer, gap, route or self._style.route))
        marks += (
            self._hedges(placing, inner) if self.maze.recipe.weave else self._walls(placing, inner, outer)
        )
        if marked and (self._opened or solved):
            marks += self._end(0, placing, radius, gap, outer) + self._end(1, placing, radius, gap, outer)
        bounds = self._grid.bounds
        return Drawn(marks, Box(*placing.of(bounds[:2]), *placing.of(bounds[2:])), scale)

    def wall_strokes(self) -> list[Stroke]:
        passages = self.maze.passages()
        if bridges := self.maze.bridges:
            tunnels = {(bridge.before, bridge.after) for bridge in bridges}
            passages = [passage for passage in passages if passage not in tunnels]
            passages += [mouth for b in bridges for mouth in ((b.before, b.cell), (b.cell, b.after))]
        return self._grid.walls(passages)

    @cached_property
    def _inner_path(self) -> str:
        return path_of(self.wall_strokes())

    @cached_property
    def _outer_path(self) -> str:
        return path_of(self._grid.outline(filter(None, self._doors)))

    def _weights(self, scale: float, frame: Box) -> tuple[float, float]:
        walls = self._style.template.walls
        limit = min(0.5 * self._grid.clearance + 0.07, 0.3) * scale  # leaves the narrowest gate open
        wanted = min(max(walls.weight * scale, walls.thinnest), walls.thickest, 0.016 * frame.width)
        inner = self._style.line(min(wanted, 0.8 * limit))
        if self.maze.recipe.weave:
            return self._style.line(min(inner * 0.6, _HEDGE * scale / 4)), _HEDGE * scale
        bolder = walls.outline * (1.2 if self._grid.shaped else 1)
        return inner, self._style.line(min(inner * bolder, limit * 1.1, 0.024 * frame.width))

    def _walls(self, placing: Placing, inner: float, outer: float) -> list[Mark]:
        style = self._style
        cap = style.template.walls.corners if self._grid.rectangular else "round"
        walls = ((self._inner_path, inner), (self._outer_path, outer))
        return [
            Shape(path, placing, stroke=style.walls, width=width, cap=cap) for path, width in walls if path
        ]

    def _hedges(self, placing: Placing, line: float) -> list[Mark]:
        """A weave: thick shaded walls, so that corridors are inset and a bridge stands clear of its tunnel."""
        style, scale = self._style, placing.scale
        edge = (_HEDGE - line / scale) / 2
        posts: list[Stroke] = []
        rails: list[Stroke] = []
        shadows: list[Stroke] = []
        for bridge in self.maze.bridges:
            centre, after = self._grid.anchors[bridge.cell], self._grid.anchors[bridge.after]
            under = (after[0] - centre[0], after[1] - centre[1])
            for side in (-1, 1):

                def at(
                    offset: float, over: float, side: int = side, centre: Point = centre, under: Point = under
                ) -> Point:
                    return along(along(centre, under, side * offset), under[::-1], over)

                posts += [[at(0.5, over), at(0.52, over)] for over in (-0.5, 0.5)]
                rails.append([at(0.5 - edge, -0.5), at(0.5 - edge, 0.5)])
                shadows.append([at(0.5 - edge, -0.5), at(0.5 - edge, 0.5), at(0.5, 0.5), at(0.5, -0.5)])
        walls = " ".join((self._inner_path, self._outer_path, path_of(posts)))
        marks: list[Mark] = [Shape(walls, placing, stroke=style.walls, width=style.line(_HEDGE * scale))]
        if (inside := _HEDGE * scale - 2 * line) >= style.line(0):
            marks.append(Shape(walls, placing, stroke=style.tint, width=inside))
        if rails:
            marks.append(Shape(path_of(rails), placing, stroke=style.walls, width=line))
        return marks

    def _route(self, placing: Placing, share: float, wall: float, gap: float, colour: Colour) -> Mark:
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
        room = (2 * grid.clearance * scale - wall) * 0.8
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
            strokes[i].append(along(before, step, 0.35))
            strokes[i + 1].insert(0, along(after, step, -0.35))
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
            radius = min(0.9 * (self._grid.room_in(cell) * placing.scale - wall / 2), 2 * radius)
            centre = placing.of(self._grid.centres[cell])
            symbol = STAR if which else DISC
        if figure:
            return icon(figure, centre, radius, colour, style)
        return [Shape(symbol, Placing(radius * (0.8 if symbol is DISC else 1), *centre), fill=colour)]
