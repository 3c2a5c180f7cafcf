"""This module breaks and shapes a paragraph that mixes several faces and may hold links."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mazebook.drawing import breaking
from mazebook.drawing.characters import begins_at_the_right
from mazebook.drawing.shaping import GlyphRun, shape
from mazebook.drawing.typesetting import Face, direction_mark


class Line(NamedTuple):
    runs: list[GlyphRun]
    links: list[tuple[str, float, float]]  # Each is an address, and where it begins and ends in ems from the left.


class RichText:
    def __init__(self, spans: Sequence[tuple[str, Face, str]]) -> None:
        """Each span is its text, its face and the address that it links to."""
        self.text = "".join(text for text, _, _ in spans)
        self._fonts = [face.fonts for text, face, _ in spans for _ in text]
        self._addresses = [address for text, _, address in spans for _ in text]
        self.begins_at_the_right = begins_at_the_right(self.text)
        self._direction = direction_mark(self.text)

    def lines(self, ems: float) -> list[Line]:
        slices = breaking.greedy_lines(self.text, self._width, ems)
        return [Line(self._runs(first, last), list(self._links(first, last))) for first, last in slices]

    def _links(self, first: int, last: int) -> Iterator[tuple[str, float, float]]:
        for address, group in groupby(range(first, last), self._addresses.__getitem__):
            if address:
                places = list(group)
                start, end = self._width(first, places[0]), self._width(first, places[-1] + 1)
                whole = self._width(first, last)
                yield (address, whole - end, whole - start) if self.begins_at_the_right else (address, start, end)

    def _width(self, first: int, last: int) -> float:
        return math.fsum(run.width for run in self._runs(first, last))

    def _runs(self, first: int, last: int) -> list[GlyphRun]:
        fonts = self._fonts[first:last]
        return shape(self._direction + self.text[first:last], fonts[: len(self._direction)] + fonts)
