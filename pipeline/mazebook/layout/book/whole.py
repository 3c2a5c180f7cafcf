"""Every page of a book, with where its mazes stand and what there is to warn of."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.drawing.marks import Document, Pixels, ungrouped
from mazebook.errors import Problem
from mazebook.layout.book.corridors import judge_corridors
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.page_count import check_page_count
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.pages.maze_pages import Placed


class Place(NamedTuple):
    page: int
    box: list[float]  # in PDF points


@dataclass(frozen=True)
class LaidOut:
    main: Document
    booklet: Document | None
    puzzles: dict[int, Place]  # by maze number
    answers: dict[int, Place]
    warnings: list[Problem]


def lay_out(pagination: Pagination) -> LaidOut:
    count_warnings = check_page_count(pagination)
    main = Interior(pagination, pagination.main)
    booklet = Interior(pagination, pagination.booklet) if pagination.booklet else None
    puzzles, answers = list(main.mazes("puzzles")), list((booklet or main).mazes("answers"))
    warnings = judge_corridors(pagination, (placed for _, placed in puzzles), (placed for _, placed in answers))
    main_pages, booklet_pages = main.document(), booklet.document() if booklet else None
    warnings += [*count_warnings, *_blurred(main_pages, pagination.book.lineup.source.file)]

    def places(mazes: list[tuple[int, Placed]]) -> dict[int, Place]:
        return {p.entry.puzzle.number: Place(page, main.blank(page).pdf_box(p.fitted.box)) for page, p in mazes}

    return LaidOut(main_pages, booklet_pages, places(puzzles), places(answers), warnings)


def _blurred(document: Document, file: str) -> Iterator[Problem]:
    for page in document.pages:
        for mark in ungrouped(page.marks):
            if isinstance(mark, Pixels) and mark.enlarged:
                message = f"the icon {mark.enlarged} has too few pixels, and may print blurred."
                yield Problem(f"{message} Use a larger one, or an SVG.", file)
