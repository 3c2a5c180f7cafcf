"""The progress chart has a picture to colour in for each maze."""

import math
from collections.abc import Sequence
from functools import partial

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import BLACK, WHITE, Mark, Shape
from mazebook.drawing.symbols import STAR
from mazebook.figures.figure import Figure
from mazebook.layout.art import Art
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording

_LEAST_CELL, _MOST_CELL = 56, 120  # points
_HEAD = 0.15  # The heading takes this share of the height.


def progress_pages(words: Wording, style: Style, body: Box, rewards: Sequence[Figure | None]) -> TextPages:
    """Return the pages of the chart, each of which draws into a box of the size of `body`."""
    title, text, height = words.string("progress"), words.string("progress_text"), body.height * (1 - _HEAD)
    most = max(1, int(body.width / _LEAST_CELL)) * max(1, int(height / (1.15 * _LEAST_CELL)))
    per_page = math.ceil(len(rewards) / math.ceil(len(rewards) / most))

    def cell_with(columns: int) -> float:
        return min(body.width / columns, height / math.ceil(per_page / columns) / 1.15, _MOST_CELL)

    columns = max(range(1, per_page + 1), key=cell_with)
    art, cell = Art(style, "line"), cell_with(columns)

    def draw(first: int, area: Box) -> list[Mark]:
        box = area._replace(bottom=area.top + body.height)
        head = box.band(0, _HEAD)
        marks = style.bold.block(title, head.band(0, 0.58), 3 * style.size, style.accent, leading=1.1)
        marks += style.regular.block(text, head.band(0.58, 0.95), style.size, style.text, leading=1.15)
        pitch = min(height / math.ceil(per_page / columns), 1.4 * cell)
        for place, figure in enumerate(rewards[first : first + per_page]):
            row, column = divmod(place, columns)
            x = box.centre[0] + (column + 0.5 - columns / 2) * box.width / columns
            y = head.bottom + row * pitch + cell / 2
            if figure:
                marks += art.picture(figure, (x, y - 0.04 * cell), 0.45 * cell)
            else:
                marks.append(Shape(STAR, Placing(0.42 * cell, x, y), WHITE, BLACK, style.line(1.3)))
            size = max(style.least_type, 0.16 * cell)
            marks += style.bold.line(str(first + place + 1), x, y + 0.44 * cell + 0.8 * size, size, style.accent, 0.5)
        return marks

    return TextPages(title, [partial(draw, first) for first in range(0, len(rewards), per_page)])
