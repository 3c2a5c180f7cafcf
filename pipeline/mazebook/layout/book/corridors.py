"""The corridors of a book's mazes, judged as they stand on its pages."""

from collections.abc import Iterable
from itertools import groupby

from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.legibility import least_pitch, narrow_corridors
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.pages.maze_pages import Placed


def judge_corridors(pagination: Pagination, puzzles: Iterable[Placed], keys: Iterable[Placed]) -> list[Problem]:
    """Returns warnings."""
    errors: list[Problem] = []
    warnings: list[Problem] = []
    for are_keys, mazes in ((False, puzzles), (True, keys)):
        for index, own in groupby(mazes, lambda placed: placed.entry.puzzle.batch):
            tightest = min(own, key=lambda placed: placed.fitted.pitch)
            if tightest.fitted.pitch < least_pitch(pagination.book.lineup.batches[index]):
                errors.append(_too_narrow(pagination, tightest, are_keys))
            elif tightest.fitted.pitch < pagination.book.template.least_corridor and not are_keys:
                warnings.append(_too_narrow(pagination, tightest, are_keys))
    if errors:
        raise ConfigError(*errors)
    return warnings


def _too_narrow(pagination: Pagination, placed: Placed, keys: bool) -> Problem:
    book, puzzle = pagination.book, placed.entry.puzzle
    template, batch, own = book.template, book.lineup.batches[puzzle.batch], pagination.batches[puzzle.batch]
    per_page = pagination.keys_per_page[puzzle.batch] if keys else batch.per_page
    wanted = max(least_pitch(batch), template.answers.least_corridor if keys else template.least_corridor)
    taken_by_notes = pagination.arranged(own, per_page, keys)[1] - placed.fitted.pitch

    def corridor_at(count: int) -> float:
        return pagination.arranged(own, count, keys)[1] - taken_by_notes

    key = "answers.per_page" if keys else "per_page"
    message = narrow_corridors(batch, puzzle.maze.recipe, per_page, corridor_at, wanted, key)
    where = "in the answers, " if keys else ""
    return book.lineup.problem(puzzle.batch, "size" if batch.size else "", where + message)
