"""Where the parts of a cover lie, for a binding and a page count. Layout fills them, and preflight checks them."""

from typing import NamedTuple

from mazebook.drawing.geometry import Box
from mazebook.drawing.units import INCH
from mazebook.printers.printer import Printer, Trim

_HOME_BARCODE = (2, 1.2)  # inches


class Wrap(NamedTuple):
    """From the top left of the back, in points. A hardcover's back and front are its boards with their hinges."""

    back: Box
    spine: Box
    front: Box
    sheet: Box  # with the bleed, or what is wrapped round the boards
    barcode: Box  # the area to keep clear
    margin: float  # the least between text and an outer edge
    from_fold: float  # and between text and the spine
    spine_room: float  # across the spine, for text; 0 where the printer allows none

    def safe_front(self, margin: float = 0) -> Box:
        """Where text may stand, with at least this margin."""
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
