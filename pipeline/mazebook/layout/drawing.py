"""What pages need to know of a puzzle. Each kind of puzzle extends `Drawing`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from mazebook.config.model.batch import Batch
from mazebook.drawing.geometry import Box, Placing, Point
from mazebook.drawing.marks import Mark
from mazebook.layout.casting import Cast
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.puzzles.puzzle import Record

R = TypeVar("R", bound=Record, covariant=True)


class Instruction(Protocol):
    """An instruction stands above a puzzle, and tells the reader what to do."""

    @property
    def height(self) -> float: ...

    def marks(self, box: Box) -> list[Mark]: ...


class Sentence(NamedTuple):
    """This is an instruction of words alone."""

    text: str
    style: Style
    size: float
    height: float

    def marks(self, box: Box) -> list[Mark]:
        return self.style.regular.block(self.text, box, self.size, self.style.text)


@dataclass(eq=False)
class Drawing(ABC, Generic[R]):
    """A puzzle is measured in units of its own, such as cells. Its scale is the length of one unit, in points.

    A frame is the box on the page that it may fill.
    """

    record: R
    cast: Cast  # `cast.art` draws pictures, and `cast.art.style` has the book's type, colours and least line.
    batch: Batch
    words: Wording

    @property
    @abstractmethod
    def extent(self) -> Point:
        """Return its width and height, in its own units."""

    @property
    @abstractmethod
    def least_scale(self) -> float:
        """Return the least scale at which its key can be read. This decides how many keys share a page."""

    @abstractmethod
    def draw(self, frame: Box) -> list[Mark]: ...

    @abstractmethod
    def draw_key(self, frame: Box, is_dense: bool) -> list[Mark]:
        """`is_dense` says that the book's keys are small, so that the answer should stand out more."""

    def scale(self, frame: Box) -> float:
        return min(frame.width / self.extent[0], frame.height / self.extent[1])

    def box(self, frame: Box) -> Box:
        """Return the part of the frame that it covers."""
        return frame.largest_inside(self.extent[0] / self.extent[1])

    def placing(self, frame: Box) -> Placing:
        """Return the change from its own units to the page."""
        return Placing(self.scale(frame), *self.box(frame)[:2])

    def instruction(self, width: float, size: float) -> Instruction | None:
        """Return what stands above the puzzle, but not its key. By default that is its `question`."""
        if not (text := self.question):
            return None
        style = self.cast.art.style
        return Sentence(
            text, style, size, (len(style.regular.wrap(text, width, size)) * style.regular.leading() + 0.3) * size
        )

    def fault_in(self, frame: Box) -> str:
        """Return what would be too small to use in this frame, or "" if nothing would."""
        return ""

    def least_type_in(self, frame: Box) -> float:
        """Return the size of the smallest letters or numbers that the reader must use."""
        return math.inf

    def on_the_page(self, frame: Box) -> dict[str, list[Box]]:
        """Return any boxes that an export lists."""
        return {}

    @property
    def question(self) -> str:
        return ""

    @property
    def notes(self) -> list[str]:
        """Return the lines that stand under the puzzle."""
        return []

    @property
    def written_answer(self) -> str:
        """Return the text that stands under its key."""
        return ""

    @property
    def least_batch_scale(self) -> float:
        """Return the least scale at which every key of its batch can be read."""
        return self.least_scale

    @property
    def corridor_width(self) -> float:
        """Return the width of its corridors, in its own units. If they print too narrow, the book's keys are dense."""
        return 1

    @property
    def footprint_id(self) -> Hashable:
        """Drawings that share this take the same scale in any frame, so only one of them is measured."""
        return self.extent
