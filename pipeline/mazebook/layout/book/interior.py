"""The inside of a book, and its answer booklet if it has one."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from mazebook.config.book import Book
from mazebook.drawing.marks import Document, Mark, Page
from mazebook.errors import ConfigError, Problem
from mazebook.layout.book.legibility import least_cell, narrow_corridors
from mazebook.layout.book.order import Index, Sheet, answer_sheets, closed, main_sheets, with_blanks
from mazebook.layout.maze.drawing import Drawn, MazeDrawing
from mazebook.layout.pages.frames import PER_PAGE, Frames
from mazebook.layout.pages.matter import has_title_page, matter_of, title_sheet
from mazebook.layout.pages.maze_pages import MazePages, drawing_of, icons_at, puzzles_are_headed, smallest_scale
from mazebook.layout.style import Style
from mazebook.plan.puzzles import Puzzle
from mazebook.text import one_line

_WEAVE_KEY_FACTOR = 1.7


@dataclass
class Interior:
    main: Document
    booklet: Document | None
    places: dict[int, dict[str, Any]]  # by maze number: the page and box of its puzzle and its answer
    warnings: list[Problem]


def lay_out(book: Book, style: Style, puzzles: list[Puzzle]) -> Interior:
    drawings = {puzzle.number: drawing_of(book, style, puzzle) for puzzle in puzzles}
    # The inside margin depends on the page count, which may depend on the margin. Both only grow.
    draft = _Draft(book, style, puzzles, drawings, pages=1)
    while book.printer.inside_margin(len(draft.sheets)) > book.printer.inside_margin(draft.assumed_pages):
        draft = _Draft(book, style, puzzles, drawings, pages=len(draft.sheets))
    draft.check_page_count()
    return draft.finish()


class _Draft:
    def __init__(
        self, book: Book, style: Style, puzzles: list[Puzzle], drawings: dict[int, MazeDrawing], pages: int
    ) -> None:
        self.assumed_pages = pages
        self._book, self._style, self._puzzles, self._drawings = book, style, puzzles, drawings
        self._frames, self._index = Frames(book, style, pages), Index()
        self._batches = {index: list(own) for index, own in groupby(puzzles, lambda puzzle: puzzle.batch)}
        self._keys_per_page = {index: self._answers_per_page(index) for index in self._batches}
        self._icons = icons_at(book, 0, 0)
        self._matter = matter_of(book, style, self._frames, puzzles, self._index, self._icons)
        self.sheets = self._ordered(puzzles, book.settings.page.single_sided)

    def check_page_count(self) -> None:
        """The remedy is worked out by ordering the pages again with mazes added or taken away."""
        book, puzzles, pages = self._book, self._puzzles, len(self.sheets)
        least, most = book.printer.page_limits(book.settings.page.size, book.stock) or (0, 0)
        single_sided = book.settings.page.single_sided

        def fewest(limit: int, enough: Callable[[int], bool]) -> str:
            count = 1 + bisect_left(range(1, limit), True, key=enough)
            return f"{count} maze{'s' * (count > 1)}"

        def extended(count: int) -> list[Puzzle]:
            return puzzles + [puzzles[-1]._replace(number=len(puzzles) + 1 + i) for i in range(count)]

        if pages < least:
            added = fewest(12 * least, lambda count: len(self._ordered(extended(count), single_sided)) >= least)
            remedy = f"needs at least {least}. Add {added} to the last batch"
            if not single_sided and len(self._ordered(puzzles, True)) >= least:
                remedy += ", or set page.single_sided"
        elif pages > most:
            cut = fewest(len(puzzles), lambda count: len(self._ordered(puzzles[:-count], single_sided)) <= most)
            remedy = f"prints at most {most}. Remove the last {cut}, or put more on a page"
            if single_sided and len(self._ordered(puzzles, False)) <= most:
                remedy += ", or remove page.single_sided"
        else:
            return
        message = f"the book has {pages} pages, and {book.printer.name} {remedy}."
        raise ConfigError(book.problem(("print", "printer"), message))

    def finish(self) -> Interior:
        book, index = self._book, self._index
        booklet: list[Sheet] = []
        if book.settings.answers.placement == "separate":
            if has_title_page(book):
                booklet.append(title_sheet(book, self._style, self._icons, book.string("answers")))
            booklet = closed(book, with_blanks(booklet + answer_sheets(self._puzzles, self._keys_per_page)))
        index.read(self.sheets, main=True)
        index.read(booklet, main=False)
        shapes = {i: self._arranged(i, book.lineup.batches[i].per_page, False)[0] for i in self._batches}
        painter = MazePages(book, self._style, self._frames, index, self._drawings, shapes)
        main = self._document(self.sheets, painter)
        answers = self._document(booklet, painter) if booklet else None

        def place(document: Document, pages: dict[int, int], drawn: dict[int, Drawn], number: int) -> object:
            page = pages.get(number)
            return page and {"page": page, "box": document.pages[page - 1].pdf_box(drawn[number].box)}

        places = {
            number: {
                "puzzle": place(main, index.puzzles, painter.drawn_puzzles, number),
                "answer": place(answers or main, index.answers, painter.drawn_answers, number),
            }
            for number in self._drawings
        }
        warnings = self._judge_corridors(painter)
        least, _ = book.printer.page_limits(book.settings.page.size, book.stock) or (0, 0)
        if 0 < len(booklet) < least:
            message = f"the answers have {len(booklet)} pages, and {book.printer.name} binds {least} or more."
            warnings.append(book.problem(("answers", "placement"), f"{message} Offer them as a download."))
        return Interior(main, answers, places, warnings)

    def _ordered(self, puzzles: list[Puzzle], single_sided: bool) -> list[Sheet]:
        return closed(self._book, main_sheets(self._book, puzzles, self._matter, self._keys_per_page, single_sided))

    def _arranged(self, batch: int, per_page: int, keys: bool) -> tuple[tuple[int, int], float]:
        scale_in = smallest_scale([self._drawings[puzzle.number] for puzzle in self._batches[batch]])
        return self._frames.arrange(per_page, scale_in, keys or puzzles_are_headed(self._book))

    def _answers_per_page(self, index: int) -> int:
        book, batch = self._book, self._book.lineup.batches[index]
        if book.settings.answers.per_page:
            return book.settings.answers.per_page
        most = max(book.template.answers.per_page, batch.per_page)
        legible = max(
            book.template.answers.least_corridor * (_WEAVE_KEY_FACTOR if batch.weave else 1), 1.3 * least_cell(batch)
        )
        return max((n for n in PER_PAGE if n <= most and self._arranged(index, n, True)[1] >= legible), default=1)

    def _document(self, sheets: list[Sheet], painter: MazePages) -> Document:
        book, frames = self._book, self._frames
        pages = []
        for number, sheet in enumerate(sheets, 1):
            marks: list[Mark] = []
            if sheet.draw:
                marks = sheet.draw(frames.area(number))
            elif sheet.puzzles:
                marks = painter.puzzles(number, sheet.puzzles)
            elif sheet.answers:
                first = number == 1 or not sheets[number - 2].answers
                marks = painter.answers(number, sheet.answers, self._keys_on(sheet, first), first)
            page = Page(
                frames.trim,
                marks,
                overlay=painter.footer(number) if sheet.numbered and not sheet.is_blank else (),
                bleed=book.printer.bleeds(number) if book.settings.print.bleed else (0, 0, 0, 0),
                bookmarks=() if book.printer.bound else self._bookmarks(sheet),
                margins=frames.margins(number),
            )
            pages.append(page)
        title, author = (one_line(book.lineup.fill(text)) for text in (book.settings.title, book.settings.author))
        return Document(pages, title, author, book.settings.language, book.printer.pdfx)

    def _keys_on(self, sheet: Sheet, first: bool) -> int:
        """A few keys with a page to themselves are drawn larger, unless the number is set."""
        if first and not self._book.settings.answers.per_page:
            return next(count for count in PER_PAGE if count >= len(sheet.answers))
        return self._keys_per_page[sheet.answers[0].batch]

    def _bookmarks(self, sheet: Sheet) -> list[tuple[int, str]]:
        book = self._book
        marks = [(0, one_line(sheet.bookmark))] if sheet.bookmark else []
        if sheet.answers and not marks and book.settings.answers.placement != "back" and sheet.answers[0].place == 0:
            marks.append((0, book.string("answers")))
        for puzzle in sheet.puzzles:
            marks.append((int(bool(book.lineup.batches[puzzle.batch].name)), book.string("maze", number=puzzle.number)))
        return marks

    def _judge_corridors(self, painter: MazePages) -> list[Problem]:
        errors: list[Problem] = []
        warnings: list[Problem] = []
        for keys, drawn in ((False, painter.drawn_puzzles), (True, painter.drawn_answers)):
            for index, puzzles in self._batches.items() if drawn else ():
                tightest = min(puzzles, key=lambda puzzle: drawn[puzzle.number].corridor)
                corridor, least = drawn[tightest.number].corridor, least_cell(self._book.lineup.batches[index])
                if corridor < least:
                    errors.append(self._too_narrow(tightest, corridor, keys))
                elif corridor < self._book.template.least_corridor and not keys:
                    warnings.append(self._too_narrow(tightest, corridor, keys))
        if errors:
            raise ConfigError(*errors)
        return warnings

    def _too_narrow(self, puzzle: Puzzle, corridor: float, keys: bool) -> Problem:
        template, batch = self._book.template, self._book.lineup.batches[puzzle.batch]
        per_page = self._keys_per_page[puzzle.batch] if keys else batch.per_page
        wanted = max(least_cell(batch), template.answers.least_corridor if keys else template.least_corridor)
        taken_by_notes = self._arranged(puzzle.batch, per_page, keys)[1] - corridor

        def corridor_at(count: int) -> float:
            return self._arranged(puzzle.batch, count, keys)[1] - taken_by_notes

        key = "answers.per_page" if keys else "per_page"
        message = narrow_corridors(batch, puzzle.maze.recipe, per_page, corridor_at, wanted, key)
        where = "in the answers, " if keys else ""
        return self._book.lineup.problem(puzzle.batch, "size" if batch.size else "", where + message)
