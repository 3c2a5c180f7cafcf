"""What a page is made of. Units are points from the top left of the trim, y downwards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, Transform
from mazebook.drawing.shaping import GlyphRun

Colour = tuple[float, ...]  # grey, RGB or CMYK, by its length
WHITE: Colour = (1.0,)
BLACK: Colour = (0.0,)


@dataclass(frozen=True)
class Deferred:
    """Strokes that are traced only when they are rendered: those of a whole book would fill the memory."""

    trace: Callable[[], Iterable[Stroke]]
    portable: bool = False  # another process can trace them as quickly

    def __iter__(self) -> Iterator[Stroke]:
        return iter(self.trace())


Outline = Sequence[Stroke] | Deferred


class Shape(NamedTuple):
    outline: Outline
    placing: Placing = Placing()
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0  # on the page, as is the dash
    cap: str = "round"  # or square, butt; the last two have sharp corners
    dash: tuple[float, ...] = ()


class Text(NamedTuple):
    run: GlyphRun
    x: float
    baseline: float
    size: float
    colour: Colour  # With no components, the text is there but unseen.

    def in_outlines(self) -> Shape:
        return Shape(
            self.run.outline() if self.colour else [], Placing(self.size, self.x, self.baseline), self.colour or None
        )


class Pixels(NamedTuple):
    box: Box
    mode: str  # L, RGB or CMYK
    size: tuple[int, int]
    data: bytes
    alpha: bytes = b""  # empty if it is opaque
    is_translucent: bool = False  # more than its edge is partly transparent
    warnings: tuple[str, ...] = ()  # for warnings
    jpeg: bytes = b""  # The same pixels, if they are to be stored with loss.


class Link(NamedTuple):
    box: Box
    target: int | str  # a page of the same file, or an address


class Group(NamedTuple):
    marks: "Sequence[Mark]"
    transform: Transform = Transform()
    clip: Outline | None = None  # in the marks' own units
    snapshot: Box | None = None  # a printer gets this part as an image, since its lines and type are too fine
    link: Link | None = None  # followed only where the group stands directly on a page


@dataclass(frozen=True, eq=False)
class Symbol:
    """Shapes that a file stores once, however often they are stamped. Their lines take the stamp's width."""

    shapes: Sequence[Shape]
    reach: float  # from the origin, in any direction


class Stamp(NamedTuple):
    symbol: Symbol
    transform: Transform
    width: float = 0  # of its lines, on the page


Mark = Stamp | Shape | Text | Pixels | Group


def ungrouped(marks: Iterable[Mark]) -> Iterator[Mark]:
    for mark in marks:
        yield from ungrouped(mark.marks) if isinstance(mark, Group) else [mark]


class Inserted(NamedTuple):
    """A page of another PDF."""

    data: bytes
    page: int  # from 0
    box: Box  # where its trim goes
    bleeds: bool  # what it has beyond its trim is kept


class Layers(NamedTuple):
    """What is drawn on a page."""

    background: Sequence[Mark] = ()
    content: Sequence[Mark] = ()
    overlay: Sequence[Mark] = ()
    inserted: Sequence[Inserted] = ()


@dataclass(frozen=True)
class Page:
    trim: Point
    content: Sequence[Mark] = ()
    background: Sequence[Mark] = ()  # may run to the edge of the sheet, and is cut there
    overlay: Sequence[Mark] = ()  # page numbers and running feet
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom
    bookmarks: Sequence[tuple[int, str]] = ()  # depth and title
    margins: Box | None = None
    inserted: Sequence[Inserted] = ()

    @property
    def sheet(self) -> Box:
        """The trim with its bleed."""
        left, top, right, bottom = self.bleed
        return Box(-left, -top, self.trim[0] + right, self.trim[1] + bottom)

    @property
    def marks(self) -> list[Mark]:
        """From the bottom up."""
        return [*self.background, *self.content, *self.overlay]

    def pdf_box(self, box: Box) -> list[float]:
        """Left, bottom, right and top, from the bottom left of the sheet."""
        x, y = self.bleed[0], self.bleed[3] + self.trim[1]
        return [round(value, 3) for value in (x + box.left, y - box.bottom, x + box.right, y - box.top)]


@dataclass(frozen=True)
class Document:
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = "en"
    pdfx: bool = False
    is_opaque: bool = False  # printers refuse transparency
    is_whole: bool = False  # no page is left out, so links can lead to them
