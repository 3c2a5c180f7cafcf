"""A word search is a grid with its words under it. The young get a picture for each, and the first one ringed."""

import math
from functools import cached_property

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, flatten
from mazebook.drawing.marks import BLACK, WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import CAP_HEIGHT
from mazebook.layout.activities.activity import ActivityDrawing
from mazebook.layout.wording import joined
from mazebook.puzzles.activities import HiddenWord, WordSearch

_GRID, _GAP, _RIM = 10, 0.35, 0.15  # The grid's longer side is so many units.
_LETTER = 0.68  # A letter's type is this share of its cell, or of its row in the list.
_LEAST_LETTER, _LEAST_ON_A_KEY = 9, 5.5  # points
_HIGHLIGHT = (1.0, 0.86, 0.4)


class WordSearchDrawing(ActivityDrawing[WordSearch]):
    @property
    def extent(self) -> Point:
        columns, height = self._list_shape
        return _GRID + 2 * _RIM, self._grid.bottom + _RIM + _GAP + math.ceil(len(self.record.words) / columns) * height

    @property
    def least_scale(self) -> float:
        least = max(_LEAST_ON_A_KEY, self.art.style.template.least_type)
        return max(self.least_key_scale, least / _LETTER / min(self._cell, self._list_shape[1]))

    @property
    def question(self) -> str:
        how = self.words.string(f"how_word_search_{self.record.directions}")
        return joined(" ", [how, *[self.words.string("first_is_done")] * self._shows_the_first])

    def fault_in(self, frame: Box) -> str:
        size = self.least_type_in(frame)
        return f"its letters would be {size:.1f} pt, and they need {_LEAST_LETTER}" if size < _LEAST_LETTER else ""

    def least_type_in(self, frame: Box) -> float:
        return _LETTER * min(self._cell, self._list_shape[1]) * self.scale(frame)

    def draw(self, frame: Box) -> list[Mark]:
        return self._marks(self.placing(frame), self.record.words[: self._shows_the_first], BLACK)

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        return self._marks(self.placing(frame), self.record.words, self.art.style.muted)

    @property
    def _shows_the_first(self) -> bool:
        return self.record.is_for_the_young and self.record.level == "beginner" and len(self.record.words) > 3

    @property
    def _has_pictures(self) -> bool:
        return self.record.is_for_the_young and len(self.record.pictures) == len(self.record.words) <= 10

    @property
    def _cell(self) -> float:
        return _GRID / max(len(self.record.rows), len(self.record.rows[0]))

    @property
    def _grid(self) -> Box:
        width, height = self._cell * len(self.record.rows[0]), self._cell * len(self.record.rows)
        return Box.around((_RIM + _GRID / 2, _RIM + height / 2), width, height)

    @cached_property
    def _list_shape(self) -> tuple[int, float]:
        """Return how many columns the list has, and the height of a row."""
        count, longest = len(self.record.words), max(len(word.word) for word in self.record.words)
        if self._has_pictures:
            return (count, 2.3) if count < 6 else (math.ceil(count / 2), 1.85)
        return (2 if longest > 16 else 3 if longest > 11 or count < 13 else 4), 0.72 if count < 13 else 0.62

    def _marks(self, placing: Placing, found: tuple[HiddenWord, ...], others: Colour) -> list[Mark]:
        style, (left, top, *_), cell = self.art.style, self._grid, self._cell * placing.scale
        cells = Placing(cell, *placing.of((left + self._cell / 2, top + self._cell / 2)))
        rim = placing.box(self._grid).inset(-0.7 * _RIM * placing.scale)
        marks = [self.border(rim, placing.scale)]
        fill = self.art.colour(_HIGHLIGHT) if not self.art.in_lines else WHITE
        for colour, width in ((style.text, 0.76 * cell + 2 * style.hairline), (fill, 0.76 * cell)):
            marks += [Shape([[word.cells[0], word.cells[-1]]], cells, stroke=colour, width=width) for word in found]
        if len(found) > 1:  # Where two words cross, each keeps its own ring.
            marks += [Shape(_ring(word), cells, stroke=style.text, width=style.hairline) for word in found]
        ringed = {at for word in found for at in word.cells}
        for row, letters in enumerate(self.record.rows):
            for column, letter in enumerate(letters):
                colour = BLACK if (column, row) in ringed else others
                marks += self._letters(letter, cells.of((column, row)), _LETTER * cell, colour, 0.9 * cell)
        return marks + self._list(placing)

    def _list(self, placing: Placing) -> list[Mark]:
        (columns, height), words, scale = self._list_shape, self.record.words, placing.scale
        rows, room = math.ceil(len(words) / columns), self.extent[0] / columns * scale
        widest = max(self.art.style.signs.width(word.word, 1) for word in words)
        size, marks = min((0.48 if self._has_pictures else _LETTER * height) * scale, 0.9 * room / widest), list[Mark]()
        for index, word in enumerate(words):
            row, column = divmod(index, columns) if self._has_pictures else divmod(index, rows)[::-1]
            missing = max(0, (row + 1) * columns - len(words)) * self._has_pictures  # A short row is centred.
            left, top = placing.of((0, self._grid.bottom + _RIM + _GAP + row * height))
            x, bottom = left + (column + missing / 2 + 0.5) * room, top + height * scale
            if self._has_pictures and word.picture:
                radius = min((height - 0.62) * scale / 2, 0.46 * room)
                marks += self.art.picture(word.picture, (x, top + radius), radius)
            marks += self._letters(word.word, (x, bottom - 0.33 * scale), size, BLACK, 0.94 * room)
        return marks

    def _letters(self, text: str, centre: Point, size: float, colour: Colour, room: float) -> list[Mark]:
        """The young read the book's own type, whose small letters are the ones that they learn to write."""
        style = self.art.style
        if self.record.is_for_the_young and size >= style.printer.least_type:
            return style.regular.line(text, centre[0], centre[1] + 0.4 * size * CAP_HEIGHT, size, colour, 0.5, room)
        return self.text(text, centre, size, colour, room)


def _ring(word: HiddenWord) -> list[Stroke]:
    (x, y), length = word.cells[0], math.dist(word.cells[0], word.cells[-1])
    across, down = ((last - first) / length for first, last in zip(word.cells[0], word.cells[-1]))
    (level,) = rectangle(Box(-0.38, -0.38, length + 0.38, 0.38), 0.38)
    return [[(x + a * across - b * down, y + a * down + b * across) for a, b in flatten(level)]]
