"""This module gathers pages into a document, with a book's title, author and printer's rules."""

from collections.abc import Sequence

from mazebook.config.book import Book
from mazebook.drawing.marks import Document, Page
from mazebook.layout.wording import Wording
from mazebook.text import one_line


def document_of(book: Book, words: Wording, pages: Sequence[Page]) -> Document:
    title, author = one_line(words.title), one_line(words.author)
    return Document(pages, title, author, book.settings.language, book.printer.pdfx, book.printer.bound)
