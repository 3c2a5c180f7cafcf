"""A page that is all the user's: an image, or a page of a PDF."""

from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Inserted, Layers, Page
from mazebook.figures.figure import Figure
from mazebook.figures.pdf_file import PdfFile
from mazebook.layout import images
from mazebook.layout.style import Style

_SAME = 1  # points


def file_page(file: Figure | PdfFile, index: int, page: Page, style: Style) -> Layers:
    trim = Box(0, 0, *page.trim)
    if isinstance(file, PdfFile):
        width, height = file.trims[index]
        box = min((trim, page.sheet), key=lambda own: max(abs(own.width - width), abs(own.height - height)))
        if (
            max(abs(box.width - width), abs(box.height - height)) > _SAME
        ):  # or it was made with bleed, and marks no trim
            box = trim
        fitted = box.holding(width / height)
        return Layers(
            inserted=[
                Inserted(file.data, index, fitted, max(box.width - fitted.width, box.height - fitted.height) < _SAME)
            ]
        )
    assert page.margins
    if images.cropped_share(file, page.sheet) > images.UNNOTICED_CROP:
        return Layers(content=[images.whole(file, page.margins.inset(_SAME), style.ink)])
    if any(page.bleed) or not style.printer.bound:
        return Layers(background=[images.filling(file, page.sheet, style.ink)])
    pixels = images.whole(file, page.margins.inset(_SAME), style.ink)
    doubt = f"the image {file} is kept inside the margins. To let it fill its page, set print.bleed: true."
    return Layers(content=[pixels._replace(doubts=(*pixels.doubts, doubt))])
