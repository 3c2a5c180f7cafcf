"""An export writes single puzzles and answers, or whole pages, as files. They are drawn as they are in the book."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.config.book import Book
from mazebook.config.loading import load_book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Document, Page, Pixels
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import paginate
from mazebook.layout.single import single_page
from mazebook.mazes.maze import make_maze, solve
from mazebook.printers.printer import LEAST_DPI
from mazebook.publish.advice import located
from mazebook.publish.checks import check_early
from mazebook.publish.manuscripts import manuscript_of, screen_style
from mazebook.publish.writing import Change, changing
from mazebook.puzzles.kinds import MAZE
from mazebook.puzzles.public import maze_fields
from mazebook.puzzles.puzzle import Puzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.render.pdf import to_pdf
from mazebook.render.svg import to_svg

FORMATS = ("svg", "png", "pdf", "json")
_File = tuple[Path, bytes]
_NAMES = (re.compile(r"\d{3,}(-answer)?"), re.compile(r"(page|answers)-\d{3,}"))


class FileFormat(NamedTuple):
    extension: str
    dpi: int
    transparent: bool = False  # This is for PNG, since SVG and PDF never have a background.


def exported_puzzles(book: Book, puzzles: list[Puzzle], folder: Path, target: FileFormat) -> Iterator[_File]:
    digits = max(3, len(str(len(puzzles))))
    interior = cache(lambda: Interior(paginate(manuscript_of(book, puzzles))))

    def on_its_page(number: int) -> dict[str, list[list[float]]]:
        placed = interior().puzzle_pages.place_of(number)
        boxes, page = placed.entry.drawing.on_the_page(placed.box), interior().blank(placed.page)
        return {key: list(map(page.pdf_box, found)) for key, found in boxes.items()}

    try:
        for puzzle, drawing in zip(puzzles, manuscript_of(book, puzzles, screen_style(book)).drawings.values()):
            path = folder / f"{puzzle.number:0{digits}}.{target.extension}"
            if target.extension == "json":
                activity = {} if puzzle.activity == MAZE else {"activity": puzzle.activity}
                boxes = on_its_page(puzzle.number) if drawing.on_the_page(Box(0, 0, 1, 1)) else {}
                yield path, _json(activity | drawing.record.as_json() | boxes)
                continue
            yield path, _page_as(single_page(drawing, solved=False), target)
            if puzzle.number not in book.specs.unanswered:
                yield path.with_stem(f"{path.stem}-answer"), _page_as(single_page(drawing, solved=True), target)
    except Refusal as refusal:
        raise ConfigError(Problem(f"an icon cannot be drawn: {refusal}", book.specs.source.file)) from None


def exported_pages(book: Book, puzzles: list[Puzzle], folder: Path, target: FileFormat) -> Iterator[_File]:
    """Yield the path and the bytes of each page, cut to its trim."""
    with located(book):
        check_early(book)
        laid_out = lay_out(paginate(manuscript_of(book, puzzles, screen_style(book))))
    for name, document in (("page", laid_out.main), ("answers", laid_out.booklet)):
        for number, page in enumerate(document.pages if document else (), 1):
            yield folder / f"{name}-{number:03}.{target.extension}", _page_as(replace(page, bleed=(0, 0, 0, 0)), target)


def write_export(files: Iterable[_File], folder: Path, inputs: Collection[Path]) -> Change:
    """Write the files, and remove an earlier export unless it is in another format and numbered as this one is."""
    with changing(folder, inputs) as change:
        for path, data in files:
            change.write(path, data)
        names = next(names for names in _NAMES if names.fullmatch(change.written[0].stem))

        def numbers(paths: Iterable[Path]) -> set[str]:
            return {path.stem.removesuffix("-answer") for path in paths}

        found = [path for path in folder.iterdir() if names.fullmatch(path.stem)]
        sets = ([path for path in found if path.suffix == f".{extension}"] for extension in FORMATS)
        change.remove_leftovers(path for paths in sets if numbers(paths) != numbers(change.written) for path in paths)
    return change


def lone_maze(recipe: Recipe, extension: str, dpi: int, opened: bool, solved: bool) -> bytes:
    """Return the file of one maze, in the default design."""
    if extension == "json":
        return _json(maze_fields(solve(recipe)))
    manuscript = manuscript_of(load_book({"batches": [{"start_goal": opened}]}), [Puzzle(1, 0, 0, make_maze(recipe))])
    return _page_as(single_page(manuscript.drawings[1], solved), FileFormat(extension, dpi))


def _json(fields: dict[str, Any]) -> bytes:
    return json.dumps({"format": 1, **fields}, separators=(",", ":")).encode() + b"\n"


def _page_as(page: Page, target: FileFormat) -> bytes:
    if target.extension == "pdf":
        return to_pdf(Document([page]))
    if target.extension == "svg" and not page.inserted:
        return to_svg(page)
    from mazebook.render.png import page_images, to_png

    if target.extension == "png":
        return to_png(page, target.dpi, target.transparent)
    (image,) = page_images(to_pdf(Document([page])), LEAST_DPI / INCH)  # An SVG cannot hold a PDF's page.
    return to_svg(Page(page.trim, [Pixels(page.sheet, "RGB", image.size, image.tobytes())]))
