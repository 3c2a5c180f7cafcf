"""A listing is a book's pictures for a shop, as JPEG files."""

import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageDraw, ImageStat

from mazebook.config.book import Book
from mazebook.config.placeholders import with_a_stand_in
from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Document, Group, Page
from mazebook.errors import Advice, ConfigError, Remedy
from mazebook.layout import shop
from mazebook.layout.book.content import AnswerKeys, Numbered, Puzzles
from mazebook.layout.book.layout_book import lay_out
from mazebook.layout.book.pagination import paginate
from mazebook.layout.cover.cover import design_for, lay_out_cover
from mazebook.layout.wording import Wording, joined
from mazebook.progress import Progress
from mazebook.publish.advice import located
from mazebook.publish.book import plan_on
from mazebook.publish.checks import check_early
from mazebook.publish.manifest import inputs_hash
from mazebook.publish.manuscripts import manuscript_of, screen_style, style_of
from mazebook.publish.writing import Change, write_all
from mazebook.render.pdf import to_pdf
from mazebook.render.png import page_images

_NAMES = r"look-inside-\d+\.jpg"
_LEAST_FRONT = (1600, 2560)  # Amazon asks for a cover of at least so many pixels.
_MOST_BYTES = 1_000_000  # Larger photos may fail at Etsy.
_PALE = 235


def listing(book: Book, jobs: int, progress: Progress) -> Iterator[tuple[str, bytes]]:
    """Yield each picture under its name. Its comment tells what it was made from."""
    book = with_a_stand_in(book)
    return ((name, _jpeg(image, f"mazebook {inputs_hash(book)}")) for name, image in _pictures(book, jobs, progress))


def made_from(path: Path) -> str:
    """Return the hash of the inputs of a picture's book, or "" if it is not known."""
    with suppress(OSError), Image.open(path) as image:
        return str(image.info.get("comment", b"").decode("latin-1").removeprefix("mazebook "))
    return ""


def _pictures(book: Book, jobs: int, progress: Progress) -> Iterator[tuple[str, Image.Image]]:
    if not (book.settings.title or (book.settings.cover and book.settings.cover.image)):
        advice = Advice("a listing shows the cover, which needs a title.", [Remedy({"title": True}, "add")])
        raise ConfigError(book.problem(("title",), advice))
    style, words = screen_style(book), Wording(book)
    with located(book):
        check_early(book)
        puzzles = plan_on(book.specs, jobs, progress)
        laid_out = lay_out(pagination := paginate(manuscript_of(book, puzzles, style)), progress)
        progress.begin("Drawing the pictures", 0)
        pages = laid_out.main.pages
        design = design_for(manuscript_of(book, puzzles, style_of(book, Ink())), len(pages), laid_out.page_of)
        box = design.wrap.front
        scale = max(_LEAST_FRONT[0] / box.width, _LEAST_FRONT[1] / box.height)
        front = _pixels(lay_out_cover(design)[0].pages[0], box, scale)
        yield "front.jpg", _edged(front)
        shown = []
        for place, numbers in enumerate(shop.spreads(pagination.main), 1):
            trim = Box(0, 0, *pages[numbers[0] - 1].trim)
            inside = [_pixels(pages[number - 1], trim, 1700 / trim.height) for number in numbers]
            first, last = pagination.main[numbers[0] - 1], pagination.main[numbers[-1] - 1]
            assert isinstance(first, Numbered) and isinstance(last, Numbered)
            batch, last_batch = (puzzles[content.numbers[0] - 1].batch for content in (first, last))
            name, span = (
                words.headings[batch] * (batch == last_batch),
                words.number_range(first.numbers[0], last.numbers[-1]),
            )
            heading = words.string("answers") if isinstance(first, AnswerKeys) else joined("  ·  ", [name, span])
            is_a_spread = style.binding.is_a_spread(*numbers) if numbers[1:] else style.binding.has_facing_pages
            yield f"look-inside-{place}.jpg", _composed(shop.look_inside(design, heading, inside, is_a_spread))
            shown += inside[-1:] if isinstance(first, Puzzles) and not first.is_a_spread else []
        small = [image.reduce(2) for image in (front, *shown[-2:][::-1])]
        yield "banner.jpg", _composed(shop.banner(design, small[0], small[1:]), oversampled=2)


def write_listing(pictures: dict[str, bytes], folder: Path, inputs: Collection[Path]) -> Change:
    return write_all(folder, ((folder / name, data) for name, data in pictures.items()), inputs, _NAMES)


def _pixels(page: Page, box: Box, scale: float) -> Image.Image:
    size = round(box.width * scale), round(box.height * scale)
    move = Transform(e=-box.left, f=-box.top).then(Transform(size[0] / box.width, 0, 0, size[1] / box.height))
    (image,) = page_images(to_pdf(Document([Page(size, [Group(page.marks, move)])])), 1)
    return image


def _composed(page: Page, oversampled: int = 1) -> Image.Image:
    return _pixels(page, Box(0, 0, *page.trim), oversampled).reduce(oversampled)


def _edged(front: Image.Image) -> Image.Image:
    """Return the cover with a grey edge if it is so pale that it would melt into a shop's white page."""
    if ImageStat.Stat(front.crop((0, 0, front.width, 20)).convert("L")).mean[0] > _PALE:
        front = front.copy()
        ImageDraw.Draw(front).rectangle((0, 0, front.width - 1, front.height - 1), outline=(150, 150, 150), width=4)
    return front


def _jpeg(image: Image.Image, comment: str) -> bytes:
    for quality in (92, 85, 75, 60):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0, dpi=(300, 300), comment=comment)
        if file.tell() < _MOST_BYTES:
            break
    return file.getvalue()
