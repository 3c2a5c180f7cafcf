"""The pages of a paginated book, or of its answer booklet. Each can be drawn alone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from mazebook.drawing.marks import Document, Mark, Page
from mazebook.layout.book.order import PagePlan
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.documents import document_of
from mazebook.layout.maze.puzzles import icons_at
from mazebook.layout.pages.frames import PER_PAGE
from mazebook.layout.pages.furniture import Furniture
from mazebook.layout.pages.matter import Matter
from mazebook.layout.pages.maze_pages import Entry, Placed, paint_mazes, place_mazes
from mazebook.layout.pages.text_pages import TextPages
from mazebook.layout.wording import joined
from mazebook.plan.puzzles import Puzzle
from mazebook.text import one_line


class Interior:
    def __init__(self, pagination: Pagination, plans: list[PagePlan]) -> None:
        self._pagination, self.plans = pagination, plans
        self._book, self._style, self._words = pagination.book, pagination.style, pagination.words
        self._frames = pagination.frames
        self._furniture = Furniture(self._style, self._words, self._frames)
        self._placed: dict[int, list[Placed]] = {}
        self._puzzle_shapes: dict[int, tuple[int, int]] = {}

    def document(self) -> Document:
        pages = [self.page(number) for number in range(1, len(self.plans) + 1)]
        return document_of(self._book, self._words, pages)

    def page(self, number: int) -> Page:
        """Counted from 1."""
        plan = self.plans[number - 1]
        return replace(
            self.blank(number),
            content=self._content(number, plan),
            overlay=self._furniture.footer(number) if plan.numbered else (),
            bookmarks=() if self._book.printer.bound else self._bookmarks(plan),
        )

    def blank(self, number: int) -> Page:
        bleed = self._book.printer.bleeds(number) if self._book.settings.print.bleed else (0, 0, 0, 0)
        return Page(self._frames.trim, bleed=bleed, margins=self._frames.margins(number))

    def mazes(self, design: str) -> Iterator[tuple[int, Placed]]:
        """Where the "puzzles" or the "answers" stand, each with its page."""
        for number, plan in enumerate(self.plans, 1):
            if plan.design == design:
                yield from ((number, placed) for placed in self._mazes_on(number))

    def _content(self, number: int, plan: PagePlan) -> list[Mark]:
        style, words, area = self._style, self._words, self._frames.area(number)
        match plan.design:
            case "puzzles":
                first = plan.puzzles[0]
                header = self._furniture.header(number, words.headings[first.batch], first.place == 0, for_pupils=True)
                return header + paint_mazes(style, words, self._mazes_on(number), solved=False)
            case "answers":
                header = self._furniture.header(number, words.string("answers"), self._begins_answers(number), False)
                return header + paint_mazes(style, words, self._mazes_on(number), True, self._pagination.has_dense_keys)
            case "text":
                return self._texts[plan.text[0]].pages[plan.text[1]](area)
            case "title":
                return self._matter.title(words.subtitle, area)
            case "booklet-title":
                return self._matter.title(words.string("answers"), area)
            case "copyright":
                return self._matter.copyright(area)
            case "belongs-to":
                return self._matter.belongs_to(area)
            case "opener":
                heading = words.headings[plan.puzzles[0].batch] if plan.puzzles else words.string("answers")
                return self._matter.opener(heading, plan.puzzles, area)
            case "certificate":
                return self._matter.certificate(area)
        return []

    @cached_property
    def _texts(self) -> dict[int, TextPages]:
        return self._pagination.texts(self._pagination.index)

    @cached_property
    def _matter(self) -> Matter:
        return Matter(self._style, self._words, icons_at(self._book, 0, 0))

    def _mazes_on(self, number: int) -> list[Placed]:
        if number not in self._placed:
            plan = self.plans[number - 1]
            if plan.design == "puzzles":
                entries = list(map(self._puzzle_entry, plan.puzzles))
                shape, headed = self._puzzle_shape(plan.puzzles[0].batch), self._frames.puzzles_are_headed
            else:
                entries = list(map(self._key_entry, plan.puzzles))
                shape, headed = self._pagination.arranged(plan.puzzles, self._keys_on(number), keys=True)[0], True
            self._placed[number] = place_mazes(self._style, self._frames, number, entries, shape, headed)
        return self._placed[number]

    def _puzzle_entry(self, puzzle: Puzzle) -> Entry:
        words, drawing = self._words, self._pagination.drawings[puzzle.number]
        topics = puzzle.maze.kinds if drawing.opened else ("closed", *puzzle.maze.kinds)
        notes = joined("\n", [words.caption(puzzle.batch, puzzle.number), *words.notes(topics)])
        page = self._pagination.index.answers.get(puzzle.number)
        reference = words.string("answer_in_booklet" if self._pagination.booklet else "answer_on", page=page)
        return Entry(puzzle, drawing, notes, reference, page)

    def _key_entry(self, puzzle: Puzzle) -> Entry:
        page = self._pagination.index.puzzles[puzzle.number]
        return Entry(
            puzzle, self._pagination.drawings[puzzle.number], "", self._words.string("puzzle_on", page=page), page
        )

    def _puzzle_shape(self, batch: int) -> tuple[int, int]:
        if batch not in self._puzzle_shapes:
            own, per_page = self._pagination.batches[batch], self._book.lineup.batches[batch].per_page
            self._puzzle_shapes[batch] = self._pagination.arranged(own, per_page, keys=False)[0]
        return self._puzzle_shapes[batch]

    def _begins_answers(self, number: int) -> bool:
        return number == 1 or self.plans[number - 2].design != "answers"

    def _keys_on(self, number: int) -> int:
        """A few keys with a page to themselves are drawn larger, unless the number is set."""
        puzzles = self.plans[number - 1].puzzles
        if self._begins_answers(number) and not self._book.settings.answers.per_page:
            return next(count for count in PER_PAGE if count >= len(puzzles))
        return self._pagination.keys_per_page[puzzles[0].batch]

    def _bookmarks(self, plan: PagePlan) -> list[tuple[int, str]]:
        words, at_back = self._words, self._book.settings.answers.placement == "back"
        marks = [(0, one_line(plan.bookmark))] if plan.bookmark else []
        if plan.design == "answers" and not at_back and plan.puzzles[0].place == 0:
            marks.append((0, words.string("answers")))
        if plan.design == "puzzles":
            depth = 1 if words.headings[plan.puzzles[0].batch] else 0
            marks += [(depth, words.string("maze", number=puzzle.number)) for puzzle in plan.puzzles]
        return marks
