"""The spine has a volume's number on its own colour, the title, the author and the logo."""

import re

from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import Group, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import LEADING
from mazebook.drawing.units import INCH
from mazebook.layout.cover.back import on_paper
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import readable_on
from mazebook.text import one_line

_LARGEST, _LEAST_LOGO = 30, 16  # points


def spine(design: Design) -> list[Mark]:
    wrap, least = design.wrap, max(7, design.style.printer.least_type)
    safe, room = design.safe, wrap.spine_room * (wrap.spine_room >= least)
    free = Box.around(wrap.spine.centre, room, safe.height)
    marks: list[Mark] = []
    if design.words.volume and wrap.spine.width:
        block = free._replace(bottom=free.top + max(0.4 * INCH, min(room, 0.8 * INCH)))
        marks += _volume(design, block, least)
        free = free._replace(top=block.bottom + 2 * design.unit + 6)
    if (logo := design.book.settings.logo) and room > _LEAST_LOGO:
        marks += on_paper(design, logo, box := free._replace(top=free.bottom - min(room, 0.7 * INCH)), (0.5, 1))
        free = free._replace(bottom=box.top - 3 * design.unit)
    words = _along(design, free, least) if room else []
    return [*(design.behind_the_spine() if words else ()), *marks, *words]


def _volume(design: Design, block: Box, least: float) -> list[Mark]:
    """Draw the volume's number on a band, whose colour tells volumes apart even if the number does not fit."""
    wrap, face, accent = design.wrap, design.display, design.volume_colour
    band = Box(wrap.spine.left, wrap.sheet.top, wrap.spine.right, block.bottom + 6)
    marks: list[Mark] = [Shape(rectangle(band), fill=design.ink(accent))]
    number = found[0] if (found := re.search(r"\b(\d+|[IVX]+|[A-Z])\b", design.book.settings.volume)) else ""
    size = min(0.9 * block.width / max(face.width(number, 1), 0.6), 0.9 * block.height)
    if number and size >= least:
        x, y = block.centre
        marks += face.line(number, x, y + 0.35 * size, size, design.ink(readable_on(accent)), 0.5)
    return marks


def _along(design: Design, free: Box, least: float) -> list[Mark]:
    """Set the title and the author from the top down. The author is left out before the title is."""
    style, palette, background = design.style, design.palette, design.spine_colour
    title, author = (one_line(text) for text in (design.words.title, design.words.author))
    largest = max(least, min(free.width / LEADING, _LARGEST))
    for name in (author, ""):
        ems = design.display.width(title, 1) + (0.8 * style.bold.width(name, 1) + 2) * bool(name)
        size = min(largest, free.height / (ems + 0.01))
        if size >= least and (not name or size >= 0.6 * largest):
            break
    else:
        return []
    text = palette.text if background == palette.background else readable_on(background)
    second = palette.accent if abs(lightness(palette.accent) - lightness(background)) > 0.3 else text
    (x, y), half, smaller = free.centre, free.height / 2, max(least, 0.8 * size)
    start, align = (x - half, 0) if name else (x, 0.5)
    # 0.26 centres the ink, from the top of a "d" to the bottom of a "p".
    words = design.display.line(title, start, y + 0.26 * size, size, design.ink(text), align)
    words += style.bold.line(name, x + half, y + 0.26 * smaller, smaller, design.ink(second), 1)
    return [Group(words, Transform.turning(free.centre, 90))] if title else []
