"""How many keys share a page, and in what columns and rows."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from statistics import multimode

from mazebook.layout.drawing import Drawing
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.pages.frames import PER_PAGE, Frames
from mazebook.layout.pages.packing import Packer
from mazebook.puzzles.puzzle import Record

_UNLIKE = 1.6  # Puzzles whose proportions differ by this factor may want different columns and rows.
_LEAST_KEPT = 0.75


class KeySheets:
    """A number beyond the book's last stands for another puzzle like it, so that a longer book can be counted."""

    def __init__(self, manuscript: Manuscript, frames: Frames) -> None:
        self._manuscript, self._book, self._frames = manuscript, manuscript.book, frames
        answers = self._book.template.answers
        # A spread's key is twice as wide as the others, so that no one grid would suit both.
        is_packed = answers.packed or len({batch.spread for batch in self._book.specs.batches}) > 1
        across = 0 if answers.packed else math.isqrt(answers.per_page)
        self.packer = (
            Packer(frames, self._drawing, across) if is_packed and not self._book.settings.answers.per_page else None
        )

    def pages(self, numbers: Sequence[int]) -> list[Sequence[int]]:
        if self.packer:
            return self.packer.pages(numbers)
        runs = ((count, tuple(run)) for count, run in groupby(numbers, self.per_page))
        return [page for count, run in runs for page in self._sharing_pages(run, count)]

    def per_page(self, number: int) -> int:
        """Return how many keys of this puzzle's batch go on a page."""
        return self._per_page[self._manuscript.puzzle(min(number, len(self._manuscript.puzzles))).batch]

    def shape(self, numbers: Sequence[int], per_page: int) -> tuple[int, int] | None:
        """Return columns and rows in which these keys can share a page, if there are any.

        A key may lose a quarter of the size that it would have among its like. One whose proportions are the odd ones
        on the page may lose more, so long as it can be read.
        """
        drawings = list(map(self._drawing, numbers))
        together = self._frames.arrange(drawings, per_page, headed=True)[0]
        tallness = [height / width for width, height in (drawing.extent for drawing in drawings)]
        if max(tallness) < _UNLIKE * min(tallness):
            return together
        alone = [self._frames.arrange([drawing], per_page, headed=True) for drawing in drawings]
        usual = max(multimode(shape for shape, _ in alone))  # In a tie, the wide puzzle is the odd one.

        def suits(shape: tuple[int, int], drawing: Drawing[Record], best_shape: tuple[int, int], best: float) -> bool:
            scale = drawing.scale(self._frames.slots(1, True, shape)[0].frame)
            return scale >= _LEAST_KEPT * best or (best_shape != usual and scale >= drawing.least_batch_scale)

        shapes = (together, usual)
        return next(
            (shape for shape in shapes if all(suits(shape, d, *best) for d, best in zip(drawings, alone))), None
        )

    @cached_property
    def is_dense(self) -> bool:
        """If one batch has dense keys, all are drawn for it, so that the book has one look."""
        settings = self._book.template.answers
        if self.packer and settings.packed:
            return settings.least_corridor < settings.dense_corridor
        batches = (list(map(self._drawing, numbers)) for numbers in self._book.specs.numbers)
        gaps = (
            self._frames.arrange(drawings, per_page, headed=True)[1]
            * min(drawing.corridor_width for drawing in drawings)
            for drawings, per_page in zip(batches, self._per_page)
        )
        return min(gaps) < settings.dense_corridor

    @cached_property
    def _per_page(self) -> list[int]:
        return [
            self._book.settings.answers.per_page or self._most_legible(numbers) for numbers in self._book.specs.numbers
        ]

    def _most_legible(self, numbers: Sequence[int]) -> int:
        drawings = list(map(self._drawing, numbers))
        most = max(self._book.template.answers.per_page, drawings[0].batch.per_page)
        kinds = [[drawing for drawing in drawings if type(drawing) is kind] for kind in {*map(type, drawings)}]

        def is_legible(alike: list[Drawing[Record]], per_page: int) -> bool:
            return self._frames.arrange(alike, per_page, True)[1] >= max(own.least_batch_scale for own in alike)

        return max((n for n in PER_PAGE if n <= most and all(is_legible(alike, n) for alike in kinds)), default=1)

    def _sharing_pages(self, numbers: Sequence[int], per_page: int) -> Iterator[Sequence[int]]:
        """Yield pages of as many keys as can share one."""
        while numbers:
            yield (page := next(numbers[:n] for n in range(per_page, 0, -1) if self.shape(numbers[:n], per_page)))
            numbers = numbers[len(page) :]

    def _drawing(self, number: int) -> Drawing[Record]:
        return self._manuscript.drawings[min(number, len(self._manuscript.puzzles))]
