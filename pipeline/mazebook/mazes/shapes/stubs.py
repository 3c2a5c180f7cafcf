"""A stub is a scrap of wall that the outline has cut off. Alone it parts nothing, and looks like a fault in the ink."""

from collections.abc import Sequence

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Stroke, flatten

_LONGEST = 0.7  # A stub is shorter than this many cells.
_TOUCHING = 0.02


class Stubs:
    def __init__(self, walls: Sequence[Stroke], first_fixed: int, area: Area) -> None:
        """Only walls from `first_fixed` on, which never open, can be stubs. The others decide the maze."""
        lines = [shapely.LineString(flatten(wall)) for wall in walls]
        tree, outline = shapely.STRtree(lines), area.boundary
        # For each end of a stub that is clear of the outline, this holds the walls that can meet it there.
        self._meeting: dict[int, list[set[int]]] = {}
        for index in range(first_fixed, len(walls)):
            if lines[index].length < _LONGEST:
                ends = [end for end in shapely.get_point(lines[index], [0, -1]) if outline.distance(end) > _TOUCHING]
                self._meeting[index] = [{*tree.query(end, "dwithin", _TOUCHING).tolist()} - {index} for end in ends]

    def pruned(self, standing: set[int]) -> set[int]:
        while loose := {
            i for i, ends in self._meeting.items() if i in standing and not all(end & standing for end in ends)
        }:
            standing = standing - loose
        return standing
