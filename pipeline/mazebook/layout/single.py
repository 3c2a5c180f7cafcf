"""One maze on a page of its own, with no text, for placing in another program."""

from mazebook.config.values import INCH
from mazebook.layout.marks import Box, Page
from mazebook.layout.maze_art import MazeArt, scale_for

_SIDE = 7.5 * INCH
_LEAST_CELL = 4.5  # points; a large maze gets a larger page
_MOST_SIDE = 200 * INCH  # of a PDF page
_BORDER = 3.0


def single_page(art: MazeArt, solved: bool) -> Page:
    """A puzzle and its answer have the same size and position, so one can be laid over the other."""
    cell = min(max(_SIDE / max(art.extent), _LEAST_CELL), 0.8 * _MOST_SIDE / max(art.extent))
    width, height = (side * cell for side in art.extent)
    border = 0.0
    while (
        scale_for(art.extent, frame := Box(0, 0, width + border, height + border), art.has_icons, True) < cell
    ):
        border += max(2, 0.004 * min(width, height))
    frame = Box(_BORDER, _BORDER, round(frame.right) + _BORDER, round(frame.bottom) + _BORDER)
    return Page((frame.right + _BORDER, frame.bottom + _BORDER), art.draw(frame, solved).marks)
