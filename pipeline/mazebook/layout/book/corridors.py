"""The corridors and inner marks of a book's mazes, judged as they stand on its pages."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from mazebook.config.book import Book
from mazebook.drawing.units import MM
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.legibility import least_pitch, remedies
from mazebook.layout.book.maze_pages import Standing
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.maze.ruled import pitch_for_marks, placed_marks
from mazebook.mazes.grids.flowing.grid import FlowingGrid

_PINCH = 0.75  # the share of the least corridor that must be clear paper at the narrowest place on the route
_SIGN = 0.5  # the least radius of a puzzle's marks, against the least pitch of a key


def judge_corridors(pagination: Pagination, puzzles: Iterable[Standing], keys: Iterable[Standing]) -> list[Problem]:
    """Returns warnings."""
    book = pagination.book
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for are_keys, mazes in ((False, puzzles), (True, keys)):
        least = book.template.answers.least_corridor if are_keys else book.template.least_corridor
        for index, group in groupby(mazes, lambda placed: placed.entry.puzzle.batch):
            own, limit = list(group), least_pitch(book.lineup.batches[index])
            finest = min(own, key=_ease)
            if _ease(finest) < LEAST_PITCH:
                errors.append(_too_narrow(pagination, finest, are_keys, max(least, limit)))
            elif not are_keys or book.settings.answers.per_page:  # otherwise keys are as large as they need be
                tightest = min(own, key=_room)
                if _room(tightest) < least:
                    warnings.append(_too_narrow(pagination, tightest, are_keys, least))
            if not are_keys:
                warnings += [*_small_marks(book, own), *_small_signs(book, own)]
    if errors:
        raise ConfigError(*errors)
    return warnings


def _ease(placed: Standing) -> float:
    return placed.fitted.pitch / placed.entry.drawing.look.room


def _gap(placed: Standing) -> float:
    return placed.entry.drawing.look.gap(placed.fitted.pen)


def _room(placed: Standing) -> float:
    return min(placed.fitted.pitch, _gap(placed) / _PINCH)


def _too_narrow(pagination: Pagination, placed: Standing, keys: bool, least: float) -> Problem:
    book, puzzle, pitch = pagination.book, placed.entry.puzzle, placed.fitted.pitch
    batch, own = book.lineup.batches[puzzle.batch], pagination.batches[puzzle.batch]
    per_page = pagination.keys_per_page[puzzle.batch] if keys else batch.per_page
    taken_by_notes = pagination.arranged(own, per_page, keys)[1] - pitch

    def pitch_at(count: int) -> float:
        return pagination.arranged(own, count, keys)[1] - taken_by_notes

    if pitch < least_pitch(batch):
        wanted = wanted_if_resized = least
        finding = f"corridors of {pitch / MM:.1f} mm"
    else:
        wanted = wanted_if_resized = least * pitch / _room(placed)
        finding = f"corridors of {_gap(placed) / MM:.1f} mm at their narrowest (maze {puzzle.number})"
    if placed.entry.drawing.grid.shaped or isinstance(placed.entry.drawing.grid, FlowingGrid):
        wanted_if_resized = least * _PINCH / placed.entry.drawing.look.least_gap
    key = "answers.per_page" if keys else "per_page"
    cures = remedies(batch, puzzle.maze.recipe, per_page, pitch_at, wanted, key, wanted_if_resized)
    message = (
        f"{'in the answers, ' if keys else ''}{puzzle.maze.recipe.size} at {per_page} a page leaves {finding}. {cures}"
    )
    return book.lineup.problem(puzzle.batch, "size" if batch.size else "", message)


def _small_marks(book: Book, mazes: list[Standing]) -> Iterator[Problem]:
    widths = [w for p in mazes if p.entry.drawing.opened for w in p.entry.drawing.small_inner_marks(p.fitted).values()]
    if widths:
        index = mazes[0].entry.puzzle.batch
        message = (
            f"the mark inside the maze is only {min(widths) / MM:.1f} mm across, and may be hard to find. "
            "Use a smaller size, fewer on a page, or ends on the rim."
        )
        yield book.lineup.problem(index, "start" if book.lineup.batches[index].start else "ends", message)


def _small_signs(book: Book, mazes: list[Standing]) -> Iterator[Problem]:
    def is_cramped(placed: Standing) -> bool:
        radii = sorted(radius for _, _, radius, _ in placed_marks(placed.entry.drawing.look, placed.fitted.pen))
        return bool(radii) and radii[len(radii) // 2] < _SIGN * pitch_for_marks(
            [placed.entry.puzzle.maze.recipe.value("rule")]
        )

    if cramped := next(filter(is_cramped, mazes), None):
        message = (
            f"the marks of maze {cramped.entry.puzzle.number} are hard to read. Use a smaller size, or fewer on a page."
        )
        yield book.lineup.problem(cramped.entry.puzzle.batch, "rule", message)
