"""The one painter of mazes, for puzzles, keys, covers and exports."""

import math
from collections.abc import Sequence
from itertools import accumulate, combinations, cycle
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, along
from mazebook.drawing.marks import WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import DISC, STAR, arrow
from mazebook.drawing.units import MM
from mazebook.figures.figure import Figure
from mazebook.layout.art import PLAIN_TOKENS, Art, Icons, Tokens, faces_right
from mazebook.layout.maze.fitting import Spot, apart, extent_of, mark_radius, place, spot_at, with_room
from mazebook.layout.maze.looks import LOOKS
from mazebook.layout.maze.looks.look import Pen
from mazebook.layout.maze.ruled import rule_marks, smallest_type
from mazebook.layout.maze.signs import Signs
from mazebook.layout.paint.people import has_a_body, whole_figure
from mazebook.puzzles.geometry import Clearing, Door, MazeGeometry

LEAST_MARK = 4 * MM  # The mark of a start or a goal inside a maze should be this wide.
PINCH = 0.75  # At the narrowest place on the route, this share of the least corridor must be clear paper.


class Fitted(NamedTuple):
    """This is a maze as it is measured into a frame, before anything is drawn."""

    pen: Pen
    spots: tuple[Spot, Spot]  # The start's comes first, and then the goal's.
    box: Box  # This is the centre line of the outer wall.
    ways_in: Sequence[Door] = ()  # Each is set back as far as its mark needs.

    @property
    def pitch(self) -> float:
        return self.pen.placing.scale


class MazePainter:
    def __init__(
        self,
        maze: MazeGeometry,
        art: Art,
        opened: bool = True,
        icons: Icons = (None, None),
        tokens: Tokens = PLAIN_TOKENS,
        friends: Sequence[Figure] = (),
    ) -> None:
        """Where there are several starts, the `friends` stand at them from left to right, or else the hero does."""
        opened = opened or maze.placed_rule is not None
        self.signs = Signs(art, tokens)
        self.maze, self.art, self._style, self.opened = maze, art, art.style, opened
        self._doors = (maze.ends.entrance, maze.ends.exit) if opened else (None, None)
        self.icons = icons if opened else (None, None)
        self.friends = dict(zip(maze.starts, cycle(friends or [icons[0]])))
        self.has_type = bool(maze.placed_rule and any(mark.text for mark in maze.placed_rule.marks))
        self.has_icons = any(self.icons)
        self.extent = extent_of(maze)
        self.look = LOOKS[maze.look](maze, opened, art)

    @property
    def marked_ends(self) -> tuple[bool, ...]:
        """Return `is_goal` for each end that has a mark. Where there are several starts, the rule marks them all."""
        return (True,) if self.maze.starts else (False, True)

    @property
    def pictured_marks(self) -> list[Figure]:
        """Return the pictures that its rule asks a reader to look out for."""
        item, hazard = self.signs.tokens
        pictures = {"item": item, "hazard": hazard, "key": Figure("art", "key")}
        return [
            figure
            for role, figure in pictures.items()
            if self.maze.placed_rule and self.maze.placed_rule.cells_of(role)
        ]

    def scale(self, frame: Box) -> float:
        return self._placing(frame, self.look.doors, None).scale

    def fit(self, frame: Box, route_colour: Colour | None = None, hero: float | None = None) -> Fitted:
        """`hero` is the radius of the marks outside its doors, if they are to be larger than usual."""
        doors = [*self._doors, *(door for door in self.look.doors if door not in self._doors)]
        if hero:  # They get a third to spare, since the maze shrinks to make room for them.
            doors = [door and with_room(door, self.maze, 1.4 * hero / self.scale(frame)) for door in doors]
        open_doors = list(filter(None, doors[:2]))
        placing = self._placing(frame, list(filter(None, doors)), hero)
        pen = self._pen(frame, placing, route_colour or self._style.route)
        radius, bounds = hero or mark_radius(self.extent, frame, self.has_icons), self.maze.bounds
        start, goal = self._spot(pen, doors[0], radius, is_goal=False), self._spot(pen, doors[1], radius, is_goal=True)
        if len(open_doors) == 2:
            start, goal = apart((start, goal), open_doors, frame)
        box = Box(*placing.of(bounds[:2]), *placing.of(bounds[2:]))
        return Fitted(pen, (start, goal), box, list(filter(None, (doors[0], *doors[2:]))))

    def draw(self, fitted: Fitted, solved: float = 0) -> list[Mark]:
        """`solved` is the share of the route to show. A closed maze is marked only when it is solved."""
        marks = self.look.marks(fitted.pen, self._route(fitted, solved) if solved else [])
        if self.opened and not solved:
            small = self.small_inner_marks(fitted)
            marks = [*(mark for cell in small for mark in self.look.highlight(fitted.pen, cell)), *marks]
        if self.opened or solved:
            marks += [mark for is_goal in self.marked_ends for mark in self.end_marks(fitted, is_goal)]
        return marks + self.rule_marks(fitted, solved == 1)

    def route_mark(self, fitted: Fitted) -> Mark:
        """Return the line of the answer alone, to lay over a maze that a scene has painted."""
        return self.look.route_line(fitted.pen, self._route(fitted, 1), 0.4 * self.look.gap(fitted.pen))

    def draw_in(self, frame: Box, solved: float = 0) -> list[Mark]:
        return self.draw(self.fit(frame), solved)

    def start_spots(self, fitted: Fitted) -> dict[int, tuple[Spot, Point]]:
        """Where there are several starts, return by cell the place of each one's picture and the way in from it."""
        placing = fitted.pen.placing
        if clearings := [(cell, clearing) for cell, clearing in self.look.clearings.items() if cell in self.friends]:
            share = (1 if any(self.friends.values()) else 0.55) * placing.scale
            way_in = (0, -1 if self.maze.place else 1)
            return {cell: (Spot(placing.of(centre), share * room, 0), way_in) for cell, (centre, room) in clearings}
        doors = [door for door in fitted.ways_in if self.friends]
        room = min((math.dist(a.at, b.at) for a, b in combinations(doors, 2)), default=0) * placing.scale
        radius = min(fitted.spots[0].radius, 0.45 * room)
        return {door.cell: (spot_at(door, placing, radius), (-door.out[0], -door.out[1])) for door in doors}

    def rule_marks(self, fitted: Fitted, solved: bool = False) -> list[Mark]:
        """Draw the rule's marks, a picture or an arrow at each of several starts, and on a key the errands."""
        if not self.maze.placed_rule:
            return []
        marks: list[Mark] = []
        pen = fitted.pen
        for cell, (spot, way_in) in self.start_spots(fitted).items():
            if figure := self.friends[cell]:
                is_mirrored = (spot.centre[0] < fitted.box.centre[0]) != faces_right(figure)
                if has_a_body(figure) and self.art.mode != "plain":
                    pose = "hold" if self.maze.place else "walk"
                    marks += whole_figure(self.art, figure, spot.centre, spot.radius, is_mirrored, pose)
                else:
                    marks += self.art.icon(figure, spot.centre, 0.9 * spot.radius, self._style.start, is_mirrored)
            else:
                marks.append(Shape(arrow(way_in), Placing(spot.radius, *spot.centre), self._style.start))
        for errand, beyond_the_fork in self.maze.errands if solved else ():
            line = self.look.route_line(pen, errand, 0.68 * self.look.gap(pen))._replace(dash=())
            marks += [
                line,
                line._replace(outline=beyond_the_fork, stroke=WHITE, width=self._style.line(0.42 * line.width)),
            ]
        return marks + rule_marks(self.look, self.signs, pen, solved)

    def smallest_type(self, fitted: Fitted) -> float:
        return smallest_type(self.look, self.signs, fitted.pen)

    def room(self, fitted: Fitted) -> float:
        """Return the width of its corridors, or less where the route is pinched."""
        return min(fitted.pitch, self.look.gap(fitted.pen) / PINCH)

    def is_easy_to_read(self, fitted: Fitted) -> bool:
        style = self._style
        return self.room(fitted) >= style.template.least_corridor and self.smallest_type(fitted) >= style.least_sign

    def as_key(self, fitted: Fitted, is_dense: bool = False) -> Fitted:
        """Where a grey route would be lost among fine walls or bridges, it is darkened and the walls stand back."""
        style, pen = self._style, fitted.pen
        if self.maze.bridges and style.has_grey_route:
            pen = pen._replace(floor=WHITE)
        elif not is_dense:
            return fitted
        coats = [
            coat._replace(colour=style.dense_walls) if coat.colour == pen.wall_colour else coat for coat in pen.coats
        ]
        return fitted._replace(
            pen=pen._replace(wall_colour=style.dense_walls, route_colour=style.dense_route, coats=coats)
        )

    def way_in(self) -> Point:
        """Return the direction in which an open maze is entered."""
        if door := self._doors[0]:
            return -door.out[0], -door.out[1]
        (x, y), (to_x, to_y) = self.mouth(), self.mouth(beyond=1)
        return to_x - x, to_y - y

    def mouth(self, beyond: float = 0) -> Point:
        """Return where the path leaves the start's clearing."""
        return self.maze.clearings[self.maze.ends.start].mouth(self.maze.centres[self.maze.ends.start], beyond)

    def clearing(self, is_goal: bool) -> Clearing | None:
        return self.look.clearings.get(self._cell(is_goal))

    def is_mirrored(self, fitted: Fitted, is_goal: bool) -> bool:
        """Return whether the picture at this end must be mirrored to face the path."""
        figure, (x, _) = self.icons[is_goal], fitted.spots[is_goal].centre
        path = fitted.pen.placing.of(self.maze.centres[self._cell(is_goal)])[0]
        towards = path - x if abs(path - x) > fitted.pitch / 2 else fitted.box.centre[0] - x
        return figure is not None and (towards > 0) != faces_right(figure)

    def small_inner_marks(self, fitted: Fitted) -> dict[int, float]:
        """Return the width of each end mark that is hard to find, by its cell."""
        ends = zip((self.maze.ends.start, self.maze.ends.goal), self._doors, fitted.spots)
        return {cell: 2 * spot.radius for cell, door, spot in ends if not door and 2 * spot.radius < LEAST_MARK}

    def _cell(self, is_goal: bool) -> int:
        return self.maze.ends.goal if is_goal else self.maze.ends.start

    def _placing(self, frame: Box, doors: Sequence[Door], hero: float | None) -> Placing:
        return place(self.maze, doors, frame, self.has_icons, 0 if self.maze.clearings else hero)

    def _pen(self, frame: Box, placing: Placing, route_colour: Colour) -> Pen:
        maze, line, walls = self.maze, self._style.line, self._style.template.walls
        limit = min(0.5 * maze.clearance + 0.07, 0.3) * placing.scale  # This leaves the narrowest gate open.
        wanted = max(walls.weight * placing.scale, walls.thinnest)
        wall = line(min(wanted, walls.thickest, 0.016 * frame.width, 0.8 * limit))
        outline = line(min(wall * walls.outline * (1.2 if maze.is_shaped else 1), limit, 0.024 * frame.width))
        return self.look.adapt_pen(Pen(placing, wall, outline, self._style.walls, route_colour))

    def _route(self, fitted: Fitted, share: float) -> list[Stroke]:
        """Return the route. Outside a door it stops just short of the mark."""
        strokes = (self.maze.open_route_line if self.opened else self.maze.route_line).unpack()
        entrance = next((door for door in self.look.doors if door.cell == self.maze.route[0]), None)
        for end, door, spot in zip((0, -1), (entrance, self._doors[1]), fitted.spots):
            if door:
                tip = along(door.at, door.out, door.setback + 0.6 * (spot.gap / fitted.pitch))
                strokes[end][end] = (*strokes[end][end][:-2], *tip)
        return _beginning(self.look.smoothed(strokes), share)

    def _spot(self, pen: Pen, door: Door | None, radius: float, is_goal: bool) -> Spot:
        """Return the place of an end's mark: outside its door, in its clearing, or else inside its cell."""
        figure = self.icons[is_goal]
        if door:
            return spot_at(door, pen.placing, radius * (0.6 if self.has_icons and not figure else 1))
        if clearing := self.clearing(is_goal):
            centre, room = clearing
            return Spot(pen.placing.of(centre), room * pen.placing.scale * (0.9 if figure else 0.55), 0)
        cell = self._cell(is_goal)
        room = self.look.room_in(cell) * pen.placing.scale - pen.outline / 2
        fills = 0.92 if is_goal or figure or room < LEAST_MARK else 0.72
        return Spot(pen.placing.of(self.maze.centres[cell]), min(fills * room, max(2 * radius, LEAST_MARK)), 0)

    def end_marks(self, fitted: Fitted, is_goal: bool) -> list[Mark]:
        door, figure, spot = self._doors[is_goal], self.icons[is_goal], fitted.spots[is_goal]
        colour = self._style.goal if is_goal else self._style.start
        if figure:
            return self.art.icon(figure, spot.centre, spot.radius, colour, self.is_mirrored(fitted, is_goal))
        symbol = STAR if is_goal else arrow(self.way_in()) if door or self.clearing(is_goal) else DISC
        return [Shape(symbol, Placing(spot.radius, *spot.centre), fill=colour)]


def _beginning(strokes: list[Stroke], share: float) -> list[Stroke]:
    """Return about this share of the steps of a line."""
    left = math.ceil(share * sum(map(len, strokes)))
    befores = accumulate(map(len, strokes), initial=0)
    return [stroke[: max(2, left - before)] for stroke, before in zip(strokes, befores) if before < left]
