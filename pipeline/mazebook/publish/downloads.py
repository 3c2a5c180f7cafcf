"""A download must be small enough for a shop to take it. Its images are compressed until it is."""

from dataclasses import replace
from functools import cache

from PIL import Image

from mazebook.config.book import Book
from mazebook.drawing.marks import Document, Group, Mark, Pixels
from mazebook.drawing.units import INCH
from mazebook.errors import Advice, Problem, Remedy
from mazebook.figures.raster import as_jpeg
from mazebook.figures.user_image import size_of
from mazebook.files import MEGABYTE
from mazebook.printers.printer import LEAST_DPI
from mazebook.render.pdf import to_pdf

MOST_BYTES = 20 * MEGABYTE  # This is Etsy's limit.
_QUALITIES = (88, 75, 60)


def fit_download_limit(book: Book, document: Document, pdf: bytes) -> tuple[bytes, list[Problem]]:
    """Return the best version of the PDF that is within the limit, or else the smallest with a warning."""
    for quality in _QUALITIES:
        if len(pdf) > MOST_BYTES:
            pdf = min(pdf, to_pdf(_compressed(document, quality)), key=len)
    if len(pdf) <= MOST_BYTES:
        return pdf, []
    inserted = {insert.data for page in document.pages for insert in page.inserted}
    finding = f"the download is {len(pdf) / MEGABYTE:.1f} MB, and Etsy takes {MOST_BYTES / MEGABYTE:g}."
    smaller = "use fewer photographs or mazes, split the book in two"
    advice = Advice(finding, [smaller, Remedy({"answers.placement": "separate"})])
    if sum(map(len, inserted)) > len(pdf) / 2:
        remedy = "export them at a smaller size, or as JPEG images"
        advice = Advice(f"{finding} Most of that is your own PDF pages.", [remedy])
    return pdf, [book.problem(("template",), advice)]


def _compressed(document: Document, quality: int) -> Document:
    @cache
    def lighter(pixels: Pixels) -> Pixels:
        side = min(max(pixels.size), (LEAST_DPI + 1) * max(pixels.box.width, pixels.box.height) / INCH + 1)
        size = size_of(pixels.box, side)
        image = Image.frombytes(*pixels[1:4]).resize(size, Image.Resampling.LANCZOS)
        alpha = pixels.alpha and Image.frombytes("L", pixels.size, pixels.alpha).resize(size).tobytes()
        return pixels._replace(size=size, data=image.tobytes(), alpha=alpha, jpeg=as_jpeg(image, quality))

    def changed(mark: Mark) -> Mark:
        if isinstance(mark, Group):
            return mark._replace(marks=list(map(changed, mark.marks)))
        return lighter(mark) if isinstance(mark, Pixels) else mark

    pages = [
        replace(page, background=(), content=list(map(changed, page.marks)), overlay=()) for page in document.pages
    ]
    return replace(document, pages=pages)
