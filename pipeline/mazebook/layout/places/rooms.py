"""A building with its front cut away. Walls and floors are dark, and all that a walker may pass is pale and faint.

A level run of cells is papered and furnished as one room, or as several with no wall between them.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box
from mazebook.layout.places.buildings import Building
from mazebook.layout.places.interiors import Interior
from mazebook.layout.places.ladders import HATCH, WALL, Ladder, ladders_along, with_stairs
from mazebook.layout.places.place import Place, Surroundings

_WIDEST_ROOM = 3
_LADDER_IN_LINES = (0.55, 0.55, 0.55)  # Solid grey sets it apart from the furniture.


class Rooms(Place):
    @property
    def horizon(self) -> float:
        return 0.8

    def paint_plainly(self) -> None:
        self.canvas.way(self._inside, "way", "beam")
        self._paint_frame()

    def paint(self, around: Surroundings) -> None:
        Building(self, around, self._blocks).paint()
        self.canvas.colours = around.indoors
        self.canvas.form(self._outline, "paper")
        marks = self.maze.placed_rule.marks if self.maze.placed_rule else ()
        marked = [self.maze.centres[mark.cell] for mark in marks]
        interior = Interior(self.canvas, self.outfit.all("papers"), self.rng, self._ladders, marked)
        sorts = self.rng.shuffled(list(self.outfit.all("rooms")))
        for turn, room in enumerate(self._rooms()):
            oddments = self.rng.shuffled(list(self.outfit.all("oddments")))[:3]
            interior.paper(room, turn)
            interior.furnish(room, around.allowed([*sorts[turn % len(sorts)].split(), *oddments]))
        interior.paper(self._hall, 1)
        interior.paper(self._porch, 2)
        self._paint_frame()

    @cached_property
    def _squares(self) -> list[Box]:
        return [Box(x // 1, y // 1, x // 1 + 1, y // 1 + 1) for x, y in self.maze.centres]

    def _box_at(self, cell: int, height: float) -> Box:
        (x, _), radius = self.stands[cell]
        side, floor = round(2 * radius), self._squares[cell].bottom
        return Box(x - side / 2, floor - (height if side > 1 else 1), x + side / 2, floor)

    @cached_property
    def _hall(self) -> Box:
        return self._box_at(self.maze.ends.goal, 1.7)

    @cached_property
    def _porch(self) -> Box:
        return self._box_at(self.maze.ends.start, 2)

    @cached_property
    def _blocks(self) -> list[Box]:
        seam = self.maze.seam or (0, 0)  # The two wings of a spread are joined by galleries.
        galleries = [run._replace(left=seam[0], right=seam[1]) for run in self._runs if run.left < seam[0] < run.right]
        return [*self._squares, *galleries, self._hall, self._porch]

    @cached_property
    def _outline(self) -> Area:
        return shapely.union_all([shapely.box(*box) for box in self._blocks]).simplify(0)

    @cached_property
    def _runs(self) -> list[Box]:
        """Return each level run of cells that no wall parts."""
        joined, runs = {b for a, b in self.maze.passages() if self._squares[a].top == self._squares[b].top}, list[Box]()
        for cell, square in enumerate(self._squares):
            runs.append(runs.pop()._replace(right=square.right) if cell in joined else square)
        return runs

    @cached_property
    def _ladders(self) -> list[Ladder]:
        ladders = ladders_along(self.runs)
        return ladders if self.maze.placed_rule else with_stairs(ladders, self._runs)

    @cached_property
    def _inside(self) -> Area:
        """Return all that is not wall or floor: the rooms, the hatches, and the doorways at the two ends."""
        rooms = [shapely.box(*box.inset(WALL)) for box in (*self._runs, self._hall, self._porch)]
        hatches = [shapely.box(*Box.around(ladder.hatch, 2 * HATCH, 3 * WALL)) for ladder in self._ladders]
        doors = []
        for cell, block in zip(self.maze.clearings, (self._porch, self._hall)):
            square = self._squares[cell]
            x = square.left if square.left == block.right else square.right
            doors.append(shapely.box(x - 2.5 * WALL, square.top + 0.22, x + 2.5 * WALL, square.bottom - WALL))
        return shapely.union_all([*rooms, *hatches, *doors])

    def _paint_frame(self) -> None:
        canvas = self.canvas
        frame = self._outline.buffer(1.6 * WALL, join_style="mitre") - self._inside
        canvas.fill(frame, canvas.dark("beam"))
        for ladder in self._ladders:
            canvas.form(climb := ladder.area(), "ladder", faint=True)
            canvas.fill(climb if canvas.in_lines else [], canvas.art.colour(_LADDER_IN_LINES))

    def _rooms(self) -> Iterator[Box]:
        """Yield the rooms of each run."""
        for run in self._runs:
            count = -(-round(run.width) // _WIDEST_ROOM)
            walls = [run.left + round(run.width * room / count) for room in range(count + 1)]
            yield from (run._replace(left=left, right=right) for left, right in pairwise(walls))
