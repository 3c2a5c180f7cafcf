"""Emoji and users' images, read as figures."""

import os
import socket
import struct
import zlib
from base64 import b64encode
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps

import mazebook
from mazebook.figures import tracing
from mazebook.figures.figure import Figure
from mazebook.mazes.shapes.outline import outline
from support import THOROUGH, assert_sound, build, slow, write


def svg(body, name="shape.svg"):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return write(name, f'<svg {namespaces} viewBox="0 0 100 100">{body}</svg>')


def coverage(shape, warning=None):
    """Which of 4x4 equal parts of the maze's bounds hold cells, as rows of text."""
    # Sixteen parts need little detail, so only a thorough run pays for all of it.
    size, side = (24, tracing._TRACE_SIDE) if THOROUGH else (12, 120)
    with (
        pytest.warns(UserWarning, match=warning) if warning else nullcontext(),
        patch.object(tracing, "_TRACE_SIDE", side),
    ):
        maze = mazebook.generate(shape=shape, size=size, seed=1)
    assert_sound(maze)
    x0, y0, x1, y1 = maze.bounds
    counts, _, _ = np.histogram2d(*np.array(maze.cells).T[::-1], bins=4, range=[(y0, y1), (x0, x1)])
    return ["".join("#" if count > counts.max() / 2 else "." for count in row) for row in counts]


LETTER_F = ["####", "#...", "###.", "#..."]


def letter_f():
    return Image.fromarray(np.array([[255 * (c == ".") for c in row] for row in LETTER_F], np.uint8)).resize(
        (200, 200), 0
    )


@pytest.mark.parametrize("emoji", [slow("❤️"), slow("👍🏽"), "🐻‍❄️", slow("🇸🇰"), slow("1️⃣")])
def test_emoji_of_several_characters(emoji):
    assert_sound(mazebook.generate(shape=emoji))


@pytest.mark.parametrize(
    "form",
    [
        "yellow",
        "16-bit",
        "transparent",
        "palette-alpha",
        "CMYK",
        "exif",
        "tiny",
        *map(slow, ["L", "1", "P", "RGB", "webp", "gif"]),
    ],
)
def test_images_as_people_save_them(form):
    image, name, options = ImageOps.expand(letter_f(), 30, 255), "f.png", {}
    if form == "16-bit":
        image = Image.fromarray((np.array(image).astype(np.uint16) * 200 + 9000).astype(np.uint16))
    elif form == "transparent":  # white on nothing
        image = Image.merge("LA", (Image.new("L", image.size, 255), ImageOps.invert(image)))
    elif form == "palette-alpha":
        image, options = image.convert("P"), {"transparency": 255}
    elif form == "yellow":
        image = ImageOps.colorize(image, "yellow", "white")
    elif form == "CMYK":
        image, name = image.convert("CMYK"), "f.JPG"
    elif form == "exif":
        exif = Image.Exif()
        exif[0x0112] = 6
        image, name, options = image.rotate(90), "f.jpeg", {"exif": exif}
    elif form == "tiny":
        image = image.resize((26, 26))
    elif form in ("webp", "gif"):
        name = f"f.{form}"
    else:
        image = image.convert(form)
    image.save(name, **options)
    assert coverage(name) == LETTER_F


@pytest.mark.thorough
def test_svg_transforms_holes_and_strokes():
    mirrored = '<g transform="translate(100) scale(-1 1)"><path d="M0 0H100V100H75V75H25V50H75V25H0Z"/></g>'
    assert coverage(svg(mirrored)) == LETTER_F
    frame = ["####", "#..#", "#..#", "####"]
    assert coverage(svg('<path fill-rule="evenodd" d="M0 0H100V100H0ZM25 25H75V75H25Z"/>')) == frame
    assert coverage(svg('<path d="M0 0H100V100H0ZM25 25V75H75V25Z"/>')) == frame
    assert coverage(svg('<path d="M5 5H95V95H5ZM25 25H75V75H25Z"/>')) == ["####"] * 4
    assert (
        coverage(svg('<rect x="12" y="12" width="76" height="76" fill="none" stroke="red" stroke-width="24"/>'))
        == frame
    )


def test_separate_parts_are_bridged():
    assert coverage(svg('<rect width="25" height="100"/><rect x="75" width="25" height="100"/>')) == ["#..#"] * 4


@pytest.mark.thorough
def test_parts_that_meet_at_a_point_are_bridged():
    assert_sound(mazebook.generate(shape=svg('<path d="M0 0H50V50H0ZM50 50H100V100H50Z"/>')))


@pytest.mark.thorough
def test_unusable_images_are_named():
    Image.new("RGB", (50, 50), "white").save("blank.png")
    hair = Image.new("L", (900, 900), 255)
    ImageDraw.Draw(hair).line((5, 5, 895, 895), fill=0, width=3)
    hair.save("hair.png")
    Image.fromarray(np.random.default_rng(1).integers(0, 2, (200, 200), np.uint8) * 255).save("noise.png")
    Path("cut.png").write_bytes(Path("hair.png").read_bytes()[:900])
    header = b"IHDR" + struct.pack(">IIBBBBB", 11_000, 10_000, 1, 0, 0, 0, 0)
    blank = Path("blank.png").read_bytes()
    Path("huge.png").write_bytes(blank[:12] + header + struct.pack(">I", zlib.crc32(header)) + blank[33:])
    uses = "".join(f'<g id="g{i + 1}">' + f'<use href="#g{i}"/>' * 9 + "</g>" for i in range(9))
    cases = {
        "blank.png": "blank",
        "hair.png": "too thin|blank|small pieces",
        "noise.png": "too much detail",
        "cut.png": "not a whole PNG",
        "huge.png": "100 megapixels",
        "missing.png": "no file",
        write("photo.tif", ""): "not a whole PNG, JPEG, HEIC",
        write("broken.svg", "<svg"): "not an SVG",
        svg("", "empty.svg"): "blank",
        svg('<rect x="200" width="9" height="9"/>', "off.svg"): "off its page",
        write("page.svg", "<html/>"): "some other XML",
        svg(f'<rect id="g0" width="9" height="9"/>{uses}', "bomb.svg"): "100,000 elements",
    }
    for path, cause in cases.items():
        with pytest.raises(mazebook.ConfigError, match=cause) as caught:
            mazebook.generate(shape=path)
        assert str(path) in str(caught.value)


@pytest.mark.thorough
def test_an_svg_reaches_no_other_file_and_no_network():
    other = svg('<rect id="other" x="200" width="900" height="100"/>', "other.svg").resolve()
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        square = '<rect width="90" height="90"/>'
        links = (
            f'<use href="{other}#other"/><use href="{address}/a.svg#b"/><style>@import url({address}/a.css);</style>'
        )
        with pytest.raises(mazebook.ConfigError, match="another file"):
            mazebook.generate(shape=svg(square + links))
        filtered = f'<filter id="f"><feImage href="{other}"/></filter><path d="M0 0H9V9Z" filter="url(#f)"/>'
        for link in (f'<image href="{address}/a.png"/>', filtered):
            with pytest.raises(mazebook.ConfigError, match="no link is followed"):
                mazebook.generate(shape=svg(square + link))
        assert coverage(svg(F("") + f'<image display="none" href="{address}/a.png"/>')) == LETTER_F
        letter_f().save(picture := Path("f.png").resolve())
        inner = b64encode(svg(f'<image href="{picture}" width="100" height="100"/>').read_bytes()).decode()
        with pytest.raises(mazebook.ConfigError, match="blank"):
            mazebook.generate(shape=svg(f'<image href="data:image/svg+xml;base64,{inner}" width="100" height="100"/>'))
        entity = write("entity.svg", f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]><svg>&e;</svg>')
        with pytest.raises(mazebook.ConfigError, match="not an SVG"):
            mazebook.generate(shape=entity)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_an_image_on_another_drive(monkeypatch):
    def no_way_there(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    ImageOps.expand(letter_f(), 30, 255).save(path := Path("f.png").resolve())
    monkeypatch.setattr(os.path, "relpath", no_way_there)
    assert coverage(path) == LETTER_F


F_PATH = "M10 10H90V30H30V50H70V70H30V90H10Z"
F, SHEET = f'<path d="{F_PATH}" {{}}/>'.format, '<rect width="100" height="100" {}/>'.format


@pytest.mark.parametrize(
    "body",
    [
        F("") + '<path d="M10 10H90V30H10Z" fill="#fff" opacity=".25"/>',
        f'<mask id="m">{F("fill=" + repr("#fff"))}</mask><g mask="url(#m)">{SHEET("")}</g>',
        f'<clipPath id="c">{F("")}</clipPath><g clip-path="url(#c)">{SHEET("")}</g>',
        SHEET('fill="#fdf0d5"') + F(""),
        F('opacity="80%"'),
        F("") + '<rect x="180" width="50" height="50"/>',
        f'<symbol id="s">{SHEET("")}</symbol>{F("")}',
        SHEET('class="a"') + F("") + "<style>.a{fill:none}</style>",
        '<path d="M20 10V90M10 20H90M10 60H70" stroke="#000" stroke-width="20"/>',
    ],
)
@pytest.mark.thorough
def test_an_svg_gives_the_figure_that_a_browser_shows(body):
    assert coverage(svg(body)) == LETTER_F


def test_live_text_is_a_figure_and_a_missing_font_is_named():
    text = '<text x="20" y="90" font-size="100" font-weight="bold" {}>L</text>'.format
    assert coverage(svg(text('font-family="Comic Sans"')), "not in Comic Sans") == coverage(svg(text("")))
    assert coverage(svg(text("")))[0][2:] + coverage(svg(text("")))[3][3] == "..#"


@pytest.mark.thorough
def test_a_light_figure_on_a_dark_ground():
    ImageOps.invert(ImageOps.expand(letter_f(), 60, 255)).save("mask.png")
    for name in ("mask.png", svg(SHEET("") + F('fill="#fff"'))):
        assert coverage(name) == coverage({"image": name, "take": "light"}) == LETTER_F
        assert coverage({"image": name, "take": "dark"}) != LETTER_F


@pytest.mark.thorough
def test_a_white_body_is_part_of_the_figure():
    body = F('fill="#f6f6f6"') + '<rect x="10" y="10" width="20" height="20"/>'
    assert coverage(svg(body)) == coverage({"image": svg(body), "take": "all"}) == LETTER_F
    assert coverage({"image": svg(body), "take": "dark"}) == ["####"] * 4


@pytest.mark.parametrize(
    "paper", [slow(""), slow(SHEET('fill="#fff"')), '<rect x="3" y="3" width="94" height="94" fill="#eee"/>']
)
def test_a_line_drawing_is_filled_in(paper):
    assert coverage(svg(paper + F('fill="none" stroke="#000" stroke-width="1"'))) == LETTER_F


def test_an_image_with_no_plain_background_asks_for_a_choice():
    letter_f().save("close.png")
    assert coverage({"image": "close.png"}, "no plain background") == LETTER_F


def test_a_traced_outline_does_not_depend_on_where_a_ring_begins(monkeypatch):
    """As on Windows, whose union_all begins at another corner."""
    image = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(image).ellipse((20, 50, 380, 350), fill=0)
    union_all = shapely.union_all

    def elsewhere(parts):
        whole = union_all(parts)
        if whole.geom_type != "Polygon":
            return whole
        return shapely.Polygon(np.roll(whole.exterior.coords[:-1], 37, axis=0), whole.interiors)

    outlines = []
    for name, union in (("a.png", union_all), ("b.png", elsewhere)):
        image.save(name)
        monkeypatch.setattr(shapely, "union_all", union)
        outlines.append(outline(Figure("image", name, Path(name).read_bytes(), take="auto"), (20, 20), (10, 10))[0].wkb)
    assert outlines[0] == outlines[1]


def file_of_an_f(kind):
    if kind == "svg":
        return str(svg(F("")))
    ImageOps.expand(letter_f(), 30, 255).save("f.png")
    return "f.png"


@pytest.mark.parametrize("kind", ["png", slow("svg")])
@pytest.mark.thorough
def test_a_manifest_gives_the_image_back(kind):
    shape = {"image": (path := file_of_an_f(kind)), "take": "all"}
    built = build({"batches": [{"shape": [shape, {"image": path}], "count": 2}]})
    assert [keys["shape"] for keys in built.values("keys")] == [shape, {"image": path}]
    assert len(mazebook.generate(**built.mazes[0]["keys"]).cells) == built.mazes[0]["cells"]


@pytest.mark.parametrize("key", ["shape", "picture"])
@pytest.mark.parametrize("kind", ["png", slow("svg")])
def test_a_bare_path_is_short_for_image(key, kind):
    path = file_of_an_f(kind)
    bare, full = (build({"batches": [{key: value, "size": 24}]}).mazes for value in (path, {"image": path}))
    assert bare == full


def test_a_small_drawing_on_a_large_artboard_is_found():
    assert coverage(svg(F('transform="translate(50 50) scale(.02)"'))) == LETTER_F
