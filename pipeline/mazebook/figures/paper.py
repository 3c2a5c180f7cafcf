"""This module makes the paper in a photograph of a drawing evenly white.

The light on the paper is estimated on a coarse grid, from the brightest pixel of each square. Where the drawing is
solid and hides the paper, the light is blended in from the four edges. Dividing by it removes shadows and tints. Only
`+ - * /` are used, which every platform rounds alike.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

_SQUARES, _PIXELS = 40, 10  # The grid has so many squares on each side, and a square has so many pixels.
_DARKEST_PAPER, _UNEVEN, _SHARP = 55, 12, 12  # These are greys, of 255. The last is from one pixel to the next.
_STEEPEST = 0.72  # From one square to the next, a shadow keeps at least this share of the light, and a drawing less.
_WHITE, _LEAST_PAPER = 0.88, 0.4  # From this share of the light up a pixel is paper, and so much of a drawing is.


def evenly_lit(image: Image.Image) -> Image.Image:
    """Return an opaque image as it is, unless it shows paper in uneven light."""
    rgb = image.convert("RGB")
    small = np.asarray(rgb.resize((_SQUARES * _PIXELS,) * 2, Image.Resampling.BOX), float)
    brightest = small.reshape(_SQUARES, _PIXELS, _SQUARES, _PIXELS, 3).max(axis=(1, 3))
    # The running maximum passes over any line that meets the edge. A sharp step that is left is no shadow.
    rim = np.concatenate([small[0], small[:, -1], small[-1, ::-1], small[::-1, 0]])
    rim = sliding_window_view(rim, _PIXELS, axis=0).max(axis=2)
    is_paper = rim.min() > _DARKEST_PAPER and abs(np.diff(rim, axis=0)).max() < _SHARP
    if not is_paper or np.ptp(rim, axis=0).max() < _UNEVEN:
        return image
    grid = np.where(_paper_squares(brightest), brightest, _from_the_edges(brightest).clip(_DARKEST_PAPER, 255))
    # At the edge of a shadow the darker light is taken, so that the edge is not left as a line.
    light = Image.fromarray(grid.astype(np.uint8)).filter(ImageFilter.MinFilter(3))
    shares = np.asarray(rgb, np.float32) / np.asarray(light.resize(image.size, Image.Resampling.BILINEAR))
    is_white = shares.min(axis=2, keepdims=True) > _WHITE
    if is_white.mean() < _LEAST_PAPER:
        return image
    return Image.fromarray(np.where(is_white, 255, (255 * shares).clip(0, 255)).astype(np.uint8)).convert("RGBA")


def _paper_squares(brightest: Any) -> Any:
    """Return which squares show paper: those that can be reached from the edges with no steep fall in the light."""
    is_paper = np.pad(np.zeros((_SQUARES - 2, _SQUARES - 2, 1), bool), ((1, 1), (1, 1), (0, 0)), constant_values=True)
    for _ in range(_SQUARES):
        for step, axis in product((1, -1), (0, 1)):
            is_gentle = (brightest > _STEEPEST * np.roll(brightest, step, axis)).all(axis=2, keepdims=True)
            is_paper |= np.roll(is_paper, step, axis) & is_gentle
    return is_paper


def _from_the_edges(grid: Any) -> Any:
    """Return the smooth surface that has the grid's own edges, which is known as a Coons patch."""
    across = (np.arange(len(grid)) / (len(grid) - 1))[None, :, None]
    down = across.transpose(1, 0, 2)
    sideways = (1 - across) * grid[:, :1] + across * grid[:, -1:]
    return sideways + (1 - down) * (grid[:1] - sideways[:1]) + down * (grid[-1:] - sideways[-1:])
