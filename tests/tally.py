"""A small kind of puzzle for the tests: count the discs. Its key fills them in."""

from dataclasses import dataclass

from mazebook.drawing.geometry import Placing
from mazebook.drawing.marks import BLACK, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.drawing import Drawing
from mazebook.plan.maker import Maker
from mazebook.puzzles.puzzle import Record
from mazebook.rng import Rng


@dataclass(frozen=True)
class Tally(Record):
    discs: int


class TallyMaker(Maker):
    def make(self, place, seed):
        return Tally(4 + 2 * Rng(seed, "discs").below(4))


class TallyDrawing(Drawing):
    least_scale = 12

    @property
    def extent(self):
        return self.record.discs, 1

    @property
    def written_answer(self):
        return f"{self.record.discs} discs"

    def draw(self, frame, fill=None):
        placing = self.placing(frame)
        centres = (placing.of((disc + 0.5, 0.5)) for disc in range(self.record.discs))
        return [Shape(DISC, Placing(0.3 * placing.scale, *centre), fill, BLACK, 1) for centre in centres]

    def draw_key(self, frame, is_dense):
        return self.draw(frame, BLACK)
