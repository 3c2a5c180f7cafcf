"""What can be refused before any maze is made: text that cannot be set, icons, and mazes far too large."""

import math
import re
from collections.abc import Iterator
from functools import partial

from mazebook.config.book import Book
from mazebook.config.reading.source import Loc
from mazebook.config.rules import size_at
from mazebook.drawing.geometry import Point
from mazebook.drawing.ink import lightness
from mazebook.drawing.marks import Colour
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.layout.book.legibility import least_cell, narrow_corridors
from mazebook.layout.maze.fitting import scale_for
from mazebook.layout.maze.icons import check_icon
from mazebook.layout.pages.frames import Frames
from mazebook.layout.pages.maze_pages import puzzles_are_headed
from mazebook.layout.style import Style
from mazebook.mazes.grids import GRIDS
from mazebook.mazes.recipe import Recipe
from mazebook.plan.recipes import filled_in, recipe_at

_WHISKERS = 1.25


def check_early(book: Book, style: Style) -> list[Problem]:
    """Returns warnings."""
    problems = []
    for key, font in book.template.fonts.given().items():
        try:
            getattr(style, key).check("1")
        except Refusal as refusal:
            raise ConfigError(book.problem(("template",), f'the font "{font.name}": {refusal}')) from None
    for loc, text in _texts(book):
        text = book.lineup.fill(text)
        try:
            style.regular.check(text)
            style.bold.check(text)
        except Refusal as refusal:
            problems.append(book.problem(loc, refusal.message) if loc else Problem(refusal.message, key="name"))
    frames = Frames(book, style, pages=1)
    for index in range(len(book.lineup.batches)):
        problems += _icon_problems(book, index)
        problems += _size_problems(book, frames, index)
    if problems:
        raise ConfigError(*problems)
    return [*_unfilled_warnings(book), *_colour_warnings(book)]


def located(book: Book, refusal: Refusal) -> Problem:
    """Text that does not fit is refused with the text as its key: find where it was written."""
    places = [(len(text), loc) for loc, text in _texts(book) if loc and text and book.lineup.fill(text) in refusal.key]
    return book.problem(max(places, key=lambda place: place[0])[1] if places else ("page",), refusal.message)


def _texts(book: Book) -> Iterator[tuple[Loc, str]]:
    settings = book.settings
    yield from (((key,), getattr(settings, key)) for key in ("title", "subtitle", "author", "publisher"))
    yield from ((("strings", key), text) for key, text in settings.strings.given().items())  # type: ignore[attr-defined]
    yield (), book.lineup.name
    yield ("cover", "blurb"), settings.cover.blurb if settings.cover else ""
    for index, page in enumerate(settings.front_matter or ()):
        yield from ((("front_matter", index, key), getattr(page, key)) for key in ("title", "text"))
    for index, batch in enumerate(book.lineup.batches):
        yield from ((book.lineup.loc(index, key), getattr(batch, key)) for key in ("name", "caption"))


def _icon_problems(book: Book, index: int) -> Iterator[Problem]:
    for key in ("start_icon", "goal_icon"):
        own = getattr(book.lineup.batches[index], key)
        for figure in own or getattr(book.template, key):
            try:
                if figure := filled_in(figure, book.lineup):
                    check_icon(figure)
            except Refusal as refusal:
                yield book.problem(book.lineup.loc(index, key) if own else ("template",), refusal.message)


def _size_problems(book: Book, frames: Frames, index: int) -> Iterator[Problem]:
    """Only what is sure to be too narrow; the rest is judged once it is drawn."""
    batch = book.lineup.batches[index]
    if not batch.size:
        return
    place = max((0, batch.count - 1), key=lambda place: math.prod(size_at(batch, place)))
    recipe = recipe_at(book.lineup, batch, place)
    extent = GRIDS[recipe.grid].extent(recipe.size)

    def corridor_at(per_page: int, extent: Point = extent) -> float:
        return frames.arrange(per_page, partial(scale_for, extent), puzzles_are_headed(book))[1]

    widest = corridor_at(batch.per_page)
    if recipe.value("shape"):  # it fills its size in one direction at least, but for whiskers
        widest = _WHISKERS * max(corridor_at(batch.per_page, strip) for strip in ((extent[0], 1), (1, extent[1])))
    if widest < least_cell(batch):
        wanted = max(book.template.least_corridor, least_cell(batch))
        message = narrow_corridors(batch, Recipe(size=recipe.size), batch.per_page, corridor_at, wanted, "per_page")
        yield book.lineup.problem(index, "size", message)


def _unfilled_warnings(book: Book) -> Iterator[Problem]:
    texts = [(loc, text) for loc, text in _texts(book) if loc and loc[0] != "strings"]
    for index, batch in enumerate(book.lineup.batches):
        texts += [(book.lineup.loc(index, key), word.value) for key, word in batch.figures() if word.kind == "text"]
    for loc, text in texts:
        if unfilled := re.search(r"\{(name|copy)\}", book.lineup.fill(text).lower()):
            yield book.problem(loc, f"{unfilled[0]} prints as typed. Use --{unfilled[1]}, or mazebook run.")


def _colour_warnings(book: Book) -> Iterator[Problem]:
    colours, cover = book.template.colours, book.template.cover
    pairs: dict[str, tuple[Colour, Colour]] = {
        f"colours.{key}": (getattr(colours, key), (1, 1, 1)) for key in ("walls", "text")
    }
    if book.settings.cover:
        pairs["cover.text"] = (cover.text, cover.background)
    for key, (colour, behind) in pairs.items():
        if abs(lightness(colour) - lightness(behind)) < 0.25:
            yield book.problem(("template",), f"{key} hardly shows on its background. Change one of the two.")
