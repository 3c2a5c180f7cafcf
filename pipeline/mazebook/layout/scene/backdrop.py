"""The user's own image behind a page."""

import math
from functools import lru_cache

from PIL import Image, ImageOps

from mazebook.drawing.geometry import Box, Transform, along, flatten
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Mark, Pixels, Shape, Stamp, Symbol
from mazebook.drawing.units import INCH
from mazebook.figures.figure import Figure
from mazebook.figures.raster import on_white, open_image
from mazebook.layout.art import Art
from mazebook.layout.icons import own_paths
from mazebook.printers.printer import LEAST_DPI


def backdrop(figure: Figure, box: Box, art: Art) -> Mark:
    """The user's image, cropped to fill the box."""
    ink = Ink("grey", art.style.ink.least_tint) if art.mode == "grey" else art.style.ink
    if not figure.is_svg:
        return _filling(figure, Box(0, 0, round(box.width, 2), round(box.height, 2)), ink)._replace(box=box)
    symbol, bounds = _vector(figure, ink)
    scale = max(box.width / bounds.width, box.height / bounds.height)
    return Stamp(symbol, Transform(scale, 0, 0, scale, *along(box.centre, bounds.centre, -scale)))


@lru_cache(maxsize=8)
def _filling(figure: Figure, box: Box, ink: Ink) -> Pixels:
    image = on_white(open_image(figure.data))
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    size = [math.ceil(side * LEAST_DPI / INCH) for side in (box.width, box.height)]
    pixels = ink.pixels(ImageOps.fit(image, (size[0], size[1]), Image.Resampling.LANCZOS), box)
    return pixels._replace(enlarged=str(figure) if dpi < LEAST_DPI - 1 else "")


@lru_cache(maxsize=8)
def _vector(figure: Figure, ink: Ink) -> tuple[Symbol, Box]:
    layers = own_paths(figure)
    xs, ys = zip(*(point for outline, _ in layers for stroke in outline for point in flatten(stroke)))
    shapes = [Shape(outline, fill=ink.colour(colour or (0, 0, 0))) for outline, colour in layers]
    return Symbol(shapes, 1.1 * max(map(abs, xs + ys))), Box(min(xs), min(ys), max(xs), max(ys))
