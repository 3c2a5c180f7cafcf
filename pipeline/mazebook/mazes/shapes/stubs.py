"""Scraps of wall that the outline has cut off. Standing alone they part nothing, and look like faults in the ink."""

from collections.abc import Sequence

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Stroke, flatten

_LONGEST = 0.7  # cells
_TOUCHING = 0.02


class Stubs:
    def __init__(self, walls: Sequence[Stroke], first_fixed: int, area: Area) -> None:
        """Walls from `first_fixed` on never open. The others decide the maze, so they are never left out."""
        lines = [shapely.LineString(flatten(wall)) for wall in walls]
        tree, outline = shapely.STRtree(lines), area.boundary
        # For each scrap, and each of its ends that is clear of the outline, the walls that can meet it there.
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
