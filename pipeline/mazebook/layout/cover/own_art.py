"""The user's own image may be the front or the whole wrap. The rest of the cover takes its colour from it."""

from functools import cached_property

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import PAPER, WHITE, Colour, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.layout import images
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import INK, CoverPalette, palette_from, palette_of
from mazebook.layout.cover.titles import outlined, title_in

_DARK, _LIGHT = 0.55, 0.5  # White shows on art darker than the first, and ink on art lighter than the second.


class OwnArt(Design):
    def __init__(self, design: Design) -> None:
        super().__init__(design.manuscript, design.wrap, design.page_of)
        assert self.settings.image
        self._image, self.display = self.settings.image, design.display
        boxes = (self.wrap.sheet._replace(left=self.wrap.front.left), self.wrap.sheet)
        self._box = min(boxes, key=lambda box: images.cropped_share(self._image, box))
        self.wraps_round = self._box == self.wrap.sheet

    @cached_property
    def palette(self) -> CoverPalette:
        return palette_from(self._image, palette_of(self.book))

    def background(self) -> list[Mark]:
        image = images.filling_in_full(self._image, self._box, self.style.ink)
        return [*super().background(), Shape(rectangle(self._box), fill=WHITE), image]

    def front(self) -> list[Mark]:
        if not self.settings.title_over_image:
            return []
        words, unit, safe = self.words, self.unit, self.safe
        head, line = safe.band(0, 0.3).inset(2 * unit), self.text_height(7)
        title = title_in(words.title, self.display, head, 20 * unit, 1.25)
        colour = self._readable_in(head._replace(bottom=head.top + title.height))
        marks = title.marks(head, [colour or WHITE])
        if not colour:  # White letters with a dark edge show on any art.
            marks = outlined(marks, (self.ink(INK), 0.04, 0))
        top = head.top + title.height + 4 * unit
        marks += self._line(words.subtitle, safe._replace(top=top, bottom=top + line), PAPER)
        foot = safe._replace(top=safe.bottom - line)
        middle = foot.inset(0.25 * foot.width * bool(words.volume or words.ages), 0)
        marks += self._line(words.author, middle, self.palette.background)
        marks += self.label(words.volume, foot._replace(right=foot.left + 0.24 * foot.width), self.volume_colour, 0)
        return marks + self.age_badge((safe.right - 10 * unit, safe.bottom - 10 * unit), 10 * unit, self.volume_colour)

    def _line(self, text: str, box: Box, plate: Colour) -> list[Mark]:
        """Set a line of text, on a plate only where the art needs one."""
        if text and (colour := self._readable_in(box)):
            return self.style.bold.block(text, box, min(0.6 * box.height, 4.2 * self.unit), colour, leading=1.1)
        return self.label(text, box, plate)

    def _readable_in(self, box: Box) -> Colour | None:
        """Return a colour that can be read on the art in this box, or None where it is both dark and light."""
        darkest, lightest = images.lightness_under(self._image, self._box, box)
        return WHITE if lightest < _DARK else self.ink(INK) if darkest > _LIGHT else None
