"""A dot-to-dot is drawn as dots, numbers and a few ready lines. Its key has the line joined, over the picture."""

import math
from itertools import combinations

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import BLACK, WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.drawing.units import MM
from mazebook.layout.activities.activity import ActivityDrawing
from mazebook.puzzles.activities import DotToDot, Thing

_PER_UNIT = 100  # The record's lengths are so many to a unit.
_LEAST_GAP = 4 * MM


class DotToDotDrawing(ActivityDrawing[DotToDot]):
    least_key_scale = 9

    @property
    def extent(self) -> Point:
        return self.record.size[0] / _PER_UNIT, self.record.size[1] / _PER_UNIT

    @property
    def question(self) -> str:
        return self.words.string("how_dot_to_dot", count=len(self.record.dots))

    @property
    def written_answer(self) -> str:
        return self.words.name_of(self.record.subject)

    def fault_in(self, frame: Box) -> str:
        gap = min(math.dist(*pair) for pair in combinations(self.record.dots, 2)) * self.scale(frame) / _PER_UNIT
        if gap < _LEAST_GAP:
            return f"its dots would be {gap / MM:.1f} mm apart, and they need {_LEAST_GAP / MM:.0f}"
        size = self.least_type_in(frame)
        return f"its numbers would be {size:.1f} pt" if size < self.art.style.printer.least_type else ""

    def least_type_in(self, frame: Box) -> float:
        return self.record.type_size * self.scale(frame) / _PER_UNIT

    def draw(self, frame: Box) -> list[Mark]:
        record, style, placing = self.record, self.art.style, self._placing(frame)
        size = record.type_size * placing.scale
        marks: list[Mark] = [
            Shape(list(map(list, record.lines)), placing, stroke=BLACK, width=style.line(3.6 * placing.scale)),
            Shape(list(map(list, record.dark)), placing, BLACK),
        ]
        for number, (dot, at) in enumerate(zip(record.dots, record.numbers), 1):
            colour, radius = self.accent if number == 1 else BLACK, (0.12 * record.type_size + 1.5) * placing.scale
            if number == 1:  # A ring shows where to begin.
                marks.append(
                    Shape(DISC, Placing(1.7 * radius, *placing.of(dot)), WHITE, colour, style.line(0.4 * radius))
                )
            marks.append(Shape(DISC, Placing(radius, *placing.of(dot)), colour))
            marks += self.text(str(number), placing.of(at), size, colour, math.inf)
        return marks

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        record, style, placing = self.record, self.art.style, self._placing(frame)
        picture = self.picture(Thing(record.subject, *record.circle), placing, quiet=True)
        line = Shape([[*record.dots, record.dots[0]]], placing, stroke=style.route, width=style.line(9 * placing.scale))
        dots = [Shape(DISC, Placing(9 * placing.scale, *placing.of(dot)), BLACK) for dot in record.dots]
        return [*picture, line, *dots]

    def _placing(self, frame: Box) -> Placing:
        return (placing := self.placing(frame))._replace(scale=placing.scale / _PER_UNIT)
