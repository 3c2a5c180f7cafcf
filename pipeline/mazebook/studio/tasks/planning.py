"""Reading a book and making its mazes. Through the cache, an edit costs only those that it changes."""

import hashlib
import json
import pickle
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mazebook.collector import collector_paused
from mazebook.config.book import Book, PuzzleSpecs
from mazebook.config.loading import load_book
from mazebook.config.model.batch import KEYS_THAT_DECIDE_MAZES
from mazebook.config.placeholders import with_a_stand_in
from mazebook.config.reading.fields import Section
from mazebook.errors import ConfigError, Problem
from mazebook.figures.figure import Figure
from mazebook.files import Files
from mazebook.plan.puzzles import plan
from mazebook.publish.advice import located
from mazebook.publish.checks import check_early
from mazebook.publish.processes import Parcel, Reporter
from mazebook.publish.workers import Workers, every_core
from mazebook.puzzles.puzzle import Puzzle

T = TypeVar("T")
R = TypeVar("R")


class Planned(NamedTuple):
    files: Files
    problems: Sequence[Problem] = ()
    book: Parcel[Book] | None = None
    mazes: Parcel[list[Puzzle]] | None = None  # This is None if the server has them already.
    formats: Sequence[str] = ()


def plan_book(reporter: Reporter, path: Path, known_mazes: str) -> Planned:
    """A book that has {name} in it is shown for a stand-in."""
    files, mazes = Files(), None
    try:
        book = with_a_stand_in(load_book(path, files))
        with located(book):
            check_early(book)
            if (key := key_of(book.specs)) != known_mazes:
                mazes = Parcel[list[Puzzle]]("mazes", key, pickle.dumps(planned(reporter, book.specs)))
    except ConfigError as error:
        return Planned(files, error.problems)
    return Planned(files, (), Parcel("book", secrets.token_hex(8), pickle.dumps(book)), mazes, list(book.formats))


def key_of(specs: PuzzleSpecs) -> str:
    """Return a key that only specs with the same puzzles share."""

    def plain(value: Any) -> Any:
        if isinstance(value, Figure):
            return [value.identity, value.value, value.take]
        return value.given() if isinstance(value, Section) else repr(value)

    batches = [[getattr(batch, key) for key in KEYS_THAT_DECIDE_MAZES] for batch in specs.batches]
    if specs.has_activities:
        batches += [
            [specs.language, specs.ages, dict(specs.themes)],
            *([b.theme, b.subjects, b.words] for b in specs.batches),
        ]
    avoided = [earlier.digest for earlier in specs.avoid]
    deciding = [specs.seed, specs.edition, specs.name, specs.hero_name, avoided, batches]
    return hashlib.sha256(json.dumps(deciding, default=plain).encode()).hexdigest()[:16]


def rerolled(reporter: Reporter, book: Book, puzzle: Puzzle, times: int) -> Puzzle:
    """Return the puzzle as it would be if `reroll` listed it so many times."""
    batches, number = list(book.specs.batches), puzzle.place + 1
    others = [listed for listed in batches[puzzle.batch].reroll if listed != number]
    batches[puzzle.batch] = batches[puzzle.batch].model_copy(update={"reroll": (*others, *[number] * times)})
    return planned(reporter, replace(book.specs, batches=tuple(batches)))[puzzle.number - 1]


@collector_paused()
def planned(reporter: Reporter, specs: PuzzleSpecs) -> list[Puzzle]:
    """Return the puzzles. This can be cancelled after any try, and not only after one that succeeds."""

    def with_checkpoints(function: Callable[[T], R], items: Iterable[T], /) -> Iterator[R]:
        for result in workers.parallel_map(function, items):
            reporter.checkpoint()
            yield result

    with Workers(every_core()) as workers:
        workers.expect(specs)
        return plan(specs, with_checkpoints, reporter)
