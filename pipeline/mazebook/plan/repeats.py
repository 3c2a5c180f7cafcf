"""Which puzzles a book already has."""

from mazebook.config.book import PuzzleSpecs
from mazebook.puzzles.puzzle import Record


class Seen:
    def __init__(self, specs: PuzzleSpecs) -> None:
        self._specs = specs
        self._holders: dict[str, list[int]] = {}

    def claim(self, record: Record, batch: int) -> bool:
        """Take the puzzle for this batch, unless it is a repeat. Batches with one explicit seed may share."""
        if self._specs.avoiding(record.pattern):
            return False
        batches = self._specs.batches
        holders = self._holders.setdefault(record.pattern, [])
        seed = batches[batch].seed
        if not all(seed and other != batch and batches[other].seed == seed for other in holders):
            return False
        holders.append(batch)
        return True
