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
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.order import PagePlan
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.casting import cast_of, painter_of
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.documents import document_of
from mazebook.layout.maze.single import single_page
from mazebook.layout.wording import Wording
from mazebook.mazes.maze import MeasuredMaze
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.wrap import wrap_of
from mazebook.publish.book import located, screen_style, style_of
from mazebook.publish.model_made import model_made
from mazebook.studio.helper import Parcel, Reporter
from mazebook.studio.tasks.pictures import jpeg_of
from mazebook.studio.tasks.planning import rerolled

_WITH_A_SCENE = {"title": "A scene", "cover": {"design": "scene"}, "batches": {}}
_last_mazes: dict[object, MeasuredMaze] = {}


class Picture(NamedTuple):
    jpeg: bytes
    notes: dict[str, Any]  # boxes are shares of the picture: left, top, right, bottom


class _Pages:
    def __init__(self, book: Book, puzzles: list[Puzzle]) -> None:
        self.book = book
        with located(book):
            self.pagination = Pagination(book, style_of(book), Wording(book), puzzles)
        self.main = Interior(self.pagination, self.pagination.main)
        self.booklet = Interior(self.pagination, self.pagination.booklet, self.main)

    def cover(self, design: str = "") -> Document:
        book, pagination, own = self.book, self.pagination, self.book.settings.cover
        if design and own:
            settings = book.settings.model_copy(update={"cover": own.model_copy(update={"design": design})})
            themes = {COVER_THEME: load_book(_WITH_A_SCENE).themes[COVER_THEME], **book.themes}
            book = replace(book, settings=settings, themes=themes)
        style, pages = style_of(book, book.printer.ink(black=False)), len(pagination.main)
        return lay_out_cover(design_for(book, style, pagination.words, pagination.puzzles, pages, self.main.page_of))[0]


@lru_cache(maxsize=3)
def pages_of(book: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str) -> _Pages:
    """A maze that was here before keeps its object, with the geometry that it has worked out."""
    known = {(own.maze.fingerprint, own.maze.recipe): own.maze for own in mazes.opened}
    known |= {key: _last_mazes[key] for key in known.keys() & _last_mazes.keys()}
    _last_mazes.clear()
    _last_mazes.update(known.items())
    puzzles = [own._replace(maze=known[own.maze.fingerprint, own.maze.recipe]) for own in mazes.opened]
    return _Pages(book.opened.only(printing or None), puzzles)


def outline(_: Reporter, book: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str) -> dict[str, Any]:
    pages = pages_of(book, mazes, printing)
    own, pagination = pages.book, pages.pagination
    count, sheet, index = len(pagination.main), pagination.blank(1).sheet, pagination.index
    wrap = wrap_of(own.printer, own.settings.page.size, count, own.spine(count))
    return {
        "sheet": [sheet.width, sheet.height],
        "trim": [side / INCH for side in own.settings.page.size],
        "cover": own.settings.cover and [wrap.sheet.width, wrap.sheet.height],
        "spine": own.spine(count) / INCH,
        "printer": own.printer.name if own.printer.bound else "",
        "ink": own.ink,
        "language": own.settings.language,
        "modelMade": model_made(own),
        "facing": pagination.style.binding.has_facing_pages,
        "main": [_entry(own, plan) for plan in pagination.main],
        "booklet": [_entry(own, plan) for plan in pagination.booklet],
        "mazes": [
            {
                "number": puzzle.number,
                "batch": puzzle.batch,
                "place": puzzle.place,
                "effort": puzzle.maze.effort,
                "level": puzzle.maze.level,
                "size": str(puzzle.maze.recipe.size),
                "fingerprint": puzzle.maze.fingerprint,
                "page": index.puzzles[puzzle.number],
                "key": index.answers.get(puzzle.number),
            }
            for puzzle in pagination.puzzles
        ],
    }


def _entry(book: Book, plan: PagePlan) -> dict[str, Any]:
    source, shown = plan.text[0], () if plan.design == "opener" else plan.puzzles
    design = (plan.design == "text" and book.settings.matter[source].page) or plan.design
    return {"design": design, "mazes": [puzzle.number for puzzle in shown], "source": source}


def page(
    _: Reporter, book: Parcel[Book], mazes: Parcel[list[Puzzle]], printing: str, part: str, number: int, width: int
) -> Picture:
    pages = pages_of(book, mazes, printing)
    own, interior = pages.book, pages.booklet if part == "booklet" else pages.main
    if not (own.settings.cover if part == "cover" else 0 < number <= len(interior.plans)):
        raise Refusal("the book no longer has this page.")
    with located(own):
        if part == "cover":
            document = pages.cover()
            wrap = wrap_of(own.printer, own.settings.page.size, len(pages.main.plans), own.spine(len(pages.main.plans)))
            margins, folds, standing = [wrap.safe_back(), wrap.safe_front()], [wrap.spine], []
        else:
            document = document_of(own, pages.pagination.words, [interior.page(number)])
            margins, folds = list(filter(None, [document.pages[0].margins])), []
            standing = interior.mazes.standing_on(number)
        jpeg = jpeg_of(document, width)
    sheet = document.pages[0].sheet

    def shares(box: Box) -> list[float]:
        return [round((edge - sheet[i % 2]) / (sheet.width, sheet.height)[i % 2], 4) for i, edge in enumerate(box)]

    notes = {
        "trims": list(map(shares, (Box(0, 0, *document.pages[0].trim), *folds))),
        "margins": list(map(shares, margins)),
        "mazes": [{"number": one.entry.puzzle.number, "box": shares(one.fitted.box)} for one in standing],
    }
    return Picture(jpeg, notes)


def front_cover(_: Reporter, book: Parcel[Book], mazes: Parcel[list[Puzzle]], design: str, width: int) -> Picture:
    """As it would be in this design."""
    pages = pages_of(book, mazes, "")
    with located(pages.book):
        (whole,) = pages.cover(design).pages
        front = replace(whole, bleed=(pages.book.settings.page.size[0] - whole.trim[0], 0, 0, 0))
        return Picture(jpeg_of(Document([front]), width), {})


def lone_maze(
    reporter: Reporter,
    book: Parcel[Book],
    mazes: Parcel[list[Puzzle]],
    number: int,
    rerolls: int | None,
    solved: bool,
    width: int,
) -> Picture:
    """For the planner, which remembers the mazes that a replacement must differ from."""
    if not 0 < number <= len(mazes.opened):
        raise Refusal("the book no longer has this maze.")
    own, puzzle = book.opened, mazes.opened[number - 1]
    with located(own):
        puzzle = puzzle if rerolls is None else rerolled(reporter, own, puzzle, rerolls)
        drawn = single_page(painter_of(own, cast_of(own, screen_style(own), puzzle), puzzle), solved)
        return Picture(jpeg_of(Document([drawn]), width), {"effort": puzzle.maze.effort, "level": puzzle.maze.level})
