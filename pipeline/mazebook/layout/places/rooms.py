"""A building with its front cut away. Walls and floors are dark, and all that a walker may pass is pale and faint.

A level run of cells is papered and furnished as one room, or as several with no wall between them. Furniture
stands against the back wall, clear of the ladders.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

import shapely

from mazebook.drawing.areas import Area
from mazebook.drawing.geometry import Box, Point, Stroke, between, end_of
from mazebook.layout.paint.pieces import HEIGHT, piece
from mazebook.layout.paint.regions import area_of, widened
from mazebook.layout.places.buildings import Building
from mazebook.layout.places.place import Place, Surroundings
from mazebook.puzzles.geometry import WAIST

_WALL = 0.04  # This is half the thickness of a wall or a floor.
_BOARDS = 0.13  # So much of a room's floor is seen.
_HATCH, _RAIL, _RUNGS = 0.22, 0.115, 6
_FURNITURE = 0.9  # A piece's 100 units are so many cells.
_WIDEST_ROOM = 3
_STAIRS, _TREADS = 0.45, 6  # Stairs reach so many cells further than a ladder, and have so many steps.
_RISER = 0.16  # A flight is so many cells thick.
_LADDER_IN_LINES = (0.55, 0.55, 0.55)  # Solid grey sets it apart from the furniture.


class Ladder(NamedTuple):
    foot: Point
    hatch: Point
    head: Point
    is_stairs: bool = False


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
        sorts = self.rng.shuffled(list(self.outfit.all("rooms")))
        for turn, room in enumerate(self._rooms()):
            oddments = self.rng.shuffled(list(self.outfit.all("oddments")))[:3]
            self._paint_room(room, around.allowed([*sorts[turn % len(sorts)].split(), *oddments]), turn)
        self._paper(self._hall, 1)
        self._paper(self._porch, 2)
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
        return [*self._squares, self._hall, self._porch]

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
        upright = ((end_of(upper), end_of(lower)) for upper, lower in self.runs if upper[1] < lower[1])
        shares = (_BOARDS / 2 + _WALL - WAIST, 1 - WAIST, 0.88)
        ladders = [
            Ladder._make([*(between(lower, upper, share) for share in shares), False]) for upper, lower in upright
        ]
        for index, ladder in enumerate(() if self.maze.placed_rule else ladders):
            (x, y), others = ladder.foot, [point for other in ladders if other is not ladder for point in other[:2]]
            foot = x + math.copysign(_STAIRS, x - ladder.hatch[0]), y
            floor = Box(min(x, foot[0]), y, max(x, foot[0]), y).inset(-0.2)
            # Stairs take more of the floor than a ladder, so they stand only where it is free.
            is_free = not any(floor.inset(-0.25, 0).overlaps(Box(*point, *point)) for point in others)
            if is_free and any(
                run.top < y < run.bottom and run.left < floor.left < floor.right < run.right for run in self._runs
            ):
                ladders[index] = ladder._replace(foot=foot, is_stairs=True)
        return ladders

    @cached_property
    def _inside(self) -> Area:
        """Return all that is not wall or floor: the rooms, the hatches, and the doorways at the two ends."""
        rooms = [shapely.box(*box.inset(_WALL)) for box in (*self._runs, self._hall, self._porch)]
        hatches = [shapely.box(*Box.around(ladder.hatch, 2 * _HATCH, 3 * _WALL)) for ladder in self._ladders]
        doors = []
        for cell, block in zip(self.maze.clearings, (self._porch, self._hall)):
            square = self._squares[cell]
            x = square.left if square.left == block.right else square.right
            doors.append(shapely.box(x - 2.5 * _WALL, square.top + 0.22, x + 2.5 * _WALL, square.bottom - _WALL))
        return shapely.union_all([*rooms, *hatches, *doors])

    def _paint_frame(self) -> None:
        canvas = self.canvas
        frame = self._outline.buffer(1.6 * _WALL, join_style="mitre") - self._inside
        canvas.fill(frame, canvas.dark("beam"))
        for ladder in self._ladders:
            climb = _stairs(ladder) if ladder.is_stairs else _rungs(ladder)
            canvas.form(climb, "ladder", faint=True)
            canvas.fill(climb if canvas.in_lines else [], canvas.art.colour(_LADDER_IN_LINES))

    def _rooms(self) -> Iterator[Box]:
        """Yield the rooms of each run."""
        for run in self._runs:
            count = -(-round(run.width) // _WIDEST_ROOM)
            walls = [run.left + round(run.width * room / count) for room in range(count + 1)]
            yield from (run._replace(left=left, right=right) for left, right in pairwise(walls))

    def _paper(self, room: Box, turn: int) -> None:
        canvas, floor = self.canvas, room.bottom - _WALL - _BOARDS
        canvas.tone(shapely.box(*room), "wallpaper", turn)
        pattern = self.rng.choice(self.outfit.all("papers"))
        if pattern == "stripes":
            stripes = [shapely.box(x, room.top, x + 0.1, floor) for x in _steps(room.left + 0.05, room.right, 0.2)]
            canvas.tone(shapely.union_all(stripes), "wallpaper+", turn)
        elif pattern == "dado":
            canvas.tone(shapely.box(room.left, floor - 0.26, room.right, floor), "wallpaper-", turn)
        elif pattern in ("boards", "bricks") and not canvas.in_lines:
            levels = list(_steps(room.top, floor, 0.165))
            lines: list[Stroke] = [[(room.left, y), (room.right, y)] for y in levels]
            for course, y in enumerate(levels if pattern == "bricks" else ()):
                lines += [
                    [(x, y), (x, min(y + 0.165, floor))] for x in _steps(room.left + course % 2 / 6, room.right, 1 / 3)
                ]
            canvas.lines(lines, "wallpaper-", turn)
        canvas.form(shapely.box(room.left, floor, room.right, room.bottom), "boards", turn, faint=True)

    def _paint_room(self, room: Box, furniture: list[str], turn: int) -> None:
        """Paint a room, and stand its furniture in the free stretches of its wall, each piece at most once."""
        self._paper(room, turn)
        floor, scale = room.bottom - _WALL - 0.6 * _BOARDS, _FURNITURE / HEIGHT
        waiting = list(dict.fromkeys(furniture))
        for left, right in self._free_stretches(room):
            chosen: list[str] = []
            for name in list(waiting):
                if sum(piece(other).box.width * scale + 0.03 for other in (*chosen, name)) < right - left:
                    chosen.append(waiting.pop(waiting.index(name)))
            widths = [piece(name).box.width * scale for name in self.rng.shuffled(chosen)]
            gap = (right - left - sum(widths)) / (len(widths) + 1)
            for name, width in zip(chosen, widths):
                self.canvas.piece(
                    name,
                    (left + gap + width / 2, floor),
                    _FURNITURE,
                    self.rng.below(5),
                    self.rng.random() < 0.5,
                    faint=True,
                )
                left += gap + width

    def _free_stretches(self, room: Box) -> list[tuple[float, float]]:
        """Return the parts of a room's wall that have no ladder, hatch or mark in front, the longest first."""
        taken = [
            (hatch[0] - _HATCH, hatch[0] + _HATCH)
            for _, hatch, *_ in self._ladders
            if abs(hatch[1] - room.bottom) < 0.1
        ]
        for foot, hatch, *_ in self._ladders:
            if room.top < foot[1] < room.bottom:
                taken.append((min(foot[0], hatch[0]) - _RAIL, max(foot[0], hatch[0]) + _RAIL))
        marks = self.maze.placed_rule.marks if self.maze.placed_rule else ()
        taken += [
            (x - 0.35, x + 0.35)
            for x, y in (self.maze.centres[mark.cell] for mark in marks)
            if room.top < y < room.bottom
        ]
        xs = _steps(room.left + 0.07, room.right - 0.05, 0.02)
        stretches = (
            list(run) for is_free, run in groupby(xs, lambda x: not any(a < x < b for a, b in taken)) if is_free
        )
        return sorted(((run[0], run[-1]) for run in stretches), key=lambda stretch: stretch[0] - stretch[1])


def _rungs(ladder: Ladder) -> Area:
    foot, _, head, _ = ladder
    rungs = (between(foot, head, (rung + 0.7) / (_RUNGS + 0.2)) for rung in range(_RUNGS))
    bars = widened(([(x - _RAIL, y), (x + _RAIL, y)] for x, y in rungs), 0.032)
    return bars | widened(([(foot[0] + side, foot[1]), (head[0] + side, head[1])] for side in (-_RAIL, _RAIL)), 0.046)


def _stairs(ladder: Ladder) -> Area:
    """Return an open flight from the foot to the far side of the hatch."""
    foot, (x, y), *_ = ladder
    top = x + math.copysign(0.6 * _HATCH, x - foot[0]), y - _WALL
    corners = [between(foot, top, step / _TREADS) for step in range(_TREADS + 1)]
    steps: Stroke = [point for (ax, ay), (_, by) in pairwise(corners) for point in ((ax, ay), (ax, by))]
    under: Stroke = [top, (top[0], top[1] + _RISER), (between(foot, top, _RISER / (foot[1] - top[1]))[0], foot[1])]
    return area_of([*steps, *under])


def _steps(first: float, last: float, step: float) -> Iterator[float]:
    return (first + step * count for count in range(int((last - first) / step + 0.999)))
