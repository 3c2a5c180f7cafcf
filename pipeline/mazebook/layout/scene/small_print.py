"""The small print stands on two plates at the foot of a maze's scene.

The details are at the outer edge: the answer's page, the level and the page's number. A task or notes are at the inner.
"""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Mark
from mazebook.figures.figure import Figure
from mazebook.layout.pages.captions import stars, stars_width
from mazebook.layout.pages.slots import Entry
from mazebook.layout.paint.brush import Brush
from mazebook.layout.stage import Stage
from mazebook.printers.binding import Side


class SmallPrint:
    def __init__(self, stage: Stage, entry: Entry, folio: int | None, with_level: bool = True) -> None:
        style = entry.drawing.cast.art.style
        self._entry, self._folio, self._style, self._level = entry, folio, style, entry.drawing.cast.level * with_level
        self._on_left = folio is not None and style.binding.number_edge(folio) is Side.LEFT
        self.box, self.size = stage.foot, max(style.least_type, 2.3 * stage.unit)
        self._smaller = max(style.least_type, 0.78 * self.size)
        self._for_folio = style.bold.width(str(folio), self.size) if folio else 0
        self._reference, self._for_stars = self._details_that_fit()
        self._details_width = self._plate_width(self._reference, self._for_stars)
        if entry.notes:
            lines, size = style.regular.fit(entry.notes, self._notes_box().band(-4, 1), self.size)
            self.box = stage.with_foot(len(lines) * size * style.regular.leading() + size).foot

    def marks(self, brush: Brush, task: str, example: Figure | None) -> list[Mark]:
        """Draw the plates. A task whose words name its picture has no `example`, since a child would count that too."""
        marks = self._details(brush) if self._details_width else []
        if not (text := task or self._entry.notes):
            return marks
        face, size, room = self._style.bold if task else self._style.regular, self.size, self._notes_box()
        for_example = room.height * bool(example)
        lines, fitted = face.fit(text, room._replace(right=room.right - for_example), 1.2 * size if task else size)
        width = max(face.width(line, fitted) for line in lines) + 2 * size + for_example
        left = self.box.right - width if self._on_left else self.box.left
        plate = Box(left, room.top, left + width, room.bottom).inset(0.5)
        marks.append(brush.plate(plate, min(plate.height / 2, 1.3 * size)))
        if example:
            marks += brush.art.picture(example, (plate.right - 0.7 * for_example, plate.centre[1]), 0.42 * for_example)
        words = room._replace(left=left + size, right=left + width - size + 0.1)
        return marks + face.set_lines(lines, words, fitted, self._style.text, (0, 0.5))

    def _notes_box(self) -> Box:
        width = self.box.width - self._details_width - 4.5 * self.size
        return self.box._replace(right=self.box.left + max(width, self.box.width / 3))

    def _details_that_fit(self) -> tuple[str, float]:
        """Return the reference and the width for the stars. Where room is short, the answer's page goes first."""
        entry = self._entry
        room = self.box.width * 2 / 3 - 2.5 * self.size if entry.notes else self.box.width
        shown = entry.other_page and self._folio and self._style.template.captions.page_references
        copy = entry.drawing.words.copy_label if self._folio else ""
        for_stars = stars_width(self.size) if self._level else 0
        text = " · ".join(filter(None, (entry.reference if shown else "", copy)))
        ways = ((text, for_stars), (copy, for_stars), (copy, 0))
        return next((way for way in ways if self._plate_width(*way) <= room), ("", 0))

    def _plate_width(self, text: str, for_stars: float) -> float:
        widths = list(filter(None, (self._style.regular.width(text, self._smaller), for_stars, self._for_folio)))
        return sum(widths) + self.size * (0.7 * len(widths) + 0.7) if widths else 0

    def _details(self, brush: Brush) -> list[Mark]:
        style, size, text, foot = self._style, self.size, self._reference, self.box
        left = foot.left if self._on_left else foot.right - self._details_width
        plate = Box(left, foot.bottom - 1.8 * size, left + self._details_width, foot.bottom).inset(0.5)
        marks, x, middle = [brush.plate(plate, plate.height / 2)], plate.left + 0.7 * size, plate.centre[1]
        widths = {"text": style.regular.width(text, self._smaller), "stars": self._for_stars, "folio": self._for_folio}
        parts = [(part, width) for part, width in widths.items() if width]
        for part, width in reversed(parts) if self._on_left else parts:
            if part == "stars":
                marks += stars(self._level, x + width, middle, size, style, brush.stars)
            elif part == "text":
                words = style.regular.line(text, x, middle + 0.36 * self._smaller, self._smaller, style.text)
                marks += style.linked(words, self._entry.link, plate._replace(left=x, right=x + width))
            else:
                marks += style.bold.line(str(self._folio), x, middle + 0.36 * size, size, style.text)
            x += width + 0.7 * size
        return marks
