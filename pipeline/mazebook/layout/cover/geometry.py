"""Where the parts of a cover lie, from the real page count."""

from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.units import INCH
from mazebook.printers.printer import BLEED

_HOME_BARCODE = (2, 1.2)  # inches


class Wrap(NamedTuple):
    back: Box
    spine: Box
    front: Box
    sheet: Box  # with the bleed
    barcode: Box  # the area to keep clear
    margin: float  # the least between text and a trim or fold
    spine_room: float  # across the spine, for text; 0 where the printer allows none


def wrap_of(book: Book, pages: int) -> Wrap:
    (width, height), spine, rules = book.settings.page.size, _spine_width(book, pages), book.printer.cover
    across, down = (side * INCH for side in rules.barcode or _HOME_BARCODE)
    right, bottom = (edge - gap * INCH for edge, gap in zip((width, height), rules.barcode_gaps))
    return Wrap(
        back=Box(0, 0, width, height),
        spine=Box(width, 0, width + spine, height),
        front=Box(width + spine, 0, 2 * width + spine, height),
        sheet=Box(0, 0, 2 * width + spine, height).inset(-BLEED),
        barcode=Box(right - across, bottom - down, right, bottom),
        margin=rules.margin * INCH,
        spine_room=spine - 2 * rules.spine_gap * INCH if pages >= rules.spine_text_from else 0,
    )


def _spine_width(book: Book, pages: int) -> float:
    assert book.settings.cover
    rules = book.printer.cover
    if book.settings.cover.spine is not None:
        return book.settings.cover.spine
    thickness = rules.page_thickness.get(book.stock) or rules.page_thickness[book.settings.print.paper]
    return (pages * thickness + rules.spine_extra) * INCH
