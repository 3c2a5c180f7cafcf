"""A photograph of a drawing, with its paper made evenly white.

The light on the paper is estimated on a coarse grid, from the brightest pixel of each square. Where the drawing is
solid and hides the paper, the light is blended in from the four edges. Dividing by it removes shadows and tints. Only
`+ - * /` are used, which every platform rounds alike.
"""

from typing import Any

import numpy as np
from PIL import Image

_SQUARES, _PIXELS = 40, 10  # The grid has so many squares on each side, and a square has so many pixels.
_DARKEST_PAPER, _UNEVEN, _STEEPEST = 90, 12, 25  # These are greys, of 255. The last is from one square to the next.
_DEEPEST_SHADOW = 0.72  # What has less than this share of the edges' light is drawn.
_WHITE, _LEAST_PAPER = 0.88, 0.4  # From this share of the light up a pixel is paper, and so much of a drawing is.


def evenly_lit(image: Image.Image) -> Image.Image:
    """Return an opaque image as it is, unless it shows paper in uneven light."""
    rgb = image.convert("RGB")
    small = np.asarray(rgb.resize((_SQUARES * _PIXELS,) * 2, Image.Resampling.BOX), float)
    seen = small.reshape(_SQUARES, _PIXELS, _SQUARES, _PIXELS, 3).max(axis=(1, 3))
    rim = np.concatenate([seen[0], seen[:, -1], seen[-1, ::-1], seen[::-1, 0]])
    is_paper = rim.min() > _DARKEST_PAPER and abs(np.diff(rim, axis=0)).max() < _STEEPEST
    if not is_paper or np.ptp(rim, axis=0).max() < _UNEVEN:
        return image
    blended = _from_the_edges(seen).clip(_DARKEST_PAPER, 255)
    is_bare = (seen > _DEEPEST_SHADOW * blended).all(axis=2, keepdims=True)
    light = Image.fromarray(np.where(is_bare, seen, blended).astype(np.uint8))
    shares = np.asarray(rgb, np.float32) / np.asarray(light.resize(image.size, Image.Resampling.BILINEAR))
    is_white = shares.min(axis=2, keepdims=True) > _WHITE
    if is_white.mean() < _LEAST_PAPER:
        return image
    return Image.fromarray(np.where(is_white, 255, (255 * shares).clip(0, 255)).astype(np.uint8)).convert("RGBA")


def _from_the_edges(grid: Any) -> Any:
    """Return the smooth surface that has the grid's own edges, which is known as a Coons patch."""
    across = (np.arange(len(grid)) / (len(grid) - 1))[None, :, None]
    down = across.transpose(1, 0, 2)
    sideways = (1 - across) * grid[:, :1] + across * grid[:, -1:]
    return sideways + (1 - down) * (grid[:1] - sideways[:1]) + down * (grid[-1:] - sideways[-1:])
