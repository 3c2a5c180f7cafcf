"""Small pictures of what can be chosen, drawn as a book would draw them."""

import json
from pathlib import Path

from mazebook.bundled import bundled_data
from mazebook.config.loading import load_book
from mazebook.config.reading import figures
from mazebook.config.reading.fields import Folder
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Document, Mark, Page, Shape
from mazebook.errors import Refusal, reason_of
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import is_emoji
from mazebook.files import Files
from mazebook.layout.art import Art
from mazebook.layout.book.spreads import opened_at
from mazebook.layout.icons import backing, check_icon, icon
from mazebook.layout.single import single_page
from mazebook.plan.puzzles import plan
from mazebook.publish.manuscripts import style_of
from mazebook.publish.processes import Reporter
from mazebook.studio.tasks.painting import BookPages, Snapshot
from mazebook.studio.tasks.pictures import jpeg_of

_TILE = Box(0, 0, 100, 100)
_SHAPE_COLOUR = (0.16, 0.2, 0.26)


def sample(_: Reporter, kind: str, name: str, width: int) -> Snapshot:
    page = _tile(kind, name) if kind in ("picture", "shape", "file", "child") else _page(kind, name)
    return Snapshot(jpeg_of(Document([page]), width), {})


def _page(kind: str, name: str) -> Page:
    """Return a page of the book that templates/studio/samples.yaml has for this choice, or just its maze."""
    books = bundled_data("studio", "samples")
    own = books[kind].get(name) or books[kind]["any"]
    keys = json.loads(json.dumps(books["every"] | own).replace('"NAME"', json.dumps(name)))
    if kind == "theme":
        keys["title"] = Path(name).stem.capitalize()
    book = load_book(keys)
    pages = BookPages(book, plan(book.specs))
    if book.settings.cover:
        return pages.front().pages[0]
    if "template" not in keys:
        return single_page(pages.pagination.manuscript.drawings[1], solved=False)
    return opened_at(pages.main.page, pages.pagination.page_index.puzzles[1], 2 if kind == "spread" else 1)


def _tile(kind: str, name: str) -> Page:
    style, middle, radius = style_of(load_book({"batches": {}})), _TILE.centre, 0.47 * _TILE.width
    marks: list[Mark]
    if kind == "picture":
        marks = Art(style, "colour").picture(Figure("art", name), middle, radius)
    elif kind == "child":
        child, skin, hair = name.split()
        hero = load_book({"hero": {"child": child, "skin": skin, "hair": hair}, "batches": {}}).specs.hero
        assert hero
        marks = Art(style, "colour").picture(hero, middle, radius)
    elif kind == "shape" and not is_emoji(plain := Figure("name", name)):
        marks = icon(plain, middle, radius, _SHAPE_COLOUR, style)
    elif kind == "shape":
        outline = backing(Figure("name", name), middle, radius)
        assert isinstance(outline, Shape)
        marks = [outline._replace(fill=_SHAPE_COLOUR)]
    else:
        try:
            check_icon(figure := figures.image_file(name, Folder(Path(), Files())))
        except ValueError as error:
            raise Refusal(reason_of(error)) from None
        marks = icon(figure, middle, radius, _SHAPE_COLOUR, style)
    return Page((_TILE.width, _TILE.height), marks)
