"""Which pixels of an image are its figure. Each choice is a grey image, in which the figure is the lighter part."""

from typing import cast

import numpy as np
from PIL import Image, ImageChops, ImageOps, ImageStat

from mazebook.drawing import masks
from mazebook.drawing.ink import brightest_channel
from mazebook.drawing.masks import Mask
from mazebook.figures.raster import on_white

_TOLERANCE = 20  # from the background, in the channel that differs most, of 255
_EDGE_WITH_CORNERS, _LIGHT_EDGE, _DARK_EDGE = 0.3, 0.5, 0.8  # the share of its edge that a background covers
_LINE_DRAWING = 0.35  # the most of its own outline that one fills
_FILLING_SIDE = 1000
_GAPS = (0.02, 0.04, 0.07)  # Gaps up to these shares of a drawing's length are tried, from the narrowest up.
_LEAK = 0.5  # A gap is closed if that adds this share to what is enclosed.
_ENOUGH = 0.6  # A figure that fills this share of its box has no leak.


def foreground_of(image: Image.Image, take: str) -> Image.Image:
    """Return the part of an RGBA image that `take` names. With "auto", it is all that differs from the background."""
    if take == "light":
        return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("L")
    if take == "dark" or (not is_transparent(image) and background_of(image) is None):
        return brightest_channel(
            ImageOps.invert(on_white(image))
        )  # by the darkest channel, so that yellow counts as ink
    if is_transparent(image):
        figure, least = image.getchannel("A"), _LINE_DRAWING
    else:
        background = Image.new("RGB", image.size, background_of(image))
        difference = brightest_channel(ImageChops.difference(on_white(image), background))
        figure = difference.point(lambda value: min(255, value * 128 // _TOLERANCE))
        least = 1 if take == "all" else _LINE_DRAWING
    return _filled_in(figure, least)


def is_transparent(image: Image.Image) -> bool:
    """Whether it has a transparent background."""
    return bool(ImageStat.Stat(image.getchannel("A")).mean[0] < 0.97 * 255)


def background_of(image: Image.Image) -> tuple[int, ...] | None:
    """The colour of its corners, or of most of its edge. A dark edge may well be a figure that is cropped closely."""
    rgb = np.asarray(on_white(image), np.int16)
    inset = min(rgb.shape[:2]) // 100  # inside a scanner's or a drawing program's hairline
    rgb = rgb[inset : len(rgb) - inset, inset : rgb.shape[1] - inset]
    edge, corners = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]), rgb[[0, 0, -1, -1], [0, -1, 0, -1]]
    if np.ptp(corners, axis=0).max() < _TOLERANCE:
        colour, least = corners[0], _EDGE_WITH_CORNERS
    else:
        colour = np.sort(edge, axis=0)[len(edge) // 2]
        least = _LIGHT_EDGE if colour.min() > 127 else _DARK_EDGE
    return tuple(colour.tolist()) if (abs(edge - colour).max(axis=1) < _TOLERANCE).mean() >= least else None


def threshold_of(foreground: Image.Image) -> tuple[int, int] | None:
    """The grey of its background, and the one above which the figure begins. None if it is all of one tone."""
    background, figure = cast(tuple[int, int], foreground.getextrema())
    return (background, (background + figure) // 2) if figure - background >= 32 else None


def _filled_in(figure: Image.Image, least: float) -> Image.Image:
    """With all that it encloses, if it covers under this share of that."""
    step = -(-max(figure.size) // _FILLING_SIDE)
    lines = np.pad(np.asarray(figure.point(lambda value: 255 * (value > 63)).reduce(step)) > 0, 3)
    whole = _enclosed(lines)
    if lines.sum() >= least * whole.sum():
        return figure
    inside = Image.fromarray(masks.grown(whole & ~lines, 1.5)[3:-3, 3:-3]).convert("L")
    inside = inside.resize((inside.width * step, inside.height * step), Image.Resampling.NEAREST)
    return ImageChops.lighter(figure, inside.crop((0, 0, *figure.size)))


def _enclosed(lines: Mask) -> Mask:
    """Return the lines with all inside them. Small gaps are closed where much of the figure would leak out."""
    whole, (rows, columns) = masks.without_holes(lines), np.nonzero(lines)
    if not len(rows) or whole.sum() > _ENOUGH * (np.ptp(rows) + 1) * (np.ptp(columns) + 1):
        return whole
    for share in _GAPS:
        radius = int(share * max(np.ptp(rows), np.ptp(columns)) / 2) + 1
        thick = masks.grown(np.pad(whole, radius + 1), radius)
        closed = masks.without_holes(thick)
        if (closed & ~thick).sum() > _LEAK * whole.sum():
            whole = masks.shrunk(closed, radius)[radius + 1 : -radius - 1, radius + 1 : -radius - 1] | whole
    return whole
