"""This module finds where a page's ink really is, from its pixels."""

from typing import Any, NamedTuple

from PIL import Image

_PIXELS_PER_POINT = 2
_MOST_PIXELS = 3000  # The longer side has at most so many.
_INK = [255] * 247 + [0] * 9  # Anything darker than a 3% tint is ink.


class Edges(NamedTuple):
    """These are distances inwards from the four edges of the sheet, in points."""

    left: float
    top: float
    right: float
    bottom: float


def ink_edges(page: Any) -> tuple[Edges | None, float]:
    """Return how far the ink stays from each edge (None on a blank page), and the size of a pixel."""
    width, height = page.get_size()
    scale = min(_PIXELS_PER_POINT, _MOST_PIXELS / max(width, height))
    image: Image.Image = page.render(scale=scale, grayscale=True, draw_annots=False).to_pil()
    box = image.point(_INK).getbbox()
    across, down = width / image.width, height / image.height
    return box and Edges(box[0] * across, box[1] * down, width - box[2] * across, height - box[3] * down), 1 / scale


def text_edges(page: Any) -> Edges | None:
    """Return how far the text alone stays from each edge, since artwork that bleeds may cross the margins."""
    if not (boxes := [box for _, box in characters(page)]):
        return None
    left, bottom, right, top = page.get_bbox()
    lefts, bottoms, rights, tops = zip(*boxes)
    edges = [min(lefts) - left, top - max(tops), right - max(rights), min(bottoms) - bottom]
    return Edges(*(edges[(side - page.get_rotation() // 90) % 4] for side in range(4)))


def characters(page: Any) -> list[tuple[str, tuple[float, float, float, float]]]:
    """Return each visible character with its left, bottom, right and top."""
    text = page.get_textpage()
    found = ((text.get_text_range(i, 1), text.get_charbox(i)) for i in range(text.count_chars()))
    return [(character, box) for character, box in found if character.strip()]


def has_cropped_ink(page: Any) -> bool:
    """Return whether there is ink between the CropBox, which viewers show, and the MediaBox, which may be printed."""
    crop, media = page.get_cropbox(), page.get_mediabox()
    left, bottom, right, top = (abs(inner - outer) for inner, outer in zip(crop, media))
    if max(left, bottom, right, top) < 1:
        return False
    rotation = page.get_rotation()
    page.set_cropbox(*media)
    page.set_rotation(0)
    edges, pixel = ink_edges(page)
    page.set_cropbox(*crop)
    page.set_rotation(rotation)
    return any(distance < hidden - 2 * pixel for distance, hidden in zip(edges or (), (left, top, right, bottom)))
