"""Which mazes a book already has, up to turning and mirroring."""

from mazebook.config.book import PuzzleSpecs
from mazebook.mazes.maze import MeasuredMaze

MOST_REPEATS = 1_000


class Seen:
    def __init__(self, specs: PuzzleSpecs) -> None:
        self._specs = specs
        self._holders: dict[str, list[int]] = {}

    def claim(self, maze: MeasuredMaze, batch: int) -> bool:
        """Take the maze for this batch, unless it is a repeat. Batches with one explicit seed may share."""
        if self._specs.avoiding(maze.pattern):
            return False
        batches = self._specs.batches
        holders = self._holders.setdefault(maze.pattern, [])
        seed = batches[batch].seed
        if not all(seed and other != batch and batches[other].seed == seed for other in holders):
            return False
        holders.append(batch)
        return True
