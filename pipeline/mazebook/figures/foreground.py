"""This module finds the figure in an image. Its result is a grey image, in which the figure is the lighter part.

The figure is what is opaque or differs from a plain background, filled in if it is only lines, or else what is dark.
"""

from typing import cast

import numpy as np
from PIL import Image, ImageChops, ImageOps, ImageStat

from mazebook.drawing import masks
from mazebook.drawing.ink import brightest_channel
from mazebook.drawing.masks import Mask
from mazebook.figures.raster import on_white

_TOLERANCE = 20  # A colour is background if no channel differs from that by this much, of 255.
_EDGE_WITH_CORNERS, _LIGHT_EDGE, _DARK_EDGE = 0.3, 0.5, 0.8  # A background covers these shares of the edge.
_LINE_DRAWING = 0.35  # A figure that fills less of its own outline is a line drawing.
_FILLING_SIDE = 1000
_GAPS = (0.02, 0.04, 0.07)  # Gaps up to these shares of a drawing's length are tried, from the narrowest up.
_LEAK = 0.5  # A gap is closed if that adds this share to what is enclosed.
_ENOUGH = 0.6  # A figure that fills this share of its box has no leak.


def foreground_of(image: Image.Image, take: str) -> Image.Image:
    """Return the part of an RGBA image that `take` names. With "auto", it is all that differs from the background."""
    if take == "light":
        return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("L")
    if take == "dark" or (not is_transparent(image) and background_of(image) is None):
        return brightest_channel(ImageOps.invert(on_white(image)))  # One dark channel is enough, so yellow is ink.
    if is_transparent(image):
        figure, least = image.getchannel("A"), _LINE_DRAWING
    else:
        background = Image.new("RGB", image.size, background_of(image))
        difference = brightest_channel(ImageChops.difference(on_white(image), background))
        figure = difference.point(lambda value: min(255, value * 128 // _TOLERANCE))
        least = 1 if take == "all" else _LINE_DRAWING
    return _filled_in(figure, least)


def is_transparent(image: Image.Image) -> bool:
    return bool(ImageStat.Stat(image.getchannel("A")).mean[0] < 0.97 * 255)


def background_of(image: Image.Image) -> tuple[int, ...] | None:
    """Return the colour of the corners, or of most of the edge. A dark edge needs more: it may be a cropped figure."""
    rgb = np.asarray(on_white(image), np.int16)
    inset = min(rgb.shape[:2]) // 100  # This skips a hairline left by a scanner or a drawing program.
    rgb = rgb[inset : len(rgb) - inset, inset : rgb.shape[1] - inset]
    edge, corners = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]), rgb[[0, 0, -1, -1], [0, -1, 0, -1]]
    if np.ptp(corners, axis=0).max() < _TOLERANCE:
        colour, least = corners[0], _EDGE_WITH_CORNERS
    else:
        colour = np.sort(edge, axis=0)[len(edge) // 2]
        least = _LIGHT_EDGE if colour.min() > 127 else _DARK_EDGE
    return tuple(colour.tolist()) if (abs(edge - colour).max(axis=1) < _TOLERANCE).mean() >= least else None


def threshold_of(foreground: Image.Image) -> tuple[int, int] | None:
    """Return the background's grey and the grey above which the figure begins, or None if all is of one tone."""
    background, figure = cast(tuple[int, int], foreground.getextrema())
    return (background, (background + figure) // 2) if figure - background >= 32 else None


def _filled_in(figure: Image.Image, least: float) -> Image.Image:
    """Return the figure with all that it encloses filled in, if it covers less than the share `least` of that."""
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
