"""A page to colour is line art in any ink. With no theme, its subject stands on a rosette."""

import math

from mazebook.drawing.geometry import Box, Placing, Point, polar
from mazebook.drawing.marks import BLACK, WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.activities.activity import ActivityDrawing
from mazebook.layout.activities.backdrop import backdrop
from mazebook.puzzles.activities import SHEET, SHEET_HORIZON, Colouring

_PER_UNIT = 10


class ColouringDrawing(ActivityDrawing[Colouring]):
    @property
    def extent(self) -> Point:
        return SHEET.width / _PER_UNIT, SHEET.height / _PER_UNIT

    @property
    def question(self) -> str:
        return self.words.string("colour_it")

    def draw(self, frame: Box) -> list[Mark]:
        record, placing = self.record, self.placing(frame)
        placing = placing._replace(scale=placing.scale / _PER_UNIT)
        things = sorted([*record.scenery, record.subject], key=lambda thing: thing.centre[1])
        if record.scenery and self.cast.setting:
            cast, seed = self.cast._replace(art=self.art._replace(mode="line")), f"{record.pattern}/{self.cast.scenery}"
            marks = backdrop(cast, seed, SHEET, SHEET_HORIZON, placing, things)
        else:
            marks = self._rosette(placing)
        return marks + [mark for thing in things for mark in self.in_outlines(thing, placing)]

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        return self.draw(frame)

    def _rosette(self, placing: Placing) -> list[Mark]:
        count, width = 4 * (4 + int(self.record.grade)), self.art.style.line(0.35 * placing.scale)
        petal = 42 * math.sin(math.pi / count)
        discs = [(polar(SHEET.centre, 49.5 - petal, math.tau * turn / count), 1.02 * petal) for turn in range(count)]
        discs += [(SHEET.centre, 49.5 - petal), (SHEET.centre, 46.5 - petal)]
        return [
            Shape(DISC, Placing(radius * placing.scale, *placing.of(at)), WHITE, BLACK, width) for at, radius in discs
        ]
