"""Users' art on the page, against resvg's picture of the same file."""

import io
import struct
from pathlib import Path

import numpy as np
import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageCms
from scipy import ndimage

from mazebook.drawing.geometry import Box, Transform
from mazebook.drawing.ink import Ink
from mazebook.drawing.marks import Document, Group, Page, Shape
from mazebook.drawing.symbols import rectangle
from mazebook.figures.figure import Figure
from mazebook.layout import images
from mazebook.render.flattening import flattened
from mazebook.render.pdf import to_pdf
from mazebook.render.svg import to_svg
from stages import sampled
from support import book_of, build, colours, faults_in, pixels, slow, write

FADE = '<radialGradient id="g"><stop stop-color="#f80"/><stop offset="1" stop-opacity="0"/></radialGradient>'
ART = {
    "gradient": f'{FADE}<circle cx="50" cy="50" r="45" fill="url(#g)"/>',
    "opacity": '<circle cx="40" cy="50" r="30" fill="#e33"/><rect x="40" y="9" width="50" height="80" opacity="30%"/>',
    "shadow": '<filter id="f"><feDropShadow dx="4" dy="4" stdDeviation="3"/></filter>'
    '<circle cx="45" cy="45" r="35" fill="#fc0" filter="url(#f)"/>',
    "mask": '<mask id="m"><path d="M50 5 95 90H5Z" fill="#fff"/></mask><rect width="99%" height="99" mask="url(#m)"/>',
    "symbol": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" class="a"/></symbol>'
    '<use href="#s" x="60" width="80" height="80"/><style>.a{fill:teal}</style>',
    "dashes": '<circle cx="50" cy="50" r="9mm" fill="none" stroke="red" stroke-width=".5em" stroke-dasharray="14 11"/>',
}
GROUNDS = [(0.2, 0.6, 0.3), (1.0, 0.9, 0.6)]


def svg_of(body, size='width="1em" height="1em"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 100 100">{body}</svg>'


def page_with(body, ink):
    """The art lies over two colours, and inside a group."""
    grounds = [Shape(rectangle(Box(0, 50 * i, 100, 100)), fill=ink.colour(own)) for i, own in enumerate(GROUNDS)]
    art = images.whole(Figure("image", "a.svg", svg_of(body).encode()), Box(20, 0, 120, 100), ink)
    return Page((100, 100), [Group([art], Transform(e=-20))], grounds)


def by_resvg(svg):
    return np.array(Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, dpi=96, width=400))).convert("RGB"), int)


@pytest.mark.parametrize("name", sampled(ART, lambda name: name == "gradient"))
@pytest.mark.thorough
def test_art_prints_as_resvg_draws_it(name):
    grounds = '<rect width="100" height="100" fill="#33994d"/><rect y="50" width="100" height="50" fill="#ffe599"/>'
    expected, page = by_resvg(svg_of(grounds + ART[name], "")), page_with(ART[name], Ink())
    shown = [by_resvg(to_svg(page).decode())]
    for is_opaque in (False, True):
        Path("a.pdf").write_bytes(data := to_pdf(flattened(Document([page], is_opaque=is_opaque))))
        assert (b"/SMask" in data) != is_opaque
        shown.append(colours("a.pdf", 1, 4))
    for ours in shown:
        assert (abs(ours - expected).max(axis=2) > 24).mean() < 0.02


@pytest.mark.thorough
def test_a_glow_is_blended_in_the_inks_of_its_ground():
    ink = Ink("cmyk")
    (page,) = flattened(Document([page_with(ART["gradient"], ink)], is_opaque=True)).pages
    (art,) = page.marks[-1].marks
    inks = np.array(Image.frombytes(art.mode, art.size, art.data)) / 255
    for ground, row in zip(GROUNDS, (0.055, 0.945)):
        assert inks[round(row * len(inks)), len(inks) // 2] == pytest.approx(ink.colour(ground), abs=0.02)


@pytest.mark.parametrize(("printer", "ink"), [slow("kdp", "black"), ("ingramspark", "colour")])
@pytest.mark.thorough
def test_transparent_art_passes_preflight(printer, ink):
    icons = {"start_icon": write("a.svg", svg_of(ART["shadow"])), "goal_icon": write("b.svg", svg_of(ART["mask"]))}
    batches = [{"size": 5, **icons}, {"size": 5, "count": 23}]
    built = build(book_of(24, printer, print={"ink": ink}, batches=batches))
    assert not built.warnings and not faults_in(built.pdf, printer, ink)


@pytest.mark.parametrize("name", ["a.svg", slow("a.png")])
def test_a_white_icon_is_outlined_and_reported(name):
    write("a.svg", svg := svg_of('<circle cx="50" cy="50" r="40" fill="#fff"/>'))
    Path("a.png").write_bytes(resvg_py.svg_to_bytes(svg, dpi=96, width=900))
    built = build({"batches": [{"size": 3, "start": [2, 2], "goal": [1, 1], "start_icon": name}]})
    left, bottom, right, top = built.mazes[0]["puzzle"]["box"]
    middle = Box(left, bottom, right, top).inset((right - left) * 0.37)
    ring = pixels(built.pdf, 1, 2, middle) < 128
    assert ndimage.binary_fill_holes(ring).sum() > 4 * ring.sum() > 0
    assert len(built.warnings) == 1 and f'"{name}" is white' in built.warnings[0]


def cover_with(image, printer, **options):
    image.save("art.jpg", quality=100, **options)
    built = build(book_of(24, printer, size="5x8in", cover={"image": "art.jpg", "spine": "0.1in"}))
    return built.file("-cover.pdf"), [warning for warning in built.warnings if "dpi" not in warning]


def test_a_colour_profile_is_honoured():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, green = profile.index(b"rXYZ"), profile.index(b"gXYZ")
    struct.pack_into("4s", profile, red, b"gXYZ")  # so that the first channel is green
    struct.pack_into("4s", profile, green, b"rXYZ")
    cover, _ = cover_with(Image.new("RGB", (50, 80), (200, 40, 90)), "kdp", icc_profile=bytes(profile))
    assert colours(cover, 1, 0.1)[30, -15] == pytest.approx((40, 200, 90), abs=3)


@pytest.mark.thorough
def test_cmyk_looks_like_its_inks_in_rgb():
    cyan = Image.new("CMYK", (50, 80), (255, 0, 0, 0))
    assert colours(cover_with(cyan, "kdp")[0], 1, 0.1)[30, -15] == pytest.approx((0, 174, 239), abs=4)


@pytest.mark.parametrize("inks", [slow((100, 90, 80, 140)), (200, 180, 160, 140), slow((255, 255, 255, 255))])
@pytest.mark.thorough
def test_cmyk_is_kept_as_far_as_the_ink_limit_allows(inks):
    cover, warnings = cover_with(Image.new("CMYK", (50, 80), inks), "ingramspark")
    with pikepdf.open(cover) as pdf:
        image = max((own for _, own in pdf.pages[0].Resources.XObject.items()), key=lambda own: own.get("/Width", 0))
        *printed, black = 255 - np.frombuffer(image.read_bytes(pikepdf.StreamDecodeLevel.all)[:4], np.uint8).astype(int)
    share = min(1, (2.4 * 255 - inks[3]) / sum(inks[:3]))
    assert printed == pytest.approx([share * ink for ink in inks[:3]], abs=1)
    assert (black, warnings) == (inks[3], [])
