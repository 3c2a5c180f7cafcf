"""Single puzzles and answers, or whole pages, as files, from the same painter as the book."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazebook.config.book import Book
from mazebook.config.loading import load_book
from mazebook.drawing.marks import Document, Page, Pixels
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.layout.art import Art
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import Pagination
from mazebook.layout.casting import cast_of, painter_of
from mazebook.layout.maze.painter import MazePainter
from mazebook.layout.maze.single import single_page
from mazebook.layout.wording import Wording
from mazebook.mazes.maze import make_maze, solve
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import LEAST_DPI
from mazebook.publish.book import located, screen_style, style_of
from mazebook.publish.checks import check_early
from mazebook.publish.writing import Change, changing
from mazebook.puzzles.public import maze_json, public_maze
from mazebook.puzzles.recipe import Recipe
from mazebook.render.pdf import to_pdf
from mazebook.render.svg import to_svg

FORMATS = ("svg", "png", "pdf", "json")
_NAMES = (re.compile(r"\d{3,}(-answer)?"), re.compile(r"(page|answers)-\d{3,}"))


class Form(NamedTuple):
    kind: str
    dpi: int
    transparent: bool = False  # SVG and PDF have no ground in any case


def exported(book: Book, puzzles: list[Puzzle], folder: Path, form: Form) -> Iterator[tuple[Path, bytes]]:
    style, digits = screen_style(book), max(3, len(str(len(puzzles))))
    try:
        for puzzle in puzzles:
            drawing, name = painter_of(book, cast_of(book, style, puzzle), puzzle), f"{puzzle.number:0{digits}}"
            yield folder / f"{name}.{form.kind}", _encoded(drawing, form, solved=False)
            if form.kind != "json":
                yield folder / f"{name}-answer.{form.kind}", _encoded(drawing, form, solved=True)
    except Refusal as refusal:
        raise ConfigError(Problem(f"an icon cannot be drawn: {refusal}", book.specs.source.file)) from None


def exported_pages(book: Book, puzzles: list[Puzzle], folder: Path, form: Form) -> Iterator[tuple[Path, bytes]]:
    """Each at its trim."""
    style, words = screen_style(book), Wording(book)
    with located(book):
        check_early(book, style, words)
        laid_out = lay_out(Pagination(book, style, words, puzzles))
    for name, document in (("page", laid_out.main), ("answers", laid_out.booklet)):
        for number, page in enumerate(document.pages if document else (), 1):
            yield folder / f"{name}-{number:03}.{form.kind}", _page_as(replace(page, bleed=(0, 0, 0, 0)), form)


def write_export(files: Iterable[tuple[Path, bytes]], folder: Path, inputs: Collection[Path]) -> Change:
    """An earlier export goes, unless it is in another format and numbered as this one is."""
    with changing(folder, inputs) as change:
        for path, data in files:
            change.write(path, data)
        names = next(names for names in _NAMES if names.fullmatch(change.written[0].stem))

        def numbers(paths: Iterable[Path]) -> set[str]:
            return {path.stem.removesuffix("-answer") for path in paths}

        found = [path for path in folder.iterdir() if names.fullmatch(path.stem)]
        sets = ([path for path in found if path.suffix == f".{kind}"] for kind in FORMATS)
        change.remove_leftovers(path for own in sets if numbers(own) != numbers(change.written) for path in own)
    return change


def lone_maze(recipe: Recipe, kind: str, dpi: int, opened: bool, solved: bool) -> bytes:
    """In the default design."""
    if kind == "json":
        return maze_json(solve(recipe))
    return _encoded(
        MazePainter(make_maze(recipe), Art(style_of(load_book({"batches": [{}]})), "plain"), opened),
        Form(kind, dpi),
        solved,
    )


def _encoded(drawing: MazePainter, form: Form, solved: bool) -> bytes:
    if form.kind == "json":
        return maze_json(
            public_maze(
                drawing.maze.grid.bounds,
                drawing.maze.grid.public_centres,
                drawing.maze.passages(),
                drawing.maze.route,
                drawing.maze.placed_rule,
            )
        )
    return _page_as(single_page(drawing, solved), form)


def _page_as(page: Page, form: Form) -> bytes:
    if form.kind == "pdf":
        return to_pdf(Document([page]))
    if form.kind == "svg" and not page.inserted:
        return to_svg(page)
    from mazebook.render.png import page_images, to_png

    if form.kind == "png":
        return to_png(page, form.dpi, form.transparent)
    (image,) = page_images(to_pdf(Document([page])), LEAST_DPI / INCH)  # an SVG cannot hold a PDF's page
    return to_svg(Page(page.trim, [Pixels(page.sheet, "RGB", image.size, image.tobytes())]))
