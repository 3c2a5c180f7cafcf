"""Back, spine and front on one page: a design, the user's own image, and the barcode."""

from mazebook.config.book import Book
from mazebook.drawing.marks import WHITE, Document, Mark, Page, Pixels, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.errors import Problem
from mazebook.layout import images
from mazebook.layout.cover.barcode import barcode
from mazebook.layout.cover.designs.cards import Cards
from mazebook.layout.documents import document_of
from mazebook.layout.style import Style
from mazebook.layout.wording import Wording
from mazebook.plan.puzzles import Puzzle
from mazebook.printers.wrap import Wrap, wrap_of


def lay_out_cover(
    book: Book, style: Style, words: Wording, puzzles: list[Puzzle], pages: int
) -> tuple[Document, list[Problem]]:
    wrap = wrap_of(book.printer, book.settings.page.size, pages, book.spine(pages))
    design = Cards(book, style, words, puzzles, wrap)
    image = _own_image(book, style, wrap)
    warnings = [book.problem(("cover", "image"), doubt) for doubt in (image.doubts if image else ())]
    if image and image.box == wrap.sheet:
        background: list[Mark] = [image]
        content = design.back(samples=False)
    else:
        background = design.background()
        if image:
            background += [Shape(rectangle(image.box), fill=WHITE), image]
        content = [*([] if image else design.front()), *design.back(samples=True), *design.spine()]
    overlay: list[Mark] = []
    if words.isbn or book.printer.cover.barcode:
        overlay.append(Shape(rectangle(wrap.barcode), fill=WHITE))
    if words.isbn:
        overlay += barcode(words.isbn, wrap.barcode, style.regular)
    page = Page((wrap.front.right, wrap.front.bottom), content, background, overlay, bleed=(-wrap.sheet.left,) * 4)
    return document_of(book, words, [page]), warnings


def _own_image(book: Book, style: Style, wrap: Wrap) -> Pixels | None:
    """It fills the front or the whole wrap, whichever is nearer its proportions."""
    if not (figure := book.settings.cover and book.settings.cover.image):
        return None
    boxes = (wrap.sheet._replace(left=wrap.front.left), wrap.sheet)
    return images.filling(figure, min(boxes, key=lambda box: images.cropped_share(figure, box)), style.ink)
