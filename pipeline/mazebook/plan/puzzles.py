"""The numbered puzzles of a book."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import NamedTuple

from mazebook.config.book import PuzzleSpecs
from mazebook.config.model.batch import Batch
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.mazes.maze import MeasuredMaze, make_maze
from mazebook.plan.grading import search
from mazebook.plan.grading.search import Claim
from mazebook.plan.grading.targets import Target, targets_of
from mazebook.plan.names import is_named, nearest_maze, nearest_recipe
from mazebook.plan.recipes import recipes_of
from mazebook.plan.repeats import MOST_REPEATS, Seen
from mazebook.plan.seeds import batch_seeds, maze_seed
from mazebook.progress import SILENT, Progress
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap, serial_map


class Puzzle(NamedTuple):
    number: int  # in the book, from 1
    batch: int  # from 0
    place: int  # in its batch, from 0
    maze: MeasuredMaze
    replaced: tuple[str, ...] = ()  # the patterns of the mazes that `reroll` turned down here


def by_batch(puzzles: Iterable[Puzzle]) -> dict[int, list[Puzzle]]:
    return {batch: list(own) for batch, own in groupby(puzzles, lambda puzzle: puzzle.batch)}


def plan(specs: PuzzleSpecs, parallel_map: ParallelMap = serial_map, progress: Progress = SILENT) -> list[Puzzle]:
    seen = Seen(specs)

    def claim(maze: MeasuredMaze, index: int) -> bool:
        if taken := seen.claim(maze, index):
            progress.advance()
        return taken

    problems: list[Problem] = []
    draws: list[_Draw] = []
    progress.begin("Choosing the sizes", len(specs.batches))
    for index, (batch, seed) in enumerate(zip(progress.counting(specs.batches), batch_seeds(specs))):
        with _noting(specs, index, problems):
            draws.append(_Draw(specs, batch, seed, parallel_map, partial(claim, index=index)))
    progress.begin("Making the mazes", specs.count)
    # Rerolls come last, and what they replace stays seen, so that they change no other maze.
    for step in (_Draw.first, _Draw.rerolls):
        for index, draw in enumerate([] if problems else draws):
            with _noting(specs, index, problems):
                step(draw)
    if problems:
        raise ConfigError(*problems)
    found = (
        (index, place, maze, draw.replaced.get(place, ()))
        for index, draw in enumerate(draws)
        for place, maze in enumerate(draw.mazes)
    )
    return [Puzzle(number, *entry) for number, entry in enumerate(found, 1)]


def figure_warnings(specs: PuzzleSpecs) -> Iterator[Problem]:
    """Where an image may not give the figure that was meant. Ask once its mazes are made."""
    for index, batch in enumerate(specs.batches):
        for key, figure in batch.figures():
            if figure.kind == "image":
                from mazebook.figures.own_image import own_image
                from mazebook.figures.tracing import warnings

                found = own_image(figure).warnings() if key == "illustration" else warnings(figure)
                yield from (specs.problem(index, key, f"{figure}: {warning}") for warning in found)


def single_recipe(specs: PuzzleSpecs) -> Recipe:
    """The recipe of a lone maze. Only a graded one has to be measured to be found."""
    (batch,) = specs.batches
    if batch.difficulty:
        return plan(specs)[0].maze.recipe
    try:
        return recipes_of(specs, batch)[0]._replace(seed=batch.seed)
    except Refusal as refusal:
        raise ConfigError(specs.problem(0, refusal.key, refusal.message)) from None


class _Draw:
    """The mazes of one batch."""

    def __init__(self, specs: PuzzleSpecs, batch: Batch, seed: str, parallel_map: ParallelMap, claim: Claim) -> None:
        self._specs, self._batch, self._seed, self._parallel_map, self._claim = specs, batch, seed, parallel_map, claim
        self._targets: list[Target] = []
        self._recipes: list[Recipe] = []
        self._is_a_compromise = False
        with self._fall_back_to_nearest():
            self._targets = (
                targets_of(specs, batch, parallel_map, not is_named(batch, specs)) if batch.difficulty else []
            )
            self._recipes = [] if batch.difficulty else recipes_of(specs, batch, parallel_map)
        self.mazes: list[MeasuredMaze] = []
        self.replaced: dict[int, tuple[str, ...]] = {}

    def first(self) -> None:
        if self._targets:
            with self._fall_back_to_nearest():
                self.mazes = search.fill(
                    self._targets, self._seed, bool(self._batch.size), self._parallel_map, self._claim
                )
                return
        seeded = [recipe._replace(seed=maze_seed(self._seed, place)) for place, recipe in enumerate(self._recipes)]
        nearest = (nearest_maze(recipe, self._batch, self._seed, place) for place, recipe in enumerate(self._recipes))
        mazes = nearest if self._is_a_compromise else self._parallel_map(make_maze, seeded)
        self.mazes = [self._unrepeated(maze, place, 0) for place, maze in enumerate(mazes)]

    def rerolls(self) -> None:
        first = list(self.mazes)
        for number, times in sorted(Counter(self._batch.reroll).items()):
            place = number - 1
            for reroll in range(1, times + 1):
                if self._targets:
                    maze = search.replacement(
                        self._targets, first, place, self._seed, reroll, self._parallel_map, self._claim
                    )
                else:
                    maze = self._unrepeated(self._drawn(place, 0, reroll), place, reroll)
                self.replaced[place] = (*self.replaced.get(place, ()), self.mazes[place].pattern)
                self.mazes[place] = maze

    @contextmanager
    def _fall_back_to_nearest(self) -> Iterator[None]:
        try:
            yield
        except Refusal as first:
            if not is_named(self._batch, self._specs):
                raise
            self._targets, self._is_a_compromise = [], True
            try:
                self._recipes = [nearest_recipe(self._specs, self._batch, place) for place in range(self._batch.count)]
            except Refusal as second:  # The first speaks of the size that was asked for.
                raise first if first.key == second.key else second from None

    def _drawn(self, place: int, attempt: int, reroll: int) -> MeasuredMaze:
        (maze,) = self._parallel_map(
            make_maze, [self._recipes[place]._replace(seed=maze_seed(self._seed, place, attempt, reroll))]
        )
        return maze

    def _unrepeated(self, maze: MeasuredMaze, place: int, reroll: int) -> MeasuredMaze:
        repeats = 0
        while not self._claim(maze):
            repeats += 1
            is_corridor = not maze.ground and sum(map(len, maze.grid.neighbours)) == 2 * (maze.cells - 1)
            if repeats == MOST_REPEATS or is_corridor:
                raise Refusal(
                    f"{maze.recipe.size} is too small for this many different mazes: after {place}, every one "
                    "repeats an earlier maze, turned or mirrored. Use a larger size, or a lower count.",
                    "reroll" if reroll else "count",
                )
            maze = self._drawn(place, repeats, reroll)
        return maze


@contextmanager
def _noting(specs: PuzzleSpecs, batch: int, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        problems.append(specs.problem(batch, refusal.key, refusal.reason))


def shortfalls(specs: PuzzleSpecs, puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
    """In words that are the same for every name, so that a run tells of them once."""
    for puzzle in puzzles:
        batch, maze = specs.batches[puzzle.batch], puzzle.maze
        if not is_named(batch, specs):
            continue
        if batch.difficulty and not batch.difficulty[0] <= maze.effort < batch.difficulty[1]:
            message = "a name cannot reach this difficulty, so its maze comes as near as it can."
            yield specs.problem(puzzle.batch, "difficulty", message)
        elif batch.size and maze.recipe.size != batch.size_at(puzzle.place):
            yield specs.problem(puzzle.batch, "size", "a name is too long for this size, so it has a larger one.")
