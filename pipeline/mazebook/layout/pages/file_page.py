"""This module places a page that is all the user's: an image, or a page of a PDF."""

from mazebook.drawing.geometry import Box, Placing
from mazebook.drawing.marks import InsertedPage, Layers, Mark, Page, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.drawing.typesetting import CAP_HEIGHT
from mazebook.errors import Advice, Remedy
from mazebook.figures.figure import Figure
from mazebook.figures.pdf_fields import FormField
from mazebook.figures.pdf_file import PdfFile
from mazebook.layout import images
from mazebook.layout.style import Style
from mazebook.printers.printer import BLEED
from mazebook.text import one_line

_SAME, _PADDING, _USUAL_SIZE = 1, 2, 12  # points


def file_page(file: Figure | PdfFile, index: int, page: Page, style: Style) -> Layers:
    if isinstance(file, PdfFile):
        return _pdf_page(file, index, page, style)
    assert page.margins
    if images.cropped_share(file, page.sheet) > images.UNNOTICED_CROP:
        return Layers(content=[images.whole(file, page.margins.inset(_SAME), style.ink)])
    if any(page.bleed) or not style.printer.bound:
        return Layers(background=[images.filling(file, page.sheet, style.ink)])
    pixels = images.whole(file, page.margins.inset(_SAME), style.ink)
    bleed = Remedy({"print.bleed": "true"}, "to let it fill its page, set")
    return Layers(content=[images.warned(pixels, Advice(f"the image {file} is kept inside the margins.", [bleed]))])


def _pdf_page(file: PdfFile, index: int, page: Page, style: Style) -> Layers:
    """Fit a PDF's page to the trim. One that marks no trim, but has this page's size with bleed, keeps its size."""
    (width, height), trim = file.trims[index], Box(0, 0, *page.trim)
    with_bleed = (page.sheet, trim.inset(-BLEED))
    box = next((box for box in with_bleed if max(abs(box.width - width), abs(box.height - height)) <= _SAME), trim)
    fitted = box.largest_inside(width / height)
    bleeds = max(box.width - fitted.width, box.height - fitted.height) < _SAME
    placing = Placing(fitted.width / width, fitted.left, fitted.top)
    marks = [mark for field in file.fields[index] for mark in _filled(field, placing, style)]
    return Layers(content=marks, inserted=[InsertedPage(file.data, index, fitted, bleeds)])


def _filled(field: FormField, placing: Placing, style: Style) -> list[Mark]:
    box = Box(*placing.of(field.box[:2]), *placing.of(field.box[2:]))
    fill, border = (rgb and style.ink.colour(rgb) for rgb in (field.background, field.border))
    marks: list[Mark] = [Shape(rectangle(box), fill=fill, stroke=border, width=style.line(1))] if fill or border else []
    face, inner, colour = style.regular, box.inset(_PADDING, 0), style.ink.colour(field.colour)
    size = field.size * placing.scale or (_USUAL_SIZE if field.is_multiline else 0.7 * box.height)
    if field.is_multiline:
        return marks + face.block(field.text, inner, size, colour, (field.align, 0), 1.2)
    text = one_line(field.text)
    size = min(size, inner.width / max(face.width(text, 1), 0.1))
    return marks + face.line_in(text, inner, box.centre[1] + CAP_HEIGHT * size / 2, size, colour, field.align)
