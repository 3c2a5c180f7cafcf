"""Frames are the fixed geometry of a book's pages: the margins, and the slots for mazes."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from mazebook.config.book import Book
from mazebook.config.model.batch import Batch
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Page
from mazebook.errors import ConfigError
from mazebook.layout.drawing import Drawing
from mazebook.layout.stage import Stage, card_in, stage_in
from mazebook.layout.style import Style
from mazebook.printers.binding import Side
from mazebook.puzzles.puzzle import Record

PER_PAGE = (1, 2, 4, 6, 9, 12)
_SLACK = 1.5  # So many points allow for a glyph's overhang and half a frame's line.
_HEADER, _NAME_LINE, _FOOTER, _LEAST_BODY = 2.5, 2.6, 2.4, 6  # in type sizes
_OPEN_GAP, _FRAMED_GAP = 0.06, 0.03  # Slots are apart by this share of the body's shorter side.
_MARKS_HEIGHT = 0.3  # The marks above and below a maze take this share of its width.
_SPARE_ABOVE = 0.35  # This share of the unused height goes above the slots.
# Each further column must make up for this, since captions need width and two side by side leave half a page empty.
_COLUMN_WORTH, _SIDE_BY_SIDE_WORTH = 0.96, 0.74
_OVER_A_LABEL = 1.1  # So many type sizes lie between a maze and a caption below it.
_CAPTION_EMS = 17  # A slot is at least so many type sizes wide.

ColumnsAndRows = tuple[int, int]


@dataclass(frozen=True)
class Slot:
    """A slot is the place of one maze with its caption."""

    box: Box
    size: float  # This is the size of its type.
    head: Box
    frame: Box
    foot: Box


class Frames:
    def __init__(self, book: Book, style: Style, pages: int) -> None:
        setup, template = book.settings.page, book.template
        self._book, self._style, self.trim = book, style, setup.size
        outer = book.printer.outer_margin(book.settings.print.bleed)
        self._margin = max(template.margin, outer) if setup.margin is None else setup.margin
        least_inside = max(self._margin, book.printer.inside_margin(pages))
        self.inside = least_inside + template.gutter if setup.inside_margin is None else setup.inside_margin
        # All puzzle pages have a header or none has, so that the frame is the same on each.
        has_names = any(batch.name for batch in book.specs.batches)
        self.puzzles_are_headed = template.name_line or (has_names and (template.running_heads or not book.has_openers))
        self.name_line_height = _NAME_LINE * style.size if template.name_line else 0
        self.header_height = _HEADER * style.size + self.name_line_height
        self.footer_height = _FOOTER * style.small
        self._slots: dict[object, list[Slot]] = {}
        area = self.area(1)
        if min(area.width, area.height - self.header_height - self.footer_height) < _LEAST_BODY * style.size:
            fault = "the margins and the type leave no room on this page. Use a larger size or a smaller margin."
            raise ConfigError(book.problem(("page",), fault))

    def margins(self, page: int) -> Box:
        is_on_right = self._style.binding.side_of(page) is Side.RIGHT
        left, right = (self.inside, self._margin) if is_on_right else (self._margin, self.inside)
        return Box(left, self._margin, self.trim[0] - right, self.trim[1] - self._margin)

    def area(self, page: int) -> Box:
        return self.margins(page).inset(_SLACK)

    def body(self, page: int, headed: bool) -> Box:
        area, for_header = self.area(page), self.header_height if headed else 0
        return area._replace(top=area.top + for_header, bottom=area.bottom - self.footer_height)

    def blank(self, page: int) -> Page:
        bleed = self._book.printer.bleeds(page) if self._book.settings.print.bleed else (0, 0, 0, 0)
        return Page(self.trim, bleed=bleed, margins=self.margins(page))

    def stage(self, page: int, with_horizon: bool = True) -> Stage:
        """Return the stage for a scene that fills the page."""
        sheet = self.blank(page).sheet if self._book.settings.print.bleed else None
        return stage_in(self.area(page), self._style, sheet, with_horizon)

    def panel(self, page: int) -> Stage:
        """Return the stage for a scene that keeps within the margins, even in a book with bleed."""
        return stage_in(self.area(page), self._style)

    def either_stage(self, with_horizon: bool) -> Stage:
        """Return the stage of a right page, with a backdrop that also covers a left page once it is moved there."""
        right, left = self.stage(1, with_horizon), self.stage(2)
        moved = left.backdrop.shifted(right.area.left - left.area.left)
        sides = {"left": min(right.backdrop.left, moved.left), "right": max(right.backdrop.right, moved.right)}
        return right._replace(backdrop=right.backdrop._replace(**sides))

    def text_area(self, page: int) -> Box:
        """Return the box for text and the progress chart, which in a themed book stand on a card."""
        if not self._book.theme:
            return self.body(page, headed=False)
        stage = self.stage(page)
        return card_in(stage).inset(4 * stage.unit)

    def story_area(self, page: int) -> Box:
        """Return the box for the words of a story page, which stand in its sky."""
        stage = self.stage(page)
        return stage.area.band(0, 0.5).inset(7 * stage.unit, 5 * stage.unit)

    def fills_the_page(self, batch: Batch) -> bool:
        """Return whether each of the batch's puzzles also takes the room of the running head and foot."""
        template = self._book.template
        return template.full_page and batch.per_page == 1 and not (template.name_line or self._book.specs.copy)

    def whole_slot(self, page: int) -> Slot:
        """Return a slot that fills the page. Its foot leaves room for the page's number at either end."""
        slot = self.slot(self.area(page), 1)
        return replace(slot, foot=slot.foot.inset(3 * self._style.small, 0))

    @cached_property
    def spread(self) -> Page:
        """Return two facing pages as one blank page."""
        (left, right), (width, height) = map(self.blank, (2, 3)), self.trim
        margins = self.margins(2)._replace(right=width + self.margins(3).right)
        return Page((2 * width, height), bleed=(*left.bleed[:2], *right.bleed[2:]), margins=margins)

    def spread_stage(self, with_horizon: bool) -> Stage:
        """Return the stage for a scene over two pages. Its head and its foot are on the left one."""
        left, right, width = self.stage(2, with_horizon), self.stage(3), self.trim[0]
        backdrop, area = (
            own._replace(right=width + other.right)
            for own, other in ((left.backdrop, right.backdrop), (left.area, right.area))
        )
        fold = backdrop._replace(left=width - self.inside, right=width + self.inside)
        return left._replace(backdrop=backdrop, area=area, folds=(fold,))

    def spread_slot(self, headed: bool) -> Slot:
        """Return one slot across two pages. Its words are on the left one."""
        left = self.slot(body := self.body(2, headed), 1)
        whole = self.slot(body._replace(right=self.trim[0] + self.body(3, headed).right), 1)
        return replace(
            whole, head=whole.head._replace(right=left.box.right), foot=whole.foot._replace(right=left.box.right)
        )

    def slots(self, page: int, headed: bool, shape: ColumnsAndRows, tallest: float = math.inf) -> list[Slot]:
        """Return a page's slots, less any height that mazes of at most `tallest` height over width cannot use."""
        key = (self._style.binding.side_of(page), headed, shape, tallest)
        if key not in self._slots:
            body, per_page = self.body(page, headed), shape[0] * shape[1]
            gap = (_OPEN_GAP if self._style.template.frame == "none" else _FRAMED_GAP) * min(body.width, body.height)
            slot = self.slot(body.split(*shape, gap)[0], per_page)
            if per_page > 1:  # Spare height would leave captions far from their mazes.
                spare = max(0, slot.frame.height - slot.frame.width * (tallest + _MARKS_HEIGHT)) * shape[1]
                above, below = _SPARE_ABOVE * spare, (1 - _SPARE_ABOVE) * spare
                body = body._replace(top=body.top + above, bottom=body.bottom - below)
            self._slots[key] = [self.slot(box, per_page) for box in body.split(*shape, gap)]
        return self._slots[key]

    def arrange(self, drawings: Iterable[Drawing[Record]], per_page: int, headed: bool) -> tuple[ColumnsAndRows, float]:
        """Return the columns and rows that suit these puzzles, and the smallest scale among them."""
        unlike = {drawing.footprint_id: drawing for drawing in drawings}.values()
        return self.arrange_by(per_page, lambda frame: min(drawing.scale(frame) for drawing in unlike), headed)

    def arrange_by(self, per_page: int, scale_in: Callable[[Box], float], headed: bool) -> tuple[ColumnsAndRows, float]:
        """Return the columns and rows that suit puzzles which take the given scale in a frame, and that scale."""
        shapes = [(across, per_page // across) for across in range(1, 5) if per_page % across == 0]
        scales = {shape: scale_in(self.slots(1, headed, shape)[0].frame) for shape in shapes if shape[1] <= 4}
        worth = _SIDE_BY_SIDE_WORTH if per_page == 2 else _COLUMN_WORTH
        best = max(scales, key=lambda shape: scales[shape] * worth ** shape[0])
        return best, scales[best]

    def slot(self, box: Box, per_page: int) -> Slot:
        style = self._style
        shrink = max(0.72, 1.25 - 0.19 * math.sqrt(per_page))  # It is about 1 for one a page, and 0.72 from nine.
        size = max(style.least_type, min(style.size * shrink, box.width / _CAPTION_EMS))
        inner = box if style.template.frame == "none" else box.inset(0.9 * size, 0.65 * size)
        foot = inner._replace(top=inner.bottom - max(1.2 * size, 1.4 * style.least_type))
        if style.template.captions.place == "below":
            head = foot._replace(top=foot.top - 1.9 * size, bottom=foot.top)
            return Slot(box, size, head, inner._replace(bottom=head.top - _OVER_A_LABEL * size), foot)
        head = inner._replace(bottom=inner.top + 1.9 * size)
        return Slot(box, size, head, inner._replace(top=head.bottom, bottom=foot.top), foot)
