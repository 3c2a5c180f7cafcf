"""Every page of a book, with where its mazes stand and what there is to warn of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.drawing.marks import Document, Page, Pixels, ungrouped
from mazebook.errors import Loc, Problem
from mazebook.layout.book.corridors import judge_corridors
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.maze_pages import PlacedMaze
from mazebook.layout.book.page_count import check_page_count
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.pages.slots import Entry
from mazebook.plan.puzzles import Puzzle
from mazebook.progress import SILENT, Progress


class Place(NamedTuple):
    page: int
    box: list[float]  # in PDF points


@dataclass(frozen=True)
class LaidOut:
    main: Document
    booklet: Document | None
    puzzles: dict[int, Place]  # by maze number
    answers: dict[int, Place]
    scenes: dict[int, dict[str, object]]  # of illustrated puzzles: who is where
    warnings: list[Problem]
    inserted: dict[int, tuple[Loc, int]]  # by page: the entry of a user's PDF, and which of its pages

    def page_of(self, puzzle: Puzzle) -> Page:
        return self.main.pages[self.puzzles[puzzle.number].page - 1]


def lay_out(pagination: Pagination, progress: Progress = SILENT) -> LaidOut:
    progress.begin("Placing the mazes", len(pagination.puzzles))
    count_warnings = check_page_count(pagination)
    main = Interior(pagination, pagination.main)
    booklet = Interior(pagination, pagination.booklet, main) if pagination.booklet else None
    puzzles = list(progress.counting(main.mazes.standing("puzzles")))
    answers = list((booklet or main).mazes.standing("answers"))
    warnings = judge_corridors(pagination, puzzles, answers)
    progress.begin("Drawing the pages", len(pagination.main) + len(pagination.booklet))
    main_pages, booklet_pages = main.document(progress), booklet.document(progress) if booklet else None
    warnings += [*count_warnings, *_image_warnings(main_pages, pagination.book.specs.source.file)]

    scenes = {own.entry.puzzle.number: _scene_record(main, own.entry) for own in puzzles if own.entry.cast.setting}

    def places(mazes: list[PlacedMaze]) -> dict[int, Place]:
        return {p.entry.puzzle.number: Place(p.page, pagination.blank(p.page).pdf_box(p.fitted.box)) for p in mazes}

    inserted = {n: plan.text for n, plan in enumerate(main.plans, 1) if main_pages.pages[n - 1].inserted}
    return LaidOut(main_pages, booklet_pages, places(puzzles), places(answers), scenes, warnings, inserted)


def _scene_record(main: Interior, entry: Entry) -> dict[str, object]:
    hero = entry.drawing.friends.get(entry.puzzle.maze.route[0], entry.drawing.icons[0])
    start, goal = (figure and figure.value for figure in (hero, entry.drawing.icons[1]))
    _, finds = main.mazes.task_of(entry.puzzle) or ("", [])
    return {
        "start": start,
        "goal": goal,
        "task": {"picture": finds[0][0].value, "count": len(finds)} if finds else None,
    }


def _image_warnings(document: Document, file: str) -> Iterator[Problem]:
    """One of each kind for an image: that of its largest place."""
    marks = (mark for page in document.pages for mark in ungrouped(page.marks) if isinstance(mark, Pixels))
    warnings = (warning for mark in sorted(marks, key=lambda mark: mark.box.width) for warning in mark.warnings)
    return (Problem(warning, file) for warning in {re.sub(r"\(\d+ dpi.*", "", own): own for own in warnings}.values())
