"""A palette holds a cover's colours, in RGB. Each volume of a series has an accent of its own."""

import re
import zlib
from typing import NamedTuple

from PIL import Image

from mazebook.config.book import Book
from mazebook.drawing.ink import lightness, mixed
from mazebook.drawing.marks import PAPER, Colour
from mazebook.figures.figure import Figure
from mazebook.figures.raster import on_white
from mazebook.figures.user_image import user_image

INK = (0.09, 0.09, 0.12)
# These are the accents of volume 2 and on. All are light, as the templates' own accents are.
_SERIES = ((0.45, 0.88, 0.7), (0.8, 0.68, 1), (0.5, 0.8, 1), (1, 0.66, 0.8), (0.76, 0.9, 0.35), (1, 0.55, 0.45))


class CoverPalette(NamedTuple):
    background: Colour
    pattern: Colour
    text: Colour
    accent: Colour
    route: Colour


def palette_of(book: Book) -> CoverPalette:
    cover = book.template.cover
    accents = (cover.accent, *(rgb if lightness(cover.background) < 0.55 else mixed(rgb, INK, 0.5) for rgb in _SERIES))
    accent = accents[volume_turn(book) % len(accents)]
    return CoverPalette(cover.background, cover.pattern, cover.text, accent, cover.route)


def palette_from(figure: Figure, usual: CoverPalette) -> CoverPalette:
    """Return a palette whose background is the commonest colour round the edge of the user's art."""
    image = on_white(user_image(figure).thumbnail).resize((48, 48), Image.Resampling.BOX)
    rim = Image.new("RGB", (48, 4 * 6))
    for side in range(4):
        rim.paste(image.rotate(90 * side).crop((0, 0, 48, 6)), (0, 6 * side))
    _, commonest = max(rim.quantize(5).convert("RGB").getcolors() or ())
    assert isinstance(commonest, tuple)
    background = tuple(channel / 255 for channel in commonest)
    text = readable_on(background)
    accent = usual.accent if abs(lightness(usual.accent) - lightness(background)) > 0.35 else text
    return CoverPalette(background, background, text, accent, usual.route)


def readable_on(background: Colour) -> Colour:
    return PAPER if lightness(background) < 0.58 else INK


def volume_turn(book: Book) -> int:
    """Return a number that tells volumes apart. It is 0 for the first, and for a book that stands alone."""
    volume = book.settings.volume
    return max(0, int(number[0]) - 1) if (number := re.search("[0-9]{1,4}", volume)) else zlib.crc32(volume.encode())
