"""Users' text, set as typed: measured, wrapped and shrunk, and never read as markup."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Colour, Mark, Text
from mazebook.errors import Refusal
from mazebook.text import one_line

Measure = Callable[[Font], Mapping[str, float]]  # each character that a font has, and its width in ems
LEADING = 1.32
CAP_HEIGHT = 0.72

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff\ufe0e\ufe0f\r")) | {ord("\t"): " "}
_BREAKS = "[ \n\u2e80-\u9fff]"  # Chinese and Japanese may break anywhere
# Right-to-left and Indic scripts, Thai, Lao, Tibetan, Burmese and Khmer.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


class DoesNotFit(Refusal):
    def __init__(self, text: str) -> None:
        shown = text if len(text) < 40 else f"{text[:40]}…"
        super().__init__(f'"{one_line(shown)}" does not fit its place. Shorten it, or use a larger page.')
        self.text = text


class Face:
    """A font, and those that stand in for characters it lacks."""

    def __init__(self, fonts: Sequence[Font], measure: Measure, least_size: float) -> None:
        self.fonts, self._measure, self._least = fonts, measure, least_size
        self._widths: dict[str, float] = {}
        self._known: dict[str, tuple[Font, float]] = {}

    def check(self, text: str) -> None:
        for line in text.split("\n"):
            self.width(line, 1)

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:
            self._widths[text] = math.fsum(self._find(character)[1] for character in text.translate(_INVISIBLE))
        return size * self._widths[text]

    def line(self, text: str, x: float, baseline: float, size: float, colour: Colour, align: float = 0) -> list[Mark]:
        """`align` is 0 for text that begins at x, 0.5 for centred text and 1 for text that ends there."""
        size = max(size, self._least)
        x -= align * self.width(text, size)
        marks: list[Mark] = []
        for font, characters in groupby(text.translate(_INVISIBLE), lambda character: self._find(character)[0]):
            run = "".join(characters)
            marks.append(Text(run, x, baseline, font, size, colour))
            x += self.width(run, size)
        return marks

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in re.findall(r" *[^ ]+", paragraph):
                if line and self.width(line + word, size) > width:
                    lines.append(line)
                    line, word = "", word.lstrip(" ")
                for piece in word if self.width(word, size) > width else [word]:  # as in Chinese, or a web address
                    if line and self.width(line + piece, size) > width:
                        lines.append(line)
                        line = ""
                    line += piece
            lines.append(line)
        return lines

    def fit(self, text: str, box: Box, size: float, leading: float = LEADING) -> tuple[list[str], float]:
        """The lines and the largest size, up to `size`, at which the text fits with no word broken."""
        size = max(size, self._least)
        longest = max((self.width(word, 1) for word in re.split(_BREAKS, text)), default=0)
        if longest * size > box.width:
            size = max(self._least, 0.3 * size, box.width / longest - 0.01)
        while len(lines := self.wrap(text, box.width, size)) * size * leading > box.height + 0.01:
            if size <= self._least:
                raise DoesNotFit(text)
            size = max(self._least, size * 0.95)
        return lines, size

    def block(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: Sequence[float] = (0.5, 0.5),
        leading: float = LEADING,
    ) -> list[Mark]:
        """Text fitted into a box, and aligned across and down as for `line`."""
        lines, size = self.fit(text, box, size, leading)
        if align[0] == 0.5 and 1 < len(lines) < 5:  # even out centred lines, so that no word is left alone
            width = box.width
            words = text.split()
            while (even := self.wrap(text, width := width * 0.96, size)) and len(even) == len(lines):
                if " ".join(even).split() != words:
                    break
                lines = even
        top = box.top + (box.height - len(lines) * size * leading) * align[1]
        first = top + size * (leading + CAP_HEIGHT) / 2
        x = box.left + box.width * align[0]
        return [
            mark
            for i, line in enumerate(lines)
            for mark in self.line(line, x, first + i * size * leading, size, colour, align[0])
        ]

    def _find(self, character: str) -> tuple[Font, float]:
        if character not in self._known:
            named = f'"{character}" (U+{ord(character):04X} {unicodedata.name(character, "")}'.rstrip() + ")"
            if _NEEDS_SHAPING.match(character):
                raise Refusal(f"{named} is in a script that mazebook cannot set correctly. Use another script.")
            font = next((font for font in self.fonts if character in self._measure(font)), None)
            if font is None:
                raise Refusal(f"no font has {named}. Remove it, or use a template whose fonts have it.")
            self._known[character] = font, self._measure(font)[character]
        return self._known[character]
