"""Remedies are tried before they are offered.

Each is read as the user would type it, and applied to a sample of its batch, which is then planned and placed on its
pages. A remedy that leaves no warning is preferred. For an error, one that merely builds will do.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import IntEnum
from itertools import chain, product
from pathlib import Path
from typing import Any

from mazebook.config.book import Book, PuzzleSpecs
from mazebook.config.model.batch import IN_TURN, Batch, MazeKeys
from mazebook.config.reading.fields import Folder, Section
from mazebook.config.reading.source import read_mapping
from mazebook.config.rules import batch_faults
from mazebook.drawing.ink import Ink
from mazebook.drawing.typesetting import DoesNotFit
from mazebook.drawing.units import INCH
from mazebook.errors import Advice, ConfigError, Problem, Refusal, Remedy, as_advice
from mazebook.files import Files
from mazebook.layout.book.layout_book import legibility_warnings
from mazebook.layout.book.pagination import paginate
from mazebook.layout.pages.frames import Frames
from mazebook.layout.wording import loc_of
from mazebook.plan.names import is_named
from mazebook.plan.puzzles import plan
from mazebook.plan.typed_keys import as_typed
from mazebook.publish.checks import size_problems
from mazebook.publish.manuscripts import manuscript_of, style_of
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.puzzle import Puzzle

_MOST_PLACED, _GRADED_SAMPLE = 24, 3  # mazes
_LARGE_PAGE, _ITS_WIDTH = Remedy({"page.size": "letter"}), 8.25 * INCH


class TrialResult(IntEnum):
    CLEAN = 0
    WARNED = 1
    REFUSED = 2


@contextmanager
def located(book: Book, puzzles: Sequence[Puzzle] = ()) -> Iterator[None]:
    """Give a refusal its file and line, and an error the remedies that work."""
    try:
        yield
    except Refusal as refusal:
        loc = loc_of(refusal.text) if isinstance(refusal, DoesNotFit) else ()
        raise ConfigError(book.problem(loc, refusal.message)) from None
    except ConfigError as error:
        raise ConfigError(*(advised(book, problem, True, puzzles) for problem in error.problems)) from None


def advised(book: Book, problem: Problem, is_error: bool, puzzles: Sequence[Puzzle] = ()) -> Problem:
    """Return the problem with only those remedies that work. `puzzles` are the book's, if they are made already."""
    if not (advice := as_advice(problem.reason)).candidates:
        return problem
    trials = _Trials(book, advice.batch, puzzles)
    working: list[Remedy | None] = []
    for worst, groups in product((TrialResult.CLEAN, TrialResult.WARNED)[: 1 + is_error], _rounds(book, advice)):
        if any(working := [trials.first_of(group, worst) for group in groups]):
            if is_error:  # Beside a remedy that leaves no warning, one that merely builds is still a way out.
                working = [found or trials.first_of(group, TrialResult.WARNED) for found, group in zip(working, groups)]
            break
    return replace(problem, reason=Advice(advice.finding, list(filter(None, working)) or advice.remedies))


def _rounds(book: Book, advice: Advice) -> Iterator[Sequence[Sequence[Remedy]]]:
    """Yield the candidates as they are, then with one maze on a page as well, and then a larger page."""

    def with_one_on_a_page(remedies: Iterable[Remedy]) -> list[Remedy]:
        is_shared = book.specs.batches[advice.batch].per_page > 1
        return [remedy._replace(keys={**remedy.keys, "per_page": 1}) for remedy in remedies if is_shared]

    yield advice.candidates
    yield [with_one_on_a_page(remedy for remedy in chain(*advice.candidates) if "per_page" not in remedy.keys)]
    if book.settings.page.size[0] < _ITS_WIDTH:
        yield [[_LARGE_PAGE, *with_one_on_a_page([_LARGE_PAGE])]]


class _Trials:
    """Remedies are tried on a book of one batch, with no other pages."""

    def __init__(self, book: Book, index: int, puzzles: Sequence[Puzzle]) -> None:
        self._batch = book.specs.batches[index].model_copy(update={"reroll": ()})
        batches = tuple(batch.model_copy(update={"pages_before": ()}) for batch in book.settings.batches)
        keys: dict[str, Any] = dict(book.settings) | {"front_matter": (), "back_matter": (), "batches": batches}
        self._book = replace(book, settings=type(book.settings).model_construct(**keys))
        last = [puzzle for puzzle in puzzles if puzzle.batch == index][-_MOST_PLACED:]
        sample = [puzzle._replace(number=number, batch=0) for number, puzzle in enumerate(last, 1)]
        self._mazes = {"{}": sample} if sample else {}  # These are kept by the changes that were made to them.
        self._results: dict[str, TrialResult] = {}

    def first_of(self, remedies: Sequence[Remedy], worst: TrialResult) -> Remedy | None:
        for remedy in remedies:
            if (change := str(remedy.keys)) not in self._results:
                self._results[change] = TrialResult.REFUSED
                with suppress(ConfigError):
                    self._results[change] = TrialResult.WARNED if self._warnings(remedy.keys) else TrialResult.CLEAN
            if self._results[change] <= worst:
                return remedy
        return None

    def _warnings(self, keys: Mapping[str, object]) -> list[Problem]:
        book = self._changed(keys)
        style = style_of(book, Ink("rgb"))
        if any(batch_faults(book.specs.batches[0])) or any(size_problems(book, Frames(book, style, 1), 0)):
            raise ConfigError
        to_mazes = str({key: value for key, value in keys.items() if key in MazeKeys.model_fields})
        if to_mazes not in self._mazes:
            self._mazes[to_mazes] = []  # It stays empty if they cannot be made.
            self._mazes[to_mazes] = plan(replace(book.specs, batches=(_sample(book.specs),)))
        if not (puzzles := self._mazes[to_mazes]):
            raise ConfigError
        sample = book.specs.batches[0].model_copy(update={"count": len(puzzles)})
        book = replace(book, specs=replace(book.specs, batches=(sample,)))
        return legibility_warnings(paginate(manuscript_of(book, puzzles, style)))

    def _changed(self, keys: Mapping[str, object]) -> Book:
        batch, settings = self._batch, self._book.settings
        for key, value in keys.items():
            group, _, name = key.rpartition(".")
            if group:
                settings = settings.model_copy(update={group: _with(getattr(settings, group), name, value)})
            else:
                batch = _with(batch, name, value)
        return replace(self._book, settings=settings, specs=replace(self._book.specs, batches=(batch,)))


def _with(section: Section, key: str, typed: object) -> Any:
    given, _ = read_mapping({} if typed is None else {key: as_typed(typed)})
    read = type(section).model_validate(given, context=Folder(Path(), Files()))
    return section.model_copy(update={key: getattr(read, key)})


def _sample(specs: PuzzleSpecs) -> Batch:
    """Return its one batch with just enough mazes to show each value that it uses in turn, and both ends of a range."""
    batch = specs.batches[0].only(MAZE) if specs.has_mazes else specs.batches[0]
    if batch.size and is_named(batch, specs):  # A name is never refused for its difficulty.
        batch = batch.model_copy(update={"difficulty": None})
    has_range = batch.size and batch.size[0] != batch.size[1]
    least = _GRADED_SAMPLE if batch.difficulty else 2 if has_range else 1
    enough = max(least, *(len(getattr(batch, key)) for key in IN_TURN))
    return batch.model_copy(update={"count": min(batch.count, enough)})
