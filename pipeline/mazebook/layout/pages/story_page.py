"""The words of a story page are large and centred, and flow over the upper part of as many pages as they need."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.layout.pages.own_page import OwnPage, may_be_centred
from mazebook.layout.pages.text_pages import TextPages, TextRow

_TITLE, _LEADING = 2.1, 1.12  # The title is so many times the size of the text.


class StoryPage(OwnPage):
    def pages(self) -> TextPages:
        flow, face = self._flow, self._style.bold
        rows = [*self._text(centred=all(map(may_be_centred, self._blocks))), *self._qr_code()]
        if self._image:
            rows.insert(0, self._picture(self._image, 0, alone=False))
        if self._title:
            lines, size = face.fit(self._title, Box(0, 0, flow.width, flow.height / 2), _TITLE * flow.size, _LEADING)

            def title(box: Box) -> list[Mark]:
                return face.block(self._title, box, size, self._style.accent, (0.5, 0), _LEADING)

            rows.insert(0, TextRow(len(lines) * size * face.leading(_LEADING) + 0.5 * flow.size, title))
        return flow.paged("", rows)._replace(title=self._title)
