"""The pages of a paginated book, or of its answer booklet. Each can be drawn alone."""

from dataclasses import replace

from mazebook.drawing.geometry import Transform
from mazebook.drawing.marks import Document, Group, Layers, Page
from mazebook.drawing.symbols import rectangle
from mazebook.layout.book.matter_pages import MatterPages
from mazebook.layout.book.maze_pages import MazePages
from mazebook.layout.book.order import PagePlan
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.casting import book_cast
from mazebook.layout.cover.cover import design_for
from mazebook.layout.documents import document_of
from mazebook.layout.pages.furniture import Furniture
from mazebook.plan.puzzles import Puzzle
from mazebook.progress import SILENT, Progress
from mazebook.text import one_line


class Interior:
    def __init__(self, pagination: Pagination, plans: list[PagePlan], puzzles_in: "Interior | None" = None) -> None:
        """A booklet of answers is told where its puzzles are."""
        self._pagination, self.plans = pagination, plans
        self._book, self._words = pagination.book, pagination.words
        self._furniture = Furniture(pagination.style, pagination.words, pagination.frames)
        self.mazes: MazePages = MazePages(pagination, plans, self._furniture, puzzles_in.mazes if puzzles_in else None)
        self._art = book_cast(self._book, pagination.style).art
        self._matter = MatterPages(pagination, self._furniture)

    def document(self, progress: Progress = SILENT) -> Document:
        pages = [self.page(number) for number in progress.counting(range(1, len(self.plans) + 1))]
        return replace(document_of(self._book, self._words, pages), is_whole=True)

    def page(self, number: int) -> Page:
        """Counted from 1."""
        plan, blank = self.plans[number - 1], self._pagination.blank(number)
        if plan.design in ("puzzles", "answers"):
            layers = self.mazes.layers(number)
        elif (
            plan.design == "title" and self._book.settings.cover and not self._pagination.style.binding.has_facing_pages
        ):
            layers = self._front_cover(blank)
        else:
            layers = self._matter.layers(number, plan)
        layers = layers._replace(content=self._art.with_coloured_emoji(layers.content))
        return replace(blank, **layers._asdict(), bookmarks=() if self._book.printer.bound else self._bookmarks(plan))

    def page_of(self, puzzle: Puzzle) -> Page:
        return self.page(self._pagination.index.puzzles[puzzle.number])

    def _front_cover(self, blank: Page) -> Layers:
        """A download has nothing to wrap a cover round, so it opens with the front."""
        pagination = self._pagination
        design = design_for(
            self._book, pagination.style, self._words, pagination.puzzles, len(self.plans), self.page_of
        )
        move = Transform(e=-design.wrap.front.left)
        return Layers(
            [Group([Group(design.background(), move)], clip=rectangle(blank.sheet))], [Group(design.front(), move)]
        )

    def _bookmarks(self, plan: PagePlan) -> list[tuple[int, str]]:
        words, at_back = self._words, self._book.settings.answers.placement == "back"
        marks = [(0, one_line(plan.bookmark))] if plan.bookmark else []
        if plan.design == "answers" and not at_back and plan.puzzles[0].place == 0:
            marks.append((0, words.string("answers")))
        if plan.design == "puzzles":
            depth = 1 if words.headings[plan.puzzles[0].batch] else 0
            marks += [(depth, words.string("maze", number=puzzle.number)) for puzzle in plan.puzzles]
        return marks
