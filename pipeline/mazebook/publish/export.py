"""Single puzzles and answers as files, from the same painter as the book."""

from collections.abc import Iterator
from pathlib import Path

from mazebook.config.book import Book
from mazebook.config.loading import load_book
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Document
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.layout.art import Art
from mazebook.layout.casting import cast_of, drawing_of
from mazebook.layout.maze.drawing import MazeDrawing
from mazebook.layout.maze.single import single_page
from mazebook.mazes.maze import make_maze, solve
from mazebook.mazes.recipe import Recipe
from mazebook.plan.puzzles import Puzzle
from mazebook.publish.book import style_of
from mazebook.render.pdf import to_pdf
from mazebook.render.svg import to_svg
from mazebook.solved import maze_json, public_maze

FORMATS = ("svg", "png", "pdf", "json")


def exported(book: Book, puzzles: list[Puzzle], folder: Path, kind: str, dpi: int) -> Iterator[tuple[Path, bytes]]:
    style = style_of(book, Ink("grey" if book.ink == "black" else "rgb"))
    digits = max(3, len(str(len(puzzles))))
    try:
        for puzzle in puzzles:
            drawing, name = drawing_of(book, cast_of(book, style, puzzle), puzzle), f"{puzzle.number:0{digits}}"
            yield folder / f"{name}.{kind}", _encoded(drawing, kind, dpi, solved=False)
            if kind != "json":
                yield folder / f"{name}-answer.{kind}", _encoded(drawing, kind, dpi, solved=True)
    except Refusal as refusal:
        raise ConfigError(Problem(f"an icon cannot be drawn: {refusal}", book.lineup.source.file)) from None


def lone_maze(recipe: Recipe, kind: str, dpi: int, opened: bool, solved: bool) -> bytes:
    """In the default design."""
    if kind == "json":
        return maze_json(public_maze(*solve(recipe)))
    return _encoded(
        MazeDrawing(make_maze(recipe), Art(style_of(load_book({"batches": [{}]})), "plain"), opened), kind, dpi, solved
    )


def _encoded(drawing: MazeDrawing, kind: str, dpi: int, solved: bool) -> bytes:
    if kind == "json":
        return maze_json(
            public_maze(drawing.maze.grid, drawing.maze.passages(), drawing.maze.route, drawing.maze.ruling)
        )
    page = single_page(drawing, solved)
    if kind == "png":
        from mazebook.render.png import to_png

        return to_png(page, dpi)
    return to_svg(page) if kind == "svg" else to_pdf(Document([page]))
