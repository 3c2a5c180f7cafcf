"""Emoji and users' images, read as figures."""

import os
import socket
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazebook
from support import assert_sound, write


def svg(body, name="shape.svg"):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return write(name, f'<svg {namespaces} viewBox="0 0 100 100">{body}</svg>')


def coverage(shape):
    """Which of 4x4 equal parts of the maze's bounds hold cells, as rows of text."""
    maze = mazebook.generate(shape=shape, size=24, seed=1)
    assert_sound(maze)
    x0, y0, x1, y1 = maze.bounds
    counts, _, _ = np.histogram2d(*np.array(maze.cells).T[::-1], bins=4, range=[(y0, y1), (x0, x1)])
    return ["".join("#" if count > counts.max() / 2 else "." for count in row) for row in counts]


LETTER_F = ["####", "#...", "###.", "#..."]


def letter_f():
    return Image.fromarray(np.array([[255 * (c == ".") for c in row] for row in LETTER_F], np.uint8)).resize(
        (200, 200), 0
    )


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "🐻‍❄️", "🇸🇰", "1️⃣"])
def test_emoji_of_several_characters(emoji):
    assert_sound(mazebook.generate(shape=emoji))


@pytest.mark.parametrize(
    "form", ["L", "1", "P", "RGB", "yellow", "16-bit", "transparent", "palette-alpha", "CMYK", "exif", "tiny"]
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
    else:
        image = image.convert(form)
    image.save(name, **options)
    assert coverage(name) == LETTER_F


def test_svg_transforms_holes_and_strokes():
    mirrored = '<g transform="translate(100) scale(-1 1)"><path d="M0 0H100V100H75V75H25V50H75V25H0Z"/></g>'
    assert coverage(svg(mirrored)) == LETTER_F
    frame = ["####", "#..#", "#..#", "####"]
    assert coverage(svg('<path fill-rule="evenodd" d="M0 0H100V100H0ZM25 25H75V75H25Z"/>')) == frame
    assert coverage(svg('<path d="M0 0H100V100H0ZM25 25V75H75V25Z"/>')) == frame
    assert coverage(svg('<path d="M0 0H100V100H0ZM25 25H75V75H25Z"/>')) == ["####"] * 4
    assert (
        coverage(svg('<rect width="100" height="100"/><rect x="25" y="25" width="50" height="50" fill="#fff"/>'))
        == frame
    )
    assert (
        coverage(svg('<rect x="12" y="12" width="76" height="76" fill="none" stroke="red" stroke-width="24"/>'))
        == frame
    )


def test_separate_parts_are_bridged():
    assert coverage(svg('<rect width="25" height="100"/><rect x="75" width="25" height="100"/>')) == ["#..#"] * 4
    assert_sound(mazebook.generate(shape=svg('<path d="M0 0H50V50H0ZM50 50H100V100H50Z"/>')))


def test_unusable_images_are_named():
    Image.new("RGB", (50, 50), "white").save("blank.png")
    hair = Image.new("L", (900, 900), 255)
    ImageDraw.Draw(hair).ellipse((5, 5, 895, 895), outline=0, width=3)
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
        write("photo.gif", ""): "not a PNG, JPEG or SVG",
        write("broken.svg", "<svg"): "not an SVG",
        svg("", "empty.svg"): "blank",
        svg("<text>Hi</text>", "text.svg"): "live text",
        svg(f'<rect id="g0" width="9" height="9"/>{uses}', "bomb.svg"): "5,000 elements",
    }
    for path, cause in cases.items():
        with pytest.raises(mazebook.ConfigError, match=cause) as caught:
            mazebook.generate(shape=path)
        assert str(path) in str(caught.value)


def test_an_svg_reaches_no_other_file_and_no_network():
    other = svg('<rect id="other" x="200" width="900" height="100"/>', "other.svg").resolve()
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        square = '<rect width="100" height="100"/>'
        links = (
            f'<use href="{other}#other"/><use href="{address}/a.svg#b"/><style>@import url({address}/a.css);</style>'
        )
        assert coverage(svg(square + links)) == ["####"] * 4
        with pytest.raises(mazebook.ConfigError, match="embedded picture"):
            mazebook.generate(shape=svg(f'{square}<image href="{address}/a.png"/>'))
        entity = write("entity.svg", f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]><svg>&e;</svg>')
        with pytest.raises(mazebook.ConfigError, match="not an SVG"):
            mazebook.generate(shape=entity)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_an_image_on_another_drive(monkeypatch):
    def no_way_there(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    letter_f().save(path := Path("f.png").resolve())
    monkeypatch.setattr(os.path, "relpath", no_way_there)
    assert coverage(path) == LETTER_F
