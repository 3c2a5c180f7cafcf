"""A user's PNG or JPEG: opened upright in 8 bits, and traced into an area."""

import io
import re
import warnings
from typing import cast

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from mazebook.errors import Refusal

MOST_PIXELS = 100_000_000
TRACE_SIDE = 800
_MOST_RUNS = 12_000
_LEAST_CONTRAST = 32
_DAMAGED = "it is not a whole PNG or JPEG file. Open it, and save it again as a PNG."


def read_header(data: bytes) -> Image.Image:
    """The image, with no pixel decoded yet."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height <= MOST_PIXELS:
            return image
    except Image.DecompressionBombError:
        pass
    except OSError:
        raise Refusal(_DAMAGED) from None
    raise Refusal(f"it is over the limit of {MOST_PIXELS // 10**6} megapixels. Save a smaller copy.")


def open_image(data: bytes, longest_side: int | None = None) -> Image.Image:
    """As RGBA."""
    try:
        image = ImageOps.exif_transpose(read_header(data))
    except (OSError, SyntaxError):
        raise Refusal(_DAMAGED) from None
    if image.mode.startswith("I"):  # converting 16-bit grey directly would clip it to white
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    image = image.convert("RGBA")
    if longest_side:
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    return image


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def ink_runs(data: bytes) -> list[tuple[int, int, int, int]]:
    """The figure as one-pixel-high boxes, scaled so that its longer side is about TRACE_SIDE."""
    ink = _ink(open_image(data, 4 * TRACE_SIDE))
    lightest, darkest = cast(tuple[int, int], ink.getextrema())
    if darkest - lightest < _LEAST_CONTRAST:
        return []
    middle = (lightest + darkest) // 2
    left, top, right, bottom = ink.point(lambda value: 255 * (value > middle)).getbbox() or (0, 0, 1, 1)
    scale = TRACE_SIDE / max(right - left, bottom - top)
    ink = ImageOps.expand(ink.crop((left, top, right, bottom)), 3, lightest)
    ink = ink.resize((max(1, round(ink.width * scale)), max(1, round(ink.height * scale))), Image.Resampling.BICUBIC)
    # The blur irons out the steps of a small image's pixels, and specks of noise.
    ink = ink.filter(ImageFilter.GaussianBlur(max(1.5, 0.6 * scale)))
    runs = runs_of(ink.point(lambda value: int(value > middle)))
    if len(runs) > _MOST_RUNS:
        raise Refusal("it has too much detail to trace. Use a solid dark silhouette on a light background.")
    return runs


def runs_of(mask: Image.Image) -> list[tuple[int, int, int, int]]:
    """Its pixels of value 1, as one-pixel-high boxes."""
    pixels, width = mask.tobytes(), mask.width
    rows = (pixels[y * width : (y + 1) * width] for y in range(mask.height))
    return [(run.start(), y, run.end(), y + 1) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row)]


def _ink(image: Image.Image) -> Image.Image:
    """How much each pixel belongs to the figure: its opacity on a clear background, else its darkness."""
    alpha = image.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] < 0.97 * 255:
        return alpha
    red, green, blue = on_white(image).split()  # by the darkest channel, so that yellow counts as ink
    return ImageOps.invert(ImageChops.darker(ImageChops.darker(red, green), blue))
