"""Rows of text and pictures flow over as many pages as they need."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.drawing.symbols import ruled_line
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording

_BODY_LEADING = 1.5


class TextRow(NamedTuple):
    height: float
    draw: Callable[[Box], list[Mark]]
    keeps: float = 0  # This much height must follow it on its page.
    under: "TextRow | None" = None  # If it begins a page, these headings of its table are repeated above it.


class TextPages(NamedTuple):
    title: str
    pages: list[Callable[[Box], list[Mark]]]  # Each draws into a page's area.
    is_numbered: bool = True


class Flow:
    def __init__(self, style: Style, words: Wording, body: Box, scale: float = 1.1) -> None:
        self.words, self.style = words, style
        self._side = max(0, body.width - 38 * style.size) / 2  # Long lines are hard to read.
        self.width, self.height = body.width - 2 * self._side, body.height
        self.size = min(style.size * scale, max(style.small, self.width / 22))
        self.leading = style.regular.leading(_BODY_LEADING)

    def paged(self, title: str, rows: list[TextRow]) -> TextPages:
        pages: list[list[TextRow]] = [[self.heading(title)] if title else []]
        for row in rows:
            if pages[-1] and math.fsum(placed.height for placed in pages[-1]) + row.height + row.keeps > self.height:
                pages.append([row.under] if row.under else [])
            pages[-1].append(row)
        return TextPages(title, [partial(self._stack, page) for page in pages])

    def _stack(self, rows: list[TextRow], area: Box) -> list[Mark]:
        marks: list[Mark] = []
        top = area.top
        for row in rows:
            marks += row.draw(Box(area.left + self._side, top, area.right - self._side, top + row.height))
            top += row.height
        return marks

    def heading(self, title: str) -> TextRow:
        style = self.style

        def draw(box: Box) -> list[Mark]:
            y = box.band(0.8, 1).top
            line = ruled_line((box.left, y), (box.right, y), style.accent, style.line(1.2))
            return [line, *style.bold.block(title, box.band(0, 0.76), self.size * 2.2, style.accent, (0, 1))]

        return TextRow(min(self.size * 7.5, self.height / 4), draw)
