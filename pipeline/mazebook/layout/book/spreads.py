"""A spread is painted once, as one wide page, and cut twice."""

from collections.abc import Callable, Iterable

from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.marks import Group, Layers, Mark, Page, Stamp, Text
from mazebook.drawing.symbols import rectangle


def half_of(whole: Layers, part: int, blank: Page) -> Layers:
    """Return the left or the right half, for this blank page. Its bleed at the fold shows the other half."""
    offset = part * blank.trim[0]
    window = blank.sheet.shifted(offset)

    def within(marks: Iterable[Mark]) -> list[Mark]:
        """Leave out the words and the pictures of the other half, which would still be found and stored."""
        kept: list[Mark] = []
        for mark in marks:
            if isinstance(mark, Group) and mark.transform == Transform():
                kept.append(mark._replace(marks=within(mark.marks)))
            elif isinstance(mark, Text):
                kept += [mark] * (window.left < mark.x < window.right)
            elif isinstance(mark, Stamp):
                reach = mark.symbol.reach * (abs(mark.transform.a) + abs(mark.transform.b))
                kept += [mark] * (window.left - reach < mark.transform.e < window.right + reach)
            else:
                kept.append(mark)
        return kept

    background, content, overlay = (
        [Group(within(marks), Transform(e=-offset), rectangle(window))] if marks else [] for marks in whole[:3]
    )
    return Layers(background, content, overlay)


def opened_at(pages: Callable[[int], Page], page: int, span: int) -> Page:
    """Return a page or, if its content spans two, both as one."""
    if span == 1:
        return pages(page)
    left, right = pages(page), pages(page + 1)
    trim = Box(0, 0, *left.trim)
    halves = [
        Group(half.marks, Transform(e=part * trim.width), rectangle(trim)) for part, half in enumerate((left, right))
    ]
    return Page((2 * trim.width, trim.height), halves)
