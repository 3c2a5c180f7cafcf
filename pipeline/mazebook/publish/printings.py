"""A book and all its formats are made first, and then their files replace the earlier ones in one step."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.errors import ConfigError, Problem
from mazebook.progress import SILENT, Progress
from mazebook.publish.book import make_book
from mazebook.publish.book_files import books_in, changed_since, format_path, remove_book, replace_book, with_ending
from mazebook.publish.changes import Changes
from mazebook.publish.manifest import MANIFEST
from mazebook.publish.neighbours import compare_volumes
from mazebook.publish.writing import Change, changing
from mazebook.puzzles.puzzle import Puzzle


class BuiltFormat(NamedTuple):
    """This is the book or one of its formats, ready to be written."""

    book: Book
    pdf: Path
    puzzles: list[Puzzle]
    pages: int
    files: dict[str, bytes]  # Each is under the ending of its name.
    warnings: list[Problem]  # A format has only those that the book has not.
    changes: Changes | None  # These are since the last build; None if there is no record of that.

    @property
    def paths(self) -> list[Path]:
        return [with_ending(self.pdf, ending) for ending in self.files]


def make_printings(
    book: Book, pdf: Path, jobs: int = 1, progress: Progress = SILENT, planned: list[Puzzle] | None = None
) -> list[BuiltFormat]:
    def make(variant: Book, puzzles: list[Puzzle] | None, told: Collection[object] = ()) -> BuiltFormat:
        made, path = make_book(variant, jobs, progress, puzzles), format_path(pdf, variant)
        warnings = [warning for warning in made.warnings if (warning.line, warning.message) not in told]
        changes = changed_since(with_ending(path, MANIFEST), made.puzzles)
        return BuiltFormat(variant, path, made.puzzles, made.pages, made.files, warnings, changes)

    first, formats, problems = make(book, planned), [], list[Problem]()
    first.warnings.extend(compare_volumes(book, first.puzzles, pdf))
    for variant in book.formats.values():
        try:
            formats.append(make(variant, first.puzzles, {(told.line, told.message) for told in first.warnings}))
        except ConfigError as error:
            problems += error.problems
    if problems:
        raise ConfigError(*problems)
    return [first, *formats]


def write_printings(printings: list[BuiltFormat], pdf: Path, inputs: Collection[Path]) -> Change:
    """Write the files, and remove formats that the config does not have, unless one format was built alone."""
    first, written = printings[0], {printing.pdf.stem for printing in printings}
    with changing(pdf.parent, inputs) as change:
        for printing in printings:
            replace_book(change, printing.files, printing.pdf)
        for other, record in books_in(pdf.parent, re.escape(pdf.stem) + r"(\.[^.]+)?"):
            is_of_this_book = other.stem == ".".join(filter(None, (pdf.stem, record.get("printing"))))
            if other.stem in written or not is_of_this_book:
                continue
            if not first.book.format:
                remove_book(change, other)
            elif any(changed_since(with_ending(other, MANIFEST), first.puzzles) or ()):
                change.notes.append(f'"{other}" now has other mazes than this format. Build without --only.')
    return change
