"""Pages of puzzles and of answer keys."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mazebook.drawing.marks import Mark
from mazebook.layout.maze.drawing import Fitted, MazeDrawing
from mazebook.layout.pages import captions
from mazebook.layout.pages.captions import Footing
from mazebook.layout.pages.frames import Frames, Slot
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle


class Entry(NamedTuple):
    """A maze to be set on a page, with what is said under it."""

    puzzle: Puzzle
    drawing: MazeDrawing
    notes: str
    reference: str  # to its other page, in words
    other_page: int | None


class Placed(NamedTuple):
    entry: Entry
    slot: Slot
    footing: Footing
    fitted: Fitted


def place_mazes(
    style: Style, frames: Frames, page: int, entries: Sequence[Entry], shape: tuple[int, int], headed: bool
) -> list[Placed]:
    # In steps of a half, so that the frame stays the same while sizes vary a little.
    extents = (entry.drawing.extent for entry in entries)
    tallest = math.ceil(2 * max(height / width for width, height in extents) - 0.1) / 2
    placed = []
    for slot, entry in zip(frames.slots(page, headed, shape, tallest), entries):
        reference = entry.reference if entry.other_page and style.template.captions.page_references else ""
        footing = captions.footing(style, slot, entry.notes, reference, entry.other_page)
        placed.append(Placed(entry, slot, footing, entry.drawing.fit(footing.frame)))
    return placed


def paint_mazes(
    style: Style, words: Wording, placed: Sequence[Placed], solved: bool, dense: bool = False
) -> list[Mark]:
    marks: list[Mark] = []
    for entry, slot, footing, fitted in placed:
        marks += captions.border(slot, style) + captions.heading(words, style, slot, entry.puzzle, not solved)
        marks += entry.drawing.draw(
            entry.drawing.as_dense_key(fitted) if dense else fitted, 1 if solved else 0
        ) + captions.footing_marks(style, slot, footing)
    return marks
