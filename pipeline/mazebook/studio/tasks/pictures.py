"""A page is shown on the screen as a JPEG, which takes a tenth of a PNG's time."""

import io
from dataclasses import replace

from mazebook.drawing.marks import Document
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from mazebook.render.png import page_images

_MOST_PIXELS = 20_000_000


def jpeg_of(document: Document, width: int) -> bytes:
    """Return the document's only page, rasterised from its PDF."""
    sheet = document.pages[0].sheet
    scale = min(width / sheet.width, (_MOST_PIXELS / sheet.width / sheet.height) ** 0.5)
    (image,) = page_images(to_pdf(flattened(replace(document, pdfx=False))), scale)
    image.save(file := io.BytesIO(), "JPEG", quality=94, subsampling=0)
    return file.getvalue()
