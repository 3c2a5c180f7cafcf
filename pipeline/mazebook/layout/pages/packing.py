"""Keys packed in rows by their real proportions, each as small as it can be read, and then grown to fill the page."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.maze.ruled import pitch_for_marks
from mazebook.layout.pages.frames import PER_PAGE, Frames, Slot
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle

_GAP = 0.035  # of the body's width
_LEAST_WIDTH = 12  # type sizes, for the caption
_MOST_GROWTH = 1.7
_SMALLEST_TYPE = PER_PAGE[-1]


class _Need(NamedTuple):
    """Of the frame for one key."""

    width: float
    height: float
    slack: float = 1  # how many times wider it is than its maze, for the caption's sake


class Packer:
    def __init__(self, frames: Frames, style: Style, drawings: Mapping[int, MazePainter]) -> None:
        self._frames, self._style, self._drawings = frames, style, drawings
        self._body = body = frames.body(1, headed=True)
        sample = frames.slot(body, _SMALLEST_TYPE)
        self._around = _Need(body.width - sample.frame.width, body.height - sample.frame.height)
        self._gap, self._least_width = _GAP * body.width, _LEAST_WIDTH * sample.size
        self._need, self._last = cache(self._measured), max(drawings)

    def pages(self, puzzles: Sequence[Puzzle]) -> list[list[Puzzle]]:
        pages: list[list[Puzzle]] = []
        for puzzle in puzzles:
            if not pages or self._height(self._rows([*pages[-1], puzzle])) > self._body.height:
                pages.append([])
            pages[-1].append(puzzle)
        return pages

    def slots(self, page: int, puzzles: Sequence[Puzzle]) -> list[Slot]:
        """For the keys of one page."""
        body, rows = self._frames.body(page, headed=True), self._rows(puzzles)
        heights = [max(need.height for need in row) for row in rows]
        growths = [min(self._room(row) * min(need.slack for need in row), _MOST_GROWTH) for row in rows]
        wishes = [height * (growth - 1) for growth, height in zip(growths, heights)]
        spare = body.height - self._height(rows)
        granted = min(1, spare / (math.fsum(wishes) or 1))
        between_rows = self._gap + min(2 * self._gap, max(0, spare - math.fsum(wishes)) / len(rows))
        slots, top = [], body.top
        for row, height, wish in zip(rows, heights, wishes):
            left, stretch, tallest = body.left, min(self._room(row), _MOST_GROWTH), height + granted * wish
            for need in row:
                right = left + need.width * stretch + self._around.width
                bottom = top + min(tallest, need.height * stretch * need.slack) + self._around.height
                slots.append(self._frames.slot(Box(left, top, right, min(bottom, body.bottom)), _SMALLEST_TYPE))
                left = right + self._gap
            top += tallest + self._around.height + between_rows
        return slots

    def _rows(self, puzzles: Sequence[Puzzle]) -> list[list[_Need]]:
        """Puzzles beyond the last are copies of it, with which a longer book is tried."""
        rows: list[list[_Need]] = []
        for need in (self._need(min(puzzle.number, self._last)) for puzzle in puzzles):
            if not rows or self._room([*rows[-1], need]) < 1:
                rows.append([])
            rows[-1].append(need)
        return rows

    def _room(self, row: list[_Need]) -> float:
        """How many times as wide its frames could be."""
        free = self._body.width + self._gap - len(row) * (self._gap + self._around.width)
        return free / math.fsum(need.width for need in row)

    def _height(self, rows: list[list[_Need]]) -> float:
        return math.fsum(max(need.height for need in row) + self._around.height + self._gap for row in rows) - self._gap

    def _measured(self, number: int) -> _Need:
        drawing, most = (
            self._drawings[number],
            (self._body.width - self._around.width, self._body.height - self._around.height),
        )
        pitch = max(
            self._style.template.answers.least_corridor * drawing.look.key_room, 1.3 * LEAST_PITCH * drawing.look.room
        )
        pitch = max(
            pitch, pitch_for_marks([drawing.maze.recipe.value("rule")]), 0.8 * self._least_width / max(drawing.extent)
        )
        width, height = (side * pitch for side in drawing.extent)
        while height < most[1] and drawing.scale(Box(0, 0, 1.5 * width, height)) < pitch:  # until the marks have room
            height += 2
        while width < most[0] and drawing.scale(Box(0, 0, width, height)) < 0.99 * pitch:
            width += 2
        return _Need(
            min(max(width, self._least_width), most[0]), min(height, most[1]), max(1, self._least_width / width)
        )
