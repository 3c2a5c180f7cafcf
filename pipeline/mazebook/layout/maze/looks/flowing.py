"""Walls that flow, with a route as smooth as they are."""

import math
from functools import cached_property
from typing import Any

from mazebook.drawing.geometry import Point, flatten, polar
from mazebook.layout.maze.looks.look import LARGEST_MARK, Pen
from mazebook.layout.maze.looks.walls import Walls
from mazebook.puzzles.rules import RuleMark

_SHIFTS = (0.07, 0.14, 0.21)  # cells
_WEIGHT = 1.25  # These walls are heavier than straight ones, since there are fewer.
_THICKEST, _THICKEST_RIM = 0.13, 0.19  # With more cells than this, the narrowest gates would look shut.


class Flowing(Walls):
    room = 1.25
    least_gap = 0.44
    key_room = 1.1
    is_irregular = True

    def adapt_pen(self, pen: Pen) -> Pen:
        wall = self.style.line(min(_WEIGHT * pen.wall, pen.outline, _THICKEST * pen.placing.scale))
        return pen._replace(wall=wall, outline=max(wall, min(pen.outline, _THICKEST_RIM * pen.placing.scale)))

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        return 0.94 * (min(self._room_at([centre])[0], LARGEST_MARK) * pen.placing.scale - 0.6 * pen.outline)

    def place_of(self, pen: Pen, mark: RuleMark) -> tuple[Point, float]:
        """A mark moves a little from the middle of its cell, to where the curved walls leave it most room."""
        if mark.to is not None:
            return super().place_of(pen, mark)
        if mark.cell not in self._roomiest:
            middle = self.maze.centres[mark.cell]
            places = [middle, *(polar(middle, shift, math.tau * turn / 12) for shift in _SHIFTS for turn in range(12))]
            rooms = [round(min(room, LARGEST_MARK), 4) for room in self._room_at(places)]
            self._roomiest[mark.cell] = places[rooms.index(max(rooms))]
        return (centre := self._roomiest[mark.cell]), self.room_for_mark(pen, mark.cell, centre)

    def _room_at(self, points: list[Point]) -> list[float]:
        import shapely

        return list(self._ink.query_nearest(shapely.points(points), return_distance=True, all_matches=False)[1])

    @cached_property
    def _roomiest(self) -> dict[int, Point]:
        return {}

    @cached_property
    def _ink(self) -> Any:
        import shapely

        strokes = [*self.maze.walls.unpack(), *self.maze.borders.unpack(), *self.maze.floor.unpack()]
        return shapely.STRtree([shapely.LineString(flatten(stroke, 4)) for stroke in strokes])
