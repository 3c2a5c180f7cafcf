"""One puzzle on a page of its own, with no text, for placing in another program."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Page
from mazebook.drawing.units import INCH
from mazebook.layout.drawing import Drawing
from mazebook.puzzles.puzzle import Record

_SIDE = 7.5 * INCH
_LEAST_CELL = 4.5  # A cell has at least so many points, so a large maze gets a larger page.
_MOST_SIDE = 160 * INCH  # A PDF's page ends at 200 inches.
_BORDER = 3.0


def single_page(drawing: Drawing[Record], solved: bool) -> Page:
    """A puzzle and its answer have the same size and position, so one can be laid over the other."""
    cell = min(max(_SIDE / max(drawing.extent), _LEAST_CELL), _MOST_SIDE / max(drawing.extent))
    width, height = (round(side * cell) for side in drawing.extent)
    frame = Box(_BORDER, _BORDER, width + _BORDER, height + _BORDER)
    while drawing.scale(frame) < cell:  # The marks need room too.
        step = 2 * (1 + min(width, height) // 500)
        frame = frame._replace(right=frame.right + step, bottom=frame.bottom + step)
    marks = drawing.draw_key(frame, is_dense=False) if solved else drawing.draw(frame)
    return Page((frame.right + _BORDER, frame.bottom + _BORDER), marks)
