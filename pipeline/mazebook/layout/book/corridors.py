"""The corridors and inner marks of a book's mazes are judged as they stand on its pages."""

import math
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.drawing.units import MM
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.legibility import fewer, least_pitch, more_room
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.puzzle_pages import PlacedPuzzle
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.looks.look import LEAST_PITCH
from mazebook.layout.maze.painter import LEAST_MARK, PINCH, Fitted, MazePainter
from mazebook.layout.maze.ruled import placed_marks
from mazebook.puzzles.catalogue import RULES
from mazebook.puzzles.puzzle import Puzzle
from mazebook.puzzles.size import Size

_SIGN = 0.5  # The radius of a puzzle's marks should be this share of the least pitch of its key.


class PlacedMaze(NamedTuple):
    puzzle: Puzzle
    size: Size
    painter: MazePainter
    fitted: Fitted

    def plain_pitch(self) -> float:
        """Return the pitch divided by the room that its look needs, so that looks can be compared."""
        return self.fitted.pitch / self.painter.look.room

    def room(self) -> float:
        return self.painter.room(self.fitted)


def judge_corridors(pagination: Pagination, puzzles: list[PlacedPuzzle], keys: list[PlacedPuzzle]) -> list[Problem]:
    """Refuse walls that would run together, and return warnings of what a pencil or an eye cannot follow."""
    book = pagination.manuscript.book
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for are_keys, all_placed in ((False, puzzles), (True, keys)):
        least = book.template.answers.least_corridor if are_keys else book.least_corridor
        for index, group in groupby(_mazes(all_placed), lambda placed: placed.puzzle.batch):
            mazes, limit = list(group), least_pitch(book.specs.batches[index])
            finest = min(mazes, key=PlacedMaze.plain_pitch)
            if finest.plain_pitch() < LEAST_PITCH:
                errors.append(_too_narrow(pagination, finest, are_keys, max(least, limit)))
            elif not are_keys or book.settings.answers.per_page:  # Otherwise keys are as large as they need be.
                tightest = min(mazes, key=PlacedMaze.room)
                if tightest.room() < least:
                    warnings.append(_too_narrow(pagination, tightest, are_keys, least))
            if not are_keys:
                warnings += [
                    *_small_marks(book, mazes),
                    *_small_signs(pagination, mazes),
                    *_narrow_seams(pagination, mazes),
                ]
    errors += _small_activities(book, puzzles)
    if errors:
        raise ConfigError(*errors)
    return [*warnings, *_small_type(book, puzzles)]


def _small_activities(book: Book, all_placed: list[PlacedPuzzle]) -> list[Problem]:
    """Return an error for the first activity of each batch that is too small to be done."""
    errors: dict[int, Problem] = {}
    for placed in all_placed:
        puzzle, drawing = placed.entry.puzzle, placed.entry.drawing
        if fault := puzzle.batch not in errors and drawing.fault_in(placed.room):
            remedy = "per_page: 1" if drawing.batch.per_page > 1 else "a larger page"
            finding = f"puzzle {puzzle.number} is too small: {fault}. Use {remedy}, or a lower difficulty."
            errors[puzzle.batch] = book.specs.problem(puzzle.batch, "activity", finding)
    return list(errors.values())


def _small_type(book: Book, all_placed: list[PlacedPuzzle]) -> Iterator[Problem]:
    """Yield a warning for each batch with an activity whose type is under what the template promises."""
    for index, group in groupby(all_placed, lambda placed: placed.entry.puzzle.batch):
        size, number = min((own.entry.drawing.least_type_in(own.room), own.entry.puzzle.number) for own in group)
        if size < (least := book.template.least_type):
            finding = f"puzzle {number} has type of {size:.1f} pt, and the template's least is {least:g}."
            yield book.specs.problem(index, "activity", f"{finding} Use a lower difficulty, or more room.")


def _mazes(all_placed: list[PlacedPuzzle]) -> Iterator[PlacedMaze]:
    for _, entry, frame, scene, _ in all_placed:
        if isinstance(drawing := entry.drawing, MazeDrawing):
            fitted = scene.scene.fitted if scene else drawing.fit(frame)
            yield PlacedMaze(entry.puzzle, drawing.record.recipe.size, drawing.painter, fitted)


def _too_narrow(pagination: Pagination, placed: PlacedMaze, are_keys: bool, least: float) -> Problem:
    book, (puzzle, size, painter, _), pitch = pagination.manuscript.book, placed, placed.fitted.pitch
    specs, batch = book.specs, book.specs.batches[puzzle.batch]
    per_page = pagination.keys.per_page(puzzle.number) if are_keys else batch.per_page
    if pitch < least_pitch(batch):
        share, width = pitch / least, f"{pitch / MM:.1f} mm"
    else:
        gap = painter.look.gap(placed.fitted.pen)
        share, width = placed.room() / least, f"{gap / MM:.1f} mm at their narrowest (maze {puzzle.number})"
    if painter.maze.is_shaped or painter.look.is_irregular:  # Another size has other gates.
        share = pitch * painter.look.least_gap / (least * PINCH)
    finding = f"{'in the answers, ' * are_keys}{size} at {per_page} a page leaves corridors of {width}."
    if not are_keys and least > book.template.least_corridor and pitch >= least_pitch(batch):
        finding += " That is too narrow for the book's ages."
    on_a_page = fewer("answers.per_page" if are_keys else "per_page", per_page)
    return specs.problem(puzzle.batch, "size" if batch.size else "", more_room(finding, batch, on_a_page, size, share))


def _narrow_seams(pagination: Pagination, mazes: list[PlacedMaze]) -> Iterator[Problem]:
    book = pagination.manuscript.book
    seams = [(seam[1] - seam[0]) * placed.fitted.pitch for placed in mazes if (seam := placed.painter.maze.seam)]
    if seams and min(seams) < (needed := 2 * book.printer.inside_margin(len(pagination.main))):
        finding = f"its paths come within {min(seams) / 2 / MM:.0f} mm of the fold, and {book.printer.name} asks for"
        yield book.specs.problem(
            mazes[0].puzzle.batch,
            "spread",
            f"{finding} {needed / 2 / MM:.0f} mm in a book this thick. Use fewer pages, or larger ones.",
        )


def _small_marks(book: Book, mazes: list[PlacedMaze]) -> Iterator[Problem]:
    opened = (placed for placed in mazes if placed.painter.opened)
    widths = [(width, maze) for maze in opened for width in maze.painter.small_inner_marks(maze.fitted).values()]
    if widths:
        width, placed = min(widths, key=itemgetter(0))
        placed_by = "size" if placed.painter.maze.place else "ends"
        key = "start" if book.specs.batches[placed.puzzle.batch].start else placed_by
        finding = f"the mark inside the maze is only {width / MM:.1f} mm across, and may be hard to find."
        yield _too_small(book, placed, key, finding, width / LEAST_MARK)


def _small_signs(pagination: Pagination, mazes: list[PlacedMaze]) -> Iterator[Problem]:
    def type_size(placed: PlacedMaze) -> float:
        return placed.painter.smallest_type(placed.fitted)

    def picture_share(placed: PlacedMaze) -> float:
        """Return the usual radius of its marks, against the least that can be made out."""
        rule = placed.painter.maze.placed_rule
        radii = sorted(radius for _, _, radius, _ in placed_marks(placed.painter.look, placed.fitted.pen))
        return radii[len(radii) // 2] / (_SIGN * MM * RULES[rule.name].pitch) if rule else 1

    book, least = pagination.manuscript.book, pagination.manuscript.style.least_sign
    if (size := type_size(placed := min(mazes, key=type_size))) < least - 0.01:
        number, shown = placed.puzzle.number, math.floor(10 * size) / 10
        finding = f"the type in maze {number} is {shown:g} pt, and hard to read under {least:g} pt."
        yield _too_small(book, placed, "rule", finding, size / least)
    elif (share := picture_share(placed := min(mazes, key=picture_share))) < 1:
        yield _too_small(book, placed, "rule", f"the marks of maze {placed.puzzle.number} are hard to read.", share)


def _too_small(book: Book, placed: PlacedMaze, key: str, finding: str, share: float) -> Problem:
    batch = book.specs.batches[index := placed.puzzle.batch]
    key = "size" if key == "rule" and not batch.uses(key) else key  # A tangle has letters, but no rule.
    advice = more_room(finding, batch, fewer("per_page", batch.per_page), placed.size, share)
    return book.specs.problem(index, key, advice)
