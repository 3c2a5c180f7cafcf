"""The chart shows effort by maze number, on a log scale with the five levels behind it."""

import math
from collections.abc import Sequence

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import BLACK, WHITE, Mark, Page, Shape
from mazebook.drawing.symbols import DISC, rectangle
from mazebook.layout.style import Style
from mazebook.puzzles.levels import LEVELS
from mazebook.puzzles.maze import mazes_among
from mazebook.puzzles.puzzle import Puzzle

_SIZE = (720, 420)
_BATCH_COLOURS = ((0.07, 0.35, 0.62), (0.85, 0.37, 0.1))


def effort_chart(puzzles: Sequence[Puzzle], style: Style) -> Page:
    plot, grey, face = Box(52, 46, 645, 375), (0.35,), style.regular
    mazes = mazes_among(puzzles)
    efforts = [maze.effort for _, maze in mazes]
    low, high = min(15, min(efforts, default=99) * 0.9), max(2500, max(efforts, default=99) * 1.1)

    def at(number: float, effort: float) -> tuple[float, float]:
        rise = math.log(effort / low) / math.log(high / low)
        return plot.left + plot.width * (number - 0.5) / len(puzzles), plot.bottom - plot.height * rise

    marks: list[Mark] = [Shape(rectangle(Box(0, 0, *_SIZE)), fill=WHITE)]
    marks += style.bold.line("Effort by maze number", plot.left, 28, 15, BLACK)
    for i, (level, (first, last)) in enumerate(LEVELS.items()):
        band = plot._replace(top=at(0, last)[1], bottom=at(0, first)[1])
        marks.append(Shape(rectangle(band), fill=(0.97 if i % 2 else 0.92,)))
        marks += face.line(level, plot.right + 8, band.centre[1] + 3.5, 10, grey)
    for effort in sorted({limit for band in LEVELS.values() for limit in band}):
        marks += face.line(str(effort), plot.left - 6, at(0, effort)[1] + 3, 9, grey, 1)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if len(puzzles) <= 15 * step)
    for number in sorted({1, *range(step, len(puzzles) + 1, step)}):
        marks += face.line(str(number), at(number, low)[0], plot.bottom + 16, 9, grey, 0.5)
    points = [at(puzzle.number, maze.effort) for puzzle, maze in mazes]
    marks.append(Shape([[points[0], *points]] if points else [], stroke=(0.6,), width=0.8))
    radius = max(1, min(3.5, plot.width / len(puzzles) / 2.4))
    marks += [Shape(DISC, Placing(radius, *point), _BATCH_COLOURS[p.batch % 2]) for (p, _), point in zip(mazes, points)]
    marks += face.line("The colour changes with each batch.", plot.left, plot.bottom + 34, 9, grey)
    return Page(_SIZE, marks)
