"""What a publisher should know about the mazes that were made."""

from collections.abc import Iterator, Sequence

from mazebook.config.book import PuzzleSpecs
from mazebook.errors import Problem, as_advice
from mazebook.plan.names import is_named
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.maze import mazes_among
from mazebook.puzzles.puzzle import Puzzle


def figure_warnings(specs: PuzzleSpecs) -> Iterator[Problem]:
    """Yield a warning where an image may not give the figure that was meant. Ask once its mazes are made."""
    for index, batch in enumerate(specs.batches):
        for key, figure in batch.figures():
            if figure.kind == "image":
                from mazebook.figures.tracing import warnings
                from mazebook.figures.user_image import user_image

                found = user_image(figure).warnings() if key == "illustration" else warnings(figure)
                yield from (specs.problem(index, key, as_advice(warning).about(str(figure))) for warning in found)


def shortfalls(specs: PuzzleSpecs, puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
    """Yield where a name's maze is not as asked. The words suit every name, so that a run tells of them once."""
    for puzzle, maze in mazes_among(puzzles):
        batch = specs.batches[puzzle.batch]
        if not is_named(batch, specs):
            continue
        if batch.difficulty and not batch.difficulty[0] <= maze.effort < batch.difficulty[1]:
            message = "a name cannot reach this difficulty, so its maze comes as near as it can."
            yield specs.problem(puzzle.batch, "difficulty", message)
        elif batch.size and maze.recipe.size != batch.only(MAZE).size_at(puzzle.rank):
            yield specs.problem(puzzle.batch, "size", "a name is too long for this size, so it has a larger one.")
