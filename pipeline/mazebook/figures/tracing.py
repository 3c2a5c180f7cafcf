"""A user's image as an area, and the doubts about whether that is the figure which was meant."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageFilter, ImageOps

from mazebook.drawing import masks
from mazebook.drawing.areas import Area, contours_of
from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.ink import lightness
from mazebook.drawing.masks import Mask
from mazebook.errors import Refusal
from mazebook.figures.choosing import background_of, chosen, is_clear, mask_of, threshold_of
from mazebook.figures.figure import TAKES, Figure
from mazebook.figures.own_image import OwnImage, own_image
from mazebook.figures.raster import open_image
from mazebook.figures.svg import MANY_LAYERS, MOST_ELEMENTS, painting_of

_TRACE_SIDE, _GLANCE = 800, 600
_MOST_RUNS = 12_000
_WHITE = 0.9  # and lighter, in every channel: in an SVG it erases
_MOST_AMISS = 0.02  # of a figure, where its paths were read rightly
_LIGHT_PAPER = 150  # of 255
_NEARLY_ALL, _MOST_OF_IT = 0.9, 0.6


def traced(figure: Figure, in_order: Callable[[Area], Area]) -> Area:
    if figure.is_svg and not figure.take and (paths := _from_paths(figure)):
        return paths[0]
    choice = chosen(_pixels(figure, 4 * _TRACE_SIDE), _take_of(figure))
    steps = shapely.union_all([shapely.box(*run) for run in _runs(choice)])
    return in_order(in_order(steps).simplify(1.1).buffer(2)).buffer(-2)


def doubts(figure: Figure) -> Iterator[str]:
    """Of an image that is used as a shape."""
    yield from own_image(figure).doubts()
    if figure.take in TAKES:
        return
    if figure.is_svg and not figure.take and (paths := _from_paths(figure)):
        image, taken = _close_up(figure, _GLANCE), paths[1]
    else:
        image = _pixels(figure, _GLANCE)
        taken = mask_of(chosen(image, _take_of(figure)))
    meant = mask_of(chosen(image, "all" if is_clear(image) else "auto"))

    def remedy(take: str) -> str:
        return f"{{image: {figure}, take: {take}}}"

    if not is_clear(image) and (taken.mean() > _NEARLY_ALL or (taken & ~meant).sum() > _NEARLY_ALL * (~meant).sum()):
        yield (
            "its background seems to be taken as the figure, so the maze fills nearly the whole frame. "
            f"For its light part, write {remedy('light')}."
        )
    elif (taken & meant).sum() < _MOST_OF_IT * meant.sum():
        yield (
            "its white and pale parts are left out, and they are most of the drawing. "
            f"To keep them, write {remedy('all')}."
        )
    elif figure.take and not is_clear(image) and background_of(image) is None:
        yield f"it has no plain background, so its dark part is taken. Choose with {remedy('dark')} or take: light."


def _take_of(figure: Figure) -> str:
    """An SVG that the released reader got wrong has no maze to keep."""
    return figure.take or ("auto" if figure.is_svg else "")


def _pixels(figure: Figure, side: int) -> Image.Image:
    image = _close_up(figure, min(side, 1600)) if figure.is_svg else open_image(figure.data, side)
    if _take_of(figure) == "auto" and is_clear(image):
        sheet = image.crop(image.getchannel("A").point(lambda value: value > 250).getbbox())
        paper = None if is_clear(sheet) else background_of(sheet)
        if paper and lightness(paper) > _LIGHT_PAPER and threshold_of(chosen(sheet, "dark")):
            return sheet  # a drawing on a card, with nothing around the card
    return image


def _close_up(figure: Figure, side: int) -> Image.Image:
    own = own_image(figure)
    return own.at_side(_window(own), side)


def _window(own: OwnImage) -> Box:
    """Close round the drawing, which may be a small part of its artboard."""
    return own.drawn.inset(-0.03 * max(own.drawn.width, own.drawn.height)) if is_clear(own.glance) else own.frame


def _runs(choice: Image.Image) -> list[tuple[int, int, int, int]]:
    """The figure as one-pixel-high boxes, scaled so that its longer side is about _TRACE_SIDE."""
    if not (greys := threshold_of(choice)):
        return []
    ground, middle = greys
    left, top, right, bottom = choice.point(lambda value: 255 * (value > middle)).getbbox() or (0, 0, 1, 1)
    scale = _TRACE_SIDE / max(right - left, bottom - top)
    ink = ImageOps.expand(choice.crop((left, top, right, bottom)), 3, ground)
    ink = ink.resize((max(1, round(ink.width * scale)), max(1, round(ink.height * scale))), Image.Resampling.BICUBIC)
    # The blur irons out the steps of a small image's pixels, and specks of noise.
    ink = ink.filter(ImageFilter.GaussianBlur(max(1.5, 0.6 * scale)))
    pixels = ink.point(lambda value: int(value > middle)).tobytes()
    rows = (pixels[y * ink.width : (y + 1) * ink.width] for y in range(ink.height))
    runs = [(run.start(), y, run.end(), y + 1) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row)]
    if len(runs) > _MOST_RUNS:
        raise Refusal("it has too much detail to trace. Use a solid dark silhouette on a light background.")
    return runs


@lru_cache(maxsize=64)
def _from_paths(figure: Figure) -> tuple[Area, Mask] | None:
    """As released, and as pixels of a glance at it; None where that is not what the file shows."""
    picture = own_image(figure)
    assert picture.drawing
    glance = picture.at_side(frame := _window(picture), _GLANCE)
    if (
        picture.drawing.elements > MOST_ELEMENTS
        or _is_on_tinted_paper(glance)
        or not (painting := painting_of(figure.data))
    ):
        return None
    all_white = all(min(colour) > _WHITE for _, colour in painting.layers)  # a white logo, meant for a dark page
    try:
        area = _painted([(layer, all_white or min(colour) <= _WHITE) for layer, colour in painting.layers])
    except shapely.GEOSException:
        return None
    across, down = glance.width / frame.width, glance.height / frame.height
    to_pixels = painting.to_own_units.inverse.then(
        Transform(across, 0, 0, down, -frame.left * across, -frame.top * down)
    )
    rings = [list(map(to_pixels.of, ring)) for ring in contours_of(shapely.union_all(shapely.get_parts(area)))]
    taken, rgba = masks.painted(rings, glance.size[::-1]), np.asarray(glance)
    drawn, solid = rgba[..., 3] > 0, (rgba[..., 3] > 127) & (all_white | (rgba[..., :3].min(axis=2) < 255 * _WHITE - 8))
    off_the_artboard = area.area * abs(to_pixels.a * to_pixels.d) - taken.sum()
    amiss = (
        (taken & ~masks.grown(drawn, 1.5)).sum() + (solid & ~masks.grown(taken, 1.5)).sum() + max(0, off_the_artboard)
    )
    return (area, taken) if taken.any() and amiss <= _MOST_AMISS * taken.sum() else None


def _is_on_tinted_paper(image: Image.Image) -> bool:
    paper = None if is_clear(image) else background_of(image)
    return bool(
        paper and min(paper) <= 255 * _WHITE and lightness(paper) > _LIGHT_PAPER and threshold_of(chosen(image, "dark"))
    )


def _painted(layers: Sequence[tuple[Area, bool]], one_by_one: int = MANY_LAYERS) -> Area:
    """Each is added or erased. One by one, as released, is quadratic, so a long list is halved."""
    if len(layers) <= one_by_one:
        area = shapely.Polygon()
        for layer, is_added in layers:
            area = area.union(layer) if is_added else area.difference(layer)
        return area
    lower, upper = layers[: len(layers) // 2], layers[len(layers) // 2 :]
    erased = shapely.union_all([layer for layer, is_added in upper if not is_added])
    return _painted(lower, 4).difference(erased).union(_painted(upper, 4))
