"""The length of the table of contents does not depend on its page numbers, so it can be measured without them."""

from collections.abc import Iterable

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark, Outline, Shape
from mazebook.layout.pages.text_pages import Flow, TextPages, TextRow


def contents(flow: Flow, entries: Iterable[tuple[str, str, int | None]]) -> TextPages:
    """Each entry is a heading, a line under it, and its page."""
    return flow.paged(flow.words.string("contents"), [_entry(flow, *entry) for entry in entries])


def _entry(flow: Flow, name: str, detail: str, page: int | None) -> TextRow:
    style, size = flow.style, flow.size * 1.1
    lines = style.bold.wrap(name, flow.width - 4 * size, size)

    def draw(box: Box) -> list[Mark]:
        marks: list[Mark] = []
        baseline = box.top + size * 0.3
        for line in lines:
            baseline += size * style.bold.leading(1.3)
            marks += style.bold.line(line, box.left, baseline, size, style.text)
        number = str(page)
        first = box.left + style.bold.width(lines[-1], size) + size * 0.6
        leader: Outline = [[(box.right - 2.4 * size, baseline - 0.6), (first, baseline - 0.6)]]
        marks += [
            Shape(leader, stroke=style.muted, width=style.line(1.1), dash=(0.01, size * 0.4)),
            *style.bold.line(number, box.right, baseline, size, style.text, 1),
            *style.regular.block(detail, box._replace(top=baseline + size * 0.3), style.small, style.muted, (0, 0)),
        ]
        return style.linked(marks, page, box)

    return TextRow(size * (style.bold.leading(1.3) * len(lines) + 2.2), draw)
