"""This module breaks a paragraph into lines: greedily, and then, for a title, by trying layouts for the evenest."""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, combinations, pairwise
from typing import Any

from mazebook.drawing.characters import clusters

Measure = Callable[[int, int], float]  # It gives the width of the text from one index up to another.
Slice = tuple[int, int]
_THAI = re.compile("[\u0e00-\u0e7f]")
_SHORT_WORD_LETTERS = 3
_MOST_LAYOUTS = 3000
_SURELY_FITS = 0.9  # Shaping is slow, so a whole line is measured only once its words fill this share of the width.
_AFTER_A_PAUSE, _LONE = 0.75, 4  # These multiply a layout's cost.


def words(paragraph: str) -> Iterator[Slice]:
    """Yield where each word begins and ends, with the spaces before it. Thai has none, so a model finds its words."""
    for found in re.finditer(" *[^ ]+", paragraph):
        parts = _thai_parser().parse(found[0]) if _THAI.search(found[0]) else [found[0]]
        yield from pairwise(accumulate(map(len, parts), initial=found.start()))


def greedy_lines(paragraph: str, measure: Measure, width: float) -> list[Slice]:
    """Return lines that each hold as much as fits."""
    lines, start, end, estimate = [], 0, 0, 0.0
    for first, last in words(paragraph):
        estimate += (word_width := measure(first, last))
        if end > start and estimate > _SURELY_FITS * width and measure(start, last) > width:
            lines.append((start, end))
            start = end = first = _after_spaces(paragraph, first)
            estimate = word_width = measure(first, last)
        if word_width > width:  # Chinese text or a web address must break within a word.
            for after in accumulate(map(len, clusters(paragraph[first:last])), initial=first):
                if after > end > start and measure(start, after) > width:
                    lines.append((start, end))
                    start = end
                end = after
        end = last
    return [*lines, (start, end)]


def balanced_lines(paragraph: str, measure: Measure, width: float, lines: list[Slice]) -> list[Slice]:
    """Return as many lines, but of similar widths, and with no short word alone if that can be helped."""
    ends = [last for _, last in words(paragraph)]
    if len(ends) ** (len(lines) - 1) > _MOST_LAYOUTS * len(lines) or any(last not in ends for _, last in lines):
        return lines

    def cost(layout: list[Slice]) -> float:
        widths = [measure(*line) for line in layout]
        uneven = max(widths) - min(widths) + 0.3 * max(widths) + 0.02 * (widths[-1] - widths[0])
        pauses = sum(paragraph[last - 1] in ":.!?,–—" for _, last in layout[:-1])
        lone = sum(is_lone(paragraph[first:last]) for first, last in layout)
        return round(uneven * _AFTER_A_PAUSE**pauses * math.pow(_LONE, lone), 9)

    layouts = (
        [(first and _after_spaces(paragraph, first), last) for first, last in pairwise((0, *cuts, ends[-1]))]
        for cuts in combinations(ends[:-1], len(lines) - 1)
    )
    fitting = (layout for layout in layouts if all(measure(*line) <= width for line in layout))
    return min(fitting, key=cost, default=lines)


def is_lone(line: str) -> bool:
    return len(line.strip(" \u200e\u200f")) <= _SHORT_WORD_LETTERS and not re.search("[\u2e80-\ud7af]", line)


def _after_spaces(paragraph: str, at: int) -> int:
    return len(paragraph) - len(paragraph[at:].lstrip(" "))


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
