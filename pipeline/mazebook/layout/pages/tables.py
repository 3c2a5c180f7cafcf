"""A table from Markdown is set as rows of a page. It takes the full width, so that empty cells can be written in."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from mazebook.drawing.geometry import Box
from mazebook.drawing.markdown import BLANK, Block, Table
from mazebook.drawing.marks import Mark, Shape
from mazebook.drawing.symbols import rectangle, ruled_line
from mazebook.drawing.typesetting import DoesNotFit
from mazebook.layout.pages.prose import Prose, SetLine
from mazebook.layout.pages.text_pages import TextRow
from mazebook.layout.wording import Phrase

# These lengths are in sizes of the text.
_BESIDE, _ABOVE, _AFTER, _FOR_WRITING = 0.5, 0.3, 1.1, 2.4
_EMPTY_CELL, _WIDEST_CELL = 6, 60
_TALLEST_ROW = 0.5  # This is a share of the page, which must hold a row under the headings.


def table_rows(table: Table, prose: Prose, source: Phrase) -> Iterator[TextRow]:
    """Yield a table's rows. One that is too tall is reported at `source`, the text that holds the table."""
    flow, columns = prose.flow, list(zip(*table.rows))
    wanted = [max(_wanted(cell, prose) for cell in column) + 2 * _BESIDE for column in columns]
    for_a_word = [max(_longest_word(cell, prose) for cell in column) + 2 * _BESIDE for column in columns]
    least = [min(widths) for widths in zip(wanted, for_a_word)]
    size = max(min(flow.size, flow.width / math.fsum(least)), min(flow.size, prose.style.small))
    widths, leading = _shared_out(flow.width / size, least, wanted), prose.style.regular.leading(1.35)

    def draw(cells: list[list[SetLine]], is_heading: bool, box: Box) -> list[Mark]:
        style, marks = prose.style, list[Mark]()
        for lines, align, width, end in zip(cells, table.aligns, widths, accumulate(widths)):
            cell = box._replace(left=box.left + (end - width) * size, right=box.left + end * size)
            marks.append(Shape(rectangle(cell), stroke=style.muted, width=style.hairline, cap="square"))
            top = cell.centre[1] - (_height(lines, leading) + 1.5 - leading) * size / 2
            for line in lines:
                top -= line.above * size / 2
                marks += prose.marks(line, cell.inset(_BESIDE * size, 0)._replace(top=top), size, align, is_heading)
                top += (1.5 * line.above + leading) * size
        if is_heading:
            marks.append(ruled_line((box.left, box.bottom), (box.right, box.bottom), style.accent, style.line(1.2)))
        return marks

    def row_of(row: list[Block], is_heading: bool) -> TextRow:
        cells = [prose.lines(cell, max(1, width - 2 * _BESIDE + 0.01)) for cell, width in zip(row, widths)]
        least = 0 if all(map(_is_filled, row)) else _FOR_WRITING
        height = size * max(least, *(_height(lines, leading) + 2 * _ABOVE for lines in cells))
        if height > _TALLEST_ROW * flow.height:
            raise DoesNotFit(Phrase(max((cell.text for cell in row), key=len), source.loc))
        return TextRow(height, partial(draw, cells, is_heading))

    headings, *body = table.rows
    rows = [row_of(row, False) for row in body]
    # Markdown has no table without a row of headings, so people leave that empty.
    heading = row_of(headings, True) if any(map(_is_filled, headings)) or not rows else None
    if heading:
        yield heading._replace(keeps=rows[0].height if rows else 0)
    yield from (row._replace(under=heading) for row in rows)
    yield TextRow(_AFTER * flow.size, lambda box: [], keeps=-math.inf)  # This gap never begins a page.


def _is_filled(cell: Block) -> bool:
    return bool(cell.text or cell.pictures)


def _height(lines: list[SetLine], leading: float) -> float:
    return math.fsum(line.above + leading for line in lines)


def _wanted(cell: Block, prose: Prose) -> float:
    """Return the ems that a cell would take with no line broken."""
    if not cell.pictures and BLANK.fullmatch(cell.text or "__"):
        return _EMPTY_CELL
    return max(line.width for line in prose.lines(cell, _WIDEST_CELL))


def _longest_word(cell: Block, prose: Prose) -> float:
    words = BLANK.sub(" ", cell.text).split()
    return max([2, *(prose.style.bold.width(word, 1) for word in words)]) + 2.2 * bool(cell.pictures)


def _shared_out(room: float, least: list[float], wanted: list[float]) -> list[float]:
    """Return the widths of the columns. What is short is taken first from those whose text can wrap."""
    low, high = math.fsum(least), math.fsum(wanted)
    if room >= high:
        return [width + (room - high) / len(wanted) for width in wanted]
    if room <= low:
        return [width * room / low for width in least]
    return [short + (long - short) * (room - low) / (high - low) for short, long in zip(least, wanted)]
