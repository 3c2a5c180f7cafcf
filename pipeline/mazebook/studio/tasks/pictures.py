"""A page as a picture for the screen."""

import io
from dataclasses import replace

from mazebook.drawing.marks import Document
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from mazebook.render.png import page_images

_MOST_PIXELS = 20_000_000


def jpeg_of(document: Document, width: int) -> bytes:
    """Its one page, by way of the PDF. A JPEG takes a tenth of a PNG's time."""
    sheet = document.pages[0].sheet
    scale = min(width / sheet.width, (_MOST_PIXELS / sheet.width / sheet.height) ** 0.5)
    (image,) = page_images(to_pdf(flattened(replace(document, pdfx=False))), scale)
    image.save(file := io.BytesIO(), "JPEG", quality=94, subsampling=0)
    return file.getvalue()
