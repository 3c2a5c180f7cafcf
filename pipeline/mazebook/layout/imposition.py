"""Imposition puts a booklet's pages on sheets that are printed on both sides, stacked and folded."""

import math
from dataclasses import replace

from mazebook.drawing.geometry import Box, Point, Transform
from mazebook.drawing.marks import Document, Group, Page
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.units import MM, PAGE_SIZES
from mazebook.printers.binding import Binding, Side
from mazebook.printers.printer import in_inches
from mazebook.text import counted

_ROUNDING = 1.5 * MM  # Two A5 pages are a millimetre narrower than A4.
_MOST_FOLDED = 16  # sheets


def imposed(document: Document) -> Document:
    """Return the sides of the sheets, from the outermost sheet inwards, each front before its back."""
    pages, last = document.pages, len(document.pages) - 1
    on_right = [Binding().side_of(index + 1) is Side.RIGHT for index in range(len(pages) // 2)]
    pairs = ((last - index, index) if right else (index, last - index) for index, right in enumerate(on_right))
    return replace(document, pages=[_side(pages[left], pages[right]) for left, right in pairs])


def on_its_sheet(cover: Page, trim: Point) -> Page:
    """Return a booklet's cover in the middle of the same paper as its pages."""
    _, (width, height) = paper_for(trim)
    move = Transform(e=(width - cover.trim[0]) / 2, f=(height - cover.trim[1]) / 2)
    return Page((width, height), [Group(cover.marks, move)])


def paper_for(trim: Point) -> tuple[str, Point]:
    """Return the name and the size of the paper that holds a spread of these pages."""
    spread = (2 * trim[0], trim[1])
    for name, size in PAGE_SIZES.items():
        for turned in (size, size[::-1]):
            if math.dist(turned, spread) < _ROUNDING:
                return name.title(), turned
    return in_inches(spread), spread


def how_to_print(trim: Point, pages: int) -> str:
    sheets = pages // 4
    how = f"Print it on {counted(sheets, 'sheet')} of {paper_and_sides(trim)}. Fold the stack, and staple it."
    return how + f" Over {_MOST_FOLDED} sheets are hard to fold." * (sheets > _MOST_FOLDED)


def paper_and_sides(trim: Point) -> str:
    edge = "short" if 2 * trim[0] >= trim[1] else "long"
    return f'{paper_for(trim)[0]} paper, on both sides, flipping on the {edge} edge, and not as a "booklet"'


def _side(left: Page, right: Page) -> Page:
    _, sheet = paper_for(left.trim)
    top = (sheet[1] - left.trim[1]) / 2
    places = ((left, Transform(e=sheet[0] / 2 - left.trim[0], f=top)), (right, Transform(e=sheet[0] / 2, f=top)))
    inserted = [
        foreign._replace(box=Box(*move.of(foreign.box[:2]), *move.of(foreign.box[2:])), bleeds=False)
        for page, move in places
        for foreign in page.inserted
    ]
    marks = [Group(page.marks, move, rectangle(Box(0, 0, *page.trim))) for page, move in places]
    return Page(sheet, marks, inserted=inserted)
