"""The corridors and inner marks of a book's mazes, judged as they stand on its pages."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from mazebook.config.book import Book
from mazebook.drawing.units import MM
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.legibility import fewer, least_pitch, more_room
from mazebook.layout.book.maze_pages import PlacedMaze
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.maze.painter import LEAST_MARK, PINCH
from mazebook.layout.maze.ruled import pitch_for_marks, placed_marks
from mazebook.mazes.grids.flowing.grid import FlowingGrid

_SIGN = 0.5  # the least radius of a puzzle's marks, against the least pitch of a key


def judge_corridors(pagination: Pagination, puzzles: Iterable[PlacedMaze], keys: Iterable[PlacedMaze]) -> list[Problem]:
    """Refuse walls that would run together, and return warnings of what a pencil or an eye cannot follow."""
    book = pagination.book
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for are_keys, mazes in ((False, puzzles), (True, keys)):
        least = book.template.answers.least_corridor if are_keys else book.template.least_corridor
        for index, group in groupby(mazes, lambda placed: placed.entry.puzzle.batch):
            own, limit = list(group), least_pitch(book.specs.batches[index])
            finest = min(own, key=_ease)
            if _ease(finest) < LEAST_PITCH:
                errors.append(_too_narrow(pagination, finest, are_keys, max(least, limit)))
            elif not are_keys or book.settings.answers.per_page:  # otherwise keys are as large as they need be
                tightest = min(own, key=_room)
                if _room(tightest) < least:
                    warnings.append(_too_narrow(pagination, tightest, are_keys, least))
            if not are_keys:
                warnings += [*_small_marks(book, own), *_small_signs(pagination, own)]
    if errors:
        raise ConfigError(*errors)
    return warnings


def _ease(placed: PlacedMaze) -> float:
    return placed.fitted.pitch / placed.entry.drawing.look.room


def _room(placed: PlacedMaze) -> float:
    return placed.entry.drawing.room(placed.fitted)


def _too_narrow(pagination: Pagination, placed: PlacedMaze, are_keys: bool, least: float) -> Problem:
    specs, (puzzle, _, drawing, *_), pitch = pagination.book.specs, placed.entry, placed.fitted.pitch
    batch, size = specs.batches[puzzle.batch], puzzle.maze.recipe.size
    per_page = pagination.keys_per_page[puzzle.batch] if are_keys else batch.per_page
    if pitch < least_pitch(batch):
        share, width = pitch / least, f"{pitch / MM:.1f} mm"
    else:
        gap = drawing.look.gap(placed.fitted.pen)
        share, width = _room(placed) / least, f"{gap / MM:.1f} mm at their narrowest (maze {puzzle.number})"
    if drawing.grid.shaped or isinstance(drawing.grid, FlowingGrid):  # Another size has other gates.
        share = pitch * drawing.look.least_gap / (least * PINCH)
    finding = f"{'in the answers, ' * are_keys}{size} at {per_page} a page leaves corridors of {width}."
    on_a_page = fewer("answers.per_page" if are_keys else "per_page", per_page)
    return specs.problem(puzzle.batch, "size" if batch.size else "", more_room(finding, batch, on_a_page, size, share))


def _small_marks(book: Book, mazes: list[PlacedMaze]) -> Iterator[Problem]:
    opened = (placed for placed in mazes if placed.entry.drawing.opened)
    widths = [(width, own) for own in opened for width in own.entry.drawing.small_inner_marks(own.fitted).values()]
    if widths:
        width, placed = min(widths, key=itemgetter(0))
        key = "start" if book.specs.batches[placed.entry.puzzle.batch].start else "ends"
        finding = f"the mark inside the maze is only {width / MM:.1f} mm across, and may be hard to find."
        yield _too_small(book, placed, key, finding, width / LEAST_MARK)


def _small_signs(pagination: Pagination, mazes: list[PlacedMaze]) -> Iterator[Problem]:
    def type_size(placed: PlacedMaze) -> float:
        return placed.entry.drawing.smallest_type(placed.fitted)

    def picture_share(placed: PlacedMaze) -> float:
        """Return the usual radius of its marks, against the least that can be made out."""
        drawing = placed.entry.drawing
        radii = sorted(radius for _, _, radius, _ in placed_marks(drawing.look, placed.fitted.pen))
        return radii[len(radii) // 2] / (_SIGN * pitch_for_marks([drawing.maze.recipe.value("rule")])) if radii else 1

    book, least = pagination.book, pagination.style.least_sign
    if (size := type_size(placed := min(mazes, key=type_size))) < least - 0.01:
        number, shown = placed.entry.puzzle.number, math.floor(10 * size) / 10
        finding = f"the type in maze {number} is {shown:g} pt, and hard to read under {least:g} pt."
        yield _too_small(book, placed, "rule", finding, size / least)
    elif (share := picture_share(placed := min(mazes, key=picture_share))) < 1:
        yield _too_small(
            book, placed, "rule", f"the marks of maze {placed.entry.puzzle.number} are hard to read.", share
        )


def _too_small(book: Book, placed: PlacedMaze, key: str, finding: str, share: float) -> Problem:
    puzzle = placed.entry.puzzle
    batch = book.specs.batches[puzzle.batch]
    advice = more_room(finding, batch, fewer("per_page", batch.per_page), puzzle.maze.recipe.size, share)
    return book.specs.problem(puzzle.batch, key, advice)
