"""A whole kind of puzzle, for the tests: count the discs. Its key numbers them."""

from dataclasses import dataclass

from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import WHITE, Mark, Shape
from mazebook.drawing.symbols import DISC
from mazebook.layout.drawing import Drawing
from mazebook.plan.maker import Maker
from mazebook.puzzles.puzzle import Record
from mazebook.rng import Rng


@dataclass(frozen=True)
class Tally(Record):
    discs: int


class TallyMaker(Maker[Tally]):
    def make(self, place: int, seed: str) -> Tally:
        return Tally(4 + 2 * Rng(seed, "discs").below(4))


class TallyDrawing(Drawing[Tally]):
    @property
    def extent(self) -> Point:
        return self.record.discs, 1

    @property
    def least_scale(self) -> float:
        return 24

    @property
    def question(self) -> str:
        return self.words.string("tally_question")

    @property
    def written_answer(self) -> str:
        return f"{self.record.discs} discs"

    def draw(self, frame: Box) -> list[Mark]:
        colour = self.cast.art.style.text
        return [
            Shape(DISC, Placing(0.4 * square.width, *square.centre), fill=colour) for square in self._squares(frame)
        ]

    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        marks = self.draw(frame)
        for number, square in enumerate(self._squares(frame), 1):
            marks += self.cast.art.style.signs.block(str(number), square, 0.35 * square.width, WHITE)
        return marks

    def _squares(self, frame: Box) -> list[Box]:
        return self.box(frame).split(self.record.discs, 1, 0)
