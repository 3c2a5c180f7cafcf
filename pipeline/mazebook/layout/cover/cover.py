"""Back, spine and front on one page: a design, the user's own image, and the barcode."""

import math

from PIL import Image, ImageOps

from mazebook.config.book import Book
from mazebook.drawing.marks import WHITE, Document, Mark, Page, Pixels, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError, Problem, Refusal
from mazebook.figures.raster import on_white, open_image
from mazebook.layout.cover.barcode import barcode
from mazebook.layout.cover.designs.cards import Cards
from mazebook.layout.cover.geometry import Wrap, wrap_of
from mazebook.layout.documents import document_of
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.printer import BLEED, LEAST_DPI


def lay_out_cover(
    book: Book, style: Style, words: Wording, puzzles: list[Puzzle], pages: int
) -> tuple[Document, list[Problem]]:
    wrap = wrap_of(book, pages)
    design = Cards(book, style, words, puzzles, wrap)
    image, warnings = _own_image(book, style, wrap)
    if image and image.box == wrap.sheet:
        background: list[Mark] = [image]
        content = design.back(samples=False)
    else:
        background = [*design.background(), *([image] if image else [])]
        content = [*([] if image else design.front()), *design.back(samples=True), *design.spine()]
    overlay: list[Mark] = []
    if words.isbn or book.printer.cover.barcode:
        overlay.append(Shape(rectangle(wrap.barcode), fill=WHITE))
    if words.isbn:
        overlay += barcode(words.isbn, wrap.barcode, style.regular)
    page = Page((wrap.front.right, wrap.front.bottom), content, background, overlay, bleed=(BLEED,) * 4)
    return document_of(book, words, [page]), warnings


def _own_image(book: Book, style: Style, wrap: Wrap) -> tuple[Pixels | None, list[Problem]]:
    """It fills the front or the whole wrap, whichever is nearer its proportions."""
    figure = book.settings.cover.image if book.settings.cover else None
    if not figure:
        return None, []
    try:
        image = on_white(open_image(figure.data))
    except Refusal as refusal:
        raise ConfigError(book.problem(("cover", "image"), f"{figure}: {refusal}")) from None
    boxes = (wrap.sheet._replace(left=wrap.front.left), wrap.sheet)
    box = min(boxes, key=lambda box: abs(math.log(box.width / box.height * image.height / image.width)))
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    warnings = []
    if dpi < LEAST_DPI - 1:
        needed = [math.ceil(side / INCH * LEAST_DPI) for side in (box.width, box.height)]
        message = f"{figure} has {dpi:.0f} dpi, and may print blurred. Use {needed[0]}x{needed[1]} pixels or more."
        warnings.append(book.problem(("cover", "image"), message))
    scale = min(dpi, 2 * LEAST_DPI) / INCH
    size = (max(1, round(box.width * scale)), max(1, round(box.height * scale)))
    return style.ink.pixels(ImageOps.fit(image, size, Image.Resampling.LANCZOS), box), warnings
