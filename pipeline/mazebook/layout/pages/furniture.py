"""A page's furniture is its running head and foot."""

from dataclasses import dataclass

from mazebook.drawing.characters import isolated
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.drawing.symbols import ruled_line
from mazebook.layout.pages.frames import Frames
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording, joined
from mazebook.printers.binding import Side
from mazebook.text import one_line


@dataclass(frozen=True)
class Furniture:
    style: Style
    words: Wording
    frames: Frames

    def folio(self, page: int) -> list[Mark]:
        """Draw the page's number at the outer edge."""
        style, area = self.style, self.frames.area(page)
        x, align = (area.right, 1) if style.binding.number_edge(page) is Side.RIGHT else (area.left, 0)
        return style.bold.line(str(page), x, area.bottom - 0.3 * style.small, style.small, style.text, align)

    def footer(self, page: int) -> list[Mark]:
        """Draw the page's number, with the title and a run's copy number inside it."""
        style, area, marks = self.style, self.frames.area(page), self.folio(page)
        baseline, on_right = area.bottom - 0.3 * style.small, style.binding.number_edge(page) is Side.RIGHT
        outer, inner = (area.right, area.left) if on_right else (area.left, area.right)
        at_outer, at_inner = (1, 0) if on_right else (0, 1)
        room = area.width - 4 * style.small
        if label := self.words.copy_label:
            size = max(7, style.least_type, style.small * 0.8)
            marks += style.regular.line(label, inner, baseline, size, style.muted, at_inner)
            room -= style.regular.width(label, size) + size
        title = one_line(self.words.title)
        if style.regular.width(title, style.small) <= room:
            x = outer + (style.bold.width(str(page), style.small) + 1.2 * style.small) * (-1 if on_right else 1)
            marks += style.regular.line(title, x, baseline, style.small, style.muted, at_outer)
        return marks

    def header(self, page: int, name: str, first: bool, for_pupils: bool) -> list[Mark]:
        """Draw a heading on a part's first page, and a quiet running head after it."""
        style, area = self.style, self.frames.area(page)
        band = area._replace(bottom=area.top + self.frames.header_height - 0.6 * style.size)
        marks: list[Mark] = []
        if style.template.name_line and for_pupils:
            marks += self._name_and_date(band._replace(bottom=band.top + 1.8 * style.size))
            band = band._replace(top=band.top + self.frames.name_line_height)
        face, scale, colour = (style.bold, 1.45, style.accent) if first else (style.regular, 0.9, style.muted)
        marks += face.block(name, band, style.size * scale, colour, (0, 1), leading=1.3 if first else 1.25)
        if name and style.template.frame == "none":
            y = band.bottom + 0.1 * style.size
            marks.append(ruled_line((area.left, y), (area.right, y), colour, style.line(1.2 if first else 0.5)))
        return marks

    def answers_heading(self, page: int) -> str:
        """Return the heading with the pupil's name if that fits, so that a teacher can tell a class's keys apart."""
        style, plain = self.style, self.words.string("answers")
        named = joined(": ", [plain, isolated(self.words.name)])
        return named if style.bold.width(named, style.printer.least_type) < self.frames.area(page).width else plain

    def _name_and_date(self, band: Box) -> list[Mark]:
        style, marks = self.style, []
        split = band.left + 0.64 * band.width
        fields = (("name", band.left, split - style.size, self.words.name), ("date", split, band.right, ""))
        for key, left, right, value in fields:
            label = self.words.string(key)
            box = Box(left, band.top, (left + right) / 2, band.bottom)
            lines, size = style.regular.fit(label, box, style.size)
            marks += style.regular.block(label, box, size, style.text, (0, 1))
            left += max(style.regular.width(line, size) for line in lines) + size / 2
            marks.append(ruled_line((left, band.bottom), (right, band.bottom), style.text, style.hairline))
            marks += style.bold.block(value, band._replace(left=left + size / 2, right=right), size, style.text, (0, 1))
        return marks
