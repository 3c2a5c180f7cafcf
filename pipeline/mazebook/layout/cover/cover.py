"""A cover has back, spine and front on one page: a design or the user's own art, and the barcode."""

from collections.abc import Callable

from mazebook.drawing.fonts import fallback_fonts
from mazebook.drawing.marks import WHITE, Document, Mark, Page, Pixels, Shape, ungrouped
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import Face
from mazebook.errors import Problem
from mazebook.layout import images
from mazebook.layout.art import Art
from mazebook.layout.cover.back import back
from mazebook.layout.cover.barcode import barcode
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.designs import design_named
from mazebook.layout.cover.own_art import OwnArt
from mazebook.layout.cover.spine import spine
from mazebook.layout.documents import document_of
from mazebook.layout.manuscript import Manuscript
from mazebook.printers.wrap import wrap_of


def design_for(manuscript: Manuscript, pages: int, page_of: Callable[[int], Page]) -> Design:
    book = manuscript.book
    wrap = wrap_of(book.printer, book.settings.page.size, pages, book.spine(pages))
    design = design_named(book.cover_design)(manuscript, wrap, page_of)
    return OwnArt(design) if design.settings.image else design


def lay_out_cover(design: Design) -> tuple[Document, list[Problem]]:
    book, wrap, words, back_image = design.book, design.wrap, design.words, design.settings.back_image
    background = design.background()
    if back_image:
        box = wrap.sheet._replace(right=wrap.back.right)
        background += [Shape(rectangle(box), fill=WHITE), images.filling_in_full(back_image, box, design.style.ink)]
    is_all_art = isinstance(design, OwnArt) and design.wraps_round
    has_own_back = is_all_art or bool(back_image)
    content = [*design.front(), *back(design, design.back_on_a_panel or has_own_back, not has_own_back)]
    if not is_all_art or design.settings.title_over_image:
        content += spine(design)
    content = list(Art(design.style, "colour").with_coloured_emoji(content))
    overlay: list[Mark] = []
    if words.isbn or book.printer.cover.barcode:
        overlay.append(Shape(rectangle(wrap.barcode), fill=WHITE))
    if words.isbn:
        overlay += barcode(words.isbn, wrap.barcode, Face(fallback_fonts(bold=False), 0))
    page = Page((wrap.front.right, wrap.front.bottom), content, background, overlay, bleed=(-wrap.sheet.left,) * 4)
    warnings = [warning for mark in ungrouped(page.marks) if isinstance(mark, Pixels) for _, warning in mark.warnings]
    return document_of(book, words, [page]), [book.problem(("cover",), warning) for warning in warnings]
