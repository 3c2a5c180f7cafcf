"""This module renders PDF pages as pixels. Going through the PDF means that a picture never differs from the book."""

import io
from collections.abc import Iterator

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from mazebook.drawing.marks import Document, Page
from mazebook.drawing.units import INCH
from mazebook.errors import ConfigError
from mazebook.render.pdf import to_pdf

_MOST_PIXELS = 250_000_000


def page_images(pdf: bytes, scale: float, transparent: bool = False) -> Iterator[Image.Image]:
    """Yield an image of each page, with `scale` pixels to the point."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            paper, mode = (255, 255, 255, 0 if transparent else 255), "RGBA" if transparent else "RGB"
            yield page.render(scale=scale, fill_color=paper).to_pil().convert(mode)
            page.close()


def png_bytes(image: Image.Image, dpi: float | None = None) -> bytes:
    signature = PngInfo()
    signature.add_text("Software", "mazebook")
    image.save(file := io.BytesIO(), "PNG", dpi=dpi and (dpi, dpi), pnginfo=signature)
    return file.getvalue()


def to_png(page: Page, dpi: float, transparent: bool = False) -> bytes:
    if (most := INCH * (_MOST_PIXELS / (page.trim[0] * page.trim[1])) ** 0.5) < dpi:
        raise ConfigError(f"at {dpi:g} dpi this is too large a picture. Use --dpi {int(most)} or less, or SVG.")
    (image,) = page_images(to_pdf(Document([page])), dpi / INCH, transparent)
    return png_bytes(image, dpi)
