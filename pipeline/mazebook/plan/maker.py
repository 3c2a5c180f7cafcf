"""What makes the puzzles of one batch. Each kind of puzzle extends `Maker`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.errors import Refusal
from mazebook.plan.seeds import puzzle_seed
from mazebook.puzzles.puzzle import Record
from mazebook.sharing import ParallelMap

R = TypeVar("R", bound=Record)

_MOST_REPEATS = 1_000


@dataclass
class Maker(ABC, Generic[R]):
    specs: PuzzleSpecs
    batch: Batch
    seed: str
    parallel_map: ParallelMap
    claim: Callable[[Record], bool]  # This takes a record for the book, or returns False if it is a repeat.
    uses: Counter[Hashable] = field(default_factory=Counter)  # A book's makers count in this what they have shown.

    @abstractmethod
    def make(self, place: int, seed: str) -> R:
        """Return the puzzle for this place in the batch, counted from 0. All its randomness must come from `seed`."""

    def make_all(self) -> list[R]:
        places = range(self.batch.count)
        return [self.unrepeated(self.make(place, puzzle_seed(self.seed, place)), place) for place in places]

    def reroll(self, first: Sequence[R], place: int, times: int) -> R:
        """Return what replaces the `first` puzzle at this place when `reroll` lists it so many times."""
        return self.unrepeated(self.make(place, puzzle_seed(self.seed, place, 0, times)), place, times)

    def unrepeated(self, record: R, place: int, rerolls: int = 0) -> R:
        """Claim this record or, if the book has it already, the first new one from further seeds."""
        repeats = 0
        while not self.claim(record):
            repeats += 1
            if reason := self.why_to_give_up(record, place, repeats >= _MOST_REPEATS):
                raise Refusal(reason, "reroll" if rerolls else "count")
            record = self.make(place, puzzle_seed(self.seed, place, repeats, rerolls))
        return record

    def why_to_give_up(self, repeat: R, place: int, has_tried_enough: bool) -> str:
        return f"after {place}, every puzzle repeats an earlier one. Use a lower count." if has_tried_enough else ""
