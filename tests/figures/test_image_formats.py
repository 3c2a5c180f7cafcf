"""Images as cameras, browsers and scanners save them."""

import base64
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from stages import crossed
from support import build, colours, refusal, write

# A red square of 64 pixels, made for this test. The library that reads HEIC cannot write it.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAVZtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAACJpbG9jAAAA"
    "AERAAAEAAQAAAAABegABAAAAAAAAABwAAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABodmMxAAAAAA5waXRtAAAAAAABAAAA1mlwcnAAAAC3"
    "aXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAA"
    "AwAeoCCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABAAAAAQAAAABBw"
    "aXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgQIDBAAAACRtZGF0AAAAGCgBrxOA5TPAn//jCo//eRzw/FjatUPU+A=="
)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#e03131"/></svg>'


def saved(name, kind):
    if kind == "SVG":
        write(name, SQUARE)
    elif kind == "HEIC":
        Path(name).write_bytes(HEIC)
    else:
        Image.new("RGB", (64, 64), "#e03131").save(name, kind)
    return name


FILES = [
    ("a.jfif", "JPEG"),
    ("a.HEIC", "HEIC"),
    ("a.avif", "AVIF"),
    ("a.tif", "TIFF"),
    ("a.jpg", "HEIC"),
    ("a.svg", "PNG"),
    ("a.png", "SVG"),
    ("a.download", "WEBP"),
]


@pytest.mark.parametrize(("name", "kind", "key"), crossed(FILES, ["image", "file"]))
def test_an_image_is_known_by_its_content(name, kind, key):
    fills_its_page = key == "file" or kind == "SVG"  # which takes long on a large one
    built = build(
        {
            "page": {"size": "3x4in" if fills_its_page else "letter"},
            "front_matter": [{key: saved(name, kind)}],
            "batches": [{"size": 5}],
        }
    )
    assert (np.abs(colours(built.pdf, 1, 1) - (224, 49, 49)).max(axis=2) < 12).sum() > 2000


@pytest.mark.parametrize("data", [b"Dear diary", HEIC[:-40], b"II*\0" + bytes(60)], ids=["text", "heic", "tiff"])
def test_what_is_no_whole_image_is_refused_at_its_key(data):
    Path("a.heic").write_bytes(data)
    assert 'logo: "a.heic": it is not a whole PNG' in refusal({"title": "T", "logo": "a.heic", "batches": [{}]})
