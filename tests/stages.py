"""Cheap ways to test: a book that is made only as far as a test looks, and sweeps of which a default run has a part."""

from functools import cached_property

import pytest

from mazebook.collector import collector_paused
from mazebook.config.loading import load_book
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.pagination import paginate
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.documents import document_of
from mazebook.plan.puzzles import plan
from mazebook.publish.manuscripts import cover_style, manuscript_of
from mazebook.puzzles.public import public_maze
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from support import THOROUGH, View, slow


class Staged:
    """Each stage runs when it is first asked for. Puzzles and pages count from 1, and the seed is that of `build`."""

    @collector_paused()
    def __init__(self, config, puzzles=None):
        """Pass the `puzzles` of a book with the same mazes, so that they are not made again."""
        self.book = load_book({"seed": "tests"} | config)
        self.puzzles = puzzles or plan(self.book.specs)
        self.numbers = range(1, len(self.puzzles) + 1)

    @cached_property
    def pagination(self):
        return paginate(manuscript_of(self.book, self.puzzles))

    @cached_property
    def interior(self):
        return Interior(self.pagination)

    def maze(self, number=1):
        """Return the maze as `mazebook.generate` would."""
        maze = self.puzzles[number - 1].record.geometry
        cells = ((round(x, 4), round(y, 4)) for x, y in maze.centres)
        return public_maze(maze.bounds, cells, maze.passages(), maze.route, maze.placed_rule, maze.place)

    def placed(self, number=1, key=False):
        index = self.pagination.page_index
        on_its_page = self.interior.puzzle_pages.placed_on((index.answers if key else index.puzzles)[number])
        return next(placed for placed in on_its_page if placed.entry.puzzle.number == number)

    def box(self, number=1, key=False):
        """Return where a puzzle or its key stands, in PDF points."""
        placed = self.placed(number, key)
        return self.pagination.frames.blank(placed.page).pdf_box(placed.box)

    @collector_paused()
    def pdf(self, *pages):
        """Return a PDF of these pages alone."""
        drawn = [self.interior.page(page) for page in pages]
        return to_pdf(flattened(document_of(self.book, self.pagination.manuscript.words, drawn)))

    def view(self, number=1, key=False, pdf=None, **options):
        """Return a puzzle or its key as printed. A `pdf` of its one page is read in place of a fresh one."""
        pdf = pdf or self.pdf(self.placed(number, key).page)
        return View(pdf, {"page": 1, "box": self.box(number, key)}, self.maze(number), **options)

    def cover(self, pages=None):
        """Return the cover's document and its warnings, for so many pages or for the book's own."""
        manuscript = manuscript_of(self.book, self.puzzles, cover_style(self.book))
        design = design_for(manuscript, pages or len(self.pagination.main), self.interior.page_of)
        return lay_out_cover(design)


def sampled(cases, is_default):
    """Return the cases for `parametrize`. Only a thorough run has those that `is_default` turns down."""
    return [(pytest.param if is_default(*row) else slow)(*row) for row in map(_row, cases)]


def crossed(firsts, seconds):
    """Return every pair for `parametrize`. A default run has the fewest pairs that hold each first and each second."""
    firsts, seconds = list(firsts), list(seconds)
    default = {(turn % len(firsts), turn % len(seconds)) for turn in range(max(len(firsts), len(seconds)))}
    return [
        (pytest.param if (row, column) in default else slow)(*_row(first), *_row(second))
        for row, first in enumerate(firsts)
        for column, second in enumerate(seconds)
    ]


def _row(case):
    return case if isinstance(case, tuple) else (case,)


def some(items, default):
    """Return all the items in a thorough run, and otherwise the first `default` of them."""
    return list(items)[: None if THOROUGH else default]
