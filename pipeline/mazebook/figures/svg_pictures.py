"""This module finds the true format of the pictures that are embedded in an SVG, and how sharply they print."""

import base64
import io
import math
from collections.abc import Callable
from urllib.parse import unquote_to_bytes

import numpy as np
from PIL import ExifTags, Image

from mazebook.figures.figure import Figure
from mazebook.figures.raster import open_image, read_header

_READ_BY_RESVG = ("PNG", "JPEG", "GIF", "WEBP")
_LEAST_SEEN = 0.01  # A picture counts if it covers this share of the drawing.
_STEP = 8  # A ramp's slope is read over so many pixels.


def readable_data_url(url: str) -> tuple[str, tuple[int, int] | None]:
    """Return a data URL that resvg reads, and the picture's size if it is a raster, or raise ValueError."""
    label, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    data = base64.b64decode(data + b"==") if label.lower().endswith("base64") else data
    if Figure("image", "", data).is_svg:
        return _data_url("svg+xml", data), None
    header = read_header(data)
    kind = str(header.format).replace("MPO", "JPEG")
    is_turned = kind == "JPEG" and header.getexif().get(ExifTags.Base.Orientation, 1) != 1
    if kind in _READ_BY_RESVG and not is_turned:
        return _data_url(kind.lower(), data), header.size
    return _png_url(image := open_image(data)), image.size


def pixel_density(size: tuple[int, int], drawn_with: Callable[[str], Image.Image]) -> float:
    """Return how many of a picture's pixels fall into one pixel of the drawing.

    Transforms, patterns and clips may all lie between the two, so it is measured. The picture is replaced by a ramp,
    and by the opposite ramp, and the slope of their difference is read.
    """
    ramp = np.full((*size[::-1], 3), 255, np.uint8)
    ramp[..., 0] = np.linspace(0, 255, size[0])
    rising, falling = (
        np.asarray(drawn_with(_png_url(Image.fromarray(pixels))).convert("RGBa"), float)
        for pixels in (ramp, 255 - ramp)
    )
    across, _, opacity, masked = np.moveaxis(rising - falling, 2, 0)
    # A picture that serves as a mask changes how much shows, and is not seen itself.
    place = np.where((opacity > 127) & (masked == 0), across / np.maximum(opacity, 1) / 2, np.nan)
    here = place[:-_STEP, :-_STEP]
    slopes = np.hypot(place[:-_STEP, _STEP:] - here, place[_STEP:, :-_STEP] - here) / _STEP
    seen = np.sort(slopes[np.isfinite(slopes)])
    # The steepest are seams between tiles. The mean of the rest irons out the steps of the ramp.
    slope = float(seen[: len(seen) * 98 // 100].mean()) if len(seen) > _LEAST_SEEN * place.size else 0
    return slope * size[0] or math.inf


def _png_url(image: Image.Image) -> str:
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return _data_url("png", file.getvalue())


def _data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
