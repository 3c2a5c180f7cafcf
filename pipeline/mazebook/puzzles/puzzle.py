"""A puzzle is a numbered place in a book, and the record of what stands there."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, astuple, dataclass
from itertools import groupby
from typing import Any, NamedTuple

from mazebook.puzzles.kinds import MAZE


@dataclass(frozen=True)
class Record:
    """Each kind of puzzle extends this with fields from which the puzzle and its key can be drawn.

    They are numbers, texts and tuples. A set would not do, since its order differs from run to run.
    """

    @property
    def fingerprint(self) -> str:
        """Return a hash that tells this puzzle from every other."""
        return hashlib.sha256(json.dumps([type(self).__name__, astuple(self)]).encode()).hexdigest()[:32]

    @property
    def pattern(self) -> str:
        """Return a hash that is shared by the puzzles that a reader would call the same. A book repeats no pattern."""
        return self.fingerprint

    @property
    def level(self) -> str:
        """Return a key of `LEVELS`, or "" if this kind is not graded."""
        return ""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


class Puzzle(NamedTuple):
    number: int  # It counts through the book from 1.
    batch: int  # This and the place within the batch count from 0.
    place: int
    record: Record
    replaced: tuple[str, ...] = ()  # These are the patterns that `reroll` turned down here.
    seed: str = ""  # This is its batch's seed, as it is in every copy. Its story and its scenery follow from it.
    activity: str = MAZE
    rank: int = 0  # So many puzzles of its kind come before it in its batch.


def by_batch(puzzles: Iterable[Puzzle]) -> dict[int, list[Puzzle]]:
    return {batch: list(members) for batch, members in groupby(puzzles, lambda puzzle: puzzle.batch)}
