"""A user's image is fitted into a box or fills one, with as many pixels as that size needs."""

import math
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageMath

from mazebook.drawing.geometry import Box, Point
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Pixels
from mazebook.drawing.units import INCH
from mazebook.errors import Reason
from mazebook.figures.figure import Figure
from mazebook.figures.raster import MOST_PIXELS, as_jpeg, is_photograph, on_white
from mazebook.figures.user_image import size_of, user_image
from mazebook.printers.printer import LEAST_DPI

_FINE_DPI, _FINE_UP_TO = 600, 12_000_000  # pixels
_SHARED_UP_TO = 2500  # Up to so many pixels on the longer side, images come in a few sizes that pages share.
UNNOTICED_CROP = 0.03
_QUALITY = 92  # A photograph that is cropped or scaled is compressed again at this.
_PALE = 228  # This grey, of 255, hardly shows on paper.


def in_circle(figure: Figure, centre: Point, radius: float, ink: Ink) -> Pixels:
    drawn = user_image(figure).drawn
    scale = 2 * radius / math.hypot(drawn.width, drawn.height)
    return _placed(figure, drawn, Box.around(centre, drawn.width * scale, drawn.height * scale), ink, must_show=True)


def fitted(figure: Figure, box: Box, ink: Ink, align: Point = (0.5, 0.5), must_show: bool = True) -> Pixels:
    """Return the image without its empty border, as large as fits in the box."""
    drawn = user_image(figure).drawn
    return _placed(figure, drawn, box.largest_inside(drawn.width / drawn.height, align), ink, must_show)


def whole(figure: Figure, box: Box, ink: Ink) -> Pixels:
    frame = user_image(figure).frame
    return _placed(figure, frame, box.largest_inside(frame.width / frame.height), ink)


def filling(figure: Figure, box: Box, ink: Ink) -> Pixels:
    """Return the image cropped evenly to fill the box."""
    return _placed(figure, user_image(figure).frame.largest_inside(box.width / box.height), box, ink)


def portrait(figure: Figure, box: Box, ink: Ink) -> Pixels:
    """Return the image cropped to a square box. In an upright photograph, the face is above the middle."""
    return _placed(figure, user_image(figure).frame.largest_inside(1, (0.5, 0.3)), box, ink)


def filling_in_full(figure: Figure, box: Box, ink: Ink) -> Pixels:
    """Fill the box with an image that was made for it, so that a crop is worth a warning."""
    pixels, lost = filling(figure, box, ink), cropped_share(figure, box)
    size = f"{math.ceil(box.width / INCH * LEAST_DPI)}x{math.ceil(box.height / INCH * LEAST_DPI)}"
    warning = f"{lost:.0%} of the image {figure} is cropped to fill its place. Make it {size} pixels, with the bleed."
    return warned(pixels, warning) if lost > UNNOTICED_CROP else pixels


def warned(pixels: Pixels, warning: Reason, topic: str = "") -> Pixels:
    """Return the pixels with one more warning. It needs a topic if its words differ from one place to another."""
    return pixels._replace(warnings=(*pixels.warnings, (topic or str(warning), warning)))


def is_pale(figure: Figure) -> bool:
    """Return whether the image would not show on paper."""
    return _is_invisible(user_image(figure).thumbnail)


def lightness_under(figure: Figure, filled: Box, part: Box) -> tuple[float, float]:
    """Return the darkest and the lightest, from 0 to 1, that a part of the filled box shows. Specks do not count."""
    window = user_image(figure).frame.largest_inside(filled.width / filled.height)
    scale = window.width / filled.width
    x, y = (window.centre[axis] + scale * (part.centre[axis] - filled.centre[axis]) for axis in (0, 1))
    image = user_image(figure).with_longer_side(Box.around((x, y), scale * part.width, scale * part.height), 64)
    greys = sorted(on_white(image).convert("L").tobytes())
    return greys[len(greys) // 50] / 255, greys[-1 - len(greys) // 50] / 255


def cropped_share(figure: Figure, box: Box) -> float:
    """Return the share of the image that is lost if it fills the box."""
    frame = user_image(figure).frame
    ratio = frame.width / frame.height * box.height / box.width
    return 1 - min(ratio, 1 / ratio)


def _placed(figure: Figure, window: Box, box: Box, ink: Ink, must_show: bool = False) -> Pixels:
    inches, square_inches = max(box.width, box.height) / INCH, box.width * box.height / INCH**2
    least = math.ceil(inches * min(LEAST_DPI + 1, math.sqrt(MOST_PIXELS / square_inches)))
    wanted = max(least, inches * min(_FINE_DPI, math.sqrt(_FINE_UP_TO / square_inches)))
    native = math.inf if figure.is_svg else max(window.width, window.height)
    side = min(_in_steps(wanted), native) if native >= inches * (LEAST_DPI - 1) else _in_steps(least)
    pixels = _pixels(figure, Box(*(round(edge, 6) for edge in window)), round(side), ink, must_show)._replace(box=box)
    picture = user_image(figure)
    sharpness, size = (picture.drawing.coarsest or (math.inf, (0, 0))) if picture.drawing else (1, picture.frame[2:])
    dpi = sharpness * max(window.width, window.height) / inches
    if dpi >= (0.9 * LEAST_DPI if picture.drawing else LEAST_DPI - 1):  # An embedded picture is measured only roughly.
        return pixels
    needed = "x".join(str(math.ceil(side * LEAST_DPI / dpi)) for side in size)
    finding = f"the image {figure} has too few pixels ({dpi:.0f} dpi), and may print blurred."
    remedy = f"Embed a picture of {needed} or more in it." if picture.drawing else f"Use {needed} or more, or an SVG."
    return warned(pixels, f"{finding} {remedy}", topic=f"resolution of {figure}")


def _in_steps(side: float) -> int:
    return math.ceil(side if side > _SHARED_UP_TO else 2 ** (math.ceil(2 * math.log2(max(side, 64))) / 2))


@lru_cache(maxsize=24)
def _pixels(figure: Figure, window: Box, side: int, ink: Ink, must_show: bool) -> Pixels:
    image = user_image(figure).image(window, size_of(window, side), keep_cmyk=ink.space == "cmyk")
    if image.mode == "CMYK":
        pixels = ink.pixels(_within_the_limit(image, ink.most), window)
    elif must_show and _is_invisible(image):
        finding = f"the image {figure} is white or nearly so, and is given an outline so that it shows."
        pixels = warned(ink.pixels(_outlined(image), window), f"{finding} Use a darker one.")
    else:
        pixels = ink.pixels(image, window)
    if figure.is_svg or not is_photograph(figure.data):
        return pixels
    return pixels._replace(jpeg=as_jpeg(Image.frombytes(*pixels[1:4]), _QUALITY, figure.data))


def _within_the_limit(image: Image.Image, most: float) -> Image.Image:
    """Take cyan, magenta and yellow from the shadows that have too much ink. Their black stays."""
    *colours, black = (plate.convert("F") for plate in image.split())
    share = ImageMath.lambda_eval(
        lambda a: a["min"]((255 * most - a["k"]) / (a["c"] + a["m"] + a["y"] + 1e-3), 1.0),
        **dict(zip("cmyk", (*colours, black))),
    )
    plates = [ImageMath.lambda_eval(lambda a: a["ink"] * a["share"], ink=plate, share=share) for plate in colours]
    return Image.merge("CMYK", [plate.convert("L") for plate in (*plates, black)])


def _is_invisible(image: Image.Image) -> bool:
    shown = sum(on_white(image).convert("L").histogram()[:_PALE])
    return shown < 0.005 * image.width * image.height and shown < 0.05 * sum(image.getchannel("A").histogram()[16:])


def _outlined(image: Image.Image) -> Image.Image:
    width = max(2, max(image.size) // 30)
    smaller = max(1, image.width - 2 * width), max(1, image.height - 2 * width)
    (inner := Image.new("RGBA", image.size)).paste(image.resize(smaller, Image.Resampling.LANCZOS), (width, width))
    shape = inner.getchannel("A").point(lambda value: 255 * (value > 16))
    grown = shape.filter(ImageFilter.GaussianBlur(width / 2)).point(lambda value: min(255, max(0, 40 * (value - 10))))
    edge = Image.new("RGBA", image.size, (40, 40, 40))
    edge.putalpha(ImageChops.subtract(grown, shape.filter(ImageFilter.MinFilter(3))))
    return Image.alpha_composite(edge, inner)
