"""This module composes the pictures for a book's page in a shop. Their units are pixels."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter

from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import PAPER, Colour, Group, Mark, Page, Pixels, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.layout.book.content import AnswerKeys, Content, Puzzles
from mazebook.layout.cover.design import Design
from mazebook.layout.cover.palette import readable_on
from mazebook.layout.cover.titles import title_in
from mazebook.layout.wording import joined
from mazebook.printers.binding import Binding
from mazebook.text import one_line

LOOK_INSIDE, BANNER = (2500, 2000), (970, 600)  # These suit Etsy's photos and Amazon's A+ header.
_SPREADS = 3


def spreads(contents: Sequence[Content]) -> list[list[int]]:
    """Choose pairs of pages, facing where they can: puzzles from the first to the last, and one pair of answers."""

    def pairs(wanted: type[Content]) -> list[list[int]]:
        pages = [page for page, content in enumerate(contents, 1) if isinstance(content, wanted) and page not in wide]
        facing = [[page, page + 1] for page in pages if Binding().is_a_spread(page, page + 1) and page + 1 in pages]
        return facing or [pages[first : first + 2] for first in range(0, max(len(pages) - 1, len(pages) > 0), 2)]

    firsts = [(page, content) for page, content in enumerate(contents, 1) if not content.part]
    whole = [[*range(page, page + own.span)] for page, own in firsts if isinstance(own, Puzzles) and own.is_a_spread]
    wide = {page for pages in whole for page in pages}
    puzzles = pairs(Puzzles) or whole
    places = dict.fromkeys(round(step * (len(puzzles) - 1) / (_SPREADS - 1)) for step in range(_SPREADS))
    chosen = [puzzles[place] for place in places]
    if whole and puzzles is not whole:  # A maze over two pages is the best that a book has to show.
        chosen = sorted([*chosen[: _SPREADS - 1], whole[len(whole) // 2]])
    return [*chosen, *pairs(AnswerKeys)[:1]]


def look_inside(design: Design, heading: str, pages: Sequence[Image.Image], is_a_spread: bool) -> Page:
    """Show pages under a heading. Those that do not face each other in the book lie apart."""
    whole, background = Box(0, 0, *LOOK_INSIDE), _background(design)
    ratio = len(pages) * pages[0].width / pages[0].height
    book = Box(130, 330, whole.right - 130, whole.bottom - 170).largest_inside(ratio)
    text, head = readable_on(background), Box(130, book.top - 250, whole.right - 130, book.top - 70)
    foot = head._replace(top=book.bottom + 40, bottom=book.bottom + 140)
    marks = [
        Shape(rectangle(whole), fill=background),
        *design.display.block(heading, head, 130, text, leading=1.1),
        *(_lying(_bound(pages), book) if is_a_spread else _loose(pages, book)),
        *design.style.bold.block(one_line(design.words.title), foot, 52, text),
    ]
    return Page(LOOK_INSIDE, marks)


def banner(design: Design, front: Image.Image, pages: Sequence[Image.Image]) -> Page:
    whole, background, words = Box(0, 0, *BANNER), _background(design), design.words
    text, cover = readable_on(background), Box(40, 70, 400, 530).largest_inside(front.width / front.height, (0, 0.5))
    marks: list[Mark] = [Shape(rectangle(whole), fill=background)]
    for page, (step, degrees) in zip(pages, ((150, 9), (80, 4))):
        box = Box.around((cover.centre[0] + step, cover.centre[1] + step / 12), 0.88 * cover.width, 0.88 * cover.height)
        sheet = box.largest_inside(page.width / page.height)
        marks.append(Group(_lying(page, sheet), Transform.turning(box.centre, degrees)))
    column = Box(cover.right + 190, 60, whole.right - 36, 540)
    title, lines = title_in(words.title, design.display, column.band(0, 0.55), 84), [design.facts(), *words.points[:3]]
    below, size = design.style.bold.fit(joined("\n", lines), column.band(0.6, 1), 23, 1.5)
    top = column.centre[1] - (title.height + 28 + 1.5 * size * len(below)) / 2
    marks += [*_lying(front, cover), *title.marks(column._replace(top=top), [text], 0)]
    under_title = column._replace(top=top + title.height + 24)
    marks += design.style.bold.block("\n".join(below), under_title, size, text, (0, 0), 1.5)
    return Page(BANNER, marks)


def _bound(pages: Sequence[Image.Image]) -> Image.Image:
    opened = Image.new("RGB", (width := len(pages) * pages[0].width, height := pages[0].height))
    for place, page in enumerate(pages):
        opened.paste(page, (place * page.width, 0))
    for step in range(reach := width // 40 * (len(pages) > 1)):  # This shades the fold.
        for x in (width // 2 + step, width // 2 - 1 - step):
            ImageDraw.Draw(opened, "RGBA").line((x, 0, x, height), (0, 0, 0, round(60 * (1 - step / reach) ** 3)))
    return opened


def _loose(pages: Sequence[Image.Image], box: Box) -> list[Mark]:
    """Lay the pages out as separate sheets."""
    width = box.width / len(pages)
    marks: list[Mark] = []
    for place, (page, degrees) in enumerate(zip(pages, (-2, 2))):
        sheet = Box.around((box.left + (place + 0.5) * width, box.centre[1]), 0.92 * width, 0.92 * box.height)
        marks.append(Group(_lying(page, sheet), Transform.turning(sheet.centre, degrees)))
    return marks


def _background(design: Design) -> Colour:
    """Return a colour against which the cover and white pages both stand out."""
    accent = design.palette.accent
    return mixed(accent, PAPER, 0.1) if lightness(accent) < 0.58 else mixed(design.volume_colour, PAPER, 0.45)


def _lying(image: Image.Image, box: Box) -> list[Mark]:
    """Draw the image over a soft shadow."""
    shade = Image.new("L", (120, 120))
    shade.paste(110, (10, 10, 110, 110))
    around = box.inset(-0.1 * box.width, -0.1 * box.height)
    dropped = around._replace(top=around.top + 0.012 * box.height, bottom=around.bottom + 0.012 * box.height)
    alpha = shade.resize((480, 480)).filter(ImageFilter.GaussianBlur(6)).tobytes()
    return [Pixels(dropped, "L", (480, 480), bytes(len(alpha)), alpha), Pixels(box, "RGB", image.size, image.tobytes())]
