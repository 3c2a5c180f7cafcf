"""This module lays out every page of a book, and reports where its puzzles stand and what there is to warn of."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.drawing.marks import Document, Page, Pixels, ungrouped
from mazebook.errors import Problem
from mazebook.layout.book.content import AnswerKeys, FilePage, Puzzles
from mazebook.layout.book.corridors import judge_corridors
from mazebook.layout.book.interior import Interior, Painting
from mazebook.layout.book.page_count import check_page_count
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.puzzle_pages import PlacedPuzzle
from mazebook.layout.book.spreads import opened_at
from mazebook.layout.pages.slots import Outcome
from mazebook.layout.turns import repeat_warnings
from mazebook.progress import SILENT, Progress
from mazebook.puzzles.kinds import MAZE


class Position(NamedTuple):
    page: int
    box: list[float]  # This is in PDF points, and on a spread runs on beyond the left page.
    span: int

    def as_json(self) -> dict[str, object]:
        return {"page": self.page, "box": self.box} | ({"span": self.span} if self.span > 1 else {})


@dataclass(frozen=True)
class LaidOut:
    main: Document
    booklet: Document | None
    puzzles: dict[int, Position]  # This and the next two are by the puzzle's number.
    answers: dict[int, Position]
    scenes: dict[int, dict[str, object]]  # The manifest records who is in each scene.
    warnings: list[Problem]
    inserted: dict[int, FilePage]  # These pages come from users' PDFs.

    def page_of(self, number: int) -> Page:
        page, _, span = self.puzzles[number]
        return opened_at(lambda wanted: self.main.pages[wanted - 1], page, span)


def lay_out(pagination: Pagination, progress: Progress = SILENT, paint: Painting | None = None) -> LaidOut:
    """With `paint`, the pages that have scenes are painted through that, which may share them among workers."""
    progress.begin("Placing the mazes", 0)
    count_warnings = check_page_count(pagination)
    main, booklet, puzzles = _place_puzzles(pagination)
    warnings = judge_corridors(pagination, puzzles, [])
    if paint:
        main.paint_scenes(paint, progress)
    warnings += judge_corridors(pagination, [], answers := _place_keys(main, booklet))
    progress.begin("Drawing the pages", len(pagination.main) + len(pagination.booklet))
    document, booklet_document = main.document(progress), booklet.document(progress) if booklet.contents else None
    warnings += [*count_warnings, *_image_warnings(document, pagination.manuscript.book.specs.source.file)]
    book = pagination.manuscript.book
    warnings += [*repeat_warnings(book, pagination.manuscript.puzzles, pagination.manuscript.turns)]
    outcomes = {at.entry.puzzle.number: main.puzzle_pages.outcome_of(at.entry.puzzle.number) for at in puzzles}
    warnings += [warning for at in puzzles for warning in _edit_warnings(book, at, outcomes[at.entry.puzzle.number])]
    scenes = {number: outcome.summary for number, outcome in outcomes.items() if outcome}

    def positions(all_placed: list[PlacedPuzzle], pages: Interior) -> dict[int, Position]:
        return {
            at.entry.puzzle.number: Position(
                at.page, pages.blank(at.page).pdf_box(at.box), pages.contents[at.page - 1].span
            )
            for at in all_placed
        }

    files = ((page, content) for page, content in enumerate(main.contents, 1) if isinstance(content, FilePage))
    inserted = {page: content for page, content in files if document.pages[page - 1].inserted}
    return LaidOut(
        document,
        booklet_document,
        positions(puzzles, main),
        positions(answers, booklet if booklet.contents else main),
        scenes,
        warnings,
        inserted,
    )


def legibility_warnings(pagination: Pagination) -> list[Problem]:
    """Judge the puzzles as `lay_out` would, without drawing any page."""
    main, booklet, puzzles = _place_puzzles(pagination)
    return judge_corridors(pagination, puzzles, _place_keys(main, booklet))


def _place_puzzles(pagination: Pagination) -> tuple[Interior, Interior, list[PlacedPuzzle]]:
    booklet = Interior(pagination, main := Interior(pagination))
    return main, booklet, main.puzzle_pages.placed(Puzzles)


def _place_keys(main: Interior, booklet: Interior) -> list[PlacedPuzzle]:
    return main.puzzle_pages.placed(AnswerKeys) + booklet.puzzle_pages.placed(AnswerKeys)


def _edit_warnings(book: Book, placed: PlacedPuzzle, scene: Outcome | None) -> Iterator[Problem]:
    """Yield a warning for each of a page's edits that it cannot show."""
    puzzle, cast = placed.entry.puzzle, placed.entry.drawing.cast
    edit, at = placed.entry.drawing.batch.edit_at(puzzle.place), partial(book.edit_loc, puzzle.batch, puzzle.place)
    if edit.scenery and not scene:
        yield book.problem(at("scenery"), "this page has no scenery. Give its batch a theme, or remove this.")
    for key in ("start", "goal") if puzzle.activity != MAZE else ():
        if getattr(edit, key):
            yield book.problem(at(key), f"only a maze has a {key}. For other pictures, use subjects or reroll.")
    if edit.goal and cast.holds_strings:
        yield book.problem(at("goal"), "the goal of a tangle is always the star. Remove this.")
    if edit.task and not (scene and scene.task[1]):
        needs = (
            "It needs scenery with room to spare, no place, rule or caption, and no hero or goal that looks like it."
        )
        yield book.problem(at("task"), f"this page cannot hide {edit.task}. {needs} Remove it, or choose another page.")


def _image_warnings(document: Document, file: str) -> Iterator[Problem]:
    """Return each warning about an image once, as it is where the image is largest."""
    marks = (mark for page in document.pages for mark in ungrouped(page.marks) if isinstance(mark, Pixels))
    by_topic = dict(warning for mark in sorted(marks, key=lambda mark: mark.box.width) for warning in mark.warnings)
    return (Problem(warning, file) for warning in by_topic.values())
