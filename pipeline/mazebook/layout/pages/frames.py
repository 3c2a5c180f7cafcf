"""The fixed geometry of a book's pages: margins, and the slots for mazes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError
from mazebook.layout.style import Style

PER_PAGE = (1, 2, 4, 6, 9, 12)
_SLACK = 1.5  # for a glyph's overhang and half a frame's line


@dataclass(frozen=True)
class Slot:
    """The place of one maze with its caption."""

    box: Box
    size: float  # of its type
    head: Box
    frame: Box
    foot: Box


class Frames:
    def __init__(self, book: Book, style: Style, pages: int) -> None:
        setup, template = book.settings.page, book.template
        self._style, self.trim = style, setup.size
        outer = book.printer.outer_margin(book.settings.print.bleed)
        self._margin = max(template.margin, outer) if setup.margin is None else setup.margin
        least_inside = book.printer.inside_margin(pages)
        self.inside = max(self._margin, least_inside) + template.gutter
        if setup.inside_margin is not None:
            self.inside = setup.inside_margin
            if self.inside < least_inside - 0.01:
                fault = f"{book.printer.name} needs at least {least_inside / INCH:g}in for {pages} pages."
                raise ConfigError(book.problem(("page", "inside_margin"), f"{fault} Raise it, or remove the line."))
        self.header_height = style.size * (2.5 + 2.6 * template.name_line)
        self.footer_height = style.small * 2.4
        self._slots: dict[object, list[Slot]] = {}
        if min(self.area(1).width, self.area(1).height - self.header_height - self.footer_height) < 6 * style.size:
            fault = "the margins and the type leave no room on this page. Use a larger size or a smaller margin."
            raise ConfigError(book.problem(("page",), fault))

    def margins(self, page: int) -> Box:
        left, right = (self.inside, self._margin) if page % 2 else (self._margin, self.inside)
        return Box(left, self._margin, self.trim[0] - right, self.trim[1] - self._margin)

    def area(self, page: int) -> Box:
        return self.margins(page).inset(_SLACK)

    def body(self, page: int, headed: bool) -> Box:
        area = self.area(page)
        return area._replace(top=area.top + self.header_height * headed, bottom=area.bottom - self.footer_height)

    def slots(self, page: int, headed: bool, shape: tuple[int, int], tallest: float = math.inf) -> list[Slot]:
        """`tallest` is the mazes' greatest height over width: slots give up the height that none can use."""
        key = (page % 2, headed, shape, tallest)
        if key not in self._slots:
            body, per_page = self.body(page, headed), shape[0] * shape[1]
            gap = (0.06 if self._style.template.frame == "none" else 0.03) * min(body.width, body.height)
            slot = self._slot(body.split(*shape, gap)[0], per_page)
            if per_page > 1:  # or captions would stand far from their mazes
                spare = max(0, slot.frame.height - slot.frame.width * (tallest + 0.3)) * shape[1]
                body = body._replace(top=body.top + 0.35 * spare, bottom=body.bottom - 0.65 * spare)
            self._slots[key] = [self._slot(box, per_page) for box in body.split(*shape, gap)]
        return self._slots[key]

    def arrange(self, per_page: int, scale_in: Callable[[Box], float], headed: bool) -> tuple[tuple[int, int], float]:
        """The columns and rows that suit mazes which take the given scale in a frame, and that scale."""
        shapes = [(across, per_page // across) for across in range(1, 5) if per_page % across == 0]
        scales = {shape: scale_in(self.slots(1, headed, shape)[0].frame) for shape in shapes if shape[1] <= 4}
        # More columns must win clearly: captions need width, and two side by side leave half a page empty.
        best = max(scales, key=lambda shape: scales[shape] * (0.74 if per_page == 2 else 0.96) ** shape[0])
        return best, scales[best]

    def _slot(self, box: Box, per_page: int) -> Slot:
        style = self._style
        shrink = max(0.72, 1.25 - 0.19 * math.sqrt(per_page))
        size = max(style.least_type, min(style.size * shrink, box.width / 17))
        inner = box if style.template.frame == "none" else box.inset(0.9 * size, 0.65 * size)
        head = inner._replace(bottom=inner.top + 1.9 * size)
        foot = inner._replace(top=inner.bottom - max(1.2 * size, 1.4 * style.least_type))
        return Slot(box, size, head, inner._replace(top=head.bottom, bottom=foot.top), foot)
