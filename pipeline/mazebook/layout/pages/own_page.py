"""This module sets a page of the user's in the book's design: a heading, an image, text and a QR code."""

import math
import re
from collections.abc import Iterator

from mazebook.config.model.matter import MatterPage
from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.markdown import Block, Span, Table, blocks
from mazebook.drawing.marks import BLACK, Mark, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.units import INCH, MM
from mazebook.figures.figure import Figure
from mazebook.layout import images
from mazebook.layout.art import Art
from mazebook.layout.pages.prose import Prose, sharp_height
from mazebook.layout.pages.tables import table_rows
from mazebook.layout.pages.text_pages import Flow, TextPages, TextRow
from mazebook.layout.wording import OwnWords, Phrase

_SHORT_TEXT = 4  # A text of at most so many lines may be centred.
_AROUND_A_PICTURE = 2.2  # sizes of the text
_IMAGE_SHARES = (0.2, 0.42)  # With text, an image takes between these shares of the page's height.
_CODE_SIDE, _LEAST_SQUARE = 1.25 * INCH, 0.5 * MM


class OwnPage:
    def __init__(self, flow: Flow, art: Art, words: OwnWords, page: MatterPage) -> None:
        self._flow, self._style, self._image, self._code = flow, art.style, page.image, words.qr
        self._prose, self._source = Prose(flow, art, page.markdown_pictures), words.markdown
        self._title: str = words.title
        paragraphs = [Block([[Span(line)]]) for line in words.text.split("\n") if line.strip()]
        self._blocks = [*blocks(words.markdown), *paragraphs]
        first = self._blocks[0] if self._blocks else None
        if not self._title and isinstance(first, Block) and first.heading == 1 and not first.pictures:
            self._title = Phrase(first.text, words.markdown.loc)
            del self._blocks[0]

    def pages(self) -> TextPages:
        flow, text = self._flow, list(self._text(centred=False))
        is_short = len(text) <= _SHORT_TEXT and all(map(may_be_centred, self._blocks))
        is_centred = is_short and (self._image or self._code or not self._title)
        rows = [*(self._text(centred=True) if is_centred else text), *self._qr_code()]
        spare = flow.height - math.fsum(row.height for row in rows) - flow.heading("").height * bool(self._title)
        if self._image:
            rows.insert(0, self._picture(self._image, spare, alone=not rows))
            spare -= rows[0].height
        if is_short and not self._title and spare > 0:  # It stands a little above the middle, as a dedication does.
            return flow.paged("", [TextRow(0.38 * spare, lambda box: []), *rows])._replace(is_numbered=False)
        return flow.paged(self._title, rows)

    def _text(self, centred: bool) -> Iterator[TextRow]:
        is_new_page = has_begun = False
        for block, follower in zip(self._blocks, [*self._blocks[1:], None]):
            if isinstance(block, Block) and block.is_a_page_break:
                is_new_page = has_begun
                continue
            if is_new_page:
                yield TextRow(0, lambda box: [], keeps=math.inf)
            if isinstance(block, Table):
                yield from table_rows(block, self._prose, self._source)
            else:
                following = follower if isinstance(follower, Block) else None
                yield from self._prose.rows(block, is_new_page or not has_begun, following, centred)
            is_new_page, has_begun = False, True

    def _picture(self, figure: Figure, spare: float, alone: bool) -> TextRow:
        flow, gap = self._flow, _AROUND_A_PICTURE * self._flow.size
        least, most = (share * flow.height for share in _IMAGE_SHARES)
        # It gives way so that all fits on one page, if that can be.
        height = spare - gap - 0.01 if alone else most if spare - gap < least else min(most, spare - gap - 0.01)
        height = sharp_height(figure, flow.width, least / 2, height)

        def draw(box: Box) -> list[Mark]:
            inner = box._replace(top=box.top + 0.3 * gap, bottom=box.bottom - 0.7 * gap)
            return [images.fitted(figure, inner, self._style.ink)]

        return TextRow(height + gap, draw)

    def _qr_code(self) -> Iterator[TextRow]:
        """Yield the row for any QR code, with its text under it for those who would rather type."""
        if not self._code:
            return
        import segno

        style, flow = self._style, self._flow
        matrix = segno.make(self._code, error="M", micro=False, encoding="utf-8").matrix
        side = min(max(_CODE_SIDE, len(matrix) * _LEAST_SQUARE), 0.75 * flow.width, 0.5 * flow.height)
        square = side / len(matrix)
        runs = ((y, *run.span()) for y, row in enumerate(matrix) for run in re.finditer(b"\1+", row))
        outline = [stroke for y, left, right in runs for stroke in rectangle(Box(left, y, right, y + 1))]
        quiet = max(4 * square, flow.size)
        lines = style.regular.wrap(re.sub("^https://|/$", "", self._code), flow.width, style.small)
        lines = lines if len(lines) < 3 else []

        def draw(box: Box) -> list[Mark]:
            marks: list[Mark] = [Shape(outline, Placing(square, box.centre[0] - side / 2, box.top + quiet), fill=BLACK)]
            for number, line in enumerate(lines):
                baseline = box.top + side + 2 * quiet + style.small * (0.75 + 1.3 * number)
                marks += style.regular.line_in(line, box, baseline, style.small, style.text, 0.5)
            return style.linked(marks, self._code, box.inset((box.width - side) / 2, 0))

        yield TextRow(side + 2 * quiet + 1.3 * style.small * len(lines), draw)


def may_be_centred(block: Block | Table) -> bool:
    """Return whether this could be part of a dedication, as a list, a table or a form could not."""
    return isinstance(block, Block) and not (block.depth or block.is_a_page_break or re.search("__|☐", block.text))
