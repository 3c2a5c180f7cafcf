"""Walls inside the outline of a shape, where they may crowd it and the route must thread past."""

from functools import cached_property
from typing import TYPE_CHECKING

from mazebook.drawing.geometry import Stroke, along
from mazebook.drawing.marks import Mark, Outline, Shape
from mazebook.layout.maze.looks.look import Pen
from mazebook.layout.maze.looks.walls import Walls

if TYPE_CHECKING:
    from mazebook.layout.maze.looks.wall_lines import WallLines


class Outlined(Walls):
    material_width = 0.13  # The narrow gates of a shape need the room.

    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        return [*super().marks(pen, route), Shape(self._slivers, pen.placing, fill=pen.wall_colour)]

    def smoothed(self, route: list[Stroke]) -> list[Stroke]:
        centres = [self.maze.centres[cell] for cell in self.maze.route]
        return [self._ink().without_kinks(stroke, centres, self.maze.clearance) for stroke in route]

    def gap(self, pen: Pen) -> float:
        return min(
            (
                width * pen.placing.scale - ink
                for width, ink in zip(self._narrows, (pen.wall, (pen.wall + pen.outline) / 2, pen.outline))
            )
        )

    @cached_property
    def _slivers(self) -> Outline:
        return self._ink().slivers(self.maze.floor.unpack(), [doorway.gap for doorway in self.doorways])

    @cached_property
    def _narrows(self) -> list[float]:
        ways_out = [[*line, along(door.at, door.out, door.setback)] for door, line, _ in self.doorways]
        errands = [stroke for line, _ in self.maze.errands for stroke in line]
        return self._ink().narrows([*self.maze.route_line.unpack(), *errands, *ways_out])

    def _ink(self) -> "WallLines":
        from mazebook.layout.maze.looks.wall_lines import WallLines  # The geometry libraries load only when needed.

        return WallLines(self._inner, self._outline)
