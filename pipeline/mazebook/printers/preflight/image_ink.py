"""This module measures the most ink that a CMYK image lays down."""

from typing import Any

import numpy as np
import pikepdf
from PIL import Image

_MOST_PIXELS = 120_000_000  # A larger image is not measured.
# Compression leaves single pixels darker than their neighbours. So patches are measured, and the darkest few excused.
_PATCH, _STRAY = 4, 0.001


def most_ink(image: Any, space: Any) -> float:
    """Return the sum of the four inks, from 0 to 4. An image that cannot be unpacked counts as 0."""
    count, depth = int(image.Width) * int(image.Height), int(image.get("/BitsPerComponent", 8))
    is_indexed = isinstance(space, pikepdf.Array) and space[0] == "/Indexed"
    if count > _MOST_PIXELS or (depth < 8 and not is_indexed):
        return 0
    try:
        samples = np.frombuffer(image.read_bytes(pikepdf.StreamDecodeLevel.all), np.uint8)[:: max(1, depth // 8)]
    except pikepdf.PdfError:
        return 0
    if is_indexed:
        table = space[3].read_bytes() if isinstance(space[3], pikepdf.Stream) else bytes(space[3])
        totals = np.frombuffer(table, np.uint8)[: len(table) // 4 * 4].reshape(-1, 4).sum(axis=1)
        return float((totals.take(np.unique(samples), mode="clip") if depth == 8 else totals).max()) / 255
    ranges = np.array([float(end) for end in image.get("/Decode", (0, 1) * 4)], np.float32).reshape(4, 2)
    plates = samples[: 4 * count].reshape(-1, 4).T
    totals = sum(low + (high - low) / 255 * plate for (low, high), plate in zip(ranges, plates))
    patches = Image.fromarray(np.reshape(totals, (int(image.Height), -1)).astype(np.float32)).reduce(_PATCH)
    return float(np.quantile(np.asarray(patches), 1 - _STRAY))
