"""This module turns a picture from any source into layers of flat colour.

The library's pictures are stored that way. Any other emoji has its line drawing tinted. A user's image is reduced to
its commonest colours, specks take the nearest colour, and the border of each colour is traced.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazebook.drawing import masks
from mazebook.drawing.areas import contours_of, filled, fitted_into, polygons
from mazebook.drawing.borders import borders_of, resampled
from mazebook.drawing.geometry import Bounds, Stroke
from mazebook.drawing.marks import Colour
from mazebook.drawing.masks import Labels, Mask
from mazebook.errors import Advice, Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.library import artwork, library_name
from mazebook.figures.line_art import line_art
from mazebook.figures.raster import open_image
from mazebook.figures.silhouette import silhouette
from mazebook.figures.user_image import user_image

Layer = tuple[Colour, list[Stroke]]  # Its rings have no curves.
_SIDE = 900  # A user's image is read at so many pixels on its longer side.
_MOST_COLOURS, _MOST_PATCHES = 24, 1500
_SAME, _APART = 4, 14  # These are differences in the channel that differs most, of 255.
_SHADED = 44  # This replaces both for a drawing with gradients, which become a few tones.
_LEAST_FLAT = 0.72  # A picture's few colours must cover this share of it.
_SPECK = 0.00004  # A patch up to this share of the image is dropped.
_NOT_FLAT = Advice(
    "it looks like a photograph or a painting, and an illustration needs a few flat colours.",
    ["use clip art"],
    hint='a picture from "mazebook list illustrations"',
)
_EMOJI_LINES, _EMOJI_TINTS = (0.78, 0.4, 0.12), ((1.0, 0.8, 0.25), (1.0, 0.95, 0.8), (1.0, 0.88, 0.6))


class FlatArt(NamedTuple):
    layers: list[Layer]  # The bottom layer comes first.
    silhouette: list[Stroke]

    @property
    def bounds(self) -> Bounds:
        xs, ys = zip(*(point for ring in self.silhouette for point in ring))
        return min(xs), min(ys), max(xs), max(ys)


@lru_cache(maxsize=32)
def flat_art(figure: Figure) -> FlatArt:
    if name := library_name(figure):
        return FlatArt(artwork(name).colour, artwork(name).silhouette)
    art = _traced(figure) if figure.kind == "image" else _coloured_in(figure)
    if not art.silhouette:
        raise Refusal("it is blank. Use a picture on a plain or transparent background.")
    return art


def _coloured_in(figure: Figure) -> FlatArt:
    """Return an emoji's line drawing with its lines and what they enclose tinted, and its dots kept dark."""
    ink, whole = fitted_into(filled(line_art(figure)), (1, 1), (0, 0)), silhouette(figure, portable=True)
    regions = [region for region in polygons(whole.difference(ink)) if region.area > 0.001]
    regions.sort(key=lambda region: -round(region.area, 5))
    dots = [part for part in polygons(ink) if part.area < 0.05 * whole.area and not part.dwithin(whole.boundary, 0.01)]
    layers: list[Layer] = [
        (_EMOJI_LINES, contours_of(whole)),
        *((_EMOJI_TINTS[min(rank, 1 + rank % 2)], contours_of(region)) for rank, region in enumerate(regions)),
        *(((0.15, 0.15, 0.15), contours_of(dot)) for dot in dots),
    ]
    return FlatArt(layers, contours_of(whole))


def _traced(figure: Figure) -> FlatArt:
    picture = user_image(figure)
    image = picture.with_longer_side(picture.drawn, _SIDE) if figure.is_svg else open_image(figure.data)
    scale = _SIDE / max(image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    # Only whole pixels are taken, since blending them would make new colours.
    rows, columns = ((2 * np.arange(new) + 1) * old // (2 * new) for new, old in zip(size[::-1], image.size[::-1]))
    pixels = np.pad(np.asarray(image)[rows][:, columns], ((2, 2), (2, 2), (0, 0))).astype(np.int16)
    inside, rgb = pixels[..., 3] > 127, pixels[..., :3]
    if inside[2:-2, 2:-2].mean() > 0.97:
        inside = _without_background(rgb, inside)
    colours, labels = (
        _palette(rgb, inside, _SAME, _APART)
        or (figure.is_svg and _palette(rgb, inside, _SHADED, _SHADED))
        or ([], inside.astype(np.int32))
    )
    patches = masks.pieces(labels)
    is_kept = masks.sizes(patches) > _SPECK * _SIDE**2
    if (inside.any() and not colours) or is_kept.sum() > _MOST_PATCHES:
        raise Refusal(_NOT_FLAT)
    labels = masks.fill_with_nearest(labels * is_kept[patches], inside)
    passes = max(12, round(3 * scale * scale))  # This is enough to smooth the steps of a small image.

    def rings(mask: Mask) -> list[Stroke]:
        borders = borders_of(masks.without_corner_contacts(mask).astype(np.int32), min(passes, 400))
        return [list(map(tuple, resampled(border.points, 3).tolist())) for border in borders]

    # Each colour also lies under the later ones, so that no seam shows.
    layers = [(colour, rings(labels >= label)) for label, colour in enumerate(colours, 1) if (labels == label).any()]
    return FlatArt(layers, layers[0][1] if layers else [])


def _without_background(rgb: NDArray[np.int16], inside: Mask) -> Mask:
    """Return `inside` without the pixels that have the colour of most of the edge and are connected to the edge."""
    edge = rgb[inside & ~masks.shrunk(inside, 1)]
    plain = np.sort(edge, axis=0)[len(edge) // 2]
    if (abs(edge - plain).max(axis=1) < _APART).mean() < 0.6:
        return inside
    return masks.without_holes(inside & (abs(rgb - plain).max(axis=2) > 2 * _APART))


def _palette(rgb: NDArray[np.int16], inside: Mask, same: int, apart: int) -> tuple[list[Colour], Labels] | None:
    """Return the colours, commonest first, and each pixel's label, or None if they cover too little of the picture."""
    packed = (rgb[inside].astype(np.int32) << (16, 8, 0)).sum(axis=1)
    values, of_pixel, counts = np.unique(packed, return_inverse=True, return_counts=True)
    shades = values[:, None] >> (16, 8, 0) & 255
    colours: list[Colour] = []
    label, flat = np.zeros(len(values), np.int32), 0
    while len(colours) < _MOST_COLOURS and (free := counts * (label == 0)).any():
        commonest = shades[free.argmax()]
        distance = abs(shades - commonest).max(axis=1)
        if (covered := int(free[distance <= same].sum())) < 0.001 * len(packed):
            break
        colours.append(tuple((commonest / 255).tolist()))
        label[(label == 0) & (distance < apart)] = len(colours)
        flat += covered
    if flat < _LEAST_FLAT * len(packed):
        return None
    labels = np.zeros(inside.shape, np.int32)
    labels[inside] = label[of_pixel]
    return colours, labels
