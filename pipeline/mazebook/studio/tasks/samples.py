"""Small pictures of what can be chosen, drawn as a book would draw them."""

from pathlib import Path
from typing import Any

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
from mazebook.layout.book.interior import Interior
from mazebook.layout.book.pagination import paginate
from mazebook.layout.icons import backing, check_icon, icon
from mazebook.layout.single import single_page
from mazebook.plan.puzzles import plan
from mazebook.publish.manuscripts import manuscript_of, style_of
from mazebook.publish.processes import Reporter
from mazebook.puzzles.catalogue import EVERY_PLACE, IN_TURN_AS_PLACES
from mazebook.studio.tasks.painting import Snapshot
from mazebook.studio.tasks.pictures import jpeg_of

_SCENE = {"grid": "trails", "size": "6x7"}
_GRID_SIZES = {"triangle": "17x10"} | dict.fromkeys((*IN_TURN_AS_PLACES, EVERY_PLACE), "7x7")
_TILE = Box(0, 0, 100, 100)
_SHAPE_COLOUR = (0.16, 0.2, 0.26)


def sample(_: Reporter, kind: str, name: str, width: int) -> Snapshot:
    page = _tile(kind, name) if kind in ("picture", "shape", "file") else _page(kind, name)
    return Snapshot(jpeg_of(Document([page]), width), {})


def _page(kind: str, name: str) -> Page:
    keys: dict[str, Any] = {"seed": "sample", "front_matter": [], "section_openers": False, "answers": "none"}
    if kind == "template":
        keys |= {"template": name, "batches": _SCENE if name == "storybook" else {"size": "12x15"}}
    elif kind in ("theme", "art"):
        batch = _SCENE | {"name": Path(name).stem.capitalize()}
        keys |= {"template": "storybook", "theme": "farm", kind: name, "batches": batch, "section_openers": True}
    else:
        size = {"rule": "7x7", "algorithm": "14x14"}.get(kind) or _GRID_SIZES.get(name, "12")
        keys |= {"art": "colour", "batches": {kind: {"word": "MAZE"} if name == "word" else name, "size": size}}
        if name == "first":
            del keys["batches"]["size"]
    book = load_book(keys)
    pagination = paginate(manuscript_of(book, plan(book.specs)))
    if kind in ("template", "theme", "art"):
        return Interior(pagination).page(1 if kind == "theme" else pagination.page_index.puzzles[1])
    return single_page(pagination.manuscript.drawings[1], solved=False)


def _tile(kind: str, name: str) -> Page:
    style, middle, radius = style_of(load_book({"batches": {}})), _TILE.centre, 0.47 * _TILE.width
    marks: list[Mark]
    if kind == "picture":
        marks = Art(style, "colour").picture(Figure("art", name), middle, radius)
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
