"""A rule in one sentence, with small pictures among its words, and boxes for an answer that is written."""

import math
import re

from mazebook.drawing.characters import clusters
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import CAP_HEIGHT, Face
from mazebook.layout.maze.signs import Signs
from mazebook.layout.wording import Wording
from mazebook.puzzles.rules import RuleMark, RuleSpec
from mazebook.text import letters_of

_PICTURE = 1.55  # A picture is so many type sizes across.
_LEADING = 1.75
_BOX = 2.1  # The side of a box for a letter is at most so many type sizes.
_PICTURES = {"{item}": "item", "{hazard}": "hazard", "{key}": "key", "{door}": "door", "{arrow}": "arrow"}


class Legend:
    def __init__(
        self,
        signs: Signs,
        words: Wording,
        rule: RuleSpec,
        width: float,
        size: float,
        has_bridges: bool = False,
    ) -> None:
        self._signs, self._style, self._size = signs, signs.art.style, size
        name, value = rule
        self._value = str(value)
        self._places = clusters(value) if isinstance(value, str) else []
        self._letters = math.fsum(map(_share_of_a_box, self._places))
        self._box = min(_BOX * size, width / max(1, self._letters))
        self._lines: list[list[str]] = [[]]
        topics = [name.replace("-", "_"), *(["collect_bridges"] if name == "collect" and has_bridges else [])]
        for word in " ".join(words.string(f"rule_{topic}") for topic in topics).split(" "):
            if self._lines[-1] and self._width([*self._lines[-1], word]) > width:
                self._lines.append([])
            self._lines[-1].append(word)
        self.width = max(self._letters * self._box, *map(self._width, self._lines))
        self.height = len(self._lines) * _LEADING * size + (self._box + 0.4 * size) * bool(self._letters)

    def marks(self, box: Box, align: float = 0.5) -> list[Mark]:
        """Draw it in the middle of the box's height. `align` is 0 for the left, and 0.5 for the middle."""
        style, size, marks = self._style, self._size, []
        top = box.centre[1] - self.height / 2
        for line in self._lines:
            x, middle = box.left + align * (box.width - self._width(line)), top + _LEADING * size / 2
            for piece in _pieces(line):
                if piece in _PICTURES:
                    marks += self._signs.sign(
                        RuleMark(0, _PICTURES[piece]), (x + _PICTURE * size / 2, middle), 0.48 * _PICTURE * size
                    )
                else:
                    face, text = self._set(piece)
                    marks += face.line(text, x, middle + size * CAP_HEIGHT / 2, size, style.text)
                x += self._piece_width(piece)
            top += _LEADING * size
        return marks + self._boxes(box.left + align * (box.width - self._letters * self._box), top + 0.1 * size)

    def _boxes(self, left: float, top: float) -> list[Mark]:
        """Draw a box for each letter, a gap for each space, and each hyphen or apostrophe as it is."""
        style, side, marks = self._style, self._box, list[Mark]()
        for place in self._places:
            square = Box(left, top, left := left + _share_of_a_box(place) * side, top + side)
            if letters_of(place):
                outline = rectangle(square.inset(0.06 * side), 0.12 * side)
                marks.append(Shape(outline, fill=WHITE, stroke=style.text, width=style.line(0.9)))
            elif place != " ":
                marks += style.signs.line(place, square.centre[0], top + 0.72 * side, 0.8 * side, style.text, 0.5)
        return marks

    def _width(self, line: list[str]) -> float:
        return math.fsum(map(self._piece_width, _pieces(line)))

    def _piece_width(self, piece: str) -> float:
        face, text = self._set(piece)
        return _PICTURE * self._size if piece in _PICTURES else face.width(text, self._size)

    def _set(self, piece: str) -> tuple[Face, str]:
        return (self._style.signs, self._value) if piece == "{value}" else (self._style.regular, piece)


def _share_of_a_box(place: str) -> float:
    return 1 if letters_of(place) else 0.6 if place == " " else 0.4


def _pieces(line: list[str]) -> list[str]:
    return list(filter(None, re.split(r"(\{\w+\})", " ".join(line))))
