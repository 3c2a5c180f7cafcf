"""This module sets a title as large as its place allows.

Each way to break the title into lines is measured by its ink and scaled to fit. The way that is worth most wins: its
letters are large, its lines are few and even, and it breaks where a reader would pause.
"""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from mazebook.drawing import breaking
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Colour, Mark, Text
from mazebook.drawing.typesetting import CAP_HEIGHT, Face, direction_mark

_MOST_LINES, _MOST_PIECES = 5, 14
_GAP = 0.11  # ems between the ink of two lines
_LONE, _AFTER_A_PAUSE, _IN_A_WORD = 0.8, 1.06, 0.8  # Each of these multiplies the worth of a way of breaking.
_STRESSING_A_SMALL_WORD = 0.75  # A large "the Sea" would do this.


class TitleLine(NamedTuple):
    text: str
    size: float
    baseline: float  # It is measured from the title's top.


class CoverTitle(NamedTuple):
    face: Face
    lines: list[TitleLine]
    height: float

    @property
    def width(self) -> float:
        return max(self.face.width(line.text, line.size) for line in self.lines)

    def centred_in(self, box: Box) -> Box:
        """Return the strip across the middle of the box that is as high as the title."""
        return box.inset(0, (box.height - self.height) / 2)

    def marks(self, box: Box, colours: list[Colour], align: float = 0.5) -> list[Mark]:
        """Draw from the top of the box. The largest lines take the first colour, and the others the last."""
        largest = max(line.size for line in self.lines)
        return [
            mark
            for text, size, baseline in self.lines
            for mark in self.face.line_in(text, box, box.top + baseline, size, colours[-(size < 0.8 * largest)], align)
        ]


def title_in(text: str, face: Face, box: Box, largest: float, contrast: float = 1) -> CoverTitle:
    """Fit a title into the box. To fill the width, a short line may be `contrast` times as large as a long one."""

    @cache
    def ink(line: str) -> tuple[float, float]:
        """Return how many ems the line's ink reaches above and below the baseline."""
        marks = face.line(line, 0, 0, 1, (0,))
        ys = [step[-1] for mark in marks if isinstance(mark, Text) for stroke in mark.run.outline() for step in stroke]
        return max(-min(ys, default=0), 0.8 * CAP_HEIGHT), max([0, *ys])

    def stacked(lines: list[str]) -> CoverTitle:
        full = [box.width / max(face.width(line, 1), 0.1) for line in lines]
        ratios = [1 if breaking.is_lone(line) and not line.isdigit() else contrast for line in lines]
        sizes = [min(size, ratio * min(full), largest) for size, ratio in zip(full, ratios)]
        # The deepest line sets the spacing of all, or it would look uneven.
        above, below = map(max, zip(*map(ink, lines)))
        heights = [size * (above + 0.8 * below + _GAP) for size in sizes[:-1]]
        heights.append(sizes[-1] * (above + ink(lines[-1])[1]))
        shrink = min(1, box.height / math.fsum(heights))
        placed, top = [], 0.0
        for line, size, height in zip(lines, sizes, heights):
            placed.append(TitleLine(line, shrink * size, top + shrink * size * above))
            top += shrink * height
        return CoverTitle(face, placed, top)

    def worth(way: tuple[CoverTitle, float]) -> float:
        lines, (title, share) = way[0].lines, way
        letters = [len(line.text) for line in lines]
        mean = math.exp(math.fsum(n * math.log(line.size) for n, line in zip(letters, lines)) / max(1, sum(letters)))
        evenness = min(face.width(line.text, line.size) for line in lines) / max(title.width, 1)
        largest, sizes = max(lines, key=lambda line: line.size), [line.size for line in lines]
        if largest.size > 1.2 * min(sizes) and largest.text[:1].islower():
            share *= _STRESSING_A_SMALL_WORD
        if contrast > 1:  # The title is meant to fill the width.
            share *= min(1, title.width / (0.8 * box.width)) ** 0.5
        return round(mean * share * (0.85 + 0.15 * evenness) * 0.985 ** len(lines), 6)

    wrapped, size = face.fit(text, box, largest, 1.12)
    ways = [(stacked(lines), share) for lines, share in _ways_to_break(text)]
    ways.append((stacked(wrapped), 0.99 if " ".join(wrapped).split() == text.split() or " " not in text else 0.6))
    if ways := [way for way in ways if min(line.size for line in way[0].lines) >= face.least_size]:
        return max(ways, key=worth)[0]
    plain = [TitleLine(line, size, size * (0.9 + 1.12 * i)) for i, line in enumerate(wrapped)]
    return CoverTitle(face, plain, 1.12 * size * len(wrapped))


def _ways_to_break(text: str) -> Iterator[tuple[list[str], float]]:
    """Yield each way to break at spaces and hyphens, also soft ones, with its worth. Typed lines are kept."""
    cuts = [found.end() for found in re.finditer(r" +(?=\S)|(?<=\w\w)[-\u00ad](?=\w\w)", text)]
    if "\n" in text:
        yield [direction_mark(line) + line.strip() for line in text.split("\n") if line.strip()], 1.3
    elif len(cuts) < _MOST_PIECES:
        for chosen in chain.from_iterable(combinations(cuts, count) for count in range(_MOST_LINES)):
            lines = [text[first:last].strip() for first, last in pairwise((0, *chosen, len(text)))]
            share = math.prod(
                [_LONE for line in lines if breaking.is_lone(line) and len(lines) > 1]
                + [_AFTER_A_PAUSE for line in lines[:-1] if line.endswith((":", "!", "?"))]
                + [_IN_A_WORD for line in lines if line.endswith("\u00ad")]
            )
            yield [direction_mark(text) + re.sub("\u00ad$", "-", line) for line in lines], share


def outlined(marks: list[Mark], *edges: tuple[Colour, float, float]) -> list[Mark]:
    """Lay edges under texts, outermost first. Each is a colour, and a width and drop in ems of the smallest line."""
    texts = [mark for mark in marks if isinstance(mark, Text)]
    em = min((text.size for text in texts), default=0)
    under: list[Mark] = []
    for colour, width, drop in edges:
        shapes = (text._replace(baseline=text.baseline + drop * em).in_outlines() for text in texts)
        under += [shape._replace(fill=colour, stroke=colour, width=max(0.8, 2 * width * em)) for shape in shapes]
    return under + marks
