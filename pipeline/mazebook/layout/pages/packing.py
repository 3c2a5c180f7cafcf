"""Keys are packed in rows by their proportions, each as small as it can be read, and then grown to fill the page."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.layout.drawing import Drawing
from mazebook.layout.pages.frames import PER_PAGE, Frames, Slot
from mazebook.puzzles.puzzle import Record

_GAP = 0.035  # This is a share of the body's width.
_LEAST_WIDTH = 12  # A caption needs so many type sizes.
_MOST_GROWTH = 1.7
_SMALLEST_TYPE = PER_PAGE[-1]


class _Need(NamedTuple):
    """This is the frame that one key needs."""

    width: float
    height: float
    slack: float = 1  # For its caption's sake, it is so many times as wide as its puzzle.


class Packer:
    def __init__(self, frames: Frames, drawing_of: Callable[[int], Drawing[Record]], most_across: int = 0) -> None:
        """With `most_across`, a key takes at least that share of a row, and a spread's takes twice as much."""
        self._frames, self._drawing_of = frames, drawing_of
        self._body = body = frames.body(1, headed=True)
        sample = frames.slot(body, _SMALLEST_TYPE)
        self._around = _Need(body.width - sample.frame.width, body.height - sample.frame.height)
        self._gap, self._least_width = _GAP * body.width, _LEAST_WIDTH * sample.size
        self._column = (body.width + self._gap) / most_across - self._gap - 0.01 if most_across else 0
        self._need = cache(self._measured)

    def pages(self, numbers: Sequence[int]) -> list[Sequence[int]]:
        pages: list[Sequence[int]] = []
        for number in numbers:
            if pages and self._height(self._rows(longer := (*pages[-1], number))) <= self._body.height:
                pages[-1] = longer
            else:
                pages.append((number,))
        return pages

    def slots(self, page: int, numbers: Sequence[int]) -> list[Slot]:
        """Return the slots for the keys of one page."""
        body, rows = self._frames.body(page, headed=True), self._rows(numbers)
        heights = [max(need.height for need in row) for row in rows]
        growths = [min(self._room(row) * min(need.slack for need in row), _MOST_GROWTH) for row in rows]
        wishes = [height * (growth - 1) for growth, height in zip(growths, heights)]
        spare = body.height - self._height(rows)
        granted = min(1, spare / (math.fsum(wishes) or 1))
        between_rows = self._gap + min(2 * self._gap, max(0, spare - math.fsum(wishes)) / len(rows))
        slots, top = [], body.top
        for row, height, wish in zip(rows, heights, wishes):
            stretch = min(self._room(row), 1 if self._column else _MOST_GROWTH)
            left, tallest = body.left, height + granted * wish
            for need in row:
                right = left + need.width * stretch + self._around.width
                bottom = top + min(tallest, need.height * stretch * need.slack) + self._around.height
                slots.append(self._frames.slot(Box(left, top, right, min(bottom, body.bottom)), _SMALLEST_TYPE))
                left = right + self._gap
            top += tallest + self._around.height + between_rows
        return slots

    def _rows(self, numbers: Sequence[int]) -> list[list[_Need]]:
        rows: list[list[_Need]] = []
        for need in map(self._need, numbers):
            if not rows or self._room([*rows[-1], need]) < 1:
                rows.append([])
            rows[-1].append(need)
        return rows

    def _room(self, row: list[_Need]) -> float:
        """Return how many times as wide the frames of this row could be."""
        free = self._body.width + self._gap - len(row) * (self._gap + self._around.width)
        return free / math.fsum(need.width for need in row)

    def _height(self, rows: list[list[_Need]]) -> float:
        return math.fsum(max(need.height for need in row) + self._around.height + self._gap for row in rows) - self._gap

    def _measured(self, number: int) -> _Need:
        drawing = self._drawing_of(number)
        widest, tallest = self._body.width - self._around.width, self._body.height - self._around.height
        columns = (2 * self._column + self._gap if drawing.batch.spread else self._column) - self._around.width
        least = max(self._least_width, columns)
        pitch = max(drawing.least_scale, 0.8 * least / max(drawing.extent))
        width, height = (side * pitch for side in drawing.extent)
        while height < tallest and drawing.scale(Box(0, 0, 1.5 * width, height)) < pitch:  # The marks need room too.
            height += 2
        while width < widest and drawing.scale(Box(0, 0, width, height)) < 0.99 * pitch:
            width += 2
        return _Need(min(max(width, least), widest), min(height, tallest), max(1, least / width))
