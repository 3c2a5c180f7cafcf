"""Captions stand around a maze: its border, number, level, notes and page reference."""

import math
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import STAR, rectangle
from mazebook.drawing.typesetting import CAP_HEIGHT, DoesNotFit
from mazebook.layout.pages.frames import Slot
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording, loc_of
from mazebook.puzzles.levels import LEVELS

_STAR_PITCH = 1.05  # in type sizes


def stars(
    level: str, right: float, middle: float, size: float, style: Style, colours: tuple[Colour, Colour] | None = None
) -> list[Mark]:
    on, off = colours or (style.accent, style.tint)
    earned = list(LEVELS).index(level) + 1
    xs = [right - (4.5 - i) * size * _STAR_PITCH for i in range(len(LEVELS))]
    return [Shape(STAR, Placing(size / 2, x, middle), on if i < earned else off) for i, x in enumerate(xs)]


def stars_width(size: float) -> float:
    return len(LEVELS) * size * _STAR_PITCH


def border(slot: Slot, style: Style) -> list[Mark]:
    if style.template.frame == "none":
        return []
    if style.template.frame == "line":
        return [Shape(rectangle(slot.box), stroke=style.muted, width=style.hairline, cap="square")]
    return [Shape(rectangle(slot.box, slot.size * 1.2), stroke=style.accent, width=style.line(slot.size / 8))]


def heading(words: Wording, style: Style, slot: Slot, kind: str, number: int, level: str, title: str) -> list[Mark]:
    """Draw a number, any title and a level.

    For room, "Maze 12" becomes "12", then the level loses its word, then its stars.
    """
    head, size = slot.head, slot.size
    middle, label_size, word_size = head.top + 0.8 * size, size * 1.25, max(style.least_type, size * 0.88)
    for_stars = stars_width(size * 0.9) + size / 2 if level else 0
    # The longest word and number are measured, so that all captions of a page are alike.
    for_word = max(style.regular.width(words.string(name), word_size) for name in LEVELS) + size / 2 if level else 0
    badged, last = style.template.captions.number == "badge", words.maze_count
    label: str = words.numbered(kind, number)
    used = style.bold.width(words.numbered(kind, last), label_size)
    if title or badged or used + for_word + for_stars > head.width:
        label, used = str(number), style.bold.width(str(last), label_size) + (size if badged else 0)
    for_label = style.bold.width(label, label_size) + size * badged
    title, title_size = _on_one_line(style, title, head.width - used - for_stars - 1.2 * size, label_size)
    for_title = style.bold.width(title, title_size) + 0.6 * size if title else 0
    used += for_title
    if style.template.captions.place == "below":  # The label is in the middle, with no word for the level.
        width = for_label + for_title + (for_stars + size / 2) * bool(level)
        head, for_word = head.inset(max(0, head.width - width) / 2, 0), math.inf
        used = 0
    if badged:
        for_label = max(1.7 * size, used - for_title - 0.1 * size)
        badge = Box(head.left, head.top, head.left + for_label, head.top + 1.7 * size)
        marks: list[Mark] = [Shape(rectangle(badge, 0.85 * size), fill=style.accent)]
        marks += style.bold.line(label, badge.centre[0], badge.centre[1] + 0.42 * size, 1.1 * size, WHITE, 0.5)
    else:
        marks = style.bold.line(label, head.left, middle + label_size * CAP_HEIGHT / 2, label_size, style.text)
    baseline = middle + label_size * CAP_HEIGHT / 2
    marks += style.bold.line(title, head.left + for_label + 0.6 * size, baseline, title_size, style.text)
    if level and used + for_stars <= head.width:
        marks += stars(level, head.right, middle, size * 0.9, style)
        if used + for_word + for_stars <= head.width:
            word, baseline = words.string(level), middle + word_size * CAP_HEIGHT / 2
            marks += style.regular.line(word, head.right - for_stars, baseline, word_size, style.muted, 1)
    return marks


def _on_one_line(style: Style, title: str, width: float, size: float) -> tuple[str, float]:
    """Return a title and the size at which it fits. A built-in one that cannot fit is left out."""
    size = min(size, width / max(style.bold.width(title, 1), 0.1))
    if size >= style.least_type:
        return title, size
    if "edits" in loc_of(title):
        raise DoesNotFit(title)
    return "", style.least_type


class Footing(NamedTuple):
    """A footing is what stands under a maze, with the frame that is left for the maze."""

    notes: str
    reference: str
    size: float
    frame: Box
    notes_box: Box | None = None  # The notes go here if they do not fit on the reference's line.


def footing(style: Style, slot: Slot, notes: str, reference: str, page: int | None) -> Footing:
    face, foot = style.regular, slot.foot
    size = max(style.least_type, slot.size * 0.8)
    if face.width(reference, size) > foot.width:
        reference = f"› {page}"
    is_above = style.template.captions.place == "above"
    if not notes or (is_above and "\n" not in notes and face.width(notes + reference, size) + 2 * size <= foot.width):
        return Footing(notes, reference, size, slot.frame)
    room = slot.frame.band(0.4, 1)._replace(right=foot.right)
    if not (is_above and reference):
        room = room._replace(bottom=foot.bottom if is_above else slot.head.top - 0.2 * size)
    lines, fitted = face.fit(notes, room, size)
    bottom = min(slot.frame.bottom, room.bottom - len(lines) * fitted * face.leading() - (0 if is_above else size))
    return Footing(notes, reference, size, slot.frame._replace(bottom=bottom), room)


def footing_marks(style: Style, slot: Slot, under: Footing, link: int | None) -> list[Mark]:
    face, baseline = style.regular, slot.foot.bottom - 0.3 * under.size
    is_below, width = style.template.captions.place == "below", face.width(under.reference, under.size)
    x, align = (slot.foot.centre[0], 0.5) if is_below else (slot.foot.right, 1)
    marks = face.line(under.reference, x, baseline, under.size, style.muted, align)
    if marks:
        left = x - align * width
        marks = style.linked(marks, link, Box(left, baseline - under.size, left + width, slot.foot.bottom))
    if under.notes_box:
        return marks + face.block(under.notes, under.notes_box, under.size, style.text, (0.5 if is_below else 0, 1))
    return marks if is_below else marks + face.line(under.notes, slot.foot.left, baseline, under.size, style.text)
