"""This module traces a user's image as an area: it unites the figure's rows of pixels, and smooths their outline."""

import re
from collections.abc import Iterator

import shapely
from PIL import Image, ImageFilter, ImageOps

from mazebook.drawing.areas import Area
from mazebook.drawing.ink import lightness
from mazebook.errors import Advice, Reason, Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.foreground import background_of, foreground_of, is_transparent, threshold_of
from mazebook.figures.paper import evenly_lit
from mazebook.figures.raster import open_image
from mazebook.figures.user_image import UserImage, user_image

_TRACE_SIDE, _THUMBNAIL_SIDE = 800, 600
_MOST_RUNS = 12_000
_LIGHT_PAPER = 150  # A background lighter than this, of 255, is paper.


def traced(figure: Figure) -> Area:
    foreground = foreground_of(_pixels(figure, 4 * _TRACE_SIDE), figure.take)
    steps = shapely.union_all([shapely.box(*run) for run in _pixel_runs(foreground)])
    return steps.normalize().simplify(1.1).buffer(2).normalize().buffer(-2)


def warnings(figure: Figure) -> Iterator[Reason]:
    """Yield warnings about an image that is used as a shape."""
    yield from user_image(figure).warnings()
    if figure.take == "auto":
        image = _pixels(figure, _THUMBNAIL_SIDE)
        if not is_transparent(image) and background_of(image) is None:
            hint = f"choose with {{image: {figure}, take: dark}} or take: light"
            yield Advice("it has no plain background, so its dark part is taken.", hint=hint)


def _pixels(figure: Figure, side: int) -> Image.Image:
    image = _close_up(user_image(figure), min(side, 1600)) if figure.is_svg else open_image(figure.data, side)
    if figure.take in ("auto", "all") and not figure.is_svg and not is_transparent(image):
        return evenly_lit(image)
    if figure.take == "auto" and is_transparent(image):
        sheet = image.crop(image.getchannel("A").point(lambda value: value > 250).getbbox())
        paper = None if is_transparent(sheet) else background_of(sheet)
        if paper and lightness(paper) > _LIGHT_PAPER and threshold_of(foreground_of(sheet, "dark")):
            return sheet  # It is a drawing on a card, with nothing around the card.
    return image


def _close_up(svg: UserImage, side: int) -> Image.Image:
    """Render an SVG with a narrow margin round its drawing, which may be a small part of its artboard."""
    if not is_transparent(svg.thumbnail):
        return svg.with_longer_side(svg.frame, side)
    return svg.with_longer_side(svg.drawn.inset(-0.03 * max(svg.drawn.width, svg.drawn.height)), side)


def _pixel_runs(foreground: Image.Image) -> list[tuple[int, int, int, int]]:
    """Return the figure as boxes one pixel high, scaled so that its longer side is about _TRACE_SIDE."""
    if not (greys := threshold_of(foreground)):
        return []
    background, middle = greys
    left, top, right, bottom = foreground.point(lambda value: 255 * (value > middle)).getbbox() or (0, 0, 1, 1)
    scale = _TRACE_SIDE / max(right - left, bottom - top)
    ink = ImageOps.expand(foreground.crop((left, top, right, bottom)), 3, background)
    ink = ink.resize((max(1, round(ink.width * scale)), max(1, round(ink.height * scale))), Image.Resampling.BICUBIC)
    # The blur irons out the steps of a small image's pixels, and specks of noise.
    ink = ink.filter(ImageFilter.GaussianBlur(max(1.5, 0.6 * scale)))
    pixels = ink.point(lambda value: int(value > middle)).tobytes()
    rows = (pixels[y * ink.width : (y + 1) * ink.width] for y in range(ink.height))
    runs = [(run.start(), y, run.end(), y + 1) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row)]
    if len(runs) > _MOST_RUNS:
        raise Refusal("it has too much detail to trace. Use a solid dark silhouette on a light background.")
    return runs
