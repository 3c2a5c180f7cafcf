"""This module sets a name in heavy letters, broken into lines and stretched to fill a block.

Each layout scores the area that its letters would cover, less a penalty for each cut within a word. The best wins.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise, product

from mazebook.drawing.characters import NEEDS_SHAPING
from mazebook.drawing.geometry import Box, Point, Stroke, Transform, end_of, moved
from mazebook.figures.glyphs import text_strokes

_FONT = "noto-sans-black"
_BETWEEN_LINES = 0.075  # This gap is in ems.
_MOST_TALLER, _MOST_WIDER = 1.55, 1.3
_SHORT_WORD_TALLER, _SHORT_WORD_GAIN = 2.6, 0.72
_MOST_LINES = 8
_AT_A_SYLLABLE, _IN_A_WORD = 0.84, 0.7  # Each such cut multiplies a layout's score.
_VOWELS = "aeiouyаеиоуыэюяіїєαεηιουω"


def wrapped(text: str, tallness: float) -> list[Stroke]:
    """Return the outlines for a block `tallness` times as high as it is wide. Line breaks that were typed are kept."""
    typed = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if not typed:
        return []
    layouts = [(typed, 1.0)] if len(typed) > 1 else list(_layouts(typed[0]))
    block = (1, tallness)

    def area(layout: tuple[list[str], float], block: Point = block, taller: float = _MOST_TALLER) -> float:
        return round(math.prod(_scales(layout[0], block, taller)) * layout[1], 9)

    # A word that would fill the block far better on its side is too short to break well, so its letters grow taller.
    is_short = len(typed) == 1 and area((typed, _SHORT_WORD_GAIN), (tallness, 1)) > max(map(area, layouts))
    taller = _SHORT_WORD_TALLER if is_short else _MOST_TALLER
    lines, _ = max(layouts, key=partial(area, taller=taller))
    across, down = _scales(lines, block, taller)
    across, down = across / min(across, down), down / min(across, down)  # This brings the units back to ems.
    strokes, top = [], 0.0
    for line in lines:
        box = _box(line)
        move = Transform(across, 0, 0, down, -across * box.centre[0], down * (top - box.top))
        strokes += [moved(stroke, move.of) for stroke in text_strokes(line, _FONT)]
        top += box.height + _BETWEEN_LINES
    return strokes


def _scales(lines: list[str], block: Point, taller: float) -> Point:
    boxes = list(map(_box, lines))
    across = block[0] / max(box.width for box in boxes)
    down = block[1] / (math.fsum(box.height + _BETWEEN_LINES for box in boxes) - _BETWEEN_LINES)
    return min(across, _MOST_WIDER * down), min(down, taller * across)


@lru_cache(maxsize=512)
def _box(line: str) -> Box:
    points = [end_of(step) for stroke in text_strokes(line, _FONT) for step in stroke] or [(0, 0), (0.1, 0.1)]
    xs, ys = zip(*points)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _layouts(text: str) -> Iterator[tuple[list[str], float]]:
    """Yield lines with their score: first one line, and then, for each number of lines, the cuts near the even ones."""
    yield [text], 1.0
    cuts = {at: score for at in range(1, len(text)) if (score := _score_of_cut(text, at))}
    for count in range(2, min(_MOST_LINES, len(cuts) + 1) + 1):
        even = (len(text) * line / count for line in range(1, count))
        tried = 3 if count < 5 else 2
        nearest = [sorted(cuts, key=lambda at: abs(at - aim) - (cuts[at] == 1))[:tried] for aim in even]
        for chosen in product(*nearest):
            lines = [text[first:last].strip() for first, last in pairwise((0, *chosen, len(text)))]
            if min(map(len, lines)) > 1:
                yield lines, math.prod(cuts[at] for at in chosen)


def _score_of_cut(text: str, at: int) -> float:
    """Return 1 for a cut between words, less within one, and 0 if it would strand a letter or an accent."""
    if text[at - 1] in " -":
        return 1
    if NEEDS_SHAPING.match(text[at]):  # Such letters join, or share their vowels.
        return 0
    before, after = re.split("[ -]", text[:at])[-1], re.split("[ -]", text[at:])[0]
    if min(len(before), len(after)) < 2 or not (text[at].isalnum() and text[at - 1] not in "'’"):
        return 0
    last, first, second = (unicodedata.normalize("NFD", letter.lower())[0] for letter in text[at - 1 : at + 2])
    is_syllable = first not in _VOWELS and (second in _VOWELS or (second in "lr" and first not in "lrnm"))
    return _AT_A_SYLLABLE if is_syllable and last + first not in ("ch", "sh", "th", "ph") else _IN_A_WORD
