"""This module measures, wraps and shrinks users' text. It is set as typed, and never read as markup."""

import math
import re
from collections.abc import Sequence

from mazebook.drawing import breaking
from mazebook.drawing.characters import LEFT_TO_RIGHT, RIGHT_TO_LEFT, begins_at_the_right, clusters, has_right_to_left
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Colour, Mark, Text
from mazebook.drawing.shaping import FontStack, GlyphRun, font_for, shape
from mazebook.drawing.typefaces import typeface
from mazebook.errors import Refusal
from mazebook.text import one_line

LEADING = 1.32
CAP_HEIGHT = 0.72
_MOST_BALANCED_LINES = 4
_LONG_TEXT_CHARACTERS = 1000
_LEAST_SHRUNK = 0.7  # A text may shrink to this share of its size, so that no short word stands alone.


class DoesNotFit(Refusal):
    def __init__(self, text: str) -> None:
        shown = text if len(text) < 40 else f"{text[:40]}…"
        self.text, self.finding = text, f'"{one_line(shown)}" does not fit its place.'
        super().__init__(f"{self.finding} Shorten it, or use a larger page.")


class Face:
    """A face sets text in a font, and in the fonts that stand in for characters that it lacks."""

    def __init__(self, fonts: FontStack, least_size: float) -> None:
        self.fonts, self.least_size = fonts, least_size
        self._shaped: dict[str, list[GlyphRun]] = {}

    def leading(self, usual: float = LEADING) -> float:
        """Return the distance between lines in ems, which is more than usual for a font with very tall letters."""
        return max(usual, typeface(self.fonts[0]).line_height)

    def check(self, text: str) -> None:
        """Refuse a text with characters that no font has, and name the first three."""
        refusals = []
        for cluster in dict.fromkeys(clusters(re.sub("[\t\n]", " ", text))):
            try:
                font_for(cluster, self.fonts)
            except Refusal as refusal:
                refusals.append(refusal.message)
        if refusals:
            raise Refusal(" And ".join(refusals[:3]))

    def borrowed(self, text: str) -> list[str]:
        """Return the letters and digits that print in a fallback font."""
        letters = (cluster for cluster in clusters(text) if cluster[0].isalnum())
        return [letter for letter in letters if font_for(letter, self.fonts) != self.fonts[0]]

    def width(self, text: str, size: float) -> float:
        """Return the width of the text's widest line, as it is shaped and kerned."""
        return size * max(math.fsum(run.width for run in self._runs(line)) for line in text.split("\n"))

    def line(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        colour: Colour,
        align: float = 0,
        max_width: float = math.inf,
    ) -> list[Mark]:
        """Set one line. `align` is 0 for text that begins at x, 0.5 for centred text and 1 for text that ends there."""
        return placed(self._runs(text), x, baseline, max(size, self.least_size), colour, align, max_width)

    def wrap(self, text: str, width: float, size: float, balanced: bool = False) -> list[str]:
        return [line for paragraph in text.split("\n") for line in self._lines(paragraph, width, size, balanced)]

    def fit(self, text: str, box: Box, size: float, leading: float = LEADING) -> tuple[list[str], float]:
        """Return balanced lines, and the largest size, up to `size`, at which the text fits with no word broken."""
        size = max(size, self.least_size)
        self._refuse_if_far_too_long(text, box, leading)
        parts = re.split("[ \n\u2e80-\u9fff]", text)  # Chinese and Japanese may break anywhere.
        words = (part[first:last] for part in parts for first, last in breaking.words(part))
        longest = max((self.width(word, 1) for word in words), default=0)
        if longest * size > box.width:
            size = max(self.least_size, 0.3 * size, box.width / longest - 0.01)
        while (count := len(self.wrap(text, box.width, size))) * size * self.leading(leading) > box.height + 0.01:
            if size <= self.least_size:
                if ((count - 1) * self.leading(leading) + leading) * size <= box.height + 0.01:
                    break  # Only the empty space around a tall font is outside the box.
                raise DoesNotFit(text)
            size = max(self.least_size, size * 0.95)
        typed_alone, smaller = sum(map(breaking.is_lone, text.split("\n"))), size
        while smaller >= max(self.least_size, _LEAST_SHRUNK * size):
            if sum(map(breaking.is_lone, lines := self.wrap(text, box.width, smaller, True))) <= typed_alone:
                return lines, smaller
            smaller *= 0.96
        return self.wrap(text, box.width, size, True), size

    def block(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: Sequence[float] = (0.5, 0.5),
        leading: float = LEADING,
    ) -> list[Mark]:
        """Fit text into a box and set it. `align` works as in `line`, across and then down."""
        if not text:
            return []
        lines, size = self.fit(text, box, size, leading)
        return self.set_lines(lines, box, size, colour, align, leading)

    def set_lines(
        self, lines: list[str], box: Box, size: float, colour: Colour, align: Sequence[float], leading: float = LEADING
    ) -> list[Mark]:
        leading = self.leading(leading)
        top = box.top + (box.height - len(lines) * size * leading) * align[1]
        first = top + size * (leading + CAP_HEIGHT) / 2
        return [
            mark
            for i, line in enumerate(lines)
            for mark in self.line_in(line, box, first + i * size * leading, size, colour, align[0])
        ]

    def line_in(
        self, text: str, box: Box, baseline: float, size: float, colour: Colour, align: float = 0
    ) -> list[Mark]:
        """Set one line between the sides of a box. Arabic and Hebrew begin at its right."""
        align = 1 if align == 0 and begins_at_the_right(text) else align
        return self.line(text, box.left + box.width * align, baseline, size, colour, align, box.width)

    def _refuse_if_far_too_long(self, text: str, box: Box, leading: float) -> None:
        """Refuse a text whose beginning overflows, since a whole chapter would take minutes to try at every size."""
        end = _LONG_TEXT_CHARACTERS
        while end < len(text):
            if len(self.wrap(text[:end], box.width, self.least_size)) * self.least_size * leading > box.height + 0.01:
                raise DoesNotFit(text)
            end *= 2

    def _lines(self, paragraph: str, width: float, size: float, balanced: bool) -> list[str]:
        def measure(first: int, last: int) -> float:
            return self.width(paragraph[first:last], size)

        lines = breaking.greedy_lines(paragraph, measure, width)
        if balanced and 1 < len(lines) <= _MOST_BALANCED_LINES:
            lines = breaking.balanced_lines(paragraph, measure, width, lines)
        return [direction_mark(paragraph) + paragraph[first:last] for first, last in lines]

    def _runs(self, text: str) -> list[GlyphRun]:
        if text not in self._shaped:
            self._shaped[text] = shape(text, [self.fonts] * len(text))
        return self._shaped[text]


def direction_mark(paragraph: str) -> str:
    """Return the mark to put before each line, so that all run the paragraph's way, whatever they begin with."""
    return (
        "" if not has_right_to_left(paragraph) else RIGHT_TO_LEFT if begins_at_the_right(paragraph) else LEFT_TO_RIGHT
    )


def placed(
    runs: list[GlyphRun], x: float, baseline: float, size: float, colour: Colour, align: float, max_width: float
) -> list[Mark]:
    """Return the runs as marks along a baseline. A line that is wider than `max_width` has its letters moved closer."""
    width = size * math.fsum(run.width for run in runs)
    if width > max_width > 0:
        runs, width = [run.squeezed(max_width / width) for run in runs], max_width
    marks: list[Mark] = []
    x -= align * width
    for run in runs:
        marks.append(Text(run, x, baseline, size, colour))
        x += size * run.width
    return marks
