"""This module sets paragraphs, lists and pictures from Markdown as rows of a page."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from mazebook.drawing.fonts import fallback_fonts
from mazebook.drawing.geometry import Box
from mazebook.drawing.markdown import BLANK, Block, Span
from mazebook.drawing.marks import Mark
from mazebook.drawing.rich_text import Line, RichText
from mazebook.drawing.symbols import ruled_line
from mazebook.drawing.typesetting import Face, placed
from mazebook.drawing.units import INCH
from mazebook.figures.figure import Figure
from mazebook.figures.user_image import user_image
from mazebook.layout import images
from mazebook.layout.art import Art
from mazebook.layout.pages.text_pages import Flow, TextRow
from mazebook.printers.printer import LEAST_DPI

# These lengths are in sizes of the text.
_HEADINGS, _LESSER_HEADING = {1: 1.6, 2: 1.3}, 1.1
_INDENT, _PARAGRAPH_GAP, _ITEM_GAP = 1.6, 0.7, 0.25
_FOR_WRITING, _IN_A_LINE = 0.8, 1.9  # A line to write on has more room above it, and a picture in a line is so wide.
_TALLEST_IMAGE, _TALLEST_ART, _LEAST_IMAGE = 0.36, 0.2, 0.1  # These are shares of the page's height.
_SHORTEST_BLANK = 6  # underscores
_PICTURE = "\0"  # A picture keeps its place in a line as a link does, with this before its name.


class SetLine(NamedTuple):
    shaped: Line
    is_right_to_left: bool
    above: float  # It needs so many sizes of room above it, for handwriting or a picture.

    @property
    def width(self) -> float:
        return math.fsum(run.width for run in self.shaped.runs)


class Prose:
    def __init__(self, flow: Flow, art: Art, pictures: Mapping[str, Figure]) -> None:
        self.flow, self.style, self._pictures = flow, art.style, pictures
        # A book without a theme has plain icons, but a picture in a text is meant as a picture.
        pictorial = art._replace(mode="line" if art.style.ink.space == "grey" else "colour")
        self._art = pictorial if art.mode == "plain" else art
        self._blanks = Face(fallback_fonts(bold=False), 0)  # Its underscores join, as those of many fonts do not.

    def rows(self, block: Block, is_first: bool, follower: Block | None, centred: bool) -> Iterator[TextRow]:
        flow, size = self.flow, self.flow.size
        if not block.lines:
            yield TextRow(2.2 * size, self._rule)
            return
        if block.pictures and not (block.text.strip() or block.depth or block.heading):
            yield from self._picture_rows([self._pictures[name] for name in block.pictures])
            return
        type_size = size * _HEADINGS.get(block.heading, _LESSER_HEADING) if block.heading else size
        indent = min(block.depth * _INDENT * size, flow.width / 2)
        lines = self.lines(block, ems := (flow.width - indent) / type_size)
        while centred and len(lines) > 1 and len(narrower := self.lines(block, ems := 0.96 * ems)) == len(lines):
            lines = narrower  # Centred lines look best at about one length.
        gap = _ITEM_GAP if block.heading or (block.is_tight and follower and follower.bullet) else _PARAGRAPH_GAP
        leading = self.style.bold.leading(1.3) if block.heading else flow.leading

        def draw(line: SetLine, bullet: str, above: float, box: Box) -> list[Mark]:
            left, right = (box.left, box.right - indent) if line.is_right_to_left else (box.left + indent, box.right)
            inner = Box(left, box.top + above, right, box.bottom)
            marks = self.marks(line, inner, type_size, 0.5 if centred else None, bool(block.heading))
            x, align = (right + 0.5 * type_size, 0) if line.is_right_to_left else (left - 0.5 * type_size, 1)
            baseline = box.top + (line.above + 1.1) * type_size + above
            return marks + self.style.bold.line(bullet, x, baseline, type_size, self.style.accent, align)

        for number, line in enumerate(lines, 1):
            above = 0.6 * size * bool(block.heading and number == 1 and not is_first)
            bullet = block.bullet if number == 1 else ""
            # No heading ends a page, and no line of a paragraph stands alone on one.
            keeps = 2 if block.heading else number in (1, len(lines) - 1) and len(lines) > 1
            height = above + type_size * (line.above + leading) + gap * size * (number == len(lines))
            yield TextRow(height, partial(draw, line, bullet, above), keeps * size * (flow.leading + _PARAGRAPH_GAP))

    def lines(self, block: Block, ems: float) -> list[SetLine]:
        found = []
        for spans in block.lines:
            text = self._rich(self._with_fitting_blanks(spans, block, ems), block)
            for line in text.lines(ems):
                is_for_writing = any("__" in run.text for run in line.runs)
                has_a_picture = any(address.startswith(_PICTURE) for address, _, _ in line.links)
                found.append(SetLine(line, text.begins_at_the_right, _FOR_WRITING * (is_for_writing or has_a_picture)))
        return found

    def marks(self, line: SetLine, box: Box, size: float, align: float | None, is_heading: bool = False) -> list[Mark]:
        """Draw a line at the top of the box. With no `align`, it begins where its script does."""
        style, align = self.style, float(line.is_right_to_left) if align is None else align
        x, baseline = box.left + align * box.width, box.top + (line.above + 1.1) * size
        marks = placed(
            line.shaped.runs, x, baseline, size, style.accent if is_heading else style.text, align, box.width
        )
        left = x - align * size * line.width
        for address, start, end in line.shaped.links:
            place = Box(left + start * size, baseline - size, left + end * size, baseline + 0.3 * size)
            if address.startswith(_PICTURE):
                square = Box.around(place.centre, place.width, _IN_A_LINE * size)
                marks += self._picture(self._pictures[address.split(_PICTURE)[1]], square)
            else:
                marks += style.linked([], address, place)
        return marks

    def _with_fitting_blanks(self, spans: list[Span], block: Block, ems: float) -> list[Span]:
        """Part blanks from the words. One that stands alone fills its line, and none runs on to the next."""
        parts = [span._replace(text=text) for span in spans for text in BLANK.split(span.text) if text or span.picture]
        each = self._blanks.width("_", 1)
        longest = max(2, int(ems / each))
        parts = [part._replace(text=part.text[:longest]) if BLANK.match(part.text) else part for part in parts]
        if not parts or not BLANK.match((last := parts[-1]).text):
            return parts
        shortest = last._replace(text=last.text[:_SHORTEST_BLANK])
        line = self._rich([*parts[:-1], shortest], block).lines(ems)[-1]
        most = len(shortest.text) + int((ems - math.fsum(run.width for run in line.runs)) / each)
        return [*parts[:-1], last._replace(text="_" * max(2, most if len(parts) == 1 else min(most, len(last.text))))]

    def _rich(self, spans: list[Span], block: Block) -> RichText:
        regular = self.style.regular
        space = "\u00a0" * round(_IN_A_LINE / regular.width("\u00a0", 1))
        pieces = [
            (space, regular, f"{_PICTURE}{span.picture}{_PICTURE}{place}")
            if span.picture
            else (span.text, self._face(span, block), span.address)
            for place, span in enumerate(spans)
        ]
        return RichText(pieces)

    def _face(self, span: Span, block: Block) -> Face:
        style, is_italic = self.style, span.italic != block.is_quoted
        if BLANK.match(span.text):
            return self._blanks
        if span.bold or block.heading:
            return style.bold_italic if is_italic else style.bold
        return style.italic if is_italic else style.regular

    def _rule(self, box: Box) -> list[Mark]:
        line = box.inset(0.4 * box.width, 0).band(0.4, 0.4)
        return [ruled_line(line[:2], line[2:], self.style.accent, self.style.hairline)]

    def _picture_rows(self, figures: list[Figure]) -> Iterator[TextRow]:
        """Pictures with no words among them stand side by side, up to six in a row."""
        flow, across = self.flow, math.ceil(len(figures) / math.ceil(len(figures) / 6))
        width = flow.width / across - flow.size * (across > 1)

        def height_of(figure: Figure) -> float:
            if figure.kind == "art":
                return min(width, _TALLEST_ART * flow.height)
            return sharp_height(figure, width, _LEAST_IMAGE * flow.height, _TALLEST_IMAGE * flow.height)

        def draw(row: list[Figure], box: Box) -> list[Mark]:
            marks: list[Mark] = []
            for place, figure in enumerate(row):
                centre = (box.left + box.width * (place + 0.5) / len(row), box.centre[1] - 0.3 * flow.size)
                marks += self._picture(figure, Box.around(centre, width, height_of(figure)))
            return marks

        for first in range(0, len(figures), across):
            row = figures[first : first + across]
            yield TextRow(max(map(height_of, row)) + 1.4 * flow.size, partial(draw, row))

    def _picture(self, figure: Figure, box: Box) -> list[Mark]:
        if figure.kind == "art":
            return self._art.picture(figure, box.centre, min(box.width, box.height) / 2)
        return [images.fitted(figure, box, self.style.ink)]


def sharp_height(figure: Figure, width: float, least: float, most: float) -> float:
    """Return the height for an image in this width. It is enlarged past 300 dpi only to reach the least."""
    drawn = user_image(figure).drawn
    sharp = math.inf if figure.is_svg else drawn.height / LEAST_DPI * INCH
    return min(most, max(sharp, least), width * drawn.height / drawn.width)
