"""These tasks look at a book that need not be open: for its picture on the shelf, and for its next volume."""

from pathlib import Path

from mazebook.config.book import Book
from mazebook.config.loading import load_book
from mazebook.config.placeholders import with_a_stand_in
from mazebook.errors import ConfigError, Refusal
from mazebook.publish.advice import located
from mazebook.publish.manifest import record_of_puzzles
from mazebook.publish.processes import Reporter
from mazebook.puzzles.puzzle import Puzzle
from mazebook.studio.tasks.painting import BookPages
from mazebook.studio.tasks.pictures import jpeg_of
from mazebook.studio.tasks.planning import planned

_WIDTH = 400  # pixels


def front(reporter: Reporter, config: Path) -> bytes:
    """Return the front cover, or else the first page."""
    book, puzzles = _made(reporter, config)
    with located(book):
        pages = BookPages(book, puzzles)
        document = pages.front() if book.settings.cover else pages.document(pages.main, 1)
        return jpeg_of(document, _WIDTH)


def record(reporter: Reporter, config: Path) -> bytes:
    """Return a manifest of the book's puzzles, for another book to avoid."""
    try:
        return record_of_puzzles(*_made(reporter, config))
    except ConfigError:
        raise Refusal(
            f'"{config}" is of this series and has an error, so its mazes are not known. Mend it first.'
        ) from None


def _made(reporter: Reporter, config: Path) -> tuple[Book, list[Puzzle]]:
    book = with_a_stand_in(load_book(config))
    return book, planned(reporter, book.specs)
