"""A page of the user's, in the book's design: a heading, an image, text and a QR code."""

import math
import re
from collections.abc import Iterator
from functools import partial

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.markdown import Block, Span, blocks
from mazebook.drawing.marks import BLACK, Colour, Mark, Shape
from mazebook.drawing.rich_text import Line, RichText
from mazebook.drawing.symbols import rectangle, ruled_line
from mazebook.drawing.typesetting import Face, placed
from mazebook.drawing.units import INCH, MM
from mazebook.figures.figure import Figure
from mazebook.figures.own_image import own_image
from mazebook.layout import images
from mazebook.layout.pages.text_pages import SHORT_TEXT, Flow, Row, TextPages
from mazebook.layout.style import Style
from mazebook.layout.wording import OwnWords, Phrase
from mazebook.printers.printer import LEAST_DPI

_HEADINGS = {1: 1.6, 2: 1.3}  # in sizes of the text, as are the next
_LESSER_HEADING, _INDENT, _PARAGRAPH_GAP, _ITEM_GAP, _AROUND_A_PICTURE = 1.1, 1.6, 0.7, 0.25, 2.2
_IMAGE_SHARES = (0.2, 0.42)  # of the page's height, beside text
_CODE_SIDE, _LEAST_SQUARE = 1.25 * INCH, 0.5 * MM


class OwnPage:
    def __init__(self, flow: Flow, style: Style, words: OwnWords, image: Figure | None) -> None:
        self._flow, self._style, self._image, self._code = flow, style, image, words.qr
        self._title: str = words.title
        self._blocks = [
            *blocks(words.markdown),
            *(Block([[Span(line)]]) for line in words.text.split("\n") if line.strip()),
        ]
        if not self._title and self._blocks and self._blocks[0].heading == 1:
            self._title = Phrase(self._blocks.pop(0).text, words.markdown.loc)

    def pages(self) -> TextPages:
        flow, text = self._flow, list(self._text(centred=False))
        is_short = len(text) <= SHORT_TEXT and not any(own.depth for own in self._blocks)
        is_centred = is_short and (self._image or self._code or not self._title)
        rows = [*(self._text(centred=True) if is_centred else text), *self._qr_code()]
        spare = flow.height - math.fsum(row.height for row in rows) - flow.heading("").height * bool(self._title)
        if self._image:
            rows.insert(0, self._picture(self._image, spare, alone=not rows))
            spare -= rows[0].height
        if is_short and not self._title and spare > 0:  # as a dedication does, a little above the middle
            return flow.paged("", [Row(0.38 * spare, lambda box: []), *rows])._replace(is_numbered=False)
        return flow.paged(self._title, rows)

    def _text(self, centred: bool) -> Iterator[Row]:
        style, size = self._style, self._flow.size
        for place, block in enumerate(self._blocks):
            if not block.lines:
                yield Row(2.2 * size, self._rule)
                continue
            own_size = size * _HEADINGS.get(block.heading, _LESSER_HEADING) if block.heading else size
            indent = min(block.depth * _INDENT * size, self._flow.width / 2)
            paragraphs = [
                RichText([(span.text, self._face(span, block), span.address) for span in line]) for line in block.lines
            ]
            lines = [(own, line) for own in paragraphs for line in own.lines((self._flow.width - indent) / own_size)]
            follower = self._blocks[place + 1] if place + 1 < len(self._blocks) else None
            gap = _ITEM_GAP if block.heading or (block.is_tight and follower and follower.bullet) else _PARAGRAPH_GAP
            for number, (paragraph, line) in enumerate(lines, 1):
                above = 0.6 * size * bool(block.heading and number == 1 and place)
                align = 0.5 if centred else float(paragraph.begins_at_the_right)
                colour = style.accent if block.heading else style.text
                draw = partial(self._line, line, own_size, colour, align, indent, above, block.bullet * (number == 1))
                # No heading ends a page, and no line of a paragraph stands alone on one.
                keeps = 2 if block.heading else number in (1, len(lines) - 1) and len(lines) > 1
                height = (
                    above
                    + own_size * (style.bold.leading(1.3) if block.heading else self._flow.leading)
                    + gap * size * (number == len(lines))
                )
                yield Row(height, draw, keeps * size * (self._flow.leading + _PARAGRAPH_GAP))

    def _face(self, span: Span, block: Block) -> Face:
        style, is_italic = self._style, span.italic != block.is_quoted
        if span.bold or block.heading:
            return style.bold_italic if is_italic else style.bold
        return style.italic if is_italic else style.regular

    def _line(
        self,
        line: Line,
        size: float,
        colour: Colour,
        align: float,
        indent: float,
        above: float,
        bullet: str,
        box: Box,
    ) -> list[Mark]:
        way = -1 if align == 1 else 1
        x, baseline = box.left + align * box.width + way * indent, box.top + above + 1.1 * size
        marks = placed(line.runs, x, baseline, size, colour, align, box.width - indent)
        left = x - align * size * math.fsum(run.width for run in line.runs)
        for address, start, end in line.links:
            marks += self._style.linked(
                [], address, Box(left + start * size, baseline - size, left + end * size, baseline + 0.3 * size)
            )
        return marks + self._style.bold.line(
            bullet, x - way * 0.5 * size, baseline, size, self._style.accent, 1 - align
        )

    def _rule(self, box: Box) -> list[Mark]:
        line = box.inset(0.4 * box.width, 0).band(0.4, 0.4)
        return [ruled_line(line[:2], line[2:], self._style.accent, self._style.hairline)]

    def _picture(self, figure: Figure, spare: float, alone: bool) -> Row:
        flow, drawn, gap = self._flow, own_image(figure).drawn, _AROUND_A_PICTURE * self._flow.size
        least, most = (share * flow.height for share in _IMAGE_SHARES)
        # It gives way so that all fits on one page, if that can be.
        height = spare - gap - 0.01 if alone else most if spare - gap < least else min(most, spare - gap - 0.01)
        sharp = math.inf if figure.is_svg else drawn.height / LEAST_DPI * INCH
        height = min(height, max(sharp, least / 2), flow.width * drawn.height / drawn.width)
        return Row(
            height + gap,
            lambda box: [
                images.fitted(
                    figure, Box(box.left, box.top + 0.3 * gap, box.right, box.bottom - 0.7 * gap), self._style.ink
                )
            ],
        )

    def _qr_code(self) -> Iterator[Row]:
        """With its text under it, for those who would rather type."""
        if not self._code:
            return
        import segno

        style, flow = self._style, self._flow
        matrix = segno.make(self._code, error="M", micro=False, encoding="utf-8").matrix
        side = min(max(_CODE_SIDE, len(matrix) * _LEAST_SQUARE), 0.75 * flow.width, 0.5 * flow.height)
        square = side / len(matrix)
        runs = (
            Box(run.start(), y, run.end(), y + 1) for y, row in enumerate(matrix) for run in re.finditer(b"\1+", row)
        )
        outline = [stroke for run in runs for stroke in rectangle(run)]
        quiet = max(4 * square, flow.size)
        lines = style.regular.wrap(re.sub("^https://|/$", "", self._code), flow.width, style.small)
        lines = lines if len(lines) < 3 else []

        def draw(box: Box) -> list[Mark]:
            marks: list[Mark] = [Shape(outline, Placing(square, box.centre[0] - side / 2, box.top + quiet), fill=BLACK)]
            for number, line in enumerate(lines):
                baseline = box.top + side + 2 * quiet + style.small * (0.75 + 1.3 * number)
                marks += style.regular.line_in(line, box, baseline, style.small, style.text, 0.5)
            return style.linked(marks, self._code, box.inset((box.width - side) / 2, 0))

        yield Row(side + 2 * quiet + 1.3 * style.small * len(lines), draw)
