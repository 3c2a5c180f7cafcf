"""Puzzles and keys in their slots, on plain paper."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.figures.figure import Figure
from mazebook.layout.casting import Cast
from mazebook.layout.maze.legend import Legend, legend_of
from mazebook.layout.maze.painter import Fitted, MazePainter
from mazebook.layout.pages import captions
from mazebook.layout.pages.captions import Footing
from mazebook.layout.pages.frames import Slot
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle


class Entry(NamedTuple):
    """A maze to be set on a page, with what is said under it."""

    puzzle: Puzzle
    cast: Cast
    drawing: MazePainter
    notes: str
    reference: str  # to its other page, in words
    other_page: int | None
    link: int | None  # that page, if it is in the same file
    finds: Sequence[
        tuple[Figure, Point, float]
    ] = ()  # on a key, what its side task hid: where, and how large, in cells


class Placed(NamedTuple):
    entry: Entry
    slot: Slot
    footing: Footing
    fitted: Fitted
    legend: tuple[Legend, Box] | None


def tallest_of(entries: Sequence[Entry]) -> float:
    """Height over width, in steps of a half, so that the frame stays the same while sizes vary a little."""
    extents = (entry.drawing.extent for entry in entries)
    return math.ceil(2 * max(height / width for width, height in extents) - 0.1) / 2 + 0.5 * any(
        entry.puzzle.maze.placed_rule for entry in entries
    )


def place_mazes(
    style: Style, slots: Sequence[Slot], entries: Sequence[Entry], words: Wording | None = None
) -> list[Placed]:
    """Given `words`, each rule is told above its maze."""
    placed = []
    for slot, entry in zip(slots, entries):
        reference = entry.reference if entry.other_page and style.template.captions.page_references else ""
        footing = captions.footing(style, slot, entry.notes, reference, entry.other_page)
        frame, band = footing.frame, None
        size = max(style.least_type, 1.05 * slot.size)
        if words and (legend := legend_of(entry.drawing, entry.cast.phrase, words, frame.width, size)):
            band = legend, frame._replace(bottom=frame.top + legend.height)
            frame = frame._replace(
                top=min(frame.top + legend.height + 0.2 * slot.size, frame.bottom - 0.2 * frame.height)
            )
        placed.append(Placed(entry, slot, footing, entry.drawing.fit(frame), band))
    return placed


def paint_mazes(
    style: Style, words: Wording, placed: Sequence[Placed], solved: bool, dense: bool = False
) -> list[Mark]:
    marks: list[Mark] = []
    for entry, slot, footing, fitted, legend in placed:
        marks += legend[0].marks(legend[1]) if legend else []
        marks += captions.border(slot, style) + captions.heading(
            words, style, slot, entry.puzzle.number, "" if solved else entry.cast.level
        )
        marks += entry.drawing.draw(entry.drawing.as_key(fitted, dense), 1) if solved else entry.drawing.draw(fitted)
        marks += captions.footing_marks(style, slot, footing, entry.link)
        for figure, centre, radius in entry.finds:
            at, size = fitted.pen.placing.of(centre), radius * fitted.pitch
            marks.append(Shape(DISC, Placing(1.25 * size, *at), WHITE, style.accent, style.hairline))
            marks += entry.cast.art.picture(figure, at, size)
    return marks
