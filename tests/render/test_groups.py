"""Groups and a page's layers, in the PDF and in the SVG."""

import io
from dataclasses import replace

import numpy as np
import pytest
import resvg_py
from PIL import Image

from mazebook.drawing.geometry import Box, Placing, Transform
from mazebook.drawing.marks import BLACK, Document, Group, Page, Pixels, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.render.pdf import to_pdf
from mazebook.render.svg import to_svg
from support import pixels

SQUARE = rectangle(Box(0, 0, 20, 20))


def as_pdf(page):
    return pixels(to_pdf(Document([page])), 1, 1)


def as_svg(page):
    drawn = resvg_py.svg_to_bytes(svg_string=to_svg(page).decode(), dpi=72, background="white")
    return np.array(Image.open(io.BytesIO(bytes(drawn))).convert("L"))


def inked(grey):
    rows, columns = np.nonzero(grey < 128)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.parametrize("rendered", [as_pdf, as_svg])
@pytest.mark.parametrize("mark", [Shape(SQUARE, fill=BLACK), Pixels(Box(0, 0, 20, 20), "L", (1, 1), b"\0")])
def test_groups_nest_and_a_clip_moves_with_its_group(rendered, mark):
    strip = Group([mark], Transform(2, 0, 0, 2, 10, 0), clip=rectangle(Box(0, 0, 20, 5)))
    assert inked(rendered(Page((100, 100), [strip]))) == (10, 0, 50, 10)
    turned = Group([strip], Transform.turning((50, 50), 90))
    after = Shape(SQUARE, Placing(1, 0, 80), fill=(0.6,))
    grey = rendered(Page((100, 100), [turned, after]))
    assert inked(grey) == (90, 10, 100, 50) and grey[90, 10] == 153


def test_a_background_bleeds_under_the_content_and_the_overlay():
    blank = Page((60, 60), bleed=(0, 9, 9, 9))
    page = replace(
        blank,
        background=[Shape(rectangle(blank.sheet), fill=(0.8,))],
        content=[Shape(SQUARE, fill=(0.4,))],
        overlay=[Shape(SQUARE, Placing(0.5), fill=BLACK)],
    )
    grey = as_pdf(page)
    assert grey.shape == (78, 69) and grey.max() == 204
    assert [grey[9 + step, step] for step in (5, 15, 25)] == [0, 102, 204]
