"""A preview shows a book at a glance: its spreads with their trim and margins, its cover, and its effort curve."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from pathlib import Path

from PIL import Image, ImageDraw

from mazebook.config.book import Book
from mazebook.drawing.geometry import Box
from mazebook.drawing.marks import Document, Page
from mazebook.layout.pages.chart import effort_chart
from mazebook.printers.binding import Binding, Side
from mazebook.publish.book import BuildResult
from mazebook.publish.manuscripts import style_of
from mazebook.publish.writing import Change, write_all
from mazebook.render.pdf import to_pdf
from mazebook.render.png import page_images, png_bytes, to_png

_NAMES = r"((spreads|answers)-\d+|cover)\.png"
_PAGE_PIXELS = 420  # This is a page's longer side.
_ACROSS, _DOWN, _GAP = 3, 4, 26
_DESK, _TRIM_GUIDE, _MARGIN = (91, 96, 104), (229, 72, 77), (53, 181, 232)


def write_previews(book: Book, made: BuildResult, folder: Path, inputs: Collection[Path]) -> Change:
    return write_all(folder, ((folder / name, data) for name, data in _previews(book, made)), inputs, _NAMES)


def _previews(book: Book, made: BuildResult) -> Iterator[tuple[str, bytes]]:
    files = made.files
    if book.printer.is_imposed:  # Its files hold sheets to fold, and a preview shows pages in reading order.
        files = {ending: to_pdf(document) for ending, document in made.documents.items()}
    for ending, name in ((".pdf", "spreads"), ("-answers.pdf", "answers")):
        if ending in made.files:
            for number, sheet in enumerate(_contact_sheets(made.documents[ending], files[ending]), 1):
                yield f"{name}-{number:02}.png", png_bytes(sheet)
    if "-cover.pdf" in made.files:
        (page,) = made.documents["-cover.pdf"].pages
        width = (page.trim[0] - book.spine(made.pages)) / 2
        scale = 1800 / max(page.trim)
        (image,) = page_images(files["-cover.pdf"], scale)
        spine = Box(width, 0, page.trim[0] - width, page.trim[1])
        yield "cover.png", png_bytes(_with_guides(image, replace(page, margins=spine), scale))
    if book.specs.has_mazes:
        yield "difficulty.png", to_png(effort_chart(made.puzzles, style_of(book)), 150)


def _contact_sheets(document: Document, pdf: bytes) -> Iterator[Image.Image]:
    width, height = min(page.trim for page in document.pages)
    scale, per_sheet = _PAGE_PIXELS / max(width, height), 2 * _ACROSS * _DOWN
    pages = zip(_places(document.pages, width), count(1), document.pages, page_images(pdf, scale))
    for _, group in groupby(pages, lambda entry: entry[0] // per_sheet):
        part = list(group)
        across, down = round(width * scale), round(height * scale)
        rows = part[-1][0] % per_sheet // (2 * _ACROSS) + 1
        sheet = Image.new("RGB", (_ACROSS * (2 * across + _GAP) + _GAP, rows * (down + _GAP) + _GAP), _DESK)
        for place, number, page, image in part:
            row, column = divmod(place % per_sheet // 2, _ACROSS)
            x = _GAP + column * (2 * across + _GAP) + across * (Binding().side_of(place) is Side.RIGHT)
            y, (left, top) = _GAP + row * (down + _GAP), (round(bleed * scale) for bleed in page.bleed[:2])
            trimmed = _with_guides(image, page, scale).crop((left, top, left + round(page.trim[0] * scale), top + down))
            sheet.paste(trimmed, (x, y))
            ImageDraw.Draw(sheet).text(
                (x + trimmed.width / 2, y + down + 4), str(number), "white", anchor="ma", font_size=13
            )
        yield sheet


def _places(pages: Sequence[Page], width: float) -> Iterator[int]:
    """Yield each page's place among the pairs. Page 1 is on the right, and a wide page has a pair to itself."""
    place = 1
    for page in pages:
        is_wide = page.trim[0] > width
        place += is_wide and Binding().side_of(place) is Side.RIGHT
        yield place
        place += 1 + is_wide


def _with_guides(image: Image.Image, page: Page, scale: float) -> Image.Image:
    for box, colour in ((Box(0, 0, *page.trim), _TRIM_GUIDE), (page.margins, _MARGIN)):
        if box:
            edges = [round((edge + page.bleed[i % 2]) * scale) for i, edge in enumerate(box)]
            right, bottom = min(edges[2], image.width - 1), min(edges[3], image.height - 1)
            ImageDraw.Draw(image).rectangle((edges[0], edges[1], right, bottom), outline=colour)
    return image
