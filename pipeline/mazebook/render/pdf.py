"""This module writes a PDF: all vector but users' images, with every font embedded, and the same bytes each time."""

import hashlib
import io
import string
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from mazebook.drawing.fonts import Font
from mazebook.drawing.geometry import Box, Transform, moved
from mazebook.drawing.marks import (
    Colour,
    Deferred,
    Document,
    Group,
    Mark,
    Outline,
    Page,
    Pixels,
    Shape,
    Stamp,
    Symbol,
    Text,
    ungrouped,
)
from mazebook.progress import SILENT, Progress
from mazebook.render.fonts import EmbeddedFont, FontSubset
from mazebook.render.internals import embed, end_form, end_page, placeholder_font, set_metadata, store_image
from mazebook.render.paths import operators, short
from mazebook.sharing import ParallelMap, serial_map

# RL_* environment variables and a host program could otherwise change these.
_SETTINGS = {"useA85": 0, "pdfComments": 0, "pdfMultiLine": 0, "invariant": 1}
_CAPS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}


def to_pdf(document: Document, parallel_map: ParallelMap = serial_map, progress: Progress = SILENT) -> bytes:
    """Return the document as a PDF. `parallel_map` may share the heaviest outlines among workers."""
    with _new_canvas(pageCompression=1, lang=document.language) as canvas:
        painter = _Painter(canvas, _heavy_paths(document, parallel_map), document.is_opaque)
        depth = -1
        for number, page in enumerate(progress.counting(document.pages)):
            _set_page_boxes(canvas, page)
            for index, (wanted, title) in enumerate(page.bookmarks):
                depth = min(wanted, depth + 1)  # A page drawn alone lacks the bookmark of its part.
                canvas.bookmarkPage(key := f"{number}.{index}")
                canvas.addOutlineEntry(title, key, depth, closed=True)
            _add_links(canvas, page, number + 1, document)
            painter.page(page)
            end_page(canvas)
        for subset in painter.fonts.values():
            embed(canvas, subset)
            painter.content.update(subset.name.encode() + subset.to_unicode())
        set_metadata(canvas, document, painter.content.hexdigest())
        data = bytes(canvas.getpdfdata())
    if not any(page.inserted for page in document.pages):
        return data
    from mazebook.render.inserting import with_inserted

    return with_inserted(data, document)


def pdf_of_fonts(fonts: Iterable[EmbeddedFont[Any]]) -> bytes:
    """Return a PDF of one empty page that embeds these fonts."""
    with _new_canvas() as canvas:
        canvas.showPage()
        for font in fonts:
            embed(canvas, font)
        return bytes(canvas.getpdfdata())


def _heavy_paths(document: Document, parallel_map: ParallelMap) -> dict[int, str]:
    outlines = (mark.outline for page in document.pages for mark in ungrouped(page.marks) if isinstance(mark, Shape))
    heavy = {id(outline): outline for outline in outlines if isinstance(outline, Deferred) and outline.portable}
    return dict(zip(heavy, parallel_map(operators, list(heavy.values()))))


@contextmanager
def _new_canvas(**options: Any) -> Iterator[Any]:
    before = {name: getattr(rl_config, name) for name in _SETTINGS}
    vars(rl_config).update(_SETTINGS)
    try:
        yield Canvas(io.BytesIO(), invariant=1, initialFontName=placeholder_font(), **options)
    finally:
        vars(rl_config).update(before)


def _set_page_boxes(canvas: Any, page: Page) -> None:
    left, top, right, bottom = page.bleed
    sheet = (left + page.trim[0] + right, top + page.trim[1] + bottom)
    canvas.setPageSize(sheet)
    canvas.setTrimBox(page.pdf_box(Box(0, 0, *page.trim)))
    canvas.setBleedBox([0, 0, *sheet] if any(page.bleed) else None)


def _add_links(canvas: Any, page: Page, number: int, document: Document) -> None:
    if document.is_whole:
        canvas.bookmarkPage(f"page {number}")
    for mark in page.marks:
        if isinstance(mark, Group) and mark.link:
            box, target = page.pdf_box(mark.link.box), mark.link.target
            if isinstance(target, str):
                canvas.linkURL(quote(target, safe=string.punctuation), box)
            elif document.is_whole:
                canvas.linkAbsolute("", f"page {target}", box, thickness=0)


class _Painter:
    """A painter writes operators in blocks, since a call to the canvas for each wall would take ten times as long."""

    def __init__(self, canvas: Any, outlines: dict[int, str], is_opaque: bool = False) -> None:
        self._canvas, self._is_opaque = canvas, is_opaque
        self._outlines = outlines  # The keys are ids, which last as long as the document.
        self._left = self._top = 0.0
        self.content = hashlib.sha256()
        self._text_operators: dict[object, str] = {}
        self._pending: list[str] = []
        self._forms: dict[object, str] = {}  # A form's name is under its symbols, and under what they draw.
        self._stored = 0
        self._images: dict[object, str] = {}
        self.fonts: dict[Font, FontSubset] = {}

    def page(self, page: Page) -> None:
        self._left, self._top = page.bleed[0], page.bleed[3] + page.trim[1]
        self._paint(page.marks)
        self._flush()

    def _paint(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Shape):
                if path := self._path(mark.outline):
                    self._pending.append(self._shape(mark, path))
            elif isinstance(mark, Text):
                self._pending.append(self._text(mark))
            elif isinstance(mark, Stamp):
                self._stamp(mark)
            elif isinstance(mark, Group):
                self._group(mark)
            else:
                self._pixels(mark)

    def _flush(self) -> None:
        block = "\n".join(self._pending)
        self._canvas.addLiteral(block)
        self.content.update(block.encode())
        self._pending = []

    def _path(self, outline: Outline) -> str:
        if id(outline) not in self._outlines:
            written = outline.written if isinstance(outline, Deferred) else None
            self._outlines[id(outline)] = operators(outline) if written is None else written
        return self._outlines[id(outline)]

    def _shape(self, shape: Shape, path: str) -> str:
        scale, x, y = shape.placing
        unit = short(scale, 5)
        state = [f"q {unit} 0 0 -{unit} {short(self._left + x)} {short(self._top - y)} cm"]
        if shape.fill:
            state.append(_colour(shape.fill))
        if shape.stroke:
            width = f" {short(shape.width / scale, 5)} w" if shape.width else ""  # A stamp sets its symbol's width.
            state.append(f"{_colour(shape.stroke).upper()}{width} {_CAPS[shape.cap]}")
        if shape.dash:
            state.append(f"[{' '.join(short(length / scale, 5) for length in shape.dash)}] 0 d")
        return f"{' '.join(state)} {path} {'B' if shape.fill and shape.stroke else 'f' if shape.fill else 'S'} Q"

    def _text(self, text: Text) -> str:
        key, font = (id(text.run), text.size), text.run.font
        if key not in self._text_operators:  # Text is set at the origin, so that running heads can be reused.
            if font not in self.fonts:
                self.fonts[font] = FontSubset(font, f"F{len(self.fonts) + 1}")
            self._text_operators[key] = self.fonts[font].show(text.run, text.size)
        x, y = short(self._left + text.x), short(self._top - text.baseline)
        return f"q 1 0 0 1 {x} {y} cm {_colour(text.colour) if text.colour else '3 Tr'} {self._text_operators[key]} Q"

    def _group(self, group: Group) -> None:
        to_pdf_space = Transform(1, 0, 0, -1, self._left, self._top)
        matrix = Transform(1, 0, 0, -1, -self._left, self._top).then(group.transform).then(to_pdf_space)
        self._pending.append(f"q {' '.join(short(value, 6) for value in matrix)} cm")
        if group.clip is not None:
            self._pending.append(f"{operators(moved(stroke, to_pdf_space.of) for stroke in group.clip)} W n")
        self._paint(group.marks)
        self._pending.append("Q")

    def _stamp(self, stamp: Stamp) -> None:
        name = self._forms.get(stamp.symbol) or self._store(stamp.symbol)
        a, b, c, d, x, y = stamp.transform
        matrix = Transform(a, -b or 0, -c or 0, d, self._left + x, self._top - y)  # A PDF's y axis points up.
        width = f" {short(stamp.width / stamp.transform.stretch)} w" if stamp.width else ""
        self._form(name, matrix, width)

    def _store(self, symbol: Symbol) -> str:
        """Store a symbol unless one with the same shapes is stored, as it may be if a worker painted the page."""
        inner = _Painter(self._canvas, self._outlines)
        inner._paint(symbol.shapes)
        if (drawn := (symbol.reach, *inner._pending)) not in self._forms:
            self._flush()
            self._forms[drawn] = f"s{self._stored}"
            self._stored += 1
            self._canvas.beginForm(self._forms[drawn], -symbol.reach, -symbol.reach, symbol.reach, symbol.reach)
            inner._flush()
            end_form(self._canvas, self._forms[drawn])
            self.content.update(inner.content.digest())
        return self._forms.setdefault(symbol, self._forms[drawn])

    def _pixels(self, pixels: Pixels) -> None:
        if (name := self._images.get(key := (pixels.size, pixels.data, pixels.alpha))) is None:
            name = self._images[key] = f"i{len(self._images)}"
            store_image(self._canvas, name, pixels, self._is_opaque)
            self.content.update((pixels.jpeg or pixels.data) + pixels.alpha)
        box = pixels.box
        self._form(name, Transform(box.width, 0, 0, box.height, self._left + box.left, self._top - box.bottom))

    def _form(self, name: str, matrix: Transform, state: str = "") -> None:
        self._pending.append(f"q {' '.join(short(value, 6) for value in matrix)} cm{state}")
        self._flush()
        self._canvas.doForm(name)
        self._pending.append("Q")


@lru_cache(maxsize=64)
def _colour(colour: Colour) -> str:
    operator = {1: "g", 3: "rg", 4: "k"}[len(colour)]
    return " ".join([*map(short, colour), operator])
