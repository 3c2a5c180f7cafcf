"""What is on each page of a book, and any one page as a picture."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from mazebook.config.book import COVER_THEME, Book
from mazebook.config.loading import load_book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Document
from mazebook.drawing.units import INCH
from mazebook.errors import Refusal
from mazebook.layout.book.content import AnswerKeys, Content, MatterEntry, Puzzles
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.pagination import paginate
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.documents import document_of
from mazebook.layout.single import single_page
from mazebook.plan.puzzles import for_format
from mazebook.printers.wrap import wrap_of
from mazebook.publish.advice import located
from mazebook.publish.manuscripts import cover_style, manuscript_of, screen_style
from mazebook.publish.model_made import model_made
from mazebook.publish.processes import Parcel, Reporter
from mazebook.puzzles.maze import MeasuredMaze
from mazebook.puzzles.puzzle import Puzzle, Record
from mazebook.studio.tasks.parts import parts_on
from mazebook.studio.tasks.pictures import jpeg_of
from mazebook.studio.tasks.planning import rerolled

_WITH_A_SCENE = {"title": "A scene", "cover": {"design": "scene"}, "batches": {}}


class Snapshot(NamedTuple):
    jpeg: bytes
    notes: dict[str, Any]  # Its boxes are left, top, right and bottom, as shares of the picture.


class BookPages:
    def __init__(self, book: Book, puzzles: list[Puzzle]) -> None:
        self.book = book
        with located(book):
            self.pagination = paginate(manuscript_of(book, puzzles))
        self.main = Interior(self.pagination)
        self.booklet = Interior(self.pagination, self.main)

    def document(self, interior: Interior, number: int) -> Document:
        return document_of(self.book, self.pagination.manuscript.words, [interior.page(number)])

    def front(self, design: str = "") -> Document:
        (whole,) = self.cover(design).pages
        return Document([replace(whole, bleed=(self.book.settings.page.size[0] - whole.trim[0], 0, 0, 0))])

    def cover(self, design: str = "") -> Document:
        book, pagination, cover = self.book, self.pagination, self.book.settings.cover
        if design and cover:
            settings = book.settings.model_copy(update={"cover": cover.model_copy(update={"design": design})})
            themes = {COVER_THEME: load_book(_WITH_A_SCENE).themes[COVER_THEME], **book.themes}
            book = replace(book, settings=settings, themes=themes)
        manuscript = manuscript_of(book, pagination.manuscript.puzzles, cover_style(book))
        return lay_out_cover(design_for(manuscript, len(pagination.main), self.main.page_of))[0]


@lru_cache(maxsize=3)
def pages_of(parcel: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str) -> BookPages:
    book = parcel.opened.only(printing or None)
    return BookPages(book, for_format(book.specs, mazes.opened) if printing else mazes.opened)


def outline(_: Reporter, parcel: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str) -> dict[str, Any]:
    pages = pages_of(parcel, mazes, printing)
    book, pagination = pages.book, pages.pagination
    count, sheet, index = len(pagination.main), pagination.frames.blank(1).sheet, pagination.page_index
    wrap = wrap_of(book.printer, book.settings.page.size, count, book.spine(count))
    return {
        "sheet": [sheet.width, sheet.height],
        "trim": [side / INCH for side in book.settings.page.size],
        "cover": book.settings.cover and [wrap.sheet.width, wrap.sheet.height],
        "spine": book.spine(count) / INCH,
        "printer": book.printer.name if book.printer.bound else "",
        "ink": book.ink,
        "paper": book.settings.print.paper,
        "hasBleed": book.settings.print.bleed,
        "needsAName": bool(book.specs.name),
        "hasAnswersInside": book.has_answers and not pagination.booklet,
        "language": book.settings.language,
        "modelMade": model_made(book),
        "facing": pagination.manuscript.style.binding.has_facing_pages,
        "main": [_entry(book, content) for content in pagination.main],
        "booklet": [_entry(book, content) for content in pagination.booklet],
        "mazes": [
            {
                "number": puzzle.number,
                "batch": puzzle.batch,
                "place": puzzle.place,
                "activity": puzzle.activity,
                **_measures(puzzle.record),
                "fingerprint": puzzle.record.fingerprint,
                "page": index.puzzles[puzzle.number],
                "key": index.answers.get(puzzle.number),
            }
            for puzzle in pagination.manuscript.puzzles
        ],
    }


def _entry(book: Book, content: Content) -> dict[str, Any]:
    source = content.loc if isinstance(content, MatterEntry) else ()
    name = (source and book.settings.matter[source].page) or content.name
    return {
        "design": name,
        "mazes": list(content.numbers) if isinstance(content, Puzzles | AnswerKeys) else [],
        "source": source,
        "isWide": content.is_wide,
    }


def _measures(record: Record) -> dict[str, Any]:
    """Return what the studio shows beside a puzzle. Only a maze has an effort and a size."""
    if not isinstance(record, MeasuredMaze):
        return {"effort": 0, "level": record.level, "size": ""}
    return {"effort": record.effort, "level": record.level, "size": str(record.recipe.size)}


def page(
    _: Reporter, parcel: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str, part: str, number: int, width: int
) -> Snapshot:
    pages = pages_of(parcel, mazes, printing)
    book, interior = pages.book, pages.booklet if part == "booklet" else pages.main
    if not (book.settings.cover if part == "cover" else 0 < number <= len(interior.contents)):
        raise Refusal("the book no longer has this page.")
    with located(book):
        if part == "cover":
            document = pages.cover()
            wrap = wrap_of(
                book.printer, book.settings.page.size, len(pages.main.contents), book.spine(len(pages.main.contents))
            )
            margins, folds = [wrap.safe_back(), wrap.safe_front()], [wrap.spine]
        else:
            document = pages.document(interior, number)
            margins, folds = list(filter(None, [document.pages[0].margins])), []
        jpeg = jpeg_of(document, width)
    sheet = document.pages[0].sheet

    def shares(box: Box) -> list[float]:
        own = ((edge - sheet[i % 2]) / (sheet.width, sheet.height)[i % 2] for i, edge in enumerate(box))
        return [round(min(1, max(0, share)), 4) for share in own]

    notes = {
        "trims": list(map(shares, (Box(0, 0, *document.pages[0].trim), *folds))),
        "margins": list(map(shares, margins)),
        "puzzles": [] if part == "cover" else list(parts_on(interior, number, book.specs, shares)),
    }
    return Snapshot(jpeg, notes)


def front_cover(_: Reporter, parcel: Parcel[Book], mazes: Parcel[list[Puzzle]], design: str, width: int) -> Snapshot:
    """Return the front cover as it would be in this design."""
    pages = pages_of(parcel, mazes, "")
    with located(pages.book):
        return Snapshot(jpeg_of(pages.front(design), width), {})


def lone_maze(
    reporter: Reporter,
    parcel: Parcel[Book],
    mazes: Parcel[list[Puzzle]],
    number: int,
    rerolls: int | None,
    solved: bool,
    width: int,
) -> Snapshot:
    """Draw one puzzle alone. The planner runs this, since a replacement has to be made first."""
    if not 0 < number <= len(mazes.opened):
        raise Refusal("the book no longer has this maze.")
    book, puzzle = parcel.opened, mazes.opened[number - 1]
    with located(book):
        puzzle = puzzle if rerolls is None else rerolled(reporter, book, puzzle, rerolls)
        drawn = single_page(manuscript_of(book, mazes.opened).drawing_of(puzzle, screen_style(book)), solved)
        return Snapshot(jpeg_of(Document([drawn]), width), _measures(puzzle.record))
