"""Walls inside the outline of a shape, where they may crowd it and the route must thread past."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mazebook.drawing.geometry import Stroke, along
from mazebook.drawing.marks import Mark, Outline, Shape
from mazebook.layout.maze.looks.look import Doorway, Pen
from mazebook.layout.maze.looks.walls import Walls
from mazebook.mazes.solver import legs_of

if TYPE_CHECKING:
    from mazebook.layout.maze.looks.wall_lines import WallLines


class Outlined(Walls):
    def marks(self, pen: Pen, route: list[Stroke]) -> list[Mark]:
        return [*super().marks(pen, route), Shape(self._slivers, pen.placing, fill=pen.wall_colour)]

    def route(self, cells: Sequence[int], way_in: Doorway | None, way_out: Doorway | None) -> list[Stroke]:
        route = super().route(cells, way_in, way_out)
        centres = [self.grid.centres[cell] for cell in cells]
        return [self._ink().without_kinks(stroke, centres, self.grid.clearance) for stroke in route]

    def gap(self, pen: Pen) -> float:
        return min(
            (
                width * pen.placing.scale - ink
                for width, ink in zip(self._narrows, (pen.wall, (pen.wall + pen.outline) / 2, pen.outline))
            )
        )

    @cached_property
    def _inner(self) -> Outline:
        return self.grid.walls(self.maze.passages())  # a worker would take longer to cut the grid than to trace it

    @cached_property
    def _slivers(self) -> Outline:
        return self._ink().slivers(self.grid.floor(), [self.grid.rim[door.piece] for door in self.doors])

    @cached_property
    def _narrows(self) -> list[float]:
        ways_out = [[*self.grid.line_to(door), along(door.at, door.out, door.setback)] for door in self.doors]
        return self._ink().narrows([*map(self.grid.line_through, legs_of(self.maze.route)), *ways_out])

    def _ink(self) -> "WallLines":
        from mazebook.layout.maze.looks.wall_lines import WallLines  # the geometry libraries load only when needed

        return WallLines(self._inner, self._outline)
