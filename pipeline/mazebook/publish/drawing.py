"""The illustrated pages of a book are painted on every core.

A page is a function of the book and its puzzles, so a worker paginates them for itself and paints any page that it is
asked for. It sends each outline with its PDF operators, which takes that work off the parent too.
"""

import pickle
import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from mazebook.config.book import Book
from mazebook.drawing.marks import Deferred, Group, Mark, Outline, Shape, Stamp, Symbol
from mazebook.layout.book.interior import Interior, PaintedPage, Painting
from mazebook.layout.book.pagination import paginate
from mazebook.publish.manuscripts import manuscript_of
from mazebook.publish.processes import Parcel, preload
from mazebook.publish.workers import Workers
from mazebook.puzzles.puzzle import Puzzle
from mazebook.render.paths import operators

_Material = Parcel[tuple[Book, Sequence[Puzzle]]]


def painting_on(workers: Workers, book: Book, puzzles: Sequence[Puzzle]) -> Painting:
    """Return a way to paint the book's pages, each here or in a worker. The workers get ready meanwhile."""
    material = _Material("book", secrets.token_hex(8), pickle.dumps((book, puzzles)))
    workers.have_each(_get_ready, material)
    return lambda interior, numbers: workers.map_beside(interior.painted, _paint, material, numbers)


def _get_ready(material: _Material) -> None:
    preload("mazebook.layout.scene.maze_scene")
    _interior(material)


def _paint(material: _Material, number: int) -> PaintedPage:
    page, scenes = _interior(material).painted(number)
    background, content, overlay = map(_portable, (page.background, page.content, page.overlay))
    return PaintedPage(replace(page, background=background, content=content, overlay=overlay), scenes)


@lru_cache(maxsize=1)
def _interior(material: _Material) -> Interior:
    return Interior(paginate(manuscript_of(*material.opened)))


def _portable(marks: Sequence[Mark]) -> list[Mark]:
    def portable(mark: Mark) -> Mark:
        if isinstance(mark, Shape):
            return mark._replace(outline=_written(mark.outline))
        if isinstance(mark, Group):
            return mark._replace(marks=_portable(mark.marks), clip=mark.clip and list(mark.clip))
        return mark._replace(symbol=_portable_symbol(mark.symbol)) if isinstance(mark, Stamp) else mark

    return list(map(portable, marks))


@cache
def _portable_symbol(symbol: Symbol) -> Symbol:
    return Symbol([shape._replace(outline=_written(shape.outline)) for shape in symbol.shapes], symbol.reach)


def _written(outline: Outline) -> Deferred:
    strokes = list(outline)
    return Deferred(partial(pickle.loads, pickle.dumps(strokes)), written=operators(strokes))
