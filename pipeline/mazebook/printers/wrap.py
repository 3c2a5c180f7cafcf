"""A wrap gives the places of a cover's parts. Layout fills them, and preflight checks them."""

from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.units import INCH
from mazebook.printers.printer import Printer, Trim

_HOME_BARCODE = (2, 1.2)  # inches


class Wrap(NamedTuple):
    """Points count from the top left of the back. A hardcover's back and front are its boards with their hinges."""

    back: Box
    spine: Box
    front: Box
    sheet: Box  # It includes the bleed, or what is wrapped round the boards.
    barcode: Box  # This area is kept clear.
    margin: float  # Text keeps so far from an outer edge.
    from_fold: float  # Text keeps so far from the spine.
    spine_room: float  # Text may be so wide across the spine. It is 0 where the printer allows none.

    def safe_front(self, margin: float = 0) -> Box:
        """Return the part of the front where text may stand, with at least this margin."""
        box = self.front.inset(max(margin, self.margin + 0.1 * margin))
        return box._replace(left=self.front.left + max(margin, self.from_fold + 0.3 * margin))

    def safe_back(self, margin: float = 0) -> Box:
        front = self.safe_front(margin)
        return front._replace(left=self.front.right - front.right, right=self.front.right - front.left)


def wrap_of(printer: Printer, trim: Trim, pages: int, spine: float) -> Wrap:
    rules = printer.cover
    width, height = (side + more * INCH for side, more in zip(trim, rules.board))
    across, down = (side * INCH for side in rules.barcode or _HOME_BARCODE)
    right, bottom = (edge - gap * INCH for edge, gap in zip((width, height), rules.barcode_gaps))
    return Wrap(
        back=Box(0, 0, width, height),
        spine=Box(width, 0, width + spine, height),
        front=Box(width + spine, 0, 2 * width + spine, height),
        sheet=Box(0, 0, 2 * width + spine, height).inset(-rules.beyond * INCH),
        barcode=Box(max(0, right - across), bottom - down, right, bottom),
        margin=rules.margin * INCH,
        from_fold=(rules.from_fold or rules.margin) * INCH,
        spine_room=max(0, spine - 2 * rules.spine_gap * INCH) if pages >= rules.spine_text_from else 0,
    )
