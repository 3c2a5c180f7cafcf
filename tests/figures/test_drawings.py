"""A child's drawing, photographed on a table."""

from itertools import product

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from mazebook.figures.figure import Figure
from mazebook.figures.paper import evenly_lit
from mazebook.figures.tracing import traced, warnings
from stages import sampled

FISH = [(220, 450), (340, 280), (560, 220), (790, 340), (1010, 220), (1010, 680), (790, 560), (560, 680), (340, 620)]
X, Y = np.meshgrid(np.linspace(-1, 1, 1200), np.linspace(-1, 1, 900))
LIGHTS = {
    "even": 1 + 0 * X,
    "a little to one side": 0.92 - 0.08 * X,
    "far to one corner": 0.8 - 0.12 * X - 0.08 * Y,
    "a lamp in the middle": 1 - 0.17 * (X**2 + Y**2),
    "the shadow of a hand": 1 - 0.25 / (1 + np.exp(-12 * (X + Y - 0.6))),
    "the deep shadow of a phone": 1 - 0.5 / (1 + np.exp(-18 * (0.9 - np.hypot(X - 1, Y + 1)))),
}


KINDS = {  # A default run has each in this light only.
    "closed": "the deep shadow of a phone",
    "with a gap": "far to one corner",
    "coloured in": "a lamp in the middle",
}


def photographed(draw, light):
    image = Image.new("RGB", (1200, 900), (228, 224, 214))
    draw(ImageDraw.Draw(image))
    grain = np.random.default_rng(1).normal(0, 2, (900, 1200, 1))
    Image.fromarray((np.asarray(image) * light[..., None] + grain).clip(0, 255).astype(np.uint8)).save("a.jpg")
    with open("a.jpg", "rb") as file:
        return Figure("image", "a.jpg", file.read(), take="auto")


def share_of_its_box(area):
    return area.area / area.envelope.area


@pytest.mark.parametrize(("kind", "light"), sampled(product(KINDS, LIGHTS), lambda kind, light: KINDS[kind] == light))
@pytest.mark.thorough
def test_a_drawing_is_filled_in(kind, light):
    def draw(pen):
        if kind == "coloured in":
            pen.polygon(FISH, (230, 120, 40))
        else:
            pen.line([*FISH, (235, 472) if kind == "with a gap" else FISH[0]], (70, 70, 90), 9, "curve")

    figure = photographed(draw, LIGHTS[light])
    assert share_of_its_box(traced(figure)) == pytest.approx(share_of_its_box(shapely.Polygon(FISH)), abs=0.03)
    assert list(warnings(figure)) == []


def test_a_bold_letter_keeps_its_opening():
    figure = photographed(lambda pen: pen.arc((300, 150, 900, 750), 4, 356, "black", 130), LIGHTS["even"])
    assert share_of_its_box(traced(figure)) < 0.56


def test_a_pale_figure_that_runs_off_the_edge_is_no_shadow():
    image = Image.new("RGBA", (400, 300), "white")
    ImageDraw.Draw(image).ellipse((100, 100, 300, 400), "pink")
    assert evenly_lit(image) is image
