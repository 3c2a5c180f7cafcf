"""SVG files as drawing programs export them."""

import base64
import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mazebook.drawing.geometry import Box
from mazebook.drawing.ink import Ink
from mazebook.errors import Refusal
from mazebook.figures.figure import Figure
from mazebook.figures.svg_drawing import SvgDrawing
from mazebook.layout import images
from support import build, slow, write

RED = (224, 49, 49, 255)


def svg_of(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">{body}</svg>'


def middle_of(body):
    drawing = SvgDrawing(svg_of(body).encode())
    return drawing.image(drawing.artboard, (40, 30)).getpixel((20, 15))


def embedded(size, kind="PNG", label="image/png"):
    Image.new("RGB", size, RED[:3]).save(file := io.BytesIO(), kind)
    return f"data:{label};base64,{base64.encodebytes(file.getvalue()).decode()}"


# The expected colours are those of the CSS Color 4 formulas.
@pytest.mark.parametrize(
    ("attributes", "sheet", "colour"),
    [
        ('style="fill:#E03131;fill:color(display-p3 0.8784 0.1922 0.1922);"', "", RED),
        ('class="a"', ".a { fill: #e03131; fill: color-mix(in srgb, red, blue) }", RED),
        ('fill="#e03131" style="fill:color-mix(in srgb, red, blue)"', "", RED),
        ('fill="#e03131" style="fill:reddish"', "", RED),
        ('fill="oklch(62.8% 0.2577 29.23)"', "", (255, 0, 0, 255)),
        ('fill="rgb(0 0 255 / 50%)"', "", (0, 0, 255, 128)),
        ('fill="hwb(120 0% 0%)"', "", (0, 255, 0, 255)),
        ('fill="RebeccaPurple"', "", (102, 51, 153, 255)),
        ('fill="currentcolor" color="#e03131"', "", RED),
        ('fill="var(--main, #e03131)"', "", RED),
        ('style="fill:var(--main)"', ":root{--main:var(--red);--red:#e03131} @media (x){:root{--red:blue}}", RED),
        ('style="fill:light-dark(#e03131, white)"', "", RED),
    ],
)
def test_newer_colours_print(attributes, sheet, colour):
    printed = middle_of(f'<style>{sheet}</style><rect width="400" height="300" {attributes}/>')
    assert printed == pytest.approx(colour, abs=1)


@pytest.mark.parametrize(
    ("kind", "label"), [("PNG", "img/png"), ("JPEG", "image/png"), ("PNG", "application/octet-stream"), ("BMP", "")]
)
def test_an_embedded_picture_is_read_whatever_its_label(kind, label):
    body = f'<image width="400" height="300" href="{embedded((40, 30), kind, label)}"/>'
    assert middle_of(body) == pytest.approx(RED, abs=3)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<rect width="9" height="9" fill="color-mix(in srgb, red, blue)"/>', "the colour"),
        ('<rect width="9" height="9" fill="url(other.svg#a)"/>', "another file"),
        ('<rect width="9" height="9" style="clip-path: circle(40%)"/>', "clip-path"),
        ('<g style="--a:red"/><g style="--a:blue;fill:var(--a)"/>', "several values"),
        (f'<g style="--a:{"var(--a)" * 99};fill:var(--a)"/>', "too often"),
        ('<image width="99" height="99" href="data:image/png;base64,AAAA"/>', "embedded picture"),
        ('<use href="other.svg#a"/>', "parts from another file"),
        ('<foreignObject width="99" height="99"><p>Hello</p></foreignObject>', "HTML"),
        ("<style>rect:nth-child(2){fill:red}</style>", "the selector :nth-child"),
        ('<rect style="transform:translate(50%,0)"/>', "the transform"),
        ('<rect style="transform:rotate(9deg);transform-box:fill-box"/>', "transform-box"),
        ("<text>迷路</text>", "no bundled font"),
    ],
    ids=lambda value: value[:30],
)
def test_a_part_that_cannot_be_drawn_is_an_error(body, cause):
    with pytest.raises(Refusal, match=cause):
        middle_of(body)


PLACINGS = [
    '<image width="400" height="300" href="{picture}"/>',
    '<g transform="scale(4) rotate(180 50 37.5)" opacity=".8"><image width="100" height="75" href="{picture}"/></g>',
    '<pattern id="p" width="1" height="1" patternContentUnits="objectBoundingBox"><use href="#i"/></pattern><defs>'
    '<image id="i" width="1" height="1" preserveAspectRatio="none" href="{picture}"/></defs>'
    '<rect width="400" height="300" fill="url(#p)"/>',
]


@pytest.mark.parametrize(
    "placing", [PLACINGS[0], *map(slow, PLACINGS[1:])], ids=["plain", "transformed", "as a pattern"]
)
@pytest.mark.thorough
def test_a_coarse_picture_gets_the_warning_that_it_would_get_alone(placing):
    def dpi_warned(file):
        inch_wide = images.whole(Figure("image", file, Path(file).read_bytes()), Box(0, 0, 72, 72), Ink())
        return [
            int(dpi)
            for dpi in re.findall(
                r"too few pixels \((\d+) dpi", " ".join(str(warning) for _, warning in inch_wide.warnings)
            )
        ]

    Image.new("RGB", (60, 45), "red").save("alone.png")
    coarse, fine = (
        write(f"{side}.svg", svg_of(placing.format(picture=embedded((side, side * 3 // 4))))) for side in (60, 300)
    )
    assert np.allclose(dpi_warned(coarse.name), dpi_warned("alone.png"), rtol=0.1) and dpi_warned(coarse.name)
    assert dpi_warned(fine.name) == []


@pytest.mark.thorough
def test_a_book_passes_on_the_warning_about_a_coarse_picture():
    icon = write("a.svg", svg_of(PLACINGS[0].format(picture=embedded((20, 15)))))
    (warning,) = build({"batches": [{"size": 5, "start_icon": icon}]}).warnings
    assert "too few pixels" in warning and "Embed a picture" in warning


SQUARE = '<rect width="80" height="40" {}/>'
FOOTER = (
    '<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/><text y="99">No</text></switch>'
)


@pytest.mark.parametrize(
    ("newer", "plain"),
    [
        ('style="transform:translate(100px,20px) rotate(30deg)"', 'transform="translate(100 20) rotate(30)"'),
        ('style="transform:translate3d(90px,9px,0) rotate(.25turn) scaleX(2)"', 'transform="matrix(0 2 -1 0 90 9)"'),
        ('style="x:50px;rx:20px"', 'x="50" rx="20"'),
        ('style="filter:drop-shadow(20px 20px 0 rgba(255,0,0,1))"', 'filter="drop-shadow(20 20 0 red)"'),
        (f"/>{FOOTER}<g", ""),
        ("/><style>@keyframes a{to{transform:translate(50%)}}</style><g", ""),
    ],
    ids=lambda value: value[:24],
)
def test_css_draws_what_the_plain_form_does(newer, plain):
    one, other = (SvgDrawing(svg_of(SQUARE.format(style)).encode()) for style in (newer, plain))
    assert (
        np.abs(np.asarray(one.image(one.artboard, (200, 150)), int) - other.image(one.artboard, (200, 150))).max() < 3
    )


def test_a_picture_that_is_a_mask_is_not_taken_for_a_coarse_one():
    picture = f'<image id="i" width="400" height="300" href="{embedded((60, 45))}"/>'
    for mask in (f'<mask id="m">{picture}</mask>', f'<defs>{picture}</defs><mask id="m"><use href="#i"/></mask>'):
        coarsest = SvgDrawing(
            svg_of(f'{mask}<rect width="400" height="300" fill="blue" mask="url(#m)"/>').encode()
        ).coarsest
        assert not coarsest or coarsest[0] == float("inf")
