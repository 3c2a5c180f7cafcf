"""Planning a book: its batches become numbered puzzles, none of which repeats another."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Any

from mazebook.config.book import PuzzleSpecs
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.plan.maker import Maker
from mazebook.plan.recipes import recipes_of
from mazebook.plan.repeats import Seen
from mazebook.plan.seeds import batch_seeds
from mazebook.progress import SILENT, Progress
from mazebook.puzzles.kinds import PUZZLE_KINDS
from mazebook.puzzles.maze import mazes_among
from mazebook.puzzles.puzzle import Puzzle, Record
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap, serial_map


def plan(specs: PuzzleSpecs, parallel_map: ParallelMap = serial_map, progress: Progress = SILENT) -> list[Puzzle]:
    seen, problems = Seen(specs), list[Problem]()

    def claim(batch: int, record: Record) -> bool:
        if is_new := seen.claim(record, batch):
            progress.advance()
        return is_new

    makers: list[Maker[Any]] = []
    progress.begin("Choosing the sizes", len(specs.batches))
    for index, (batch, seed) in enumerate(zip(progress.counting(specs.batches), batch_seeds(specs))):
        with _noting(specs, index, problems):
            maker_type = resolve_name(PUZZLE_KINDS[batch.activity].maker)
            makers.append(maker_type(specs, batch, seed, parallel_map, partial(claim, index)))

    records: list[list[Record]] = []
    progress.begin("Making the mazes", specs.count)
    for index, maker in enumerate([] if problems else makers):
        with _noting(specs, index, problems):
            records.append(maker.make_all())

    # Rerolls come last, and what they replace stays seen, so that they change no other puzzle.
    puzzles: list[Puzzle] = []
    shared_seeds = batch_seeds(replace(specs, copy=None))
    for index, (maker, first) in enumerate([] if problems else zip(makers, records)):
        with _noting(specs, index, problems):
            rerolls = Counter(maker.batch.reroll)
            for place, record in enumerate(first):
                versions = [record, *(maker.reroll(first, place, times + 1) for times in range(rerolls[place + 1]))]
                replaced = tuple(old.pattern for old in versions[:-1])
                puzzles.append(Puzzle(len(puzzles) + 1, index, place, versions[-1], replaced, shared_seeds[index]))
    if problems:
        raise ConfigError(*problems)
    return puzzles


def single_recipe(specs: PuzzleSpecs) -> Recipe:
    """Return the recipe of a lone maze. Only a graded one has to be measured to be found."""
    (batch,) = specs.batches
    if batch.difficulty:
        return mazes_among(plan(specs))[0][1].recipe
    try:
        return recipes_of(specs, batch)[0]._replace(seed=batch.seed)
    except Refusal as refusal:
        raise ConfigError(specs.problem(0, refusal.key, refusal.message)) from None


@contextmanager
def _noting(specs: PuzzleSpecs, batch: int, problems: list[Problem]) -> Iterator[None]:
    """Add a refusal to the problems, with the line of its batch, so that every batch gets its say."""
    try:
        yield
    except Refusal as refusal:
        problems.append(specs.problem(batch, refusal.key, refusal.reason))
