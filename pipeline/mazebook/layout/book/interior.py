"""The pages of a paginated book, or of its answer booklet. Each can be drawn alone."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mazebook.drawing.geometry import Transform
from mazebook.drawing.marks import Document, Group, Layers, Page
from mazebook.drawing.symbols import rectangle
from mazebook.layout.book.content import AnswerKeys, Content, Puzzles, Title
from mazebook.layout.book.matter_pages import MatterPages
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.book.puzzle_pages import PuzzlePages
from mazebook.layout.book.spreads import opened_at
from mazebook.layout.casting import book_cast
from mazebook.layout.cover.cover import design_for
from mazebook.layout.documents import document_of
from mazebook.layout.pages.slots import Outcome
from mazebook.progress import SILENT, Progress
from mazebook.text import one_line


class PaintedPage(NamedTuple):
    page: Page
    scenes: dict[int, Outcome]  # These are by the number of their puzzle.


Painting = Callable[["Interior", Sequence[int]], Iterable[PaintedPage]]


class Interior:
    def __init__(self, pagination: Pagination, puzzles_in: "Interior | None" = None) -> None:
        """For the answer booklet, pass the main interior as `puzzles_in`. The keys show what its scenes hid."""
        self._pagination, self._manuscript = pagination, pagination.manuscript
        self._book, self._words = self._manuscript.book, self._manuscript.words
        self.contents = pagination.booklet if puzzles_in else pagination.main
        others = puzzles_in.puzzle_pages if puzzles_in else None
        self.puzzle_pages: PuzzlePages = PuzzlePages(pagination, self.contents, others)
        self._art, self._matter = book_cast(self._book, self._manuscript.style).art, MatterPages(pagination)
        self._drawn, self._painted = cache(self.page), dict[int, Page]()

    def document(self, progress: Progress = SILENT) -> Document:
        numbers = range(1, len(self.contents) + 1)
        pages = [self._painted.get(number) or self.page(number) for number in progress.counting(numbers)]
        return replace(document_of(self._book, self._words, pages), is_whole=True)

    def painted(self, number: int) -> PaintedPage:
        placed = self.puzzle_pages.placed_on(number)
        return PaintedPage(self.page(number), {at.entry.puzzle.number: at.scene.outcome for at in placed if at.scene})

    def paint_scenes(self, paint: Painting, progress: Progress) -> None:
        """Have the pages with scenes painted ahead of the others. The keys need to know what those have hidden."""
        numbers = [page for page in range(1, len(self.contents) + 1) if self.puzzle_pages.has_scenes(page)]
        progress.begin("Painting the scenes", len(numbers))
        for number, (page, scenes) in zip(numbers, progress.counting(paint(self, numbers)) if numbers else ()):
            self._painted[number] = page
            self.puzzle_pages.outcomes |= scenes

    def page(self, number: int) -> Page:
        content, blank = self.contents[number - 1], self.blank(number)
        match content:
            case Puzzles():
                layers = self.puzzle_pages.puzzles(number, content)
            case AnswerKeys():
                layers = self.puzzle_pages.answers(number, content)
            case Title() if self._book.settings.cover and not self._manuscript.style.binding.has_facing_pages:
                layers = self._front_cover(blank)
            case _:
                layers = self._matter.layers(number, content)
        layers = layers._replace(content=self._art.with_coloured_emoji(layers.content))
        bookmarks = () if self._book.printer.bound or content.part else self._bookmarks(content)
        return replace(blank, **layers._asdict(), bookmarks=bookmarks)

    def blank(self, number: int) -> Page:
        frames = self._pagination.frames
        return frames.spread if self.contents[number - 1].is_wide else frames.blank(number)

    def page_of(self, number: int) -> Page:
        """Return the page that has the puzzle with this number. Puzzles that share a page get the same object."""
        page = self._pagination.page_index.puzzles[number]
        return opened_at(self._drawn, page, self.contents[page - 1].span)

    def _front_cover(self, blank: Page) -> Layers:
        """A download has nothing to wrap a cover round, so it opens with the front."""
        design = design_for(self._manuscript, len(self.contents), self.page_of)
        move = Transform(e=-design.wrap.front.left)
        background = Group([Group(design.background(), move)], clip=rectangle(blank.sheet))
        return Layers([background], [Group(design.front(), move)])

    def _bookmarks(self, content: Content) -> list[tuple[int, str]]:
        marks = [(0, one_line(content.bookmark))] if content.bookmark else []
        if isinstance(content, Puzzles | AnswerKeys):
            words, first = self._words, self._manuscript.puzzle(content.numbers[0])
            if isinstance(content, Puzzles):
                depth, puzzles = int(bool(words.headings[first.batch])), map(self._manuscript.puzzle, content.numbers)
                marks += [(depth, words.numbered(puzzle.activity, puzzle.number)) for puzzle in puzzles]
            elif self._book.settings.answers.placement != "back" and first.place == 0:
                marks.append((0, words.string("answers")))
        return marks
