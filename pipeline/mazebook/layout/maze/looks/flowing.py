"""Walls that flow, with a route as smooth as they are."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from mazebook.drawing.geometry import Point, Stroke, flatten
from mazebook.layout.maze.looks.look import Doorway, Pen
from mazebook.layout.maze.looks.walls import Walls
from mazebook.mazes.grids.flowing.grid import FlowingGrid

_WEIGHT = 1.25  # against ruled walls, of which there are more
_THICKEST, _THICKEST_RIM = 0.13, 0.19  # cells, or the narrowest gates would look shut


class Flowing(Walls):
    room = 1.25
    least_gap = 0.44
    key_room = 1.1
    grid: FlowingGrid

    def adapted(self, pen: Pen) -> Pen:
        wall = self.style.line(min(_WEIGHT * pen.wall, pen.outline, _THICKEST * pen.placing.scale))
        return pen._replace(wall=wall, outline=max(wall, min(pen.outline, _THICKEST_RIM * pen.placing.scale)))

    def room_for_mark(self, pen: Pen, cell: int, centre: Point) -> float:
        import shapely

        room = float(self._ink.query_nearest(shapely.Point(centre), return_distance=True)[1][0])
        return 0.94 * (min(room, 0.55) * pen.placing.scale - 0.6 * pen.outline)

    @cached_property
    def _ink(self) -> Any:
        import shapely

        strokes = [*self.grid.walls(self.maze.passages()), *self.grid.rim]
        return shapely.STRtree([shapely.LineString(flatten(stroke, 4)) for stroke in strokes])

    def route(self, cells: Sequence[int], way_in: Doorway | None, way_out: Doorway | None) -> list[Stroke]:
        return [self.grid.line_through(cells, *((way.door.at, way.tip) if way else () for way in (way_in, way_out)))]
