"""Rooms are papered and furnished. Furniture stands against the back wall, clear of the ladders."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import shapely

from mazebook.drawing.geometry import Box, Point, Stroke
from mazebook.layout.paint.canvas import Canvas
from mazebook.layout.paint.pieces import HEIGHT, piece
from mazebook.layout.places.ladders import BOARDS, HATCH, RAIL, WALL, Ladder
from mazebook.rng import Rng

_FURNITURE = 0.9  # A piece's 100 units are so many cells.
_COURSE = 0.165  # A board or a brick is so many cells high.
_MARK = 0.35  # Furniture keeps so far from the middle of a rule's mark.


class Interior(NamedTuple):
    canvas: Canvas
    papers: Sequence[str]
    rng: Rng
    ladders: Sequence[Ladder]
    marks: Sequence[Point]

    def paper(self, room: Box, turn: int) -> None:
        canvas, floor = self.canvas, room.bottom - WALL - BOARDS
        canvas.tone(shapely.box(*room), "wallpaper", turn)
        pattern = self.rng.choice(self.papers)
        if pattern == "stripes":
            stripes = [shapely.box(x, room.top, x + 0.1, floor) for x in _steps(room.left + 0.05, room.right, 0.2)]
            canvas.tone(shapely.MultiPolygon(stripes), "wallpaper+", turn)
        elif pattern == "dado":
            canvas.tone(shapely.box(room.left, floor - 0.26, room.right, floor), "wallpaper-", turn)
        elif pattern in ("boards", "bricks") and not canvas.in_lines:
            levels = list(_steps(room.top, floor, _COURSE))
            lines: list[Stroke] = [[(room.left, y), (room.right, y)] for y in levels]
            for course, y in enumerate(levels if pattern == "bricks" else ()):
                joints = _steps(room.left + course % 2 / 6, room.right, 1 / 3)
                lines += [[(x, y), (x, min(y + _COURSE, floor))] for x in joints]
            canvas.lines(lines, "wallpaper-", turn)
        canvas.form(shapely.box(room.left, floor, room.right, room.bottom), "boards", turn, faint=True)

    def furnish(self, room: Box, furniture: list[str]) -> None:
        """Stand the furniture in the free stretches of a room's wall, each piece at most once."""
        floor = room.bottom - WALL - 0.6 * BOARDS
        waiting = list(dict.fromkeys(furniture))
        for left, right in self._free_stretches(room):
            chosen: list[str] = []
            for name in list(waiting):
                if sum(_width(other) + 0.03 for other in (*chosen, name)) < right - left:
                    chosen.append(name)
                    waiting.remove(name)
            gap = (right - left - sum(map(_width, chosen))) / (len(chosen) + 1)
            for name in self.rng.shuffled(chosen):
                foot = left + gap + _width(name) / 2, floor
                self.canvas.piece(name, foot, _FURNITURE, self.rng.below(5), self.rng.random() < 0.5, faint=True)
                left += gap + _width(name)

    def _free_stretches(self, room: Box) -> list[tuple[float, float]]:
        """Return the parts of a room's wall that have no ladder, hatch or mark in front, the longest first."""
        taken = [(x - _MARK, x + _MARK) for x, y in self.marks if room.top < y < room.bottom]
        for foot, hatch, *_ in self.ladders:
            if abs(hatch[1] - room.bottom) < 0.1:
                taken.append((hatch[0] - HATCH, hatch[0] + HATCH))
            if room.top < foot[1] < room.bottom:
                taken.append((min(foot[0], hatch[0]) - RAIL, max(foot[0], hatch[0]) + RAIL))
        runs = groupby(_steps(room.left + 0.07, room.right - 0.05, 0.02), lambda x: any(a < x < b for a, b in taken))
        stretches = (list(run) for is_taken, run in runs if not is_taken)
        return sorted(((run[0], run[-1]) for run in stretches), key=lambda stretch: stretch[0] - stretch[1])


def _width(name: str) -> float:
    return piece(name).box.width * _FURNITURE / HEIGHT


def _steps(first: float, last: float, step: float) -> Iterator[float]:
    return (first + step * count for count in range(int((last - first) / step + 0.999)))
