"""This module defines marks, pages and documents. Units are points from the top left of the trim, with y downwards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, Transform
from mazebook.drawing.shaping import GlyphRun
from mazebook.errors import Reason

Colour = tuple[float, ...]  # Its length tells whether it is grey, RGB or CMYK.
WHITE: Colour = (1.0,)
BLACK: Colour = (0.0,)
PAPER: Colour = (1.0, 1.0, 1.0)  # This is white in RGB, for colours that are not yet converted to ink.


@dataclass(frozen=True)
class Deferred:
    """These strokes are traced only when they are rendered, since those of a whole book would fill the memory."""

    trace: Callable[[], Iterable[Stroke]]
    portable: bool = False  # Another process can trace portable strokes as quickly.
    written: str | None = None  # Another process has turned them into a PDF's operators already.

    def __iter__(self) -> Iterator[Stroke]:
        return iter(self.trace())


Outline = Sequence[Stroke] | Deferred


class Shape(NamedTuple):
    outline: Outline
    placing: Placing = Placing()
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0  # The width and the dash are in the page's units.
    cap: str = "round"  # It may also be "square" or "butt", which both have sharp corners.
    dash: tuple[float, ...] = ()


class Text(NamedTuple):
    run: GlyphRun
    x: float
    baseline: float
    size: float
    colour: Colour  # With no components, the text is there but unseen.

    def in_outlines(self) -> Shape:
        outline = self.run.outline() if self.colour else []
        return Shape(outline, Placing(self.size, self.x, self.baseline), self.colour or None)


class Pixels(NamedTuple):
    box: Box
    mode: str  # It is "L", "RGB" or "CMYK".
    size: tuple[int, int]
    data: bytes
    alpha: bytes = b""  # An opaque image has none.
    is_translucent: bool = False  # It is true if more than the edge is partly transparent.
    warnings: tuple[tuple[str, Reason], ...] = ()  # Each follows its topic, of which a book warns only once.
    jpeg: bytes = b""  # Pixels that are to be stored with loss are also here.


class Link(NamedTuple):
    box: Box
    target: int | str  # It is a page of the same file, or an address.


class Group(NamedTuple):
    marks: "Sequence[Mark]"
    transform: Transform = Transform()
    clip: Outline | None = None  # It is in the marks' own units.
    snapshot: Box | None = None  # A printer gets this part as an image, since its lines and type are too fine.
    link: Link | None = None  # A link works only if the group stands directly on a page.


@dataclass(frozen=True, eq=False)
class Symbol:
    """A file stores a symbol's shapes once, however often it is stamped. Its lines take the stamp's width."""

    shapes: Sequence[Shape]
    reach: float  # No shape goes further from the origin, in any direction.


class Stamp(NamedTuple):
    symbol: Symbol
    transform: Transform
    width: float = 0  # This is the width of its lines on the page.


Mark = Stamp | Shape | Text | Pixels | Group


def ungrouped(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        yield from ungrouped(mark.marks) if isinstance(mark, Group) else [mark]


class InsertedPage(NamedTuple):
    """This places a page of another PDF on one of ours."""

    data: bytes
    page: int  # It counts from 0.
    box: Box  # The page's trim goes here.
    bleeds: bool  # If so, what lies beyond its trim is kept.


class Layers(NamedTuple):
    background: Sequence[Mark] = ()
    content: Sequence[Mark] = ()
    overlay: Sequence[Mark] = ()
    inserted: Sequence[InsertedPage] = ()


@dataclass(frozen=True)
class Page:
    trim: Point
    content: Sequence[Mark] = ()
    background: Sequence[Mark] = ()  # It may run to the edge of the sheet, and is cut there.
    overlay: Sequence[Mark] = ()  # It holds page numbers and running feet.
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # The order is left, top, right, bottom.
    bookmarks: Sequence[tuple[int, str]] = ()  # Each is a depth and a title.
    margins: Box | None = None
    inserted: Sequence[InsertedPage] = ()

    @property
    def sheet(self) -> Box:
        """Return the box of the trim with its bleed."""
        left, top, right, bottom = self.bleed
        return Box(-left, -top, self.trim[0] + right, self.trim[1] + bottom)

    @property
    def marks(self) -> list[Mark]:
        return [*self.background, *self.content, *self.overlay]

    def pdf_box(self, box: Box) -> list[float]:
        """Return a box as PDF gives it: left, bottom, right and top, from the bottom left of the sheet."""
        x, y = self.bleed[0], self.bleed[3] + self.trim[1]
        return [round(value, 3) for value in (x + box.left, y - box.bottom, x + box.right, y - box.top)]


@dataclass(frozen=True)
class Document:
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = "en"
    pdfx: bool = False
    is_opaque: bool = False  # Printers refuse transparency.
    is_whole: bool = False  # If no page is left out, links can lead to pages.
