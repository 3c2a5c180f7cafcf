"""Glyphs and users' images as icons. Each is drawn inside a circle, so its caller can keep it off the walls."""

import math
from functools import lru_cache

from PIL import Image

from mazebook.drawing.geometry import Box, Placing, Point, Stroke, Transform, flatten, moved
from mazebook.drawing.marks import WHITE, Colour, Group, Mark, Outline, Pixels, Shape
from mazebook.drawing.units import INCH
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.line_art import line_art
from mazebook.figures.raster import on_white, open_image, runs_of
from mazebook.layout.style import Style
from mazebook.printers.printer import LEAST_DPI

_RADIUS = 100  # of an icon's own paths, so that three decimals are plenty
_MOST_PIXELS = 600


def icon(figure: Figure, centre: Point, radius: float, colour: Colour, style: Style) -> list[Mark]:
    if figure.kind == "image" and not figure.is_svg:
        return [_raster(figure, centre, radius, style)]
    placing = Placing(radius / _RADIUS, *centre)
    return [Shape(path, placing, fill=style.ink.colour(own) if own else colour) for path, own in own_paths(figure)]


def backing(figure: Figure, centre: Point, radius: float) -> Mark:
    """White behind a line drawing, so that the ground does not show through it."""
    return Shape(_filled_in(figure), Placing(radius / _RADIUS, *centre), fill=WHITE)


@lru_cache(maxsize=64)
def _filled_in(figure: Figure) -> Outline:
    import shapely

    from mazebook.drawing.areas import contours_of, filled, polygons

    closed = polygons(filled(own_paths(figure)[0][0]).buffer(3, quad_segs=2))
    return contours_of(shapely.union_all([shapely.Polygon(part.exterior) for part in closed]).buffer(-3).simplify(0.2))


def cut_out(figure: Figure, pixels: Pixels) -> Mark:
    """Printers refuse transparency, so an image that has some is clipped to what it shows."""
    if not (shown := _shown(figure)):
        return pixels
    left, top, _, _ = box = pixels.box
    return Group([pixels], clip=[moved(ring, Transform(box.width, 0, 0, box.height, left, top).of) for ring in shown])


@lru_cache(maxsize=64)
def _shown(figure: Figure) -> list[Stroke]:
    """As shares of its width and height; empty if it is opaque."""
    import shapely

    from mazebook.drawing.areas import contours_of

    alpha = _cropped(figure).getchannel("A").point(lambda value: int(value > 127))
    if all(alpha.tobytes()):
        return []
    area = shapely.union_all([shapely.box(*run) for run in runs_of(alpha)]).simplify(0.9)
    return [moved(ring, Transform(1 / alpha.width, 0, 0, 1 / alpha.height).of) for ring in contours_of(area)]


def check_icon(figure: Figure) -> None:
    if figure.kind in ("art", "name"):  # ours
        return
    try:
        _image(figure) if figure.kind == "image" and not figure.is_svg else own_paths(figure)
    except Refusal as refusal:
        raise Refusal(f"{figure}: {refusal}") from None


@lru_cache(maxsize=64)
def own_paths(figure: Figure) -> list[tuple[Outline, Colour | None]]:
    layers: list[tuple[list[Stroke], Colour | None]]
    if figure.is_svg:
        from mazebook.drawing.areas import contours_of
        from mazebook.figures.svg import painted_areas

        layers = [(contours_of(area), colour) for area, colour in painted_areas(figure.data)]
    else:
        layers = [(line_art(figure), None)]
    points = [point for strokes, _ in layers for stroke in strokes for point in flatten(stroke)]
    if not points:
        raise Refusal("it is blank. Use a figure with something drawn in it.")
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*points)]
    scale = _RADIUS / max(math.dist(middle, point) for point in points)

    def fitted(stroke: Stroke) -> Stroke:
        return [tuple((value - middle[i % 2]) * scale for i, value in enumerate(step)) for step in stroke]

    return [(list(map(fitted, strokes)), colour) for strokes, colour in layers if strokes]


@lru_cache(maxsize=64)
def _image(figure: Figure) -> Image.Image:
    return on_white(_cropped(figure))


def _cropped(figure: Figure) -> Image.Image:
    image = open_image(figure.data, _MOST_PIXELS)
    return image.crop(image.getbbox())


def _raster(figure: Figure, centre: Point, radius: float, style: Style) -> Mark:
    image = _image(figure)
    scale = 2 * radius / math.hypot(*image.size)
    box = Box.around(centre, image.width * scale, image.height * scale)
    if (dpi := INCH / scale) >= LEAST_DPI:
        return style.ink.pixels(image, box)
    factor = math.ceil(LEAST_DPI / dpi)
    image = image.resize((image.width * factor, image.height * factor), Image.Resampling.LANCZOS)
    return style.ink.pixels(image, box)._replace(enlarged=str(figure))
