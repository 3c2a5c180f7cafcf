"""This module draws puzzles and keys in their slots, on plain paper."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.figures.figure import Figure
from mazebook.layout.drawing import Drawing, Instruction
from mazebook.layout.pages import captions
from mazebook.layout.pages.captions import Footing
from mazebook.layout.pages.frames import Slot
from mazebook.puzzles.puzzle import Puzzle, Record

Find = tuple[Figure, Point, float]  # A side task hid this picture, with its centre and radius in the puzzle's units.


class Outcome(NamedTuple):
    """This is what the rest of a book must know of a scene."""

    task: tuple[str, list[Find]]  # These are the words of its side task, and what that hid.
    summary: dict[str, object]  # The manifest records this.


class Entry(NamedTuple):
    """An entry is a puzzle or a key that is to be set on a page, with what is said under it."""

    puzzle: Puzzle
    drawing: Drawing[Record]
    is_key: bool
    notes: str
    reference: str  # This tells the page of its key, or of its puzzle.
    other_page: int | None
    link: int | None  # This is the other page, if that is in the same file.
    finds: Sequence[Find] = ()
    title: str = ""  # This stands beside its number.


class Slotted(NamedTuple):
    entry: Entry
    slot: Slot
    footing: Footing
    frame: Box
    instruction: tuple[Instruction, Box] | None


def tallest_of(entries: Sequence[Entry]) -> float:
    """Return the greatest height over width in steps of a half, so that the frame stays while sizes vary a little."""
    tallest = max(height / width for width, height in (entry.drawing.extent for entry in entries))
    return math.ceil(2 * tallest - 0.1) / 2 + 0.5 * any(entry.drawing.instruction(math.inf, 10) for entry in entries)


def fill_slot(slot: Slot, entry: Entry) -> Slotted:
    style = entry.drawing.cast.art.style
    reference = entry.reference if entry.other_page and style.template.captions.page_references else ""
    footing = captions.footing(style, slot, entry.notes, reference, entry.other_page)
    frame, size = footing.frame, max(style.least_type, 1.05 * slot.size)
    if entry.is_key or not (instruction := entry.drawing.instruction(slot.head.width, size)):
        return Slotted(entry, slot, footing, frame, None)
    band = frame._replace(right=slot.head.right, bottom=frame.top + instruction.height)
    top = min(band.bottom + 0.2 * slot.size, frame.bottom - 0.2 * frame.height)
    return Slotted(entry, slot, footing, frame._replace(top=top), (instruction, band))


def draw_slot(slotted: Slotted, has_dense_keys: bool) -> list[Mark]:
    entry, slot, footing, frame, instruction = slotted
    drawing, art = entry.drawing, entry.drawing.cast.art
    marks = instruction[0].marks(instruction[1]) if instruction else []
    marks += captions.border(slot, art.style)
    level, kind = "" if entry.is_key else drawing.cast.level, entry.puzzle.activity
    marks += captions.heading(drawing.words, art.style, slot, kind, entry.puzzle.number, level, entry.title)
    marks += drawing.draw_key(frame, has_dense_keys) if entry.is_key else drawing.draw(frame)
    marks += captions.footing_marks(art.style, slot, footing, entry.link)
    for figure, centre, radius in entry.finds:
        placing = drawing.placing(frame)
        at, size = placing.of(centre), radius * placing.scale
        marks.append(Shape(DISC, Placing(1.25 * size, *at), WHITE, art.style.accent, art.style.hairline))
        marks += art.picture(figure, at, size)
    return marks
