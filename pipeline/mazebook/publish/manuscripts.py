"""A planned book is handed to layout as a manuscript, in a style for its interior, its cover or the screen."""

from collections.abc import Sequence

from mazebook.config.book import Book
from mazebook.drawing.ink import Ink
from mazebook.layout.manuscript import Manuscript
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.ornaments import make_ornament
from mazebook.puzzles.puzzle import Puzzle


def manuscript_of(book: Book, puzzles: Sequence[Puzzle], style: Style | None = None) -> Manuscript:
    return Manuscript(book, style or style_of(book), Wording(book), puzzles, make_ornament)


def style_of(book: Book, ink: Ink | None = None) -> Style:
    return Style(book.template, book.printer, ink or book.printer.ink(black=book.ink == "black"), book.ages)


def screen_style(book: Book) -> Style:
    return style_of(book, Ink("grey" if book.ink == "black" else "rgb"))


def cover_style(book: Book) -> Style:
    return style_of(book, book.printer.ink(black=False))
