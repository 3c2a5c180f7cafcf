"""Planning a book: its batches become numbered puzzles, none of which repeats another."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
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
from mazebook.puzzles.kinds import MAZE, PUZZLE_KINDS
from mazebook.puzzles.maze import mazes_among
from mazebook.puzzles.puzzle import Puzzle, Record
from mazebook.puzzles.recipe import Recipe
from mazebook.sharing import ParallelMap, serial_map


def plan(
    specs: PuzzleSpecs, parallel_map: ParallelMap = serial_map, progress: Progress = SILENT, like: Sequence[Puzzle] = ()
) -> list[Puzzle]:
    """Return a book's puzzles. A format takes its mazes from those of the book that it is `like`."""
    seen, uses, problems = Seen(specs), Counter[Hashable](), list[Problem]()

    def claim(batch: int, record: Record) -> bool:
        if is_new := seen.claim(record, batch):
            progress.advance()
        return is_new

    makers: dict[tuple[int, str], Maker[Any]] = {}
    progress.begin("Choosing the sizes", len(specs.batches))
    for index, (batch, seed) in enumerate(zip(progress.counting(specs.batches), batch_seeds(specs))):
        for kind in dict.fromkeys(batch.activity[: batch.count]):
            with _noting(specs, index, problems):
                if kind != MAZE or not like:
                    maker_type, own_seed = resolve_name(PUZZLE_KINDS[kind].maker), seed + f"/{kind}" * (kind != MAZE)
                    makers[index, kind] = maker_type(
                        specs, batch.only(kind), own_seed, parallel_map, partial(claim, index), uses
                    )

    # Batches may want the same subject. They choose in the order of their seeds, so that moving one changes nothing.
    order = sorted(makers, key=lambda part: "" if part[1] == MAZE else makers[part].seed)
    records: dict[tuple[int, str], list[Record]] = {}
    progress.begin("Making the mazes", specs.count)
    for part in [] if problems else order:
        with _noting(specs, part[0], problems):
            records[part] = makers[part].make_all()

    # Rerolls come last, and what they replace stays seen, so that they change no other puzzle.
    puzzles: list[Puzzle] = []
    for index, seed in enumerate([] if problems else batch_seeds(replace(specs, copy=None))):
        with _noting(specs, index, problems):
            rerolls = Counter((batch := specs.batches[index]).reroll)
            for place, number in enumerate(specs.numbers[index]):
                kind, rank = specs.activities[number - 1], batch.rank_at(place)
                if not (maker := makers.get((index, kind))):
                    puzzles.append(like[number - 1])
                    continue
                first = records[index, kind]
                versions = [first[rank], *(maker.reroll(first, rank, times + 1) for times in range(rerolls[place + 1]))]
                replaced = tuple(old.pattern for old in versions[:-1])
                puzzles.append(Puzzle(number, index, place, versions[-1], replaced, seed, kind, rank))
    if problems:
        raise ConfigError(*problems)
    return puzzles


def for_format(specs: PuzzleSpecs, puzzles: list[Puzzle]) -> list[Puzzle]:
    """Return a book's puzzles as one of its formats has them, whose language or theme may change the activities."""
    return plan(specs, like=puzzles) if specs.has_activities else puzzles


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
